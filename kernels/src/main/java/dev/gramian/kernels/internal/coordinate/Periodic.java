package dev.gramian.kernels.internal.coordinate;

import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.DenseSpace;
import dev.gramian.core.internal.algebra.NamedNode;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Parameters;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.algebra.Spectrum;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Batch;
import dev.gramian.core.internal.evaluation.DenseRows;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.GramEstimate;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.core.parameter.Hyperparameter;
import dev.gramian.kernels.internal.radial.Gaussian;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;

/**
 * The periodic kernel (MacKay, 1998), {@code exp(−(2/σ²)·Σᵢ sin²(π(xᵢ − zᵢ)/p))}.
 *
 * <p>It is the Gaussian of each coordinate wrapped round a circle, and is computed so. With the distance {@code r} in
 * place of each difference, it would be a kernel in one dimension only.
 */
public final class Periodic extends NamedNode<double[]> {
    public static final CatalogueEntry ENTRY = CatalogueEntry.of(
                    "periodic",
                    double[].class,
                    given -> Nodes.wrap(new Periodic(given.number("period"), given.number("sigma"))))
            .withDescription(
                    "exp(-(2 / sigma^2) sum_i sin^2(pi (x_i - z_i) / period))", "a kernel on all dense vectors")
            .withParameter("period", "> 0, in the inputs' units")
            .withParameter("sigma", "> 0, with no unit: the smaller, the more detail within a period")
            .withExamples("periodic(period=3, sigma=1.3)");

    private final double period;
    private final double sigma;

    public Periodic(double period, double sigma) {
        super(
                Signature.of("periodic")
                        .with("period", period, Parameters.LENGTH.as(Hyperparameter.Role.PERIOD))
                        .with("sigma", sigma, Parameters.LENGTH),
                new Circles(Gaussian.ofSigma(sigma).evaluator(DenseSpace.INSTANCE), period, sigma));
        this.period = period;
        this.sigma = sigma;
    }

    /** A Gaussian of the wrapped inputs, which also moves with the period. */
    private record Circles(Evaluator<double[]> gaussian, double period, double sigma) implements Evaluator<double[]> {
        @Override
        public double apply(double[] x, double[] z) {
            return gaussian.apply(wrap(x, period), wrap(z, period));
        }

        @Override
        public Batch prepare(List<? extends double[]> inputs) {
            List<double[]> wrapped = inputs.stream().map(x -> wrap(x, period)).toList();
            return new Prepared(this, gaussian.prepare(wrapped), new DenseRows(inputs), new DenseRows(wrapped));
        }

        @Override
        public int parameterCount() {
            return 2;
        }

        @Override
        public GramEstimate estimate(List<? extends double[]> points, double accuracy) {
            return gaussian.estimate(points.stream().map(x -> wrap(x, period)).toList(), accuracy);
        }
    }

    private record Prepared(Circles owner, Batch gaussian, DenseRows inputs, DenseRows wrapped) implements Batch {
        @Override
        public void fill(Batch columns, Tile out, Workspace workspace) {
            gaussian.fill(((Prepared) columns).gaussian, out, workspace);
        }

        /** The derivative by the period is {@code k·(2π/σ²p²)·Σᵢ δᵢ·sin(2πδᵢ/p)}. */
        @Override
        public void addGradient(Batch columns, Tile weights, double[] sums, int offset, Workspace workspace) {
            Prepared other = (Prepared) columns;
            gaussian.addGradient(other.gaussian, weights, sums, offset + 1, workspace);
            Tile values = workspace.borrow(weights);
            fill(columns, values, workspace);
            values.multiply(weights);
            double sum = 0;
            for (int i = 0; i < values.height(); i++) {
                for (int k = 0; k < inputs.dimension(); k++) {
                    sum += other.stretch(inputs.rows()[i], wrapped.rows()[i], k, values.row(i));
                }
            }
            sums[offset] += sum * 2 * Math.PI / owner.sigma / owner.sigma / owner.period / owner.period;
            workspace.release(1);
        }

        private double stretch(double[] x, double[] circle, int k, double[] weights) {
            double[] z = inputs.byCoordinate()[k];
            double[] cosines = wrapped.byCoordinate()[2 * k];
            double[] sines = wrapped.byCoordinate()[2 * k + 1];
            double sum = 0;
            for (int j = 0; j < z.length; j++) {
                sum += weights[j] * (x[k] - z[j]) * (circle[2 * k + 1] * cosines[j] - circle[2 * k] * sines[j]);
            }
            return sum;
        }
    }

    /** The remainder is exact, so the angle is accurate however far the input is from 0. */
    private static double angle(double x, double period) {
        return 2 * Math.PI * (Math.IEEEremainder(x, period) / period);
    }

    /** Returns the cosine and the sine of each coordinate's angle. */
    static double[] wrap(double[] x, double period) {
        double[] circle = new double[2 * Require.finite(x).length];
        for (int i = 0; i < x.length; i++) {
            circle[2 * i] = Math.cos(angle(x[i], period));
            circle[2 * i + 1] = Math.sin(angle(x[i], period));
        }
        return circle;
    }

    @Override
    public String reason() {
        return "a Gaussian of each coordinate wrapped round a circle";
    }

    @Override
    public Node<double[]> rebuild(PrimitiveIterator.OfDouble values) {
        return new Periodic(values.nextDouble(), values.nextDouble());
    }

    @Override
    public Optional<Spectrum> spectrum() {
        double mean = 0.5 / (sigma * sigma);
        return Optional.of(Spectrum.independent(
                random -> 2 * Math.PI / period * (random.nextPoisson(mean) - (double) random.nextPoisson(mean))));
    }
}
