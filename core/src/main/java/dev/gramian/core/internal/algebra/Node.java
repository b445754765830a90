package dev.gramian.core.internal.algebra;

import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.internal.evaluation.AccurateLengths;
import dev.gramian.core.internal.evaluation.Evaluable;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.FeatureDistance;
import dev.gramian.core.internal.evaluation.PairGeometry;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.internal.syntax.Printer;
import dev.gramian.core.internal.syntax.SyntaxParser;
import dev.gramian.core.parameter.Hyperparameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * An immutable node of a kernel's expression tree: a base kernel, a closure rule applied to its operands, or an
 * assumption. Every public similarity wraps one.
 *
 * <p>A node holds what is known of its kernel: its validity, domain, text form, hyperparameters, exact feature map and
 * spectral distribution. The arithmetic is left to its {@link Evaluator}.
 */
public abstract class Node<T> implements Evaluable<T>, Cloneable {
    /** The most nodes in a tree, counting a shared operand each time that it is used. */
    private static final long MOST_NODES = 200_000;

    /** Not final, so that {@link #computedBy} can set it in a copy that nothing else has seen yet. */
    private Evaluator<T> evaluator;

    private final Validity validity;
    private final List<Node<?>> operands;
    private final List<Restriction<T>> domain;
    private final int depth;
    private final long size;

    protected Node(
            Evaluator<T> evaluator, Validity validity, List<? extends Node<?>> operands, List<Restriction<T>> domain) {
        this.evaluator = evaluator;
        this.validity = validity;
        this.operands = List.copyOf(operands);
        this.domain = List.copyOf(domain);
        int deepest = -1;
        long count = 1;
        for (Node<?> operand : operands) {
            deepest = Math.max(deepest, operand.depth);
            count += operand.size;
        }
        this.depth = deepest + 1;
        this.size = count;
        if (depth > SyntaxParser.MOST_LEVELS || size > MOST_NODES) {
            throw new TooLargeException("A kernel can be at most " + SyntaxParser.MOST_LEVELS + " levels deep and have "
                    + Numbers.count(MOST_NODES) + " parts, but this one has " + depth + " levels and "
                    + Numbers.count(size) + " parts.");
        }
    }

    /** Makes a node whose operands read the same inputs, and whose domain is the intersection of theirs. */
    protected Node(Evaluator<T> evaluator, Validity validity, List<Node<T>> operands) {
        this(
                evaluator,
                validity,
                operands,
                operands.stream()
                        .flatMap(node -> node.domain.stream())
                        .distinct()
                        .toList());
    }

    public abstract Expr expression();

    /** Returns the theorem or rule that gives this node its validity, or why it has none. */
    public abstract String reason();

    /**
     * Returns the same tree with new hyperparameters, taken in the evaluator's order. A node that has hyperparameters
     * or operands must override this.
     */
    public Node<T> rebuild(PrimitiveIterator.OfDouble values) {
        return this;
    }

    /** Turns a node on any inputs into another with the same values. */
    public interface Rewriter {
        <S> Node<S> apply(Node<S> node);
    }

    /** Returns the same closure rule over rewritten operands. A node that is no closure rule returns itself. */
    public Node<T> withOperands(Rewriter rewriter) {
        return this;
    }

    /** Returns this node's own hyperparameters, under names such as {@code periodic.sigma} or {@code scale}. */
    public List<Hyperparameter> parameters() {
        return List.of();
    }

    /** Returns the exact finite feature map, if there is one, for inputs shaped like the sample. */
    public Optional<FeaturePlan<T>> features(List<? extends T> sample) {
        return Optional.empty();
    }

    public Optional<Spectrum> spectrum() {
        return Optional.empty();
    }

    /** Returns the squared distance in this kernel's feature space, with the same hyperparameters. */
    public Evaluator<T> squaredDistance() {
        return new PairGeometry<>(new FeatureDistance(Double.POSITIVE_INFINITY), evaluator);
    }

    /** Returns the squared distance in the form in which least cancels, which may be slower. It throws where rounding has moved a distance by much of itself, and by more than some resolution. */
    public Evaluator<T> stableDistance(double resolution) {
        Evaluator<T> distance = squaredDistance();
        return distance instanceof PairGeometry<T> plain
                ? new PairGeometry<>(new FeatureDistance(resolution), plain.operand())
                : distance;
    }

    /** Says whether a value of a kernel can be far smaller than the terms that it is computed from. */
    protected boolean mayCancel() {
        return operands.stream().anyMatch(Node::mayCancel);
    }

    /** Returns the evaluator, which for a kernel throws where cancellation has spoiled an input's length. */
    final Evaluator<T> withAccurateLengths() {
        return validity == Validity.POSITIVE && mayCancel() ? new AccurateLengths<>(evaluator) : evaluator;
    }

    /** Returns this very step, of the same class and with the same operands, but with another way to compute it. The
     * evaluator must give the same values and gradients. Whatever is asked of the copy then has the same answer.
     */
    @SuppressWarnings("unchecked") // A clone has this node's own class.
    public final Node<T> computedBy(Evaluator<T> equivalent) {
        try {
            Node<T> copy = (Node<T>) clone();
            copy.evaluator = equivalent;
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    public final Evaluator<T> evaluator() {
        return evaluator;
    }

    public final Validity validity() {
        return validity;
    }

    public final List<Node<?>> operands() {
        return operands;
    }

    public final List<Restriction<T>> domain() {
        return domain;
    }

    @Override
    public final Optional<String> violation(T input) {
        for (Restriction<T> restriction : domain) {
            Optional<String> violation = restriction.violation().apply(input);
            if (violation.isPresent()) {
                return violation;
            }
        }
        return Optional.empty();
    }

    /** Returns the greatest length of a vector that the domain allows, or {@link Restriction#ALL}. */
    public final int mostDimensions() {
        return domain.stream().mapToInt(Restriction::mostDimensions).min().orElse(Restriction.ALL);
    }

    /** Visits this node and then each operand's tree, which is the order of the hyperparameters. */
    public final void visit(Consumer<Node<?>> visitor) {
        visitor.accept(this);
        operands.forEach(operand -> operand.visit(visitor));
    }

    @Override
    public final String toString() {
        return Printer.brief(expression());
    }

    protected static <T> List<Evaluator<T>> evaluators(List<Node<T>> nodes) {
        return nodes.stream().map(Node::evaluator).toList();
    }

    protected static <T> List<Node<T>> rebuildAll(List<Node<T>> nodes, PrimitiveIterator.OfDouble values) {
        List<Node<T>> rebuilt = new ArrayList<>();
        for (Node<T> node : nodes) {
            rebuilt.add(node.rebuild(values));
        }
        return rebuilt;
    }

    /** Returns a capability of each node, if they all have it. */
    protected static <T, C> Optional<List<C>> all(List<Node<T>> nodes, Function<Node<T>, Optional<C>> capability) {
        List<C> found = nodes.stream().map(capability).flatMap(Optional::stream).toList();
        return found.size() == nodes.size() ? Optional.of(found) : Optional.empty();
    }
}
