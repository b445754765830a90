package dev.gramian.machines.gp;

import dev.gramian.core.error.NumericalException;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.core.parameter.Hyperparameter;
import dev.gramian.machines.internal.Targets;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;

/**
 * Where tuning starts. From a poor start, the nearest optimum explains everything as noise, or by one term alone. So the start is the
 * best of the given values and a few rescalings of their amplitudes, lengths and noise.
 *
 * @param variance the size of the signal that the kernel should have
 * @param loss minus the log likelihood at a point
 */
record Starts<T>(LogHyperparameters<T> parameters, List<T> rows, double variance, ToDoubleFunction<double[]> loss) {
    private static final double[] LENGTHS = {1, 0.25, 4, 1 / 16.0, 1 / 64.0};
    private static final double[] NOISE_SHARES = {0.3, 0.01, 3e-4, 1e-5};
    /** A start that is fitted to the rows is worth a descent of its own if it gains this much in log likelihood. */
    private static final double WORTHWHILE = 5;

    private static final int SAMPLE = 48;
    private static final int MOST_POWER = 20;

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
    private record Start(double[] point, double loss) {}

    /** Returns a start near the given values. If those don't suit the rows' scale, or one term drowns the rest, it adds another. */
    List<double[]> all() {
        double[] given = parameters.given();
        double size = Targets.mean(Inputs.diagonal(Nodes.of(parameters.kernel(given)), rows));
        Start near = best(
                new Start(given, loss.applyAsDouble(given)),
                length -> rescaled(given, size > 0 ? variance / size : 1, length));
        try {
            double stretch = mostSensitiveStretch(given);
            long terms = parameters.free().stream()
                    .filter(each -> each.role() == Hyperparameter.Role.AMPLITUDE)
                    .count();
            if (stretch == 1 && terms < 2) {
                return List.of(near.point);
            }
            Start fitted = best(near, length -> balanced(rescaled(given, 1, stretch * length), terms));
            return fitted.loss < near.loss - WORTHWHILE ? List.of(near.point, fitted.point) : List.of(near.point);
        } catch (NumericalException overflow) {
            return List.of(near.point);
        }
    }

    private Start best(Start first, DoubleFunction<double[]> atLength) {
        Start best = first;
        Set<List<Double>> tried = new HashSet<>();
        for (double length : LENGTHS) {
            double previous = Double.POSITIVE_INFINITY;
            double[] kernel = atLength.apply(length);
            for (double share : NOISE_SHARES) {
                double[] point = parameters.clamped(parameters.withNoiseShare(kernel, share));
                double value =
                        tried.add(DoubleStream.of(point).boxed().toList()) ? loss.applyAsDouble(point) : previous;
                best = value < best.loss ? new Start(point, value) : best;
                if (!(value < previous)) {
                    break;
                }
                previous = value;
            }
        }
        return best;
    }

    private double[] rescaled(double[] from, double amplitude, double length) {
        double[] point = from.clone();
        for (int k = 0; k < point.length; k++) {
            Hyperparameter parameter = parameters.free().get(k);
            point[k] += parameter.role() == Hyperparameter.Role.AMPLITUDE
                    ? StrictMath.log(amplitude)
                    : parameter.lengthPower() * StrictMath.log(length);
        }
        return parameters.clamped(point);
    }

    /** Returns the Gram matrix of a few of the rows, one row after another. */
    private double[] sample(double[] point) {
        int count = Math.min(SAMPLE, rows.size());
        List<T> some = IntStream.range(0, count)
                .mapToObj(i -> rows.get((int) ((long) i * rows.size() / count)))
                .toList();
        return Stream.of(GramMatrices.full(Nodes.of(parameters.kernel(point)), some, Workspace.PLAIN))
                .flatMapToDouble(DoubleStream::of)
                .toArray();
    }

    /** Returns the power of 4 by which to multiply the lengths so that the Gram matrix depends on them most, or 1 if they are near that. */
    private double mostSensitiveStretch(double[] given) {
        if (parameters.free().stream().allMatch(each -> each.lengthPower() == 0)) {
            return 1;
        }
        int best = 0;
        double most = 0;
        double[] shorter = sample(rescaled(given, 1, StrictMath.pow(4, -MOST_POWER - 1)));
        for (int power = -MOST_POWER; power <= MOST_POWER; power++) {
            double[] longer = sample(rescaled(given, 1, StrictMath.pow(4, power)));
            double change = MathArrays.distance(longer, shorter);
            best = change > most ? power : best;
            most = Math.max(most, change);
            shorter = longer;
        }
        return Math.abs(best) <= 1 ? 1 : StrictMath.pow(4, best);
    }

    /** Gives each amplitude's own term an equal share of the variance. A term counts by how much it varies between rows. */
    private double[] balanced(double[] from, long terms) {
        double[] point = from.clone();
        for (int k = 0; k < point.length; k++) {
            if (parameters.free().get(k).role() == Hyperparameter.Role.AMPLITUDE) {
                double[] doubled = point.clone();
                doubled[k] += StrictMath.log(2);

                double[] term = MathArrays.ebeSubtract(sample(doubled), sample(point));
                int count = (int) Math.round(Math.sqrt(term.length));
                double own = IntStream.range(0, count)
                        .mapToDouble(i -> term[i * (count + 1)])
                        .average()
                        .orElseThrow();
                double varying = own - Targets.mean(term);
                double size = varying > 1e-10 * own ? varying : own;
                point[k] += size > 0 ? StrictMath.log(variance / terms / size) : 0;
            }
        }
        return point;
    }
}
