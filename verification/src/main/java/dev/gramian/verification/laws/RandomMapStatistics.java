package dev.gramian.verification.laws;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Gram;
import dev.gramian.core.SpectralLaw;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The statistical tests behind the laws of random feature maps: for bias, for the Monte Carlo rate of convergence, and
 * for the distribution of the frequencies' lengths.
 */
final class RandomMapStatistics<T> {
    private static final int DRAWS = 300;
    private static final int POINTS = 10;
    private static final double DEVIATIONS = 6;

    private final RandomMapLaws<T> laws;
    private final SeededInputs<T> generated;
    private final List<T> points;
    private final Gram truth;

    RandomMapStatistics(RandomMapLaws<T> laws) {
        this.laws = laws;
        generated = new SeededInputs<>(JqwikLaws.generator(laws.inputs()), laws.seed(), 1);
        points = SeededInputs.values(generated.draw(POINTS));
        truth = laws.subject().gram(points);
    }

    /** Returns the errors by draw and by pair. */
    private double[][] errors(int features) {
        SplittableRandom seeds = new SplittableRandom(laws.seed() + features);
        return Stream.generate(() -> laws.map(features, seeds.nextLong()).applyAll(points, Workspace.PLAIN))
                .limit(DRAWS)
                .map(images -> IntStream.range(0, POINTS * POINTS)
                        .mapToDouble(e -> Loops.dot(images[e / POINTS], images[e % POINTS], images[0].length)
                                - truth.get(e / POINTS, e % POINTS))
                        .toArray())
                .toArray(double[][]::new);
    }

    private static double mean(double[] values) {
        return DoubleStream.of(values).average().orElseThrow();
    }

    private static double standardError(double[] values) {
        double mean = mean(values);
        return Math.sqrt(DoubleStream.of(values)
                        .map(value -> (value - mean) * (value - mean))
                        .sum()
                / values.length
                / (values.length - 1));
    }

    private double rounding() {
        return 1e-10 * DoubleStream.of(laws.subject().diagonal(points)).max().orElseThrow();
    }

    void unbiased() {
        double[][] errors = errors(16 * laws.features());
        for (int e = 0; e < POINTS * POINTS; e++) {
            int pair = e;
            double[] own = Stream.of(errors).mapToDouble(draw -> draw[pair]).toArray();
            if (Math.abs(mean(own)) > DEVIATIONS * standardError(own) + rounding()) {
                throw generated.failure(
                        "unbiasedness",
                        "Over " + DRAWS + " draws the mean error is " + mean(own) + ", with a standard error of "
                                + standardError(own) + ", on "
                                + Inputs.describePair(points.get(e / POINTS), points.get(e % POINTS)) + ".");
            }
        }
    }

    void convergent() {
        double[] few = squares(errors(laws.features()));
        double[] many = squares(errors(16 * laws.features()));
        if (Math.abs(mean(few) - 16 * mean(many))
                > DEVIATIONS * Math.hypot(standardError(few), 16 * standardError(many)) + rounding() * rounding()) {
            throw generated.failure(
                    "convergence as the root",
                    "The root mean square error is " + Math.sqrt(mean(few)) + " with " + laws.features()
                            + " features, and " + Math.sqrt(mean(many)) + " with 16 times as many.");
        }
    }

    private static double[] squares(double[][] errors) {
        return Stream.of(errors)
                .mapToDouble(draw -> Loops.dot(draw, draw, draw.length) / draw.length)
                .toArray();
    }

    /** Compares, by Kolmogorov and Smirnov's test, the lengths in a few draws with lengths from the law itself. */
    static void lengths(FourierMapLaws laws) {
        SpectralLaw law =
                laws.subject().spectralLaw().orElseThrow(() -> new AssertionError("The subject has no spectral law."));
        int d = laws.wideDimension();
        int each = Math.max(d, 128);
        SplittableRandom seeds = new SplittableRandom(laws.seed());
        double[] expected = Stream.of(law.sample(64 * each, d, seeds.nextLong()))
                .mapToDouble(w -> Math.sqrt(Loops.dot(w, w, d)))
                .sorted()
                .toArray();
        double step = 1e-7 / Math.max(expected[expected.length - 1], Double.MIN_NORMAL);
        double[] found = LongStream.generate(seeds::nextLong)
                .limit(3)
                .mapToObj(seed -> laws.map(d, 2 * each, seed))
                .flatMapToDouble(map -> lengths(map, d, step).map(slope -> slope / Math.sqrt(law.mass() / each)))
                .sorted()
                .toArray();
        // Rounding makes a law with atoms differ between the samples, so each length may be a hair out.
        double gap = IntStream.range(0, found.length)
                .mapToDouble(i -> Math.max(
                        share(expected, found[i] * (1 - 1e-6), false) - (double) i / found.length,
                        (i + 1.0) / found.length - share(expected, found[i] * (1 + 1e-6), true)))
                .max()
                .orElse(1);
        double allowed = Math.sqrt(-Math.log(0.5e-6) / 2 * (1.0 / found.length + 1.0 / expected.length));
        if (gap > allowed) {
            throw new AssertionError("The law of the frequencies' lengths fails, with seed " + laws.seed() + ".\nIn "
                    + d + " dimensions their distribution is " + gap + " from the spectral law's, where chance allows "
                    + allowed + ".");
        }
    }

    private static double share(double[] sorted, double bound, boolean inclusive) {
        return (double) DoubleStream.of(sorted)
                        .takeWhile(value -> inclusive ? value <= bound : value < bound)
                        .count()
                / sorted.length;
    }

    /** A sine is 0 at the origin, and its gradient there is its frequency times its amplitude. */
    private static DoubleStream lengths(FeatureMap<double[]> map, int d, double step) {
        double[] origin = map.apply(new double[d]);
        double[][] moved = map.applyAll(IntStream.range(0, d)
                .mapToObj(k -> IntStream.range(0, d)
                        .mapToDouble(j -> j == k ? step : 0)
                        .toArray())
                .toList());
        return IntStream.range(0, origin.length)
                .filter(c -> origin[c] == 0)
                .mapToDouble(c -> Math.sqrt(Stream.of(moved)
                        .mapToDouble(image -> image[c] / step * (image[c] / step))
                        .sum()));
    }
}
