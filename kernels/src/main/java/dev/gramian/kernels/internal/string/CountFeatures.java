package dev.gramian.kernels.internal.string;

import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.internal.evaluation.Batch;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.GramEstimate;
import dev.gramian.core.internal.evaluation.InvertedIndex;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.core.sparse.SparseVector;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/**
 * The inner product of sparse features that are named by strings, such as the counts of substrings. A pair costs time
 * linear in its features, and a block is computed from inverted indices of its rows and its columns.
 */
public record CountFeatures<T>(Function<T, Map<String, Double>> counter) implements Evaluator<T> {
    /** The most features that one input is listed with. */
    private static final int MOST_LISTED = 2_000_000;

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
        Map<String, Integer> numbers = new HashMap<>();
        List<Map<String, Double>> counts =
                inputs.stream().<Map<String, Double>>map(counter).toList();
        counts.forEach(features -> features.keySet().forEach(name -> numbers.putIfAbsent(name, numbers.size())));
        return new Prepared(
                numbers,
                counts.stream().map(features -> encode(features, numbers)).toList());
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
        List<String> names = sample.stream()
                .flatMap(x -> counter.apply(x).keySet().stream())
                .distinct()
                .sorted()
                .toList();
        Map<String, Integer> numbers = new HashMap<>();
        names.forEach(name -> numbers.put(name, numbers.size()));
        return FeaturePlan.of(Features.<T>sparse(names.size(), names::get, x -> encode(counter.apply(x), numbers)));
    }

    private static SparseVector encode(Map<String, Double> features, Map<String, Integer> numbers) {
        List<Map.Entry<String, Double>> known = features.entrySet().stream()
                .filter(feature -> numbers.containsKey(feature.getKey()))
                .toList();
        return SparseVector.of(
                known.stream()
                        .mapToInt(feature -> Objects.requireNonNull(numbers.get(feature.getKey())))
                        .toArray(),
                known.stream().mapToDouble(Map.Entry::getValue).toArray());
    }

    /** Inputs as sparse vectors in a numbering of their own features, with the inputs that have each feature. */
    private static final class Prepared implements Batch {
        private final Map<String, Integer> numbers;
        private final InvertedIndex index;

        Prepared(Map<String, Integer> numbers, List<SparseVector> vectors) {
            this.numbers = numbers;
            this.index = new InvertedIndex(vectors.toArray(new SparseVector[0]));
        }

        /** The counts are whole numbers, so the order of the sum changes nothing. */
        @Override
        public void fill(Batch columns, Tile out, Workspace workspace) {
            Prepared other = (Prepared) columns;
            out.fill(0);
            numbers.forEach((name, number) -> {
                Integer match = other.numbers.get(name);
                if (match != null) {
                    addOuterProduct(index.slotOf(number), other.index, other.index.slotOf(match), out);
                }
            });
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
