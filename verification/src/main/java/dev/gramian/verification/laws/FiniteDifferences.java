package dev.gramian.verification.laws;

import dev.gramian.core.Similarity;
import dev.gramian.core.parameter.Hyperparameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/**
 * Difference quotients by one hyperparameter, at several steps on each side that its range allows.
 *
 * <p>A derivative passes if it lies within the quotients at some step, give or take their rounding. That holds at a
 * kink, at the end of a range and for fast oscillation, where a fixed tolerance would raise false alarms.
 */
final class FiniteDifferences<T> {
    private final Similarity<T> k;
    private final String name;
    private final double unit;
    private final double accuracy;

    /** For each size of step, the similarity moved by its multiples. */
    private final List<Map<Double, Similarity<T>>> steps = new ArrayList<>();

    FiniteDifferences(Similarity<T> k, Hyperparameter parameter, double accuracy) {
        this.k = k;
        name = parameter.name();
        this.accuracy = accuracy;
        double value = parameter.value();
        unit = value == 0 ? 1 : Math.abs(value);
        for (double share = Math.sqrt(accuracy); share >= 1e-13; share /= 100) {
            Map<Double, Similarity<T>> moved = new TreeMap<>();
            for (int multiple : new int[] {-8, -1, 1, 8}) {
                double other = value + multiple * share * unit;
                if (parameter.clamp(other) == other) {
                    moved.put(other - value, k.withHyperparameters(Map.of(name, other)));
                }
            }
            steps.add(moved);
        }
    }

    /** A wrong derivative. The size is its error times the hyperparameter, as a share of the scale. */
    record Violation(String text, double size) {}

    Optional<Violation> violation(Map<String, Double> gradient, T x, T z, double scale) {
        double claimed = Objects.requireNonNull(gradient.get(name));
        double here = k.apply(x, z);
        Optional<Violation> first = Optional.empty();
        for (Map<Double, Similarity<T>> moved : steps) {
            double[] quotients = moved.entrySet().stream()
                    .mapToDouble(step -> (step.getValue().apply(x, z) - here) / step.getKey())
                    .sorted()
                    .toArray();
            if (quotients.length == 0) {
                return Optional.empty();
            }
            double least = quotients[0];
            double most = quotients[quotients.length - 1];
            double step = moved.keySet().stream().mapToDouble(Math::abs).min().orElseThrow();
            double slack = (most - least) + accuracy / 100 * scale / step;
            if (claimed >= least - slack && claimed <= most + slack) {
                return Optional.empty();
            }
            double quotient = (least + most) / 2;
            first = first.or(() -> Optional.of(new Violation(
                    "the derivative by " + name + " is " + claimed + ", but finite differences give " + quotient,
                    Math.max(Double.MIN_NORMAL, Math.abs(claimed - quotient) * unit / scale))));
            // A smaller step is worth its greater rounding only while the function is too rough for this one.
            if (most - least < 1e-2 * Math.abs(least + most)
                    && Math.abs(claimed) * unit * Math.sqrt(accuracy) < scale / 100) {
                break;
            }
        }
        return first;
    }
}
