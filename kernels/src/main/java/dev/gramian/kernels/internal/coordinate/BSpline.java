package dev.gramian.kernels.internal.coordinate;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.NamedNode;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Parameters;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Coordinatewise;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.ExplicitGradient;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.kernels.internal.radial.RadialProfile;
import java.util.Arrays;
import java.util.List;
import java.util.PrimitiveIterator;
import org.hipparchus.util.CombinatoricsUtils;

/**
 * The B-spline kernel, {@code Πᵢ Bₙ((xᵢ − zᵢ)/σ)}, for the centred B-spline of an odd degree {@code n}.
 *
 * <p>Its Fourier transform is an even power of a sinc. For an even degree that power is odd, and it is no kernel.
 */
public final class BSpline extends NamedNode<double[]> {
    /** Beyond this degree the alternating sum loses more than a digit or two. */
    private static final int MOST_DEGREE = 15;

    public static final CatalogueEntry ENTRY = CatalogueEntry.of(
                    "bspline",
                    double[].class,
                    given -> Nodes.wrap(new BSpline(
                            given.integer("degree"), RadialProfile.sigma(given, InnerProductSpace.dense()))))
            .withDescription(
                    "prod_i B((x_i - z_i) / sigma), for the centred B-spline B", "a kernel on all dense vectors")
            .withParameter("degree", "odd, from 1 to " + MOST_DEGREE)
            .withParameter("sigma", RadialProfile.SIGMA)
            .withExamples("bspline(degree=3, sigma=1.5)", "bspline(degree=7, sigma=1)");

    private final int degree;

    public BSpline(int degree, double sigma) {
        super(
                Signature.of("bspline").fixed("degree", degree).with("sigma", sigma, Parameters.LENGTH),
                evaluator(degree, sigma));
        this.degree = degree;
    }

    private static Evaluator<double[]> evaluator(int degree, double sigma) {
        Require.that(
                degree % 2 == 1 && degree <= MOST_DEGREE,
                "bspline's degree",
                "odd, as an even one is no kernel, and from 1 to " + MOST_DEGREE,
                degree);
        Spline spline = new Spline(degree, sigma);
        return new ExplicitGradient<>(
                spline,
                List.of((x, z) -> ProductRule.bySigma(
                        x,
                        z,
                        sigma,
                        t -> spline.sum(t, degree),
                        t -> -Math.signum(t) * degree * spline.sum(t, degree - 1))));
    }

    @Override
    public String reason() {
        return "the Fourier transform of an even power of a sinc (Bochner)";
    }

    @Override
    public Node<double[]> rebuild(PrimitiveIterator.OfDouble values) {
        return new BSpline(degree, values.nextDouble());
    }

    /** Sums truncated powers from the nearer end of the support, where the fewest of them cancel. */
    private static final class Spline implements Coordinatewise {
        private final int degree;
        private final double sigma;

        /** {@code (−1)ʲ·C(n+1, j)/n!}, for the knots in one half of the support. */
        private final double[] weights;

        Spline(int degree, double sigma) {
            this.degree = degree;
            this.sigma = sigma;
            weights = new double[(degree + 1) / 2];
            weights[0] = 1.0 / CombinatoricsUtils.factorial(degree);
            for (int j = 1; j < weights.length; j++) {
                weights[j] = -weights[j - 1] * (degree + 2 - j) / j;
            }
        }

        double sum(double t, int power) {
            double sum = 0;
            for (int j = 0; Math.abs(t) < weights.length - j; j++) {
                sum += weights[j] * Math.pow(weights.length - j - Math.abs(t), power);
            }
            return sum;
        }

        @Override
        public double pair(double[] x, double[] z) {
            double product = 1;
            for (int i = 0; i < x.length; i++) {
                product *= sum((x[i] - z[i]) / sigma, degree);
            }
            return product;
        }

        @Override
        public void row(double[] x, double[][] z, double[] out, int n, Workspace workspace) {
            double[][] scratch = workspace.borrow(3, n).rows();
            Arrays.fill(out, 0, n, 1);
            for (int i = 0; i < x.length; i++) {
                Arrays.fill(scratch[0], 0, n, 0);
                for (int j = 0; j < weights.length; j++) {
                    ramp(scratch[1], weights.length - j, x[i], z[i], 1 / sigma, n);
                    Loops.power(scratch[1], degree, n, scratch[2]);
                    Loops.addScaled(scratch[0], weights[j], scratch[1], n);
                }
                Loops.multiply(out, scratch[0], n);
            }
            workspace.release(1);
        }

        private static void ramp(double[] out, double knot, double x, double[] z, double rate, int n) {
            for (int j = 0; j < n; j++) {
                out[j] = Math.max(0, knot - Math.abs(x - z[j]) * rate);
            }
        }
    }
}
