package dev.gramian.kernels.internal.dot;

import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Parameters;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.FixedFactor;
import dev.gramian.core.internal.evaluation.ScalarFunction;
import dev.gramian.core.internal.evaluation.Transform;
import dev.gramian.core.internal.features.Concatenation;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.kernels.internal.catalogue.ProfileEntries;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;

/** The linear kernel, {@code ⟨x, z⟩ + c} for {@code c ≥ 0}, whose features are {@code (x, √c)}. */
public final class Linear extends Profile implements ScalarFunction {
    public static final CatalogueEntry ENTRY = ProfileEntries.of(
                    "linear", given -> new Linear(given.number("offset", 0)))
            .withDescription("<x,z> + offset", "a kernel on all inputs")
            .withParameter("offset", ">= 0; 0 by default")
            .withExamples("linear", "linear(offset=2)");

    private final double offset;

    /** Without an offset there is nothing to print or to tune. */
    public Linear(double offset) {
        super(
                offset == 0
                        ? Signature.of("linear")
                        : Signature.of("linear").with("offset", offset, Parameters.NON_NEGATIVE),
                "an inner product");
        this.offset = offset;
    }

    @Override
    public Profile rebuild(PrimitiveIterator.OfDouble values) {
        return offset == 0 ? this : new Linear(values.nextDouble());
    }

    @Override
    public <T> Evaluator<T> evaluator(Space<T> space) {
        return offset == 0 ? space.innerProduct() : new Transform<>(this, space.innerProduct());
    }

    /** The offset moves no point relative to another, so these are the distances of the space itself. */
    @Override
    public <T> Optional<Evaluator<T>> squaredDistance(Space<T> space) {
        return Optional.of(
                offset == 0 ? space.squaredDistance() : new Transform<>(new IgnoredOffset(), space.squaredDistance()));
    }

    @Override
    public <T> Optional<FeaturePlan<T>> features(Space<T> space, List<? extends T> sample) {
        return space.coordinates(sample)
                .map(coordinates -> offset == 0
                        ? coordinates
                        : Concatenation.of(List.of(coordinates, FeaturePlan.constant(Math.sqrt(offset)))));
    }

    @Override
    public double value(double innerProduct) {
        return innerProduct + offset;
    }

    @Override
    public void values(double[] innerProducts, int n, double[] scratch) {
        Loops.affine(innerProducts, 1, offset, n);
    }

    @Override
    public double slope(double innerProduct) {
        return 1;
    }

    @Override
    public double partial(int parameter, double innerProduct) {
        return 1;
    }

    @Override
    public Optional<String> formula() {
        return Optional.of(offset == 0 ? "s" : "s + offset");
    }

    /** The identity, with a place for the offset's derivative, which is 0. */
    private static final class IgnoredOffset extends FixedFactor {
        IgnoredOffset() {
            super(1);
        }

        @Override
        public int parameterCount() {
            return 1;
        }

        @Override
        public double partial(int parameter, double argument) {
            return 0;
        }
    }
}
