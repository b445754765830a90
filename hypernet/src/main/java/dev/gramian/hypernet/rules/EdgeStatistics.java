package dev.gramian.hypernet.rules;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.hypernet.internal.match.BitSlicedRows;
import dev.gramian.hypernet.internal.match.Edge;
import dev.gramian.hypernet.internal.match.Network;
import dev.gramian.machines.internal.Targets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;

/**
 * How each edge of a network fares on some rows: how many it matches, and what it scores on those.
 *
 * @param scores the sum, over an edge's rows, of what each is worth to the edge's output
 * @param excesses by how much that is more than as many average rows would give
 * @param means what an average row is worth to each output
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
record EdgeStatistics(int rows, int[] supports, double[] scores, double[] excesses, double[] means) {
    /** What a row is worth to an output. */
    @FunctionalInterface
    interface Worth {
        double of(int row, int output);

        /** Returns each row's share of the weights, times how far its worth is above the weighted mean. */
        default Worth weighted(double[] weights, int outputs) {
            double unit = Targets.mean(weights);
            double[] means = IntStream.range(0, outputs)
                    .mapToDouble(o -> Targets.mean(
                            IntStream.range(0, weights.length)
                                    .mapToDouble(row -> of(row, o))
                                    .toArray(),
                            weights))
                    .toArray();
            return (row, output) -> weights[row] / unit * (of(row, output) - means[output]);
        }
    }

    static EdgeStatistics of(Network network, double[][] rows, Worth worth, Execution execution) {
        int outputs = network.biases().length;
        List<Edge> edges = network.edges();
        EdgeStatistics statistics = new EdgeStatistics(
                rows.length,
                new int[edges.size()],
                new double[edges.size()],
                new double[edges.size()],
                new double[outputs]);
        double[] means = statistics.means;
        int share = Math.max(1, Parallel.blocks(edges.size(), execution.threads()));
        for (int b = 0; b < BitSlicedRows.blockCount(rows.length); b++) {
            BitSlicedRows block = BitSlicedRows.block(network.index(), rows, b);
            double[][] values = new double[outputs][block.count()];
            for (int o = 0; o < outputs; o++) {
                for (int i = 0; i < block.count(); i++) {
                    values[o][i] = worth.of(block.first() + i, o);
                    means[o] += values[o][i] / rows.length;
                }
            }
            Parallel.run(execution, Parallel.blocks(edges.size(), share), (task, workspace) -> {
                long[] set = block.newSet();
                for (int e = task * share; e < Math.min(edges.size(), (task + 1) * share); e++) {
                    block.match(edges.get(e), set);
                    statistics.supports[e] += BitSlicedRows.size(set);
                    statistics.scores[e] +=
                            BitSlicedRows.sum(set, values[edges.get(e).output()]);
                }
            });
        }
        Arrays.setAll(
                statistics.excesses,
                e -> statistics.scores[e]
                        - statistics.supports[e] * means[edges.get(e).output()]);
        return statistics;
    }

    /** Returns each edge's weight times its covariance with the target, up to a common factor. */
    double[] strengths(Network network) {
        return MathArrays.ebeMultiply(relative(network.weights()), relative(excesses));
    }

    /** Returns each strength times the variance that its edge explains alone, up to a common factor. */
    double[] merits(Network network) {
        double[] strengths = strengths(network);
        double[] relative = relative(excesses);
        Arrays.setAll(
                strengths,
                e -> strengths[e]
                        * relative[e]
                        * relative[e]
                        / Math.max(1, (double) supports[e] * (rows - supports[e])));
        return strengths;
    }

    /** Divides by the largest size, so that products neither overflow nor underflow. */
    private static double[] relative(double[] values) {
        double unit = DoubleStream.of(values).map(Math::abs).max().orElse(0);
        return DoubleStream.of(values)
                .map(value -> unit == 0 ? 0 : value / unit)
                .toArray();
    }

    Archive store() {
        return new Archive()
                .put("rows", rows)
                .put("supports", supports)
                .put("scores", scores)
                .put("excesses", excesses);
    }

    /** The means aren't stored, since any edge that matches a row tells its output's. */
    static EdgeStatistics restore(Archive archive, Network network) {
        EdgeStatistics found = new EdgeStatistics(
                archive.integer("rows"),
                archive.ints("supports"),
                archive.doubles("scores"),
                archive.doubles("excesses"),
                new double[network.biases().length]);
        int count = network.edges().size();
        Archive.require(
                found.supports.length == count && found.scores.length == count && found.excesses.length == count,
                "statistics");
        IntStream.range(0, count)
                .filter(e -> found.supports[e] > 0)
                .forEach(e -> found.means[network.edges().get(e).output()] =
                        (found.scores[e] - found.excesses[e]) / found.supports[e]);
        return found;
    }
}
