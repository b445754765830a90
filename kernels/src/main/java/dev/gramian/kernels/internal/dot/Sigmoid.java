package dev.gramian.kernels.internal.dot;

import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Parameters;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.algebra.Validity;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.ScalarFunction;
import dev.gramian.core.internal.evaluation.Transform;
import dev.gramian.kernels.internal.catalogue.ProfileEntries;
import java.util.Optional;
import java.util.PrimitiveIterator;

/** The sigmoid, {@code tanh(a⟨x, z⟩ + c)}. It is neither positive semi-definite nor conditionally so. */
public final class Sigmoid extends Profile implements ScalarFunction {
    public static final CatalogueEntry ENTRY = ProfileEntries.of(
                    "sigmoid", given -> new Sigmoid(given.number("scale", 1), given.number("offset", 0)))
            .withDescription("tanh(scale <x,z> + offset)", "not a kernel, even conditionally")
            .withParameter("scale", "any number; 1 by default")
            .withParameter("offset", "any number; 0 by default")
            .withExamples("sigmoid(scale=0.5, offset=-1)");

    private final double scale;
    private final double offset;

    public Sigmoid(double scale, double offset) {
        super(
                Signature.of("sigmoid")
                        .with("scale", scale, Parameters.FINITE)
                        .with("offset", offset, Parameters.FINITE),
                "not a kernel, even conditionally");
        this.scale = scale;
        this.offset = offset;
    }

    @Override
    public Validity validity() {
        return Validity.UNKNOWN;
    }

    @Override
    public Profile rebuild(PrimitiveIterator.OfDouble values) {
        return new Sigmoid(values.nextDouble(), values.nextDouble());
    }

    @Override
    public <T> Evaluator<T> evaluator(Space<T> space) {
        return new Transform<>(this, space.innerProduct());
    }

    @Override
    public double value(double innerProduct) {
        return Math.tanh(scale * innerProduct + offset);
    }

    @Override
    public double slope(double innerProduct) {
        return scale * partial(1, innerProduct);
    }

    @Override
    public double partial(int parameter, double innerProduct) {
        double cosh = Math.cosh(scale * innerProduct + offset);
        return (parameter == 0 ? innerProduct : 1) / (cosh * cosh);
    }

    @Override
    public Optional<String> formula() {
        return Optional.of("tanh(scale*s + offset)");
    }
}
