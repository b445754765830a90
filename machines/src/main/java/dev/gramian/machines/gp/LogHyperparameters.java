package dev.gramian.machines.gp;

import dev.gramian.core.Kernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Suggestions;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The free hyperparameters of a kernel and its noise, as logarithms within a box. */
final class LogHyperparameters<T> {
    private static final double REACH = StrictMath.log(1e5);
    private static final double LEAST_NOISE = 1e-8;
    private static final double MOST_NOISE = 100;
    private static final Pattern HELD = Pattern.compile(".*\\.(period|nu)");

    private final Kernel<T> kernel;
    private final Tuning tuning;
    private final double variance;
    private final double noise;
    private final List<String> all;
    private final List<String> free;
    private final double[] given;

    // When only the noise moves, the kernel stays the same object, and so keeps its Gram matrix.
    private Map<String, Double> lastValues = Map.of();
    private Kernel<T> lastKernel;

    LogHyperparameters(Kernel<T> kernel, double noise, double variance, Tuning tuning) {
        this.kernel = kernel;
        lastKernel = kernel;
        this.tuning = tuning;
        this.variance = variance;
        this.noise = noise;
        Map<String, Double> values = new LinkedHashMap<>(kernel.hyperparameters());
        values.put(Tuning.NOISE, Math.max(noise, LEAST_NOISE * variance));
        all = List.copyOf(values.keySet());
        tuning.freedom.forEach((name, isFree) -> {
            Double value = values.get(name);
            if (value == null) {
                throw new InvalidInputException(
                        "There is no hyperparameter '" + name + "' to tune or hold. " + Suggestions.offer(name, all));
            }
            Require.that(!isFree || value > 0, "To be tuned, " + name, "positive", value);
        });
        free = all.stream()
                .filter(name -> tuning.freedom.getOrDefault(
                        name,
                        values.getOrDefault(name, 0.0) > 0
                                && !HELD.matcher(name).matches()))
                .toList();
        given = free.stream()
                .mapToDouble(name -> StrictMath.log(values.getOrDefault(name, 1.0)))
                .toArray();
    }

    List<String> names() {
        return free;
    }

    double[] given() {
        return given.clone();
    }

    /** Returns how many derivatives the likelihood must give: only the noise's, if the kernel is fixed. */
    int derivatives() {
        return movesKernel() ? all.size() : 1;
    }

    private boolean movesKernel() {
        return free.stream().anyMatch(name -> !name.equals(Tuning.NOISE));
    }

    /** Returns the derivative by a coordinate, given the likelihood's. */
    double slope(int k, double[] point, double[] derivatives) {
        return StrictMath.exp(point[k]) * derivatives[movesKernel() ? all.indexOf(free.get(k)) : 0];
    }

    Kernel<T> kernel(double[] point) {
        Map<String, Double> values = new HashMap<>();
        IntStream.range(0, point.length).forEach(k -> values.put(free.get(k), StrictMath.exp(point[k])));
        values.remove(Tuning.NOISE);
        if (!values.equals(lastValues)) {
            lastKernel = kernel.withHyperparameters(values);
            lastValues = values;
        }
        return lastKernel;
    }

    double noise(double[] point) {
        return free.contains(Tuning.NOISE) ? StrictMath.exp(point[point.length - 1]) : noise;
    }

    /** Returns one side of the box around a start: the lower for a side of -1, and the upper for 1. */
    double[] bound(double[] start, int side) {
        return IntStream.range(0, start.length)
                .mapToDouble(k -> {
                    Tuning.Range range = tuning.bounds.get(free.get(k));
                    if (free.get(k).equals(Tuning.NOISE)) {
                        range = range == null ? new Tuning.Range(LEAST_NOISE * variance, MOST_NOISE * variance) : range;
                        return StrictMath.log(side < 0 ? range.least() : range.most());
                    }
                    return withinRange(
                            k,
                            range == null
                                    ? start[k] + side * REACH
                                    : StrictMath.log(side < 0 ? range.least() : range.most()));
                })
                .toArray();
    }

    /** Some parameters have a limit of their own, such as a decay of at most 1. It is found by bisection. */
    private double withinRange(int k, double wanted) {
        double inside = given[k];
        double outside = wanted;
        if (accepts(k, wanted)) {
            return wanted;
        }
        for (int step = 0; step < 50; step++) {
            double middle = (inside + outside) / 2;
            if (accepts(k, middle)) {
                inside = middle;
            } else {
                outside = middle;
            }
        }
        return inside;
    }

    private boolean accepts(int k, double coordinate) {
        try {
            return !kernel.withHyperparameters(Map.of(free.get(k), StrictMath.exp(coordinate)))
                    .hyperparameters()
                    .isEmpty();
        } catch (InvalidInputException outOfRange) {
            return false;
        }
    }
}
