package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.evaluation.ScalarFunction;
import dev.gramian.core.internal.evaluation.Transform;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.features.TensorProduct;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.syntax.Expr;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;

/** {@code k^p}, which is a repeated product, and so a kernel, only for a whole {@code p ≥ 0}. */
public final class PowerNode<T> extends Node<T> {
    private final Node<T> base;
    private final double exponent;

    private PowerNode(Node<T> base, double exponent) {
        super(
                new Transform<>(new Raising(exponent), base.evaluator()),
                isWhole(exponent) ? base.validity().ifPositive() : Validity.UNKNOWN,
                List.of(base));
        this.base = base;
        this.exponent = exponent;
    }

    public static <T> Node<T> of(Node<T> base, double exponent) {
        return Require.finite("An exponent", exponent) == 1 ? base : new PowerNode<>(base, exponent);
    }

    private static boolean isWhole(double exponent) {
        return exponent >= 0 && exponent == (int) exponent;
    }

    @Override
    public Expr expression() {
        return new Expr.Power(base.expression(), Expr.number(exponent), 0);
    }

    @Override
    public String reason() {
        return validity() == Validity.POSITIVE
                ? "a whole power of a kernel (Schur)"
                : "no rule covers a power unless it is whole and its base is positive semi-definite";
    }

    @Override
    public Node<T> rebuild(PrimitiveIterator.OfDouble values) {
        return new PowerNode<>(base.rebuild(values), exponent);
    }

    @Override
    public Optional<FeaturePlan<T>> features(List<? extends T> sample) {
        return isWhole(exponent)
                ? base.features(sample).map(plan -> TensorProduct.power(plan, (int) exponent))
                : Optional.empty();
    }

    @Override
    public Optional<Spectrum> spectrum() {
        return isWhole(exponent)
                ? base.spectrum().map(law -> Spectrum.convolution(Collections.nCopies((int) exponent, law)))
                : Optional.empty();
    }

    @Override
    public Node<T> withOperands(Rewriter rewriter) {
        return new PowerNode<>(rewriter.apply(base), exponent);
    }

    public double exponent() {
        return exponent;
    }

    private record Raising(double exponent) implements ScalarFunction {
        @Override
        public double value(double argument) {
            return Math.pow(argument, exponent);
        }

        @Override
        public void values(double[] arguments, int n, double[] scratch) {
            if (isWhole(exponent)) {
                Loops.power(arguments, (int) exponent, n, scratch);
            } else {
                ScalarFunction.super.values(arguments, n, scratch);
            }
        }

        @Override
        public double slope(double argument) {
            return exponent == 0 ? 0 : exponent * Math.pow(argument, exponent - 1);
        }
    }
}
