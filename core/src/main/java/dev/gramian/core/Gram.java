package dev.gramian.core;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Validity;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.evaluation.StripMatrix;
import dev.gramian.core.internal.numerics.Decompositions;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** An immutable matrix of a similarity's values, all finite. A kernel's square matrix stores one triangle. */
public final class Gram {
    private final StripMatrix entries;
    private final int rowCount;
    private final int columnCount;
    private final boolean triangular;

    private Gram(StripMatrix entries, int rowCount, int columnCount, boolean triangular) {
        this.entries = entries;
        this.rowCount = rowCount;
        this.columnCount = columnCount;
        this.triangular = triangular;
    }

    static <T> Gram square(Node<T> node, List<? extends T> rows, Execution execution) {
        if (node.validity() == Validity.UNKNOWN) {
            return cross(node, rows, rows, execution);
        }
        GramMatrices.requireRoom(rows.size(), rows.size(), 0.5, execution);
        List<T> inputs = new ArrayList<>(rows);
        Inputs.check(node, inputs);
        return new Gram(StripMatrix.triangle(node, inputs, execution), inputs.size(), inputs.size(), true);
    }

    static <T> Gram cross(Node<T> node, List<? extends T> rows, List<? extends T> columns, Execution execution) {
        GramMatrices.requireRoom(rows.size(), columns.size(), 1, execution);
        List<T> first = new ArrayList<>(rows);
        List<T> second = new ArrayList<>(columns);
        Inputs.check(node, first);
        if (!first.isEmpty()) {
            Inputs.check(node, second, first.get(0), "In the second set, row");
        }
        return new Gram(
                StripMatrix.rectangle(node, first, first.isEmpty() ? List.of() : second, execution),
                first.size(),
                second.size(),
                false);
    }

    /**
     * {@return one entry}
     *
     * @param row from 0
     * @param column from 0
     * @throws IndexOutOfBoundsException if there is no such entry
     */
    public double get(int row, int column) {
        Objects.checkIndex(row, rowCount);
        Objects.checkIndex(column, columnCount);
        return triangular ? entries.get(Math.max(row, column), Math.min(row, column)) : entries.get(row, column);
    }

    /** {@return the number of rows} */
    public int rowCount() {
        return rowCount;
    }

    /** {@return the number of columns} */
    public int columnCount() {
        return columnCount;
    }

    /**
     * {@return one row, as a new array}
     *
     * @param row from 0
     */
    public double[] row(int row) {
        double[] values = new double[columnCount];
        Arrays.setAll(values, column -> get(row, column));
        return values;
    }

    /** {@return all the rows, as new arrays} */
    public double[][] toArray() {
        return IntStream.range(0, rowCount).mapToObj(this::row).toArray(double[][]::new);
    }

    @Override
    public String toString() {
        return "Gram matrix of " + rowCount + " by " + columnCount;
    }

    /**
     * {@return the eigenvalues, in increasing order} Those of a matrix that isn't symmetric are of its symmetric part,
     * which has the same quadratic form. It takes time of the order of {@code n³}.
     *
     * @throws InvalidInputException if the matrix isn't square, or is empty
     */
    public double[] eigenvalues() {
        return eigenvalues(Execution.defaults());
    }

    /**
     * {@return the same as {@link #eigenvalues()}}
     *
     * @param execution how the work runs
     * @throws InvalidInputException if the matrix isn't square, or is empty
     */
    public double[] eigenvalues(Execution execution) {
        Require.that(
                Require.atLeast("The number of rows", rowCount, 1) == columnCount,
                "The number of columns",
                "that of the rows, " + rowCount,
                columnCount);
        // The triangle, and the decomposition's square.
        Memory.require(
                1.5 * rowCount * rowCount,
                execution,
                "Finding " + Numbers.count(rowCount, "eigenvalue"),
                "Or use fewer rows.");
        double[][] lower = new double[rowCount][];
        Parallel.run(execution, rowCount, (i, workspace) -> {
            lower[i] = new double[i + 1];
            Arrays.setAll(lower[i], j -> triangular ? get(i, j) : get(i, j) / 2 + get(j, i) / 2);
        });
        return Decompositions.eigenvalues(lower, execution);
    }
}
