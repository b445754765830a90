package dev.gramian.kernels.internal.dot;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Similarity;
import dev.gramian.core.expression.Arguments;
import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.algebra.Validity;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.ScalarFunction;
import dev.gramian.core.internal.evaluation.Transform;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.parameter.Hyperparameter;
import java.util.List;
import java.util.PrimitiveIterator;

/** The sigmoid, {@code tanh(a⟨x, z⟩ + c)}. It is neither positive semi-definite nor conditionally so. */
public record Sigmoid(double scale, double offset) implements Profile, ScalarFunction {
    public static final CatalogueEntry ENTRY = CatalogueEntry.overSpaces("sigmoid", Sigmoid::create)
            .withDescription("tanh(scale <x,z> + offset)", "not a kernel, even conditionally")
            .withParameter("scale", "any number; 1 by default")
            .withParameter("offset", "any number; 0 by default")
            .withExamples("sigmoid(scale=0.5, offset=-1)");

    public Sigmoid {
        Require.finite("sigmoid's scale", scale);
        Require.finite("sigmoid's offset", offset);
    }

    private static <T> Similarity<T> create(Arguments<T> arguments, InnerProductSpace<T> space) {
        return Nodes.over(new Sigmoid(arguments.number("scale", 1), arguments.number("offset", 0)), space);
    }

    @Override
    public Expr.Call call() {
        return Expr.call("sigmoid").with("scale", scale).with("offset", offset);
    }

    @Override
    public String reason() {
        return "not a kernel, even conditionally";
    }

    @Override
    public Validity validity() {
        return Validity.UNKNOWN;
    }

    @Override
    public List<Hyperparameter> hyperparameters() {
        return List.of(
                Hyperparameter.of("scale", scale, Hyperparameter.Role.SHAPE),
                Hyperparameter.of("offset", offset, Hyperparameter.Role.SHAPE));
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
    public int parameterCount() {
        return 2;
    }

    @Override
    public double partial(int parameter, double innerProduct) {
        double cosh = Math.cosh(scale * innerProduct + offset);
        return (parameter == 0 ? innerProduct : 1) / (cosh * cosh);
    }
}
