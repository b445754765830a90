package dev.gramian.core.internal.algebra;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.syntax.Expr;
import java.util.Optional;

/** {@code x → Ax}. */
public final class MatrixMap implements InputMap<double[], double[]> {
    private final double[][] matrix;

    public MatrixMap(double[][] matrix) {
        this.matrix = Require.matrix("The matrix", matrix);
    }

    @Override
    public double[] apply(double[] input) {
        requireColumns(Require.finite(input).length);
        double[] image = new double[matrix.length];
        for (int i = 0; i < image.length; i++) {
            image[i] = Loops.dot(matrix[i], input, input.length);
            if (!Double.isFinite(image[i])) {
                throw new NumericalException(
                        "Row " + i + " of the matrix times the input overflows. Scale the inputs.");
            }
        }
        return image;
    }

    private void requireColumns(int dimension) {
        if (dimension != matrix[0].length) {
            throw new InvalidInputException("The matrix has " + Numbers.count(matrix[0].length, "column")
                    + ", but the input has " + dimension + ".");
        }
    }

    @Override
    public Expr expression(Expr operand) {
        return Expr.call("transform", operand, Expr.numberLists(matrix));
    }

    @Override
    public String where() {
        return " after the matrix";
    }

    @Override
    public Restriction.Kind kindOf(Restriction.Kind inner) {
        return inner == Restriction.Kind.DIMENSION ? inner : Restriction.Kind.OTHER;
    }

    /** {@code ω·Aδ = A'ω·δ}. */
    @Override
    public Optional<Spectrum> spectrum(Spectrum inner) {
        return Optional.of(new Spectrum(inner.mass(), false, (dimension, random) -> {
            requireColumns(dimension);
            double[] frequency = new double[dimension];
            Loops.addCombination(
                    frequency, inner.sampler().draw(matrix.length, random), matrix, matrix.length, dimension);
            return frequency;
        }));
    }

    @Override
    public int imageLength() {
        return matrix.length;
    }

    /** Returns the matrix itself, which must not be changed. */
    public double[][] matrix() {
        return matrix;
    }
}
