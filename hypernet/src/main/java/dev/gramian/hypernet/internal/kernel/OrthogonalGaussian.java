package dev.gramian.hypernet.internal.kernel;

import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.NamedNode;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Parameters;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Batch;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.GramEstimate;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.kernels.Kernels;
import java.util.List;
import java.util.PrimitiveIterator;

/**
 * The Gaussian kernel, conditioned on a mean of 0 over standard normal inputs (Lu, Boukouvalas and Hensman, 2022). It is
 * {@code k(x, z) − m(x)·m(z)/M}, where {@code m} is the mean of {@code k} over one input and {@code M} over both.
 *
 * <p>It holds no constant, so a product of p of them holds no interaction of a lower order.
 */
public final class OrthogonalGaussian extends NamedNode<double[]> {
    public static final CatalogueEntry ENTRY = CatalogueEntry.of(
                    "orthogonal_gaussian",
                    double[].class,
                    given -> Nodes.wrap(new OrthogonalGaussian(given.number("sigma", 1))))
            .withDescription(
                    "a Gaussian kernel whose functions have mean 0 over standard normal inputs",
                    "a kernel on all dense vectors")
            .withParameter("sigma", "in standard deviations, from 0.001 to 1000; 1 by default")
            .withExamples("orthogonal_gaussian(sigma=0.8)");

    /**
     * It counts standard deviations, so it is a shape, and no length in the columns' own units. The two terms agree to about
     * {@code 1/σ²}, so a larger one would leave mostly rounding.
     */
    private static final Parameters.Type SIGMA = Parameters.positiveBetween(1e-3, 1e3);

    public OrthogonalGaussian(double sigma) {
        super(
                Signature.of("orthogonal_gaussian").with("sigma", sigma, SIGMA),
                new Conditioned(Nodes.of(Kernels.gaussian(sigma)).evaluator(), sigma));
    }

    @Override
    public String reason() {
        return "the covariance of a Gaussian process that is conditioned on its mean";
    }

    @Override
    public Node<double[]> rebuild(PrimitiveIterator.OfDouble values) {
        return new OrthogonalGaussian(values.nextDouble());
    }

    private record Conditioned(Evaluator<double[]> gaussian, double sigma) implements Evaluator<double[]> {
        /** Returns {@code m(x)/√M}. */
        double mean(double[] x) {
            double wider = sigma * sigma + 1;
            return Math.exp(x.length * Math.log1p(-1 / (wider * wider)) / 4 - Loops.dot(x, x, x.length) / (2 * wider));
        }

        /** Returns its derivative by sigma. */
        double slope(double[] x) {
            double wider = sigma * sigma + 1;
            double mean = mean(x);
            return mean == 0
                    ? 0
                    : mean
                            * (x.length / (sigma * wider * (wider + 1))
                                    + sigma * Loops.dot(x, x, x.length) / (wider * wider));
        }

        @Override
        public double apply(double[] x, double[] z) {
            return gaussian.apply(x, z) - mean(x) * mean(z);
        }

        @Override
        public Batch prepare(List<? extends double[]> inputs) {
            return new Prepared(
                    gaussian.prepare(inputs),
                    inputs.stream().mapToDouble(this::mean).toArray(),
                    inputs.stream().mapToDouble(this::slope).toArray());
        }

        @Override
        public int parameterCount() {
            return 1;
        }

        @Override
        public GramEstimate estimate(List<? extends double[]> points, double accuracy) {
            GramEstimate plain = gaussian.estimate(points, accuracy);
            return GramEstimate.of(
                    points.size(),
                    (i, j) -> plain.value(i, j) - mean(points.get(i)) * mean(points.get(j)),
                    plain::scale,
                    accuracy);
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
    private record Prepared(Batch gaussian, double[] means, double[] slopes) implements Batch {
        @Override
        public void fill(Batch columns, Tile out, Workspace workspace) {
            Prepared other = (Prepared) columns;
            gaussian.fill(other.gaussian, out, workspace);
            for (int i = 0; i < out.height(); i++) {
                Loops.addScaled(out.row(i), -means[i], other.means, out.width());
            }
        }

        @Override
        public void addGradient(Batch columns, Tile weights, double[] sums, int offset, Workspace workspace) {
            Prepared other = (Prepared) columns;
            for (int i = 0; i < weights.height(); i++) {
                sums[offset] -= slopes[i] * Loops.dot(weights.row(i), other.means, weights.width())
                        + means[i] * Loops.dot(weights.row(i), other.slopes, weights.width());
            }
            gaussian.addGradient(other.gaussian, weights, sums, offset, workspace);
        }
    }
}
