package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.evaluation.Addition;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.FeatureDistance;
import dev.gramian.core.internal.features.Concatenation;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.syntax.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code Σ ±kᵢ}. It is as valid as its weakest term, unless one is subtracted. */
public final class SumNode<T> extends Node<T> {
    private final List<Node<T>> terms;
    private final List<Boolean> negated;

    private SumNode(List<Node<T>> terms, List<Boolean> negated) {
        super(
                new Addition<>(evaluators(terms), negated),
                negated.contains(true) ? Validity.UNKNOWN : Validity.weakest(terms),
                terms);
        this.terms = List.copyOf(terms);
        this.negated = List.copyOf(negated);
    }

    /** Adds terms. A leading sum is merged in, which keeps both the order of the additions and a long sum shallow. */
    public static <T> Node<T> of(List<Node<T>> terms, List<Boolean> negated) {
        if (terms.get(0) instanceof SumNode<T> first && !negated.get(0)) {
            return new SumNode<>(
                    Stream.concat(first.terms.stream(), terms.stream().skip(1)).toList(),
                    Stream.concat(first.negated.stream(), negated.stream().skip(1))
                            .toList());
        }
        return new SumNode<>(terms, negated);
    }

    public static <T> Node<T> negation(Node<T> operand) {
        return of(List.of(operand), List.of(true));
    }

    @Override
    public Expr expression() {
        List<Expr> parts = terms.stream().map(Node::expression).collect(Collectors.toCollection(ArrayList::new));
        List<Boolean> signs = new ArrayList<>(negated);
        if (signs.set(0, false)) {
            parts.set(0, new Expr.Negation(parts.get(0), 0));
        }
        return parts.size() == 1 ? parts.get(0) : new Expr.Sum(parts, signs, 0);
    }

    @Override
    public String reason() {
        if (negated.contains(true)) {
            return "no rule makes a " + (terms.size() == 1 ? "negation" : "difference") + " a kernel";
        }
        return switch (validity()) {
            case POSITIVE -> "a sum of kernels";
            case CONDITIONAL -> "a sum of conditionally positive definite kernels";
            case UNKNOWN -> "a sum with a term that isn't proved";
        };
    }

    @Override
    public Node<T> rebuild(PrimitiveIterator.OfDouble values) {
        return new SumNode<>(rebuildAll(terms, values), negated);
    }

    @Override
    public Optional<FeaturePlan<T>> features(List<? extends T> sample) {
        return negated.contains(true)
                ? Optional.empty()
                : all(terms, term -> term.features(sample)).map(Concatenation::numbered);
    }

    @Override
    public Optional<Spectrum> spectrum() {
        return negated.contains(true)
                ? Optional.empty()
                : all(terms, Node::spectrum).map(Spectrum::mixture);
    }

    @Override
    public Node<T> withOperands(Rewriter rewriter) {
        return new SumNode<>(terms.stream().map(rewriter::apply).toList(), negated);
    }

    public List<Boolean> negated() {
        return negated;
    }

    @Override
    public Evaluator<T> stableDistance(double resolution) {
        List<Evaluator<T>> distances =
                terms.stream().map(term -> term.stableDistance(resolution)).toList();
        return distances.stream().allMatch(FeatureDistance::underlies)
                ? super.stableDistance(resolution)
                : new Addition<>(distances, negated);
    }
}
