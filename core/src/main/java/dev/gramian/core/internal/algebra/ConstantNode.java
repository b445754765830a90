package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.evaluation.Constant;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.FixedFactor;
import dev.gramian.core.internal.evaluation.Transform;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.parameter.Hyperparameter;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;

/** {@code c ≥ 0} for every pair. */
public final class ConstantNode<T> extends Node<T> {
    private final double value;

    public ConstantNode(double value) {
        super(
                new Constant<>(Parameters.NON_NEGATIVE.require("A constant kernel", value)),
                Validity.POSITIVE,
                List.of());
        this.value = value;
    }

    public double value() {
        return value;
    }

    @Override
    public Expr expression() {
        return Expr.number(value);
    }

    @Override
    public String reason() {
        return "a non-negative constant";
    }

    @Override
    public List<Hyperparameter> parameters() {
        return List.of(Parameters.NON_NEGATIVE.describe("constant", value));
    }

    @Override
    public Node<T> rebuild(PrimitiveIterator.OfDouble values) {
        return new ConstantNode<>(values.nextDouble());
    }

    @Override
    public Optional<FeaturePlan<T>> features(List<? extends T> sample) {
        return Optional.of(FeaturePlan.constant(Math.sqrt(value)));
    }

    @Override
    public Optional<Spectrum> spectrum() {
        return Optional.of(Spectrum.constant(value));
    }

    @Override
    public Evaluator<T> stableDistance(double resolution) {
        return new Transform<>(new FixedFactor(0), evaluator());
    }
}
