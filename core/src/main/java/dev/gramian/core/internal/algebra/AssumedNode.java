package dev.gramian.core.internal.algebra;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.syntax.Expr;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;

/** A similarity that the user declares to be a kernel, without proof. It has its operand's values. */
public final class AssumedNode<T> extends Node<T> {
    private final String name;
    private final Node<T> operand;

    private AssumedNode(String name, Validity validity, Node<T> operand) {
        super(
                operand.evaluator(),
                operand.validity().isAtLeast(validity) ? operand.validity() : validity,
                List.of(operand));
        if (name.isBlank()) {
            throw new InvalidInputException("An assumption needs a name, by which the derivation shows it.");
        }
        this.name = name;
        this.operand = operand;
    }

    /** Assuming the same thing again adds nothing, so text that is parsed and printed in turn doesn't grow. */
    public static <T> Node<T> of(String name, Validity validity, Node<T> operand) {
        return operand instanceof AssumedNode<T> earlier
                        && earlier.name.equals(name)
                        && earlier.validity().isAtLeast(validity)
                ? operand
                : new AssumedNode<>(name, validity, operand);
    }

    @Override
    public Expr expression() {
        return Expr.call(
                validity() == Validity.POSITIVE ? "assume" : "assume_conditional",
                operand.expression(),
                new Expr.Quoted(name, 0));
    }

    @Override
    public String reason() {
        return "ASSUMED to be "
                + (validity() == Validity.POSITIVE ? "positive semi-definite" : "conditionally positive definite");
    }

    public String name() {
        return name;
    }

    @Override
    public Node<T> rebuild(PrimitiveIterator.OfDouble values) {
        return new AssumedNode<>(name, validity(), operand.rebuild(values));
    }

    @Override
    public Optional<FeaturePlan<T>> features(List<? extends T> sample) {
        return operand.features(sample);
    }

    @Override
    public Optional<Spectrum> spectrum() {
        return operand.spectrum();
    }
}
