package dev.gramian.kernels.internal.coordinate;

import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Parameters;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Restriction;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.evaluation.CoordinateTerm;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.ExponentialFunction;
import dev.gramian.core.internal.evaluation.Transform;
import dev.gramian.core.parameter.Hyperparameter;
import dev.gramian.kernels.internal.catalogue.ProfileEntries;
import java.util.List;
import java.util.PrimitiveIterator;

/**
 * The exponential χ² kernel, {@code exp(−γ·Σ(xᵢ − zᵢ)²/(xᵢ + zᵢ))} with {@code 0/0 = 0}, on vectors with no negative
 * coordinate. It is a Gaussian in the feature space of the additive χ² kernel.
 */
public final class ExponentialChiSquared extends Profile implements ExponentialFunction, CoordinateTerm {
    private static final String NAME = "exp_chi2";

    public static final CatalogueEntry ENTRY = ProfileEntries.of(
                    NAME, given -> new ExponentialChiSquared(given.number("gamma")))
            .withDescription(
                    "exp(-gamma sum_i (x_i - z_i)^2 / (x_i + z_i)), with 0/0 = 0",
                    "a kernel where no coordinate is negative")
            .withParameter("gamma", "> 0")
            .withExamples("exp_chi2(gamma=0.5)");

    private final double gamma;

    public ExponentialChiSquared(double gamma) {
        super(
                Signature.of(NAME).with("gamma", gamma, Parameters.POSITIVE.as(Hyperparameter.Role.RATE)),
                "a Gaussian in the feature space of chi2, for non-negative coordinates");
        this.gamma = gamma;
    }

    @Override
    public Profile rebuild(PrimitiveIterator.OfDouble values) {
        return new ExponentialChiSquared(values.nextDouble());
    }

    @Override
    public <T> Evaluator<T> evaluator(Space<T> space) {
        return new Transform<>(this, space.coordinateSum(this, NAME));
    }

    @Override
    public <T> List<Restriction<T>> domain(Space<T> space) {
        return List.of(space.nonNegative(NAME));
    }

    @Override
    public double term(double x, double z) {
        return (x - z) * (x - z) / (x + ChiSquared.TINY + z);
    }

    @Override
    public void addOne(double[] out, double x, double[] z, int n) {
        double shifted = x + ChiSquared.TINY;
        for (int j = 0; j < n; j++) {
            double d = x - z[j];
            out[j] += d * d / (shifted + z[j]);
        }
    }

    @Override
    public double rate() {
        return -gamma;
    }

    @Override
    public double partial(int parameter, double distance) {
        return -distance * value(distance);
    }
}
