package dev.gramian.machines;

import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** Weights on classes, for a learner that takes them. */
public final class ClassWeights {
    private ClassWeights() {}

    /**
     * {@return the weights that give each class the same total} A class with {@code m} of {@code n} rows, among {@code k}
     * classes, gets {@code n / (k·m)}.
     *
     * @param <L> the type of the labels
     * @param labels the training labels
     */
    public static <L extends Comparable<? super L>> SortedMap<L, Double> balanced(List<L> labels) {
        SortedMap<L, Double> weights = new TreeMap<>();
        labels.forEach(label -> weights.merge(Objects.requireNonNull(label, "A label is null."), 1.0, Double::sum));
        weights.replaceAll((label, count) -> (double) labels.size() / weights.size() / count);
        return weights;
    }
}
