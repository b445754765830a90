package dev.gramian.core.internal.blas;

/**
 * The sines and cosines of a whole array, within 2e-15 and many times faster than {@link Math#sin}.
 *
 * <p>Angles are in turns (units of 2π radians), so reducing them is exact. A quarter of what is left is small enough
 * for short series, and two doublings bring it back. Each step is a pass of its own, small enough for the JIT to
 * vectorise.
 */
public final class Sinusoids {
    private Sinusoids() {}

    /** Replaces each of the first {@code n} angles by its sine times an amplitude, and writes its cosine likewise. */
    public static void apply(double[] turns, double amplitude, int n, double[] cosines) {
        reduce(turns, n);
        highTerms(turns, cosines, n);
        lowTerms(turns, cosines, n);
        halfAngle(turns, cosines, n);
        wholeAngle(turns, cosines, amplitude, n);
    }

    private static void reduce(double[] turns, int n) {
        for (int j = 0; j < n; j++) {
            turns[j] = (turns[j] - Math.rint(turns[j])) * (Math.PI / 2);
        }
    }

    private static void highTerms(double[] angles, double[] sums, int n) {
        for (int j = 0; j < n; j++) {
            double s = angles[j] * angles[j];
            sums[j] =
                    s * (1.0 / 362880 + s * (-1.0 / 39916800 + s * (1.0 / 6227020800L + s * (-1.0 / 1307674368000L))));
        }
    }

    private static void lowTerms(double[] angles, double[] sums, int n) {
        for (int j = 0; j < n; j++) {
            double s = angles[j] * angles[j];
            angles[j] *= 1 + s * (-1.0 / 6 + s * (1.0 / 120 + s * (-1.0 / 5040 + sums[j])));
        }
    }

    /** Within an eighth of a turn the cosine is at least 0.7, so the root loses nothing. */
    private static void halfAngle(double[] sines, double[] cosines, int n) {
        for (int j = 0; j < n; j++) {
            double square = sines[j] * sines[j];
            cosines[j] = 1 - 2 * square;
            sines[j] = 2 * sines[j] * Math.sqrt(1 - square);
        }
    }

    private static void wholeAngle(double[] sines, double[] cosines, double amplitude, int n) {
        double twice = 2 * amplitude;
        for (int j = 0; j < n; j++) {
            double sine = sines[j];
            sines[j] = twice * sine * cosines[j];
            cosines[j] = amplitude - twice * sine * sine;
        }
    }
}
