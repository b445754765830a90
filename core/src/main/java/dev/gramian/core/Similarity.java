package dev.gramian.core;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.AnchoredNode;
import dev.gramian.core.internal.algebra.ExponentialNode;
import dev.gramian.core.internal.algebra.MappedNode;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.NormalizedNode;
import dev.gramian.core.internal.algebra.OpaqueNode;
import dev.gramian.core.internal.algebra.PowerNode;
import dev.gramian.core.internal.algebra.ProductNode;
import dev.gramian.core.internal.algebra.ScaleNode;
import dev.gramian.core.internal.algebra.SumNode;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.features.ExactFeatures;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.internal.syntax.Printer;
import dev.gramian.core.parameter.Hyperparameter;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * Any function of two inputs. It promises nothing, not even symmetry, so a lambda can be one.
 *
 * <p>The combinators return the strongest class that their operands allow at run time: the sum of two kernels is a
 * {@link Kernel} even when both are held as similarities. An implementation must be deterministic and thread-safe, and
 * must not change its inputs.
 *
 * <p>Implement {@link #apply} alone: combinators and machines call nothing else of a class of yours, and a later release
 * may add default methods. For hyperparameters, a block path or a feature map, use {@link CustomSimilarity}.
 *
 * @param <T> the type of the inputs
 */
@FunctionalInterface
public interface Similarity<T> {
    /**
     * Returns the value on a pair. Gramian's own similarities throw {@link InvalidInputException} for an input that is
     * malformed or outside the domain, and {@link NumericalException} rather than return NaN or an infinity.
     *
     * @param x the first input
     * @param z the second input
     * @return {@code k(x, z)}
     */
    double apply(T x, T z);

    /**
     * {@return the similarity on row numbers whose values are a matrix's entries} To learn with it, pass it to
     * {@link Kernel#assume}.
     *
     * @param matrix square and finite; it is copied
     * @throws InvalidInputException if it isn't
     */
    static Similarity<Integer> precomputed(double[][] matrix) {
        double[][] entries = Require.matrix("A precomputed matrix", matrix);
        int n = entries.length;
        Require.that(
                entries[0].length == n, "The width of a precomputed matrix", "its height, " + n, entries[0].length);
        return Wrappers.wrap(new OpaqueNode<Integer>(
                n + " by " + n + " matrix",
                (i, j) -> {
                    if (Math.min(i, j) < 0 || Math.max(i, j) >= n) {
                        throw new InvalidInputException("The precomputed matrix has rows 0 to " + (n - 1)
                                + ", and so no entry (" + i + ", " + j + ").");
                    }
                    return entries[i][j];
                },
                entries));
    }

    /**
     * {@return {@code k(x, z) + other(x, z)}}
     *
     * @param other the other term
     */
    default Similarity<T> plus(Similarity<T> other) {
        return Wrappers.wrap(SumNode.of(List.of(Wrappers.node(this), Wrappers.node(other)), List.of(false, false)));
    }

    /**
     * {@return {@code k(x, z) − other(x, z)}} No rule makes a difference a kernel, though some differences are.
     *
     * @param other what to subtract
     */
    default Similarity<T> minus(Similarity<T> other) {
        return Wrappers.wrap(SumNode.of(List.of(Wrappers.node(this), Wrappers.node(other)), List.of(false, true)));
    }

    /** {@return {@code −k(x, z)}} */
    default Similarity<T> negate() {
        return Wrappers.wrap(SumNode.negation(Wrappers.node(this)));
    }

    /**
     * {@return {@code k(x, z)·other(x, z)}}
     *
     * @param other the other factor
     */
    default Similarity<T> times(Similarity<T> other) {
        return Wrappers.wrap(ProductNode.of(List.of(Wrappers.node(this), Wrappers.node(other))));
    }

    /**
     * {@return {@code factor·k(x, z)}} The factor becomes a hyperparameter. For a negative one, use {@link #negate}.
     *
     * @param factor finite and at least 0
     * @throws InvalidInputException if it isn't
     */
    default Similarity<T> scale(double factor) {
        return Wrappers.wrap(new ScaleNode<>(factor, Wrappers.node(this)));
    }

    /**
     * {@return {@code k(x, z)^exponent}, for a whole exponent}
     *
     * @param exponent at least 0
     * @throws InvalidInputException if it is negative
     */
    default Similarity<T> pow(int exponent) {
        return pow((double) Require.atLeast("A whole exponent", exponent, 0));
    }

    /**
     * {@return {@code k(x, z)^exponent}, for a real exponent} No rule makes a fractional or negative power a kernel.
     *
     * @param exponent finite
     * @throws InvalidInputException if it isn't
     */
    default Similarity<T> pow(double exponent) {
        return Wrappers.wrap(PowerNode.of(Wrappers.node(this), exponent));
    }

    /** {@return {@code exp(k(x, z))}} */
    default Similarity<T> exp() {
        return Wrappers.wrap(new ExponentialNode<>(Wrappers.node(this)));
    }

    /** {@return {@code k(x, z) / √(k(x, x)·k(z, z))}, which is taken as 0 where {@code k(x, x)} or {@code k(z, z)} is} */
    default Similarity<T> normalize() {
        return Wrappers.wrap(new NormalizedNode<>(Wrappers.node(this)));
    }

    /**
     * {@return {@code g(x)·k(x, z)·g(z)}}
     *
     * @param weight {@code g}, with finite values of either sign
     */
    default Similarity<T> weighted(ToDoubleFunction<? super T> weight) {
        return times(Kernel.separable(weight));
    }

    /**
     * {@return {@code k(f(x), f(z))}} The domain becomes the inputs that {@code f} sends into this one. With a
     * {@link VectorMap} the result keeps its text form and spectral law.
     *
     * @param <S> the new type of the inputs
     * @param map {@code f}, which must be deterministic and thread-safe
     */
    default <S> Similarity<S> compose(Function<? super S, ? extends T> map) {
        return Wrappers.wrap(new MappedNode<>(VectorMap.<S, T>describe(map), Wrappers.node(this)));
    }

    /**
     * {@return {@code k(x, z) − k(x, x₀) − k(x₀, z) + k(x₀, x₀)}}
     *
     * @param origin {@code x₀}
     * @throws InvalidInputException if it is outside the domain
     */
    default Similarity<T> anchor(T origin) {
        return Wrappers.wrap(AnchoredNode.of(Wrappers.node(this), origin));
    }

    /**
     * {@return the Gram matrix of some rows, computed with the default execution}
     *
     * @param rows the inputs
     * @see #gram(List, Execution)
     */
    default Gram gram(List<? extends T> rows) {
        return gram(rows, Execution.defaults());
    }

    /**
     * {@return the matrix of {@code k(rowsᵢ, rowsⱼ)}} A kernel computes one triangle, and a plain similarity both.
     *
     * @param rows the inputs
     * @param execution how to run
     * @throws InvalidInputException if a row is malformed or outside the domain
     * @throws NumericalException if an entry overflows or has no value
     * @throws TooLargeException if the matrix can't fit
     */
    default Gram gram(List<? extends T> rows, Execution execution) {
        return Gram.square(Wrappers.node(this), rows, execution);
    }

    /**
     * {@return the matrix of some rows against others, computed with the default execution}
     *
     * @param rows the first inputs
     * @param columns the second inputs
     * @see #gram(List, List, Execution)
     */
    default Gram gram(List<? extends T> rows, List<? extends T> columns) {
        return gram(rows, columns, Execution.defaults());
    }

    /**
     * {@return the matrix of {@code k(rowsᵢ, columnsⱼ)}} It fails as {@link #gram(List, Execution)} does.
     *
     * @param rows the first inputs
     * @param columns the second inputs
     * @param execution how to run
     */
    default Gram gram(List<? extends T> rows, List<? extends T> columns, Execution execution) {
        return Gram.cross(Wrappers.node(this), rows, columns, execution);
    }

    /**
     * {@return {@code k(x, x)} for each row}
     *
     * @param rows the inputs
     */
    default double[] diagonal(List<? extends T> rows) {
        return Inputs.diagonal(Wrappers.node(this), rows);
    }

    /** {@return the theorems, rules and assumptions behind this similarity} */
    default Derivation derivation() {
        return new Derivation(Wrappers.node(this));
    }

    /** {@return the inputs on which the derivation holds} */
    default Domain<T> domain() {
        return new Domain<>(Wrappers.node(this));
    }

    /** {@return the text that a catalogue parses back to the same values, unless some part exists only as code} */
    default Optional<String> expression() {
        return Optional.of(Wrappers.node(this).expression())
                .filter(Expr::isParseable)
                .map(Printer::print);
    }

    /**
     * {@return the continuous parameters by name, in a fixed order} Names look like {@code gaussian.sigma} and
     * {@code scale}; the second part of the same kind has {@code gaussian#2.sigma} or {@code scale#2}.
     */
    default Map<String, Double> hyperparameters() {
        return Hyperparameters.values(Wrappers.node(this));
    }

    /** {@return the {@link #hyperparameters} in the same order, each with its role and its range} */
    default List<Hyperparameter> describeHyperparameters() {
        return Hyperparameters.all(Wrappers.node(this));
    }

    /**
     * {@return the same similarity with some hyperparameters changed}
     *
     * @param values new values by name; the others stay
     * @throws InvalidInputException if a name is unknown or a value is out of range
     */
    default Similarity<T> withHyperparameters(Map<String, Double> values) {
        return Wrappers.wrap(Hyperparameters.replace(Wrappers.node(this), values));
    }

    /**
     * {@return the derivative of {@code k(x, z)} with respect to each hyperparameter, by name}
     *
     * @param x the first input
     * @param z the second input
     * @throws NumericalException if a derivative overflows or has no value
     */
    default Map<String, Double> gradient(T x, T z) {
        return Hyperparameters.gradient(Wrappers.node(this), x, z);
    }

    /**
     * {@return the exact finite feature map, if every part has one} The map of a {@link CustomSimilarity} is its
     * owner's claim.
     *
     * @param shape the inputs that the map is for
     * @throws TooLargeException if it has too many coordinates to list
     */
    default Optional<FeatureMap<T>> featureMap(Shape<T> shape) {
        Node<T> node = Wrappers.node(this);
        return shape.plan(node).map(plan -> new FeatureMap<>(new ExactFeatures<>(node, shape.sample, plan.build())));
    }

    /**
     * {@return the number of coordinates of {@link #featureMap}, found without listing them}
     *
     * @param shape the inputs that the map is for
     */
    default Optional<BigInteger> featureCount(Shape<T> shape) {
        return shape.plan(Wrappers.node(this)).map(FeaturePlan::size);
    }
}
