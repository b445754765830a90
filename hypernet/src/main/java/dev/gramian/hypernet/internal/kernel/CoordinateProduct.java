package dev.gramian.hypernet.internal.kernel;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Validity;
import dev.gramian.core.internal.evaluation.CoordinateTerm;
import dev.gramian.core.internal.evaluation.DenseSum;
import dev.gramian.core.internal.evaluation.Pullback;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.syntax.Expr;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;

/** The base kernel {@code xᵢzᵢ}, on vectors of one length. */
final class CoordinateProduct extends Node<double[]> {
    private final int index;
    private final int dimension;

    CoordinateProduct(int index, int dimension) {
        super(
                new Pullback<double[], double[]>(
                        x -> new double[] {read(x, index, dimension)}, new DenseSum(CoordinateTerm.PRODUCT)),
                Validity.POSITIVE,
                List.of());
        this.index = index;
        this.dimension = dimension;
    }

    private static double read(double[] x, int index, int dimension) {
        return Double.isFinite(requireLength(x, dimension)[index])
                ? x[index]
                : Require.finite("Coordinate " + index, x[index]);
    }

    static double[] requireLength(double[] x, int dimension) {
        if (x.length != dimension) {
            throw new InvalidInputException("The hypernetwork has " + Numbers.count(dimension, "variable")
                    + ", but the input has " + Numbers.count(x.length, "coordinate") + ".");
        }
        return x;
    }

    @Override
    public Expr expression() {
        return Expr.call("on", Expr.call("linear"), Expr.number(index));
    }

    @Override
    public String reason() {
        return "the product of one coordinate of each input";
    }

    @Override
    public Node<double[]> rebuild(PrimitiveIterator.OfDouble values) {
        return this;
    }

    @Override
    public Optional<FeaturePlan<double[]>> features(List<? extends double[]> sample) {
        return Optional.of(FeaturePlan.single("x" + index, x -> read(x, index, dimension)));
    }
}
