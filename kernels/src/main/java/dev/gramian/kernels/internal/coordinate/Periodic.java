package dev.gramian.kernels.internal.coordinate;

import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.check.Require;
import dev.gramian.core.internal.evaluate.Differentiated;
import dev.gramian.core.internal.evaluate.Evaluator;
import dev.gramian.core.internal.evaluate.Pullback;
import dev.gramian.core.internal.node.Node;
import dev.gramian.core.internal.node.Parameter;
import dev.gramian.core.internal.node.Spectrum;
import dev.gramian.core.internal.node.Validity;
import dev.gramian.core.internal.profile.DenseSpace;
import dev.gramian.core.internal.text.Expr;
import dev.gramian.kernels.internal.radial.Gaussian;
import dev.gramian.kernels.internal.radial.RadialProfile;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;

/**
 * The periodic kernel, {@code exp(−(2/σ²)·Σᵢ sin²(π(xᵢ − zᵢ)/p))}.
 *
 * <p>It is the Gaussian of each coordinate wrapped round a circle, and is computed so. With the distance {@code r} in
 * place of each difference, it would be a kernel in one dimension only.
 */
public final class Periodic extends Node<double[]> {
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
                evaluator(
                        RadialProfile.requireLength("periodic's period", period),
                        RadialProfile.requireLength("periodic's sigma", sigma)),
                Validity.POSITIVE,
                List.of());
        this.period = period;
        this.sigma = sigma;
    }

    private static Evaluator<double[]> evaluator(double period, double sigma) {
        Evaluator<double[]> values = new Pullback<double[], double[]>(
                x -> wrap(x, period), Gaussian.ofSigma(sigma).evaluator(DenseSpace.INSTANCE));
        return new Differentiated<>(
                values,
                List.of(
                        (x, z) -> values.apply(x, z)
                                * 2
                                / (sigma * sigma)
                                * IntStream.range(0, x.length)
                                        .mapToDouble(i -> Math.sin(angle(x[i] - z[i], period))
                                                * Math.PI
                                                * (x[i] - z[i])
                                                / (period * period))
                                        .sum(),
                        (x, z) -> values.apply(x, z)
                                * 2
                                / (sigma * sigma * sigma)
                                * IntStream.range(0, x.length)
                                        .mapToDouble(i -> 2 * Math.pow(Math.sin(angle(x[i] - z[i], period) / 2), 2))
                                        .sum()));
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
    public Expr.Call expression() {
        return Expr.call("periodic").with("period", period).with("sigma", sigma);
    }

    @Override
    public String reason() {
        return "a Gaussian of each coordinate wrapped round a circle";
    }

    @Override
    public List<Parameter> parameters() {
        return Parameter.of(expression(), List.of("period", "sigma"));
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
