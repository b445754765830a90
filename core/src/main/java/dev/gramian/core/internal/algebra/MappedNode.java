package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.Pullback;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.syntax.Expr;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;

/** {@code k(f(x), f(z))}, which is as valid as {@code k} wherever {@code f} lands in its domain. */
public sealed class MappedNode<S, T> extends Node<S> permits ArdNode {
    private final InputMap<S, T> map;
    private final Node<T> operand;

    public MappedNode(InputMap<S, T> map, Node<T> operand) {
        this(map, operand, new Pullback<>(map, operand.evaluator()));
    }

    MappedNode(InputMap<S, T> map, Node<T> operand, Evaluator<S> evaluator) {
        super(
                evaluator,
                operand.validity(),
                List.of(operand),
                operand.domain().stream().map(rule -> rule.after(map)).toList());
        this.map = map;
        this.operand = operand;
    }

    @Override
    public Expr expression() {
        return map.expression(operand.expression());
    }

    @Override
    public String reason() {
        return "the same function applied to both inputs";
    }

    @Override
    public Node<S> rebuild(PrimitiveIterator.OfDouble values) {
        return new MappedNode<>(map, operand.rebuild(values));
    }

    @Override
    public Optional<FeaturePlan<S>> features(List<? extends S> sample) {
        return operand.features(sample.stream().map(map).toList()).map(plan -> plan.after(map));
    }

    @Override
    public Optional<Spectrum> spectrum() {
        return operand.spectrum().flatMap(map::spectrum);
    }

    @Override
    public Evaluator<S> squaredDistance() {
        return new Pullback<>(map, operand.squaredDistance());
    }

    @Override
    public Node<S> withOperands(Rewriter rewriter) {
        return new MappedNode<>(map, rewriter.apply(operand));
    }

    public InputMap<S, T> map() {
        return map;
    }

    @Override
    public Evaluator<S> stableDistance(double resolution) {
        return new Pullback<>(map, operand.stableDistance(resolution));
    }
}
