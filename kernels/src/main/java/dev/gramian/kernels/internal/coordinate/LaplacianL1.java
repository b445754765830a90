package dev.gramian.kernels.internal.coordinate;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Similarity;
import dev.gramian.core.expression.Arguments;
import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.OpaqueNode;
import dev.gramian.core.internal.algebra.Parameters;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.algebra.Spectrum;
import dev.gramian.core.internal.blas.Exponentials;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.CoordinateTerm;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.MedianDistance;
import dev.gramian.core.internal.evaluation.ScalarFunction;
import dev.gramian.core.internal.evaluation.Transform;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.kernels.internal.radial.RadialProfile;
import java.util.Optional;
import java.util.PrimitiveIterator;

/**
 * The Laplacian kernel on the ℓ1 distance, {@code exp(−‖x − z‖₁/σ)}.
 *
 * <p>It is a product of one-dimensional Laplacian kernels.
 */
public final class LaplacianL1 extends Profile implements ScalarFunction {
    private static final String NAME = "laplacian_l1";
    private static final CoordinateTerm TERM = new AbsoluteDifference();

    public static final CatalogueEntry ENTRY = CatalogueEntry.overSpaces(NAME, LaplacianL1::create)
            .withDescription("exp(-sum_i |x_i - z_i| / sigma)", "a kernel on all vectors")
            .withParameter("sigma", RadialProfile.SIGMA)
            .withExamples("laplacian_l1(sigma=3)");

    private final double sigma;

    public LaplacianL1(double sigma) {
        super(
                Signature.of(NAME).with("sigma", sigma, Parameters.LENGTH),
                "the Fourier transform of independent Cauchy laws (Bochner)");
        this.sigma = sigma;
    }

    private static <T> Similarity<T> create(Arguments<T> arguments, InnerProductSpace<T> space) {
        double sigma = arguments.has("sigma") || arguments.rows().isEmpty()
                ? arguments.number("sigma")
                : MedianDistance.of(
                        new OpaqueNode<>("distance", Nodes.space(space).coordinateSum(TERM, NAME)),
                        false,
                        arguments.rows());
        return Nodes.over(new LaplacianL1(sigma), space);
    }

    @Override
    public Profile rebuild(PrimitiveIterator.OfDouble values) {
        return new LaplacianL1(values.nextDouble());
    }

    @Override
    public <T> Evaluator<T> evaluator(Space<T> space) {
        return new Transform<>(this, space.coordinateSum(TERM, NAME));
    }

    @Override
    public Optional<Spectrum> spectrum() {
        return Optional.of(
                Spectrum.independent(random -> StrictMath.tan(Math.PI * (random.nextDouble() - 0.5)) / sigma));
    }

    @Override
    public double value(double distance) {
        return Math.exp(-distance / sigma);
    }

    @Override
    public void values(double[] distances, int n, double[] scratch) {
        Exponentials.apply(distances, -1 / sigma, n, scratch);
    }

    @Override
    public double slope(double distance) {
        return -value(distance) / sigma;
    }

    @Override
    public void slopes(double[] distances, int n, double[] scratch) {
        values(distances, n, scratch);
        Loops.affine(distances, -1 / sigma, 0, n);
    }

    @Override
    public double partial(int parameter, double distance) {
        return value(distance) * distance / sigma / sigma;
    }

    private static final class AbsoluteDifference implements CoordinateTerm {
        @Override
        public double term(double x, double z) {
            return Math.abs(x - z);
        }

        @Override
        public int degree() {
            return 1;
        }

        @Override
        public void addWeighted(double[] out, double[] x, double[] z, Tile weights) {
            int i = 0;
            for (; i + 4 <= weights.height(); i += 4) {
                addFourRows(out, x, i, z, weights.rows(), weights.width());
            }
            for (; i < weights.height(); i++) {
                double[] row = weights.row(i);
                for (int j = 0; j < weights.width(); j++) {
                    out[j] += row[j] * Math.abs(x[i] - z[j]);
                }
            }
        }

        private static void addFourRows(double[] out, double[] x, int i, double[] z, double[][] weights, int n) {
            double x0 = x[i];
            double x1 = x[i + 1];
            double x2 = x[i + 2];
            double x3 = x[i + 3];
            double[] w0 = weights[i];
            double[] w1 = weights[i + 1];
            double[] w2 = weights[i + 2];
            double[] w3 = weights[i + 3];
            for (int j = 0; j < n; j++) {
                out[j] = out[j]
                        + w0[j] * Math.abs(x0 - z[j])
                        + w1[j] * Math.abs(x1 - z[j])
                        + w2[j] * Math.abs(x2 - z[j])
                        + w3[j] * Math.abs(x3 - z[j]);
            }
        }

        @Override
        public void addOne(double[] out, double x, double[] z, int n) {
            for (int j = 0; j < n; j++) {
                out[j] += Math.abs(x - z[j]);
            }
        }

        @Override
        public void addFour(double[] out, double[] x, double[][] z, int k, int n) {
            double x0 = x[k];
            double x1 = x[k + 1];
            double x2 = x[k + 2];
            double x3 = x[k + 3];
            double[] z0 = z[k];
            double[] z1 = z[k + 1];
            double[] z2 = z[k + 2];
            double[] z3 = z[k + 3];
            for (int j = 0; j < n; j++) {
                out[j] = out[j]
                        + Math.abs(x0 - z0[j])
                        + Math.abs(x1 - z1[j])
                        + Math.abs(x2 - z2[j])
                        + Math.abs(x3 - z3[j]);
            }
        }
    }
}
