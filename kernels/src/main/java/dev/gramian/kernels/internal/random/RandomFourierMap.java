package dev.gramian.kernels.internal.random;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Spectrum;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.blas.Sinusoids;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.features.BlockFeatures;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;

/**
 * What dense random Fourier features and Fastfood share: the features {@code √(2k(0)/N)·(cos ω·x, sin ω·x)} of random
 * frequencies {@code ω}, with all the cosines first. If {@code N} is odd, the last frequency has one feature, the sum
 * of its two over √2.
 *
 * <p>Frequencies and angles are kept in turns, which are units of 2π radians.
 */
abstract class RandomFourierMap extends BlockFeatures<double[]> {
    private static final int MOST_FEATURES = 1 << 24;

    final int inputLength;
    final double mass;
    private final double amplitude;

    RandomFourierMap(int inputLength, int features, double mass) {
        super(
                features,
                index -> index < features / 2
                        ? "cos" + index
                        : index < features / 2 * 2 ? "sin" + (index - features / 2) : "cas" + features / 2);
        this.inputLength = inputLength;
        this.mass = mass;
        amplitude = Math.sqrt(2 * (mass / features));
    }

    /** Returns a kernel's spectral law, once it is known to suit some sizes. */
    static Spectrum law(Node<double[]> kernel, int dimension, int features) {
        Require.atLeast("The dimension", dimension, 1);
        Require.between("The number of features", features, 1, MOST_FEATURES);
        Spectrum law = kernel.spectrum()
                .orElseThrow(() -> new InvalidInputException(Values.brief(kernel.toString())
                        + " has no known spectral law, so it has no Fourier features. Use a Nystroem approximation."));
        Require.finite("The kernel's value at distance 0", law.mass());
        Inputs.requireInDomain(kernel, new double[dimension]);
        return law;
    }

    static int frequencies(int features) {
        return (features + 1) / 2;
    }

    /** Returns the frequency in turns. Heavy tails can overflow, and any huge frequency is as good as another. */
    static double inTurns(double radians) {
        return Double.isNaN(radians) ? 0 : Math.max(-1e150, Math.min(1e150, radians / (2 * Math.PI)));
    }

    final void check(double[] input) {
        if (Require.finite(input).length != inputLength) {
            throw new InvalidInputException("The feature map is for vectors of length " + inputLength
                    + ", but the input has length " + input.length + ".");
        }
    }

    /** Writes the features of some consecutive frequencies from their angles in turns, overwriting those and the scratch. */
    final void emit(double[] angles, int first, int count, double[] scratch, double[] out) {
        Sinusoids.apply(angles, amplitude, count, scratch);
        int pairs = dimension() / 2;
        int whole = Math.min(count, pairs - first);
        System.arraycopy(scratch, 0, out, first, whole);
        System.arraycopy(angles, 0, out, pairs + first, whole);
        if (whole < count) {
            out[2 * pairs] = (scratch[whole] + angles[whole]) / Math.sqrt(2);
        }
    }

    /** Only an input whose size times a frequency's may overflow needs its features looked at. */
    static void requireFinite(double[] input, double[] out, int features) {
        if (Loops.dot(input, input, input.length) > 1e200 && !Double.isFinite(Loops.dot(out, out, features))) {
            throw new NumericalException("A random feature's angle overflows. Scale the inputs.");
        }
    }

    @Override
    public boolean takesVectors() {
        return true;
    }
}
