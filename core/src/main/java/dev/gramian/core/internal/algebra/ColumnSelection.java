package dev.gramian.core.internal.algebra;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.syntax.Expr;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Picks some coordinates of a vector, in a given order. */
public final class ColumnSelection implements InputMap<double[], double[]> {
    private final int[] columns;
    private final int highest;

    public ColumnSelection(int[] columns) {
        this.columns = columns.clone();
        Require.atLeast("The number of columns", columns.length, 1);
        Require.atLeast("A column's index", Arrays.stream(columns).min().orElseThrow(), 0);
        this.highest = Arrays.stream(columns).max().orElseThrow();
    }

    @Override
    public double[] apply(double[] input) {
        requireColumns(input.length);
        double[] picked = new double[columns.length];
        for (int i = 0; i < picked.length; i++) {
            picked[i] = input[columns[i]];
            if (!Double.isFinite(picked[i])) {
                Require.finite("Coordinate " + columns[i], picked[i]);
            }
        }
        return picked;
    }

    private void requireColumns(int dimension) {
        if (highest >= dimension) {
            throw new InvalidInputException("on(...) picks column " + highest + ", counting from 0, but the input has "
                    + Numbers.count(dimension, "column") + ".");
        }
    }

    @Override
    public Expr expression(Expr operand) {
        return Expr.call(
                "on",
                Stream.concat(Stream.of(operand), Arrays.stream(columns).mapToObj(Expr::number))
                        .toArray(Expr[]::new));
    }

    @Override
    public String where() {
        return " in columns " + Arrays.toString(columns);
    }

    @Override
    public Restriction.Kind kindOf(Restriction.Kind inner) {
        return inner;
    }

    @Override
    public Optional<Spectrum> spectrum(Spectrum inner) {
        return Optional.of(new Spectrum(inner.mass(), false, (dimension, random) -> {
            requireColumns(dimension);
            double[] picked = inner.sampler().draw(columns.length, random);
            double[] frequency = new double[dimension];
            for (int i = 0; i < columns.length; i++) {
                frequency[columns[i]] += picked[i];
            }
            return frequency;
        }));
    }

    @Override
    public int imageLength() {
        return columns.length;
    }

    public List<Integer> columns() {
        return Arrays.stream(columns).boxed().toList();
    }
}
