package dev.gramian.machines;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Subset;
import dev.gramian.core.internal.runtime.Values;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a mistake on each class costs, for a learner that takes such weights. They change the decisions, where the weights of a
 * {@link Dataset} say how many rows each row stands for. Instances are immutable.
 */
public final class ClassWeights {
    private static final ClassWeights NONE = new ClassWeights(Map.of(), false);

    private final Map<?, Double> named;
    private final boolean balanced;

    private ClassWeights(Map<?, Double> named, boolean balanced) {
        this.named = named;
        this.balanced = balanced;
    }

    /** {@return a weight of 1 on every class} */
    public static ClassWeights none() {
        return NONE;
    }

    /**
     * {@return given weights} A class that isn't named has weight 1. A name that is no class of the data is an error at the
     * fit, though a fold of a cross-validation may lack a class.
     *
     * @param weights a weight by label
     * @throws InvalidInputException if one isn't positive and finite
     */
    public static ClassWeights of(Map<?, Double> weights) {
        weights.forEach((label, weight) -> Require.positive("The weight of class " + label, weight));
        return new ClassWeights(Map.copyOf(weights), false);
    }

    /** {@return the weights that give each class the same total, worked out from each fit's own training rows} A class with {@code m} of {@code n} rows, among {@code k} classes, gets {@code n / (k·m)}. */
    public static ClassWeights balanced() {
        return new ClassWeights(Map.of(), true);
    }

    /**
     * {@return the weight of each class of some rows}
     *
     * @param <L> the type of the labels
     * @param data the rows, whose own weights count towards the size of their class
     * @throws InvalidInputException if a named class is none of the data's
     */
    public <L extends Comparable<? super L>> SortedMap<L, Double> forData(Dataset.Labeled<?, L> data) {
        SortedMap<L, Double> totals = data.classTotals();
        for (Object label : named.keySet()) {
            if (!Subset.origin(data.labels()).contains(label)) {
                throw new InvalidInputException("There is a class weight for the "
                        + label.getClass().getSimpleName() + " '" + label + "', but the classes are "
                        + Values.brief(totals.keySet().toString()) + ".");
            }
        }
        return new TreeMap<>(forTotals(totals));
    }

    /**
     * {@return the weight of each of some classes}
     *
     * @param <L> the type of the labels
     * @param totals the size of each class, above 0
     */
    public <L> Map<L, Double> forTotals(Map<L, Double> totals) {
        double mean = totals.values().stream().mapToDouble(Double::doubleValue).sum() / totals.size();
        Map<L, Double> weights = new LinkedHashMap<>(totals);
        weights.replaceAll((label, total) -> balanced ? mean / total : named.getOrDefault(label, 1.0));
        return weights;
    }

    /**
     * {@return some rows, each with its own weight times that of its class} Any learner that takes weights can fit these, but its
     * probabilities then describe the weighted rows and not the real ones.
     *
     * @param <T> the type of the rows
     * @param <L> the type of the labels
     * @param data the rows
     * @throws InvalidInputException if a named class is none of the data's
     */
    public <T, L extends Comparable<? super L>> Dataset.Labeled<T, L> applyTo(Dataset.Labeled<T, L> data) {
        if (equals(NONE)) {
            return data;
        }
        Map<L, Double> byClass = new HashMap<>(forData(data));
        double[] weights = data.weights();
        Arrays.setAll(
                weights,
                row -> weights[row] * byClass.getOrDefault(data.labels().get(row), 1.0));
        return data.withWeights(weights);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ClassWeights that && balanced == that.balanced && named.equals(that.named);
    }

    @Override
    public int hashCode() {
        return Objects.hash(named, balanced);
    }

    @Override
    public String toString() {
        return balanced
                ? "balanced"
                : named.isEmpty()
                        ? "none"
                        : Values.brief(named.entrySet().stream()
                                .map(String::valueOf)
                                .sorted()
                                .collect(Collectors.joining(", ")));
    }
}
