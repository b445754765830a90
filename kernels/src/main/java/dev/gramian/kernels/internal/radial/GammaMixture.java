package dev.gramian.kernels.internal.radial;

import java.util.concurrent.atomic.AtomicReferenceArray;
import org.hipparchus.special.Gamma;

/**
 * {@code E exp(−t²/2w)} for {@code w ~ Gamma(ν, rate ν)}, which is the Matérn function, and its derivatives.
 *
 * <p>In {@code s = log w} the integrand is smooth and falls fast on both sides, so the trapezium rule is accurate to
 * rounding. That takes some hundred exponentials, so values come from Chebyshev fits of its logarithm, each made when
 * its quarter of an octave is first needed.
 */
final class GammaMixture {
    private static final int LEAST_OCTAVE = -40;
    private static final int OCTAVES = 56;
    private static final int TERMS = 14;

    private final double nu;
    private final double logNormaliser;
    private final AtomicReferenceArray<double[]> fits = new AtomicReferenceArray<>(4 * OCTAVES);

    /** The logarithm of the integral, and the means of {@code t²/w} and of {@code 1 + log w − w} under it. */
    private record Integral(double log, double meanRatio, double meanExponent) {}

    GammaMixture(double nu) {
        this.nu = nu;
        // For a large order the closed form cancels, and for a small one the integral has a long tail.
        logNormaliser = nu < 5 ? Gamma.logGamma(nu) + nu - nu * Math.log(nu) : integrate(0).log;
    }

    double value(double t) {
        int piece = (int) (Double.doubleToRawLongBits(t) >> 50) - 4 * (1023 + LEAST_OCTAVE);
        if (piece < 0 || piece >= fits.length()) {
            return isPlain(t) ? Math.exp(logValue(t)) : t < 1 ? 1 : t >= 1 ? 0 : t;
        }
        double width = Math.scalb(0.25, piece / 4 + LEAST_OCTAVE);
        double from = (4 + piece % 4) * width;
        double[] fit = fits.get(piece);
        if (fit == null) {
            fit = fit(from, width);
            fits.set(piece, fit);
        }
        double x = 2 * (t - from) / width - 1;
        double next = 0;
        double after = 0;
        for (int k = TERMS - 1; k > 0; k--) {
            double sum = fit[k] + 2 * x * next - after;
            after = next;
            next = sum;
        }
        return Math.exp(fit[0] / 2 + x * next - after);
    }

    double slope(double t) {
        return isPlain(t) ? -value(t) * integrate(t).meanRatio / t : 0;
    }

    double byOrder(double t) {
        double atOrigin = nu < 5 ? digammaLessLog() : integrate(0).meanExponent;
        return isPlain(t) ? value(t) * (integrate(t).meanExponent - atOrigin) : 0;
    }

    /** {@code ψ(ν) − log ν}, by the recurrence up to where the asymptotic series is exact. */
    private double digammaLessLog() {
        double x = nu + 30;
        double series = -0.5 / x - (1 - (0.1 - 1 / (21 * x * x)) / (x * x)) / (12 * x * x);
        for (int k = 0; k < 30; k++) {
            series -= 1 / (nu + k);
        }
        return series + Math.log(x / nu);
    }

    /** Outside this range, the square underflows or the value does. */
    private static boolean isPlain(double t) {
        return t > 1e-150 && t < 0x1p16;
    }

    private double logValue(double t) {
        return integrate(t).log - logNormaliser;
    }

    private double[] fit(double from, double width) {
        double[] fit = new double[TERMS];
        for (int j = 0; j < TERMS; j++) {
            double angle = Math.PI * (j + 0.5) / TERMS;
            double log = logValue(from + width * (1 + Math.cos(angle)) / 2);
            for (int k = 0; k < TERMS; k++) {
                fit[k] += 2.0 / TERMS * log * Math.cos(k * angle);
            }
        }
        return fit;
    }

    private Integral integrate(double t) {
        double q = t * t / 2;
        double peak = (1 + Math.sqrt(1 + 4 * q / nu)) / 2;
        double step = Math.min(0.2, 0.5 / Math.sqrt(nu * peak + q / peak));
        double centre = Math.log(peak);
        double top = nu * (centre - Math.expm1(centre)) - q / peak;
        double total = 0;
        double ratios = 0;
        double exponents = 0;
        for (int direction = -1; direction <= 1; direction += 2) {
            double height = 1;
            for (int k = direction < 0 ? 0 : 1; height > 1e-40; k++) {
                double s = centre + direction * k * step;
                double exponent = s - Math.expm1(s);
                double ratio = q * Math.exp(-s);
                height = Math.exp(nu * exponent - ratio - top);
                total += height;
                ratios += 2 * ratio * height;
                exponents += exponent * height;
            }
        }
        return new Integral(top + Math.log(total * step), ratios / total, exponents / total);
    }
}
