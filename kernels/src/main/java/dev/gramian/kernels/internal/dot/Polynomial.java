package dev.gramian.kernels.internal.dot;

import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Parameters;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.ScalarFunction;
import dev.gramian.core.internal.evaluation.Transform;
import dev.gramian.core.internal.features.Concatenation;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.kernels.internal.catalogue.ProfileEntries;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;

/**
 * The polynomial kernel, {@code (a⟨x, z⟩ + c)^p}, for a whole {@code p ≥ 0}, {@code a > 0} and {@code c ≥ 0}.
 *
 * <p>Its features are the weighted monomials of degree {@code p} in {@code (√c, √a·x)}.
 */
public final class Polynomial extends Profile implements ScalarFunction {
    public static final CatalogueEntry ENTRY = ProfileEntries.of(
                    "polynomial",
                    given -> new Polynomial(
                            given.integer("degree"), given.number("offset", 1), given.number("scale", 1)))
            .withDescription("(scale <x,z> + offset)^degree", "a kernel on all inputs")
            .withParameter("degree", "a whole number >= 0")
            .withParameter("offset", ">= 0; 1 by default")
            .withParameter("scale", "> 0; 1 by default")
            .withExamples("polynomial(degree=3)", "polynomial(degree=2, offset=0, scale=0.5)");

    private final int degree;
    private final double offset;
    private final double scale;

    public Polynomial(int degree, double offset, double scale) {
        super(signature(degree, offset, scale), "a whole power of an inner product (Schur)");
        this.degree = degree;
        this.offset = offset;
        this.scale = scale;
    }

    /** An offset of 0 makes the kernel homogeneous, which is a choice of form rather than a value to tune. */
    private static Signature signature(int degree, double offset, double scale) {
        Require.atLeast("polynomial's degree", degree, 0);
        Signature homogeneous = Signature.of("polynomial").with("scale", scale, Parameters.POSITIVE);
        return offset == 0 ? homogeneous : homogeneous.with("offset", offset, Parameters.NON_NEGATIVE);
    }

    /** The text has the offset, even if it is 0, before the scale. The hyperparameters have it after. */
    @Override
    public Expr.Call call() {
        return Expr.call(name).with("degree", degree).with("offset", offset).with("scale", scale);
    }

    @Override
    public Profile rebuild(PrimitiveIterator.OfDouble values) {
        double newScale = values.nextDouble();
        return new Polynomial(degree, offset == 0 ? 0 : values.nextDouble(), newScale);
    }

    @Override
    public <T> Evaluator<T> evaluator(Space<T> space) {
        return new Transform<>(this, space.innerProduct());
    }

    @Override
    public <T> Optional<FeaturePlan<T>> features(Space<T> space, List<? extends T> sample) {
        return space.coordinates(sample)
                .map(coordinates -> coordinates.scaled(Math.sqrt(scale)))
                .map(scaled -> Monomials.of(
                        offset == 0
                                ? scaled
                                : Concatenation.of(List.of(FeaturePlan.constant(Math.sqrt(offset)), scaled)),
                        degree));
    }

    @Override
    public double value(double innerProduct) {
        return Math.pow(scale * innerProduct + offset, degree);
    }

    @Override
    public void values(double[] innerProducts, int n, double[] scratch) {
        Loops.affine(innerProducts, scale, offset, n);
        Loops.power(innerProducts, degree, n, scratch);
    }

    @Override
    public double slope(double innerProduct) {
        return scale * baseSlope(innerProduct);
    }

    @Override
    public double partial(int parameter, double innerProduct) {
        return (parameter == 0 ? innerProduct : 1) * baseSlope(innerProduct);
    }

    private double baseSlope(double innerProduct) {
        return degree == 0 ? 0 : degree * Math.pow(scale * innerProduct + offset, degree - 1);
    }

    @Override
    public Optional<String> formula() {
        return Optional.of("(scale*s + offset)^degree");
    }
}
