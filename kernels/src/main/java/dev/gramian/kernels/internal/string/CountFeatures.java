package dev.gramian.kernels.internal.string;

import dev.gramian.core.Similarity;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Batch;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.GramEstimate;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.InvertedIndex;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.core.sparse.SparseVector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * The inner product of sparse features that are named by strings, such as the counts of substrings. A pair costs time
 * linear in its features, and a block is computed from inverted indices of its rows and its columns.
 */
public record CountFeatures<T>(Function<T, Map<String, Double>> counter) implements Evaluator<T> {
    /** The most features that one input is listed with. */
    private static final int MOST_LISTED = 2_000_000;

    /** Besides the index of all its rows, a fit holds those of a working set, of its model and of rows to predict. */
    private static final int BLOCKS_IN_USE = 3;

    public static void requireListable(double features) {
        if (features > MOST_LISTED) {
            throw new TooLargeException("One input has more than " + Numbers.count(MOST_LISTED)
                    + " features, which are too many to list. Use the kernel itself.");
        }
    }

    @Override
    public double apply(T x, T z) {
        Map<String, Double> first = counter.apply(x);
        Map<String, Double> second = x == z ? first : counter.apply(z);
        double sum = 0;
        for (Map.Entry<String, Double> feature : first.entrySet()) {
            sum += feature.getValue() * second.getOrDefault(feature.getKey(), 0.0);
        }
        return sum;
    }

    @Override
    public Batch prepare(List<? extends T> inputs) {
        Vocabulary names = new Vocabulary();
        return new Prepared(names, number(inputs, names, 1));
    }

    /**
     * Returns a parsed kernel, unless it counts features and a fit couldn't hold those of its training rows. Each block
     * of rows has an index of its own, so one block of evenly spaced rows tells the size of all.
     */
    static <T> Similarity<T> withRoomFor(List<T> rows, Node<T> kernel) {
        if (kernel.evaluator() instanceof CountFeatures<T> counts && !rows.isEmpty()) {
            int size = Math.min(rows.size(), GramMatrices.TILE);
            List<T> block = IntStream.range(0, size)
                    .mapToObj(i -> rows.get((int) ((long) i * rows.size() / size)))
                    .toList();
            counts.number(block, new Vocabulary(), (double) rows.size() / size + BLOCKS_IN_USE);
        }
        return Nodes.wrap(kernel);
    }

    /** Numbers the features of some inputs, and stops as soon as some multiple of their index can't fit in memory. */
    private List<SparseVector> number(List<? extends T> inputs, Vocabulary names, double multiple) {
        List<SparseVector> vectors = new ArrayList<>();
        double postings = 0;
        for (T input : inputs) {
            Parallel.checkInterrupt();
            Map<String, Double> features = counter.apply(input);
            vectors.add(encode(features, names::add));
            postings += features.size();
            double bytes = multiple * (names.bytes() + 16.0 * names.size() + 12 * postings);
            long budget = Execution.defaults().memoryBudget();
            if (bytes > budget) {
                throw new TooLargeException(
                        "The inputs have so many different features that counting them needs more than the memory budget of "
                                + Numbers.bytes((double) budget)
                                + ". Give Java more memory with -Xmx. Or use fewer or shorter inputs, or a smaller length in the kernel.");
            }
        }
        return vectors;
    }

    @Override
    public GramEstimate estimate(List<? extends T> points, double accuracy) {
        Batch batch = prepare(points);
        Tile values = Tile.allocate(points.size(), points.size());
        batch.fill(batch, values, new Workspace(Workspace.PLAIN));
        return GramEstimate.of(points.size(), (i, j) -> values.row(i)[j], (i, j) -> 0, accuracy);
    }

    /** Returns the map whose coordinates are the features of the sample, in alphabetical order. */
    public FeaturePlan<T> vocabulary(List<? extends T> sample) {
        Vocabulary found = new Vocabulary();
        for (T input : sample) {
            counter.apply(input).keySet().forEach(found::add);
            // Sorting takes a string for each name, and the result is a second vocabulary.
            if (3 * found.bytes() + 48L * found.size() > Execution.defaults().memoryBudget()) {
                throw new TooLargeException(
                        "The inputs have more than " + Numbers.count(found.size())
                                + " different features, which are too many to list. Give Java more memory with -Xmx. Or use the kernel itself.");
            }
        }
        Vocabulary names = new Vocabulary();
        IntStream.range(0, found.size()).mapToObj(found::name).sorted().forEachOrdered(names::add);
        return FeaturePlan.of(
                Features.<T>sparse(names.size(), names::name, x -> encode(counter.apply(x), names::numberOf)));
    }

    private static SparseVector encode(Map<String, Double> features, ToIntFunction<String> numbers) {
        int[] indices = new int[features.size()];
        double[] values = new double[indices.length];
        int known = 0;
        for (Map.Entry<String, Double> feature : features.entrySet()) {
            int number = numbers.applyAsInt(feature.getKey());
            if (number != Vocabulary.ABSENT) {
                indices[known] = number;
                values[known++] = feature.getValue();
            }
        }
        return SparseVector.of(Arrays.copyOf(indices, known), Arrays.copyOf(values, known));
    }

    /** Inputs as sparse vectors in a numbering of their own features, with the inputs that have each feature. */
    private static final class Prepared implements Batch {
        private final Vocabulary names;
        private final InvertedIndex index;

        Prepared(Vocabulary names, List<SparseVector> vectors) {
            this.names = names;
            this.index = new InvertedIndex(vectors.toArray(new SparseVector[0]));
        }

        /** The counts are whole numbers, so the order of the sum changes nothing. */
        @Override
        public void fill(Batch columns, Tile out, Workspace workspace) {
            Prepared other = (Prepared) columns;
            out.fill(0);
            for (int number = 0; number < names.size(); number++) {
                int match = other.names.numberOf(names, number);
                if (match != Vocabulary.ABSENT) {
                    addOuterProduct(index.slotOf(number), other.index, other.index.slotOf(match), out);
                }
            }
        }

        private void addOuterProduct(int slot, InvertedIndex other, int otherSlot, Tile out) {
            for (int p = index.start(slot); p < index.start(slot + 1); p++) {
                double[] row = out.row(index.vector(p));
                double count = index.value(p);
                for (int q = other.start(otherSlot); q < other.start(otherSlot + 1); q++) {
                    row[other.vector(q)] += count * other.value(q);
                }
            }
        }
    }
}
