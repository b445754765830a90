package dev.gramian.core.internal.algebra;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.evaluation.Anchoring;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.internal.syntax.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;

/** {@code k(x, z) − k(x, x₀) − k(x₀, z) + k(x₀, x₀)}, a kernel exactly when {@code k} is a conditional one. */
public final class AnchoredNode<T> extends Node<T> {
    private final Node<T> operand;
    private final T anchor;

    private AnchoredNode(Node<T> operand, T anchor) {
        super(
                new Anchoring<>(operand.evaluator(), anchor),
                operand.validity() == Validity.UNKNOWN ? Validity.UNKNOWN : Validity.POSITIVE,
                List.of(operand));
        this.operand = operand;
        this.anchor = anchor;
    }

    public static <T> Node<T> of(Node<T> operand, T anchor) {
        operand.violation(anchor).ifPresent(violation -> {
            throw new InvalidInputException("The anchor is outside the domain. " + violation);
        });
        return new AnchoredNode<>(operand, Values.snapshot(anchor));
    }

    @Override
    public Expr expression() {
        Expr point = new Expr.Opaque("input", anchor);
        if (anchor instanceof double[] vector) {
            point = Expr.numbers(vector);
        } else if (anchor instanceof String text) {
            point = new Expr.Quoted(text, 0);
        }
        return Expr.call("anchor", operand.expression(), point);
    }

    @Override
    public String reason() {
        return validity() == Validity.POSITIVE
                ? "a conditionally positive definite kernel with its origin moved to an input"
                : "anchoring something that isn't proved";
    }

    @Override
    public Node<T> rebuild(PrimitiveIterator.OfDouble values) {
        return new AnchoredNode<>(operand.rebuild(values), anchor);
    }

    /** {@code φ(x) − φ(x₀)}. */
    @Override
    public Optional<FeaturePlan<T>> features(List<? extends T> sample) {
        List<T> extended = new ArrayList<>(sample);
        extended.add(anchor);
        return operand.features(extended)
                .map(plan -> new FeaturePlan<>(plan.size(), false, () -> {
                    Features<T> inner = plan.build();
                    double[] origin = inner.dense(anchor);
                    return Features.dense(inner.dimension(), inner::name, x -> {
                        double[] values = inner.dense(x);
                        Loops.addScaled(values, -1, origin, values.length);
                        return values;
                    });
                }));
    }

    @Override
    public Node<T> withOperands(Rewriter rewriter) {
        return new AnchoredNode<>(rewriter.apply(operand), anchor);
    }

    public T anchor() {
        return anchor;
    }

    @Override
    public Evaluator<T> stableDistance(double resolution) {
        return operand.stableDistance(resolution);
    }

    @Override
    protected boolean mayCancel() {
        return true;
    }
}
