package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.evaluation.ExponentialFunction;
import dev.gramian.core.internal.evaluation.Transform;
import dev.gramian.core.internal.syntax.Expr;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;

/** {@code exp(k)}, a kernel whenever {@code k} is at least conditionally positive definite. */
public final class ExponentialNode<T> extends Node<T> {
    private final Node<T> operand;

    public ExponentialNode(Node<T> operand) {
        super(
                new Transform<>(new Exponential(1), operand.evaluator()),
                operand.validity() == Validity.UNKNOWN ? Validity.UNKNOWN : Validity.POSITIVE,
                List.of(operand));
        this.operand = operand;
    }

    @Override
    public Expr expression() {
        return Expr.call("exp", operand.expression());
    }

    @Override
    public String reason() {
        return switch (operand.validity()) {
            case POSITIVE -> "the exponential of a kernel: a series of its powers";
            case CONDITIONAL -> "the exponential of a conditionally positive definite kernel (Schoenberg)";
            case UNKNOWN -> "the exponential of something that isn't proved";
        };
    }

    @Override
    public Node<T> rebuild(PrimitiveIterator.OfDouble values) {
        return new ExponentialNode<>(operand.rebuild(values));
    }

    /** The series weighs power {@code n} by a Poisson law, so a frequency is a Poisson number of the operand's. */
    @Override
    public Optional<Spectrum> spectrum() {
        return operand.spectrum()
                .map(law -> new Spectrum(Math.exp(law.mass()), law.isotropic(), (dimension, random) -> {
                    int power = law.mass() > 0 ? random.nextPoisson(law.mass()) : 0;
                    return Spectrum.convolution(Collections.nCopies(power, law))
                            .sampler()
                            .draw(dimension, random);
                }));
    }

    @Override
    public Node<T> withOperands(Rewriter rewriter) {
        return new ExponentialNode<>(rewriter.apply(operand));
    }

    private record Exponential(double rate) implements ExponentialFunction {}
}
