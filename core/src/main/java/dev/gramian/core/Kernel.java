package dev.gramian.core;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.algebra.Accessor;
import dev.gramian.core.internal.algebra.AssumedNode;
import dev.gramian.core.internal.algebra.ConstantNode;
import dev.gramian.core.internal.algebra.ExplicitNode;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Validity;
import dev.gramian.core.internal.runtime.ClassPathVerifier;
import dev.gramian.core.internal.runtime.Require;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * A Mercer kernel: on its domain every Gram matrix {@code G} is symmetric with {@code u'Gu ≥ 0}, so that
 * {@code k(x, z) = ⟨φ(x), φ(z)⟩} for some feature map {@code φ}.
 *
 * <p>One comes only from a theorem in the catalogue, a closure rule, a verifier's proof, a {@link FeatureMap}, or {@link #assume}.
 * Instances are immutable and thread-safe.
 *
 * @param <T> the type of the inputs
 */
public final class Kernel<T> extends ConditionalKernel<T> {
    static {
        Accessor.install(new Wrappers());
        Module own = Kernel.class.getModule();
        ClassPathVerifier.admit(own, (name, target) -> own.addExports(name, target));
    }

    Kernel(Node<T> node) {
        super(node);
    }

    /**
     * {@return a similarity, taken on trust to be positive semi-definite} The derivation of everything that is built on
     * it shows the assumption, and no verifier calls that proved.
     *
     * @param <T> the type of the inputs
     * @param name what to call the assumption
     * @param similarity the function
     */
    public static <T> Kernel<T> assume(String name, Similarity<T> similarity) {
        return new Kernel<>(AssumedNode.of(name, Validity.POSITIVE, Wrappers.node(similarity)));
    }

    /**
     * {@return the kernel with the same value on every pair}
     *
     * @param <T> the type of the inputs
     * @param value finite and at least 0
     * @throws InvalidInputException if it isn't
     */
    public static <T> Kernel<T> constant(double value) {
        return new Kernel<>(new ConstantNode<>(value));
    }

    /**
     * {@return {@code g(x)·g(z)}}
     *
     * @param <T> the type of the inputs
     * @param function {@code g}, with finite values of either sign
     */
    public static <T> Kernel<T> separable(ToDoubleFunction<? super T> function) {
        return new Kernel<>(ExplicitNode.separable(function));
    }

    /**
     * {@return {@code k(x, z) + other(x, z)}}
     *
     * @param other the other term
     */
    public Kernel<T> plus(Kernel<T> other) {
        return (Kernel<T>) super.plus(other);
    }

    /**
     * {@return {@code k(x, z)·other(x, z)}}
     *
     * @param other the other factor
     */
    public Kernel<T> times(Kernel<T> other) {
        return (Kernel<T>) super.times(other);
    }

    @Override
    public Kernel<T> scale(double factor) {
        return (Kernel<T>) super.scale(factor);
    }

    @Override
    public Kernel<T> pow(int exponent) {
        return (Kernel<T>) super.pow(exponent);
    }

    /**
     * {@return {@code c₀ + c₁k + c₂k² + …}}
     *
     * @param coefficients at least one, each finite and at least 0
     * @throws InvalidInputException if they aren't
     */
    public Kernel<T> powerSeries(double... coefficients) {
        Require.atLeast("The number of coefficients", coefficients.length, 1);
        Kernel<T> sum = constant(Require.nonNegative("Coefficient 0", coefficients[0]));
        for (int power = 1; power < coefficients.length; power++) {
            if (Require.nonNegative("Coefficient " + power, coefficients[power]) > 0) {
                sum = sum.plus(pow(power).scale(coefficients[power]));
            }
        }
        return sum;
    }

    @Override
    public Kernel<T> normalize() {
        return (Kernel<T>) super.normalize();
    }

    @Override
    public Kernel<T> weighted(ToDoubleFunction<? super T> weight) {
        return (Kernel<T>) super.weighted(weight);
    }

    @Override
    public <S> Kernel<S> compose(Function<? super S, ? extends T> map) {
        return (Kernel<S>) super.<S>compose(map);
    }

    @Override
    public Kernel<T> withHyperparameters(Map<String, Double> values) {
        return (Kernel<T>) super.withHyperparameters(values);
    }

    /** {@return the law of this kernel's frequencies, if it is a stationary kernel on vectors and every part has one} */
    public Optional<SpectralLaw> spectralLaw() {
        return node.spectrum().map(SpectralLaw::new);
    }
}
