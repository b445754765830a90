package dev.gramian.machines.gp;

import dev.gramian.core.Kernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.algebra.Parameters;
import dev.gramian.core.internal.evaluation.Batch;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Suggestions;
import dev.gramian.core.parameter.Hyperparameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Maps between a Gaussian process's hyperparameters and the vector that {@link Tuner} optimises: the logarithms of the
 * kernel's free hyperparameters and of the noise variance, each within bounds.
 */
final class LogHyperparameters<T> {
    private static final double REACH = StrictMath.log(1e5);

    // The range of a tuned noise, as shares of the targets' variance.
    static final double LEAST_NOISE = 1e-8;
    static final double MOST_NOISE = 100;

    private final Kernel<T> kernel;
    private final Map<String, Tuning.Range> bounds;
    private final double noise;
    private final double variance;

    /** The kernel's hyperparameters, and then the noise. */
    private final List<Hyperparameter> all;

    private final List<Hyperparameter> free;
    /** The place of each free one among them. */
    private final int[] places;

    // When only the noise moves, the kernel stays the same object, and so keeps its Gram matrix.
    private Map<String, Double> lastValues = Map.of();
    private Kernel<T> lastKernel;

    /** Takes the variance that the noise is measured against, which is 0 if there is no noise. */
    LogHyperparameters(Kernel<T> kernel, double noise, double variance, Tuning tuning) {
        this.kernel = kernel;
        this.variance = variance;
        lastKernel = kernel;
        this.noise = noise;
        bounds = new HashMap<>(tuning.bounds);
        bounds.putIfAbsent(Tuning.NOISE, new Tuning.Range(LEAST_NOISE * variance, MOST_NOISE * variance));
        all = new ArrayList<>(kernel.describeHyperparameters());
        if (variance > 0) {
            all.add(Parameters.NON_NEGATIVE.describe(Tuning.NOISE, Math.max(noise, LEAST_NOISE * variance)));
        }
        List<String> names = all.stream().map(Hyperparameter::name).toList();
        tuning.freedom.forEach((name, isFree) -> {
            if (!names.contains(name)) {
                throw new InvalidInputException(
                        "There is no hyperparameter '" + name + "' to tune or fix. " + Suggestions.offer(name, names));
            }
            Hyperparameter named = all.get(names.indexOf(name));
            Require.that(!isFree || named.value() > 0, "To be tuned, " + name, "positive", named.value());
            Tuning.Range range = bounds.get(name);
            if (isFree && range != null && (range.least() > named.most() || range.most() < named.least())) {
                throw new InvalidInputException(
                        "The bounds of " + name + " lie outside the range that its kernel allows.");
            }
        });
        free = all.stream()
                .filter(each -> tuning.freedom.getOrDefault(each.name(), each.value() > 0 && !each.isFixed()))
                .toList();
        places = free.stream().mapToInt(all::indexOf).toArray();
    }

    static <T> LogHyperparameters<T> withoutNoise(Kernel<T> kernel, Tuning tuning) {
        return new LogHyperparameters<>(kernel, 0, 0, tuning);
    }

    /** Returns the hyperparameter behind each coordinate of a point. */
    List<Hyperparameter> free() {
        return free;
    }

    double[] given() {
        return free.stream().mapToDouble(each -> StrictMath.log(each.value())).toArray();
    }

    /** Returns room for a likelihood's derivatives, in which those of the fixed hyperparameters are marked. */
    double[] derivatives() {
        double[] derivatives = new double[all.size() + (variance > 0 ? 0 : 1)];
        Arrays.fill(derivatives, Batch.UNWANTED);
        IntStream.of(places).forEach(place -> derivatives[place] = 0);
        return derivatives;
    }

    private boolean movesNoise() {
        return variance > 0 && free.contains(all.get(all.size() - 1));
    }

    /** Returns the derivative by a coordinate, given the likelihood's. */
    double slope(int k, double[] point, double[] derivatives) {
        return StrictMath.exp(point[k]) * derivatives[places[k]];
    }

    /** Returns a point with its noise, if that is free, at a share of the targets' variance. */
    double[] withNoiseShare(double[] point, double share) {
        double[] moved = point.clone();
        if (movesNoise()) {
            moved[moved.length - 1] = StrictMath.log(share * variance);
        }
        return moved;
    }

    /** Returns the nearest point that the hyperparameters' ranges and bounds allow. */
    double[] clamped(double[] point) {
        double[] lower = bound(point, -1);
        double[] upper = bound(point, 1);
        return IntStream.range(0, point.length)
                .mapToDouble(k -> Math.max(lower[k], Math.min(upper[k], point[k])))
                .toArray();
    }

    Kernel<T> kernel(double[] point) {
        Map<String, Double> values = new HashMap<>();
        for (int k = 0; k < point.length; k++) {
            values.put(free.get(k).name(), free.get(k).clamp(StrictMath.exp(point[k])));
        }
        values.remove(Tuning.NOISE);
        if (!values.equals(lastValues)) {
            lastKernel = kernel.withHyperparameters(values);
            lastValues = values;
        }
        return lastKernel;
    }

    double noise(double[] point) {
        return movesNoise() ? StrictMath.exp(point[point.length - 1]) : noise;
    }

    /** Returns one side of the box around a start: the lower for a side of -1, and the upper for 1. */
    double[] bound(double[] start, int side) {
        double[] bound = new double[start.length];
        for (int k = 0; k < bound.length; k++) {
            Hyperparameter parameter = free.get(k);
            Tuning.Range range = bounds.get(parameter.name());
            double wanted =
                    range == null ? start[k] + side * REACH : StrictMath.log(side < 0 ? range.least() : range.most());
            bound[k] = Math.max(
                    StrictMath.log(Math.max(parameter.least(), Double.MIN_VALUE)),
                    Math.min(StrictMath.log(parameter.most()), wanted));
        }
        return bound;
    }
}
