package dev.gramian.kernels.internal.radial;

import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Parameters;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.algebra.Validity;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.ScalarFunction;
import dev.gramian.kernels.internal.catalogue.ProfileEntries;
import java.util.Optional;
import java.util.PrimitiveIterator;

/**
 * The power kernel {@code −r^β} and the log kernel {@code −log(1 + r^β)}, for {@code 0 < β ≤ 2}.
 *
 * <p>Each is minus a Bernstein function of {@code r²}, and so conditionally positive definite, but no more.
 */
public final class NegativeDistance extends Profile implements ScalarFunction {
    private static final String VALIDITY = "conditionally positive definite only, on all inputs";

    public static final CatalogueEntry POWER = ProfileEntries.of(
                    "power", given -> new NegativeDistance(false, given.number("beta")))
            .withDescription("-r^beta", VALIDITY)
            .withParameter("beta", "above 0 and at most 2")
            .withExamples("power(beta=1)", "power(beta=2)");

    public static final CatalogueEntry LOG = ProfileEntries.of(
                    "log", given -> new NegativeDistance(true, given.number("beta")))
            .withDescription("-log(1 + r^beta)", VALIDITY)
            .withParameter("beta", "above 0 and at most 2")
            .withExamples("log(beta=1.5)");

    private final boolean logarithmic;
    private final double beta;

    public NegativeDistance(boolean logarithmic, double beta) {
        super(
                Signature.of(logarithmic ? "log" : "power").with("beta", beta, Parameters.positiveUpTo(2)),
                "conditionally positive definite, as minus a Bernstein function of the squared distance (Schoenberg)");
        this.logarithmic = logarithmic;
        this.beta = beta;
    }

    @Override
    public Validity validity() {
        return Validity.CONDITIONAL;
    }

    @Override
    public Profile rebuild(PrimitiveIterator.OfDouble values) {
        return new NegativeDistance(logarithmic, values.nextDouble());
    }

    @Override
    public <T> Evaluator<T> evaluator(Space<T> space) {
        return space.ofSquaredDistance(this);
    }

    @Override
    public double value(double squaredDistance) {
        double power = Math.pow(squaredDistance, beta / 2);
        return 0 - (logarithmic ? Math.log1p(power) : power);
    }

    /** Returns the derivative by the logarithm of {@code r^β}. */
    private double byLogPower(double squaredDistance) {
        double power = Math.pow(squaredDistance, beta / 2);
        return logarithmic ? -power / (1 + power) : -power;
    }

    @Override
    public double slope(double squaredDistance) {
        return squaredDistance == 0 ? 0 : byLogPower(squaredDistance) * beta / (2 * squaredDistance);
    }

    @Override
    public double partial(int parameter, double squaredDistance) {
        return squaredDistance == 0 ? 0 : byLogPower(squaredDistance) * Math.log(squaredDistance) / 2;
    }

    @Override
    public Optional<String> formula() {
        return Optional.of(logarithmic ? "-log(1 + r^beta)" : "-r^beta");
    }
}
