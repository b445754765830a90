package dev.gramian.hypernet.internal.match;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.internal.MixedRows;
import dev.gramian.machines.internal.Predictor;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;

/** Weighted edges as a function: each output is its bias, plus the weights of its edges that match. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record Network(ConditionIndex index, List<Edge> edges, double[] weights, double[] biases)
        implements Predictor<double[]> {
    /** Batches smaller than this go a row at a time. */
    private static final int FEW_ROWS = 4;

    /** Takes over the arrays. */
    public Network {
        edges = List.copyOf(edges);
    }

    public double weight(int edge) {
        return weights[edge];
    }

    /** Returns the numbers of the edges in some order. Ties stay as they are. */
    public int[] sortedEdges(Comparator<Integer> order) {
        return IntStream.range(0, weights.length)
                .boxed()
                .sorted(order)
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** Returns the network whose outputs are a multiple of these. */
    public Network scaled(double factor) {
        return new Network(index, edges, MathArrays.scale(factor, weights), MathArrays.scale(factor, biases));
    }

    /** Returns the network of some of these edges. */
    public Network select(int[] chosen) {
        return new Network(
                index, IntStream.of(chosen).mapToObj(edges::get).toList(), Vectors.pick(weights, chosen), biases);
    }

    /** Returns the network with more edges, of weight 0. Those that it has already are left out. */
    public Network plus(List<Edge> more) {
        List<Edge> all = Stream.concat(edges.stream(), more.stream()).distinct().toList();
        return new Network(index, all, Arrays.copyOf(weights, all.size()), biases);
    }

    @Override
    public double[] apply(double[] row) {
        boolean[] met = index.met(row);
        double[] sums = biases.clone();
        for (int e = 0; e < weights.length; e++) {
            if (index.matches(edges.get(e), met)) {
                sums[edges.get(e).output()] += weights[e];
            }
        }
        return sums;
    }

    @Override
    public void stream(List<? extends double[]> rows, Execution execution, ObjIntConsumer<double[]> sink) {
        double[][] inputs = MixedRows.checked(index.variables(), rows);
        if (inputs.length < FEW_ROWS) {
            for (int i = 0; i < inputs.length; i++) {
                sink.accept(apply(inputs[i]), i);
            }
            return;
        }
        Parallel.run(execution, "Matching", BitSlicedRows.blockCount(inputs.length), (b, workspace) -> {
            BitSlicedRows block = BitSlicedRows.block(index, inputs, b);
            Tile sums = workspace.borrow(biases.length, block.count());
            sum(block, sums);
            for (int i = 0; i < block.count(); i++) {
                sink.accept(Predictor.column(sums, i), block.first() + i);
            }
            workspace.release(1);
        });
    }

    private void sum(BitSlicedRows block, Tile sums) {
        for (int o = 0; o < biases.length; o++) {
            Arrays.fill(sums.row(o), 0, block.count(), biases[o]);
        }
        long[] set = block.newSet();
        for (int e = 0; e < weights.length; e++) {
            block.match(edges.get(e), set);
            BitSlicedRows.add(set, weights[e], sums.row(edges.get(e).output()));
        }
    }

    @Override
    public InputSpace inputSpace() {
        return InputSpace.of(double[].class);
    }

    static {
        Kinds.register("network", Network.class, Network::store, Network::restore);
    }

    private boolean hasLevelSets() {
        return edges.stream()
                .anyMatch(
                        edge -> IntStream.range(0, edge.size()).anyMatch(k -> index.alternativesEnd(edge, k) > k + 1));
    }

    /** Sets of levels go under another name, so that a reader that doesn't know them fails, and doesn't misread them. */
    private Archive store() {
        return new Archive()
                .put("vocabulary", index)
                .put("biases", biases)
                .put("weights", weights)
                .put("outputs", edges.stream().mapToInt(Edge::output).toArray())
                .put(
                        hasLevelSets() ? "conditionsWithSets" : "conditions",
                        edges.stream().map(Edge::conditions).toArray(int[][]::new));
    }

    private static Network restore(Archive archive) {
        ConditionIndex index = archive.part("vocabulary");
        int[][] conditions = archive.intMatrix(archive.has("conditionsWithSets") ? "conditionsWithSets" : "conditions");
        int[] outputs = archive.ints("outputs");
        double[] biases = archive.doubles("biases");
        Archive.require(
                archive.doubles("weights").length == conditions.length
                        && IntStream.of(outputs).allMatch(output -> output >= 0 && output < biases.length)
                        && Stream.of(conditions)
                                .flatMapToInt(IntStream::of)
                                .allMatch(condition -> condition >= 0 && condition < index.conditionCount()),
                "edges");
        return new Network(
                index,
                IntStream.range(0, conditions.length)
                        .mapToObj(e -> new Edge(conditions[e], outputs[e]))
                        .toList(),
                archive.doubles("weights"),
                biases);
    }
}
