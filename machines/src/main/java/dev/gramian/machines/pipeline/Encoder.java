package dev.gramian.machines.pipeline;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.numerics.Rounding;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.machines.internal.MixedRows;
import dev.gramian.machines.internal.Targets;
import dev.gramian.machines.variable.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Turns rows of numbers, categories and missing values into plain vectors, for a kernel. Instances are immutable.
 *
 * <p>A missing number becomes its column's training mean. A category becomes one coordinate for each level, 1 at its own
 * and 0 at the others; one that is missing, or is none of the levels, becomes the training share of each level.
 */
public final class Encoder implements UnaryOperator<double[]> {
    private final List<Variable> variables;
    private final double[] fills;
    private final double[] shifts;
    private final double[] scales;

    private Encoder(List<Variable> variables, double[] fills, double[] shifts, double[] scales) {
        this.variables = variables;
        this.fills = fills;
        this.shifts = shifts;
        this.scales = scales;
    }

    /**
     * {@return the encoder that leaves numbers in their own units}
     *
     * @param variables one for each value of a row
     * @param rows the training rows, at least one
     * @throws InvalidInputException if a row doesn't fit the variables
     */
    public static Encoder fit(List<Variable> variables, List<? extends double[]> rows) {
        return fit(List.copyOf(variables), rows, false);
    }

    /**
     * {@return the encoder that also subtracts each number's mean, and divides by its population deviation} The
     * coordinates of categories aren't scaled, so a rare level doesn't outweigh the rest.
     *
     * @param variables one for each value of a row
     * @param rows the training rows, at least one
     * @throws InvalidInputException if a row doesn't fit the variables
     */
    public static Encoder fitStandardizing(List<Variable> variables, List<? extends double[]> rows) {
        return fit(List.copyOf(variables), rows, true);
    }

    private static Encoder fit(List<Variable> variables, List<? extends double[]> rows, boolean standard) {
        Require.atLeast("The number of rows", rows.size(), 1);
        double[][] matrix = MixedRows.checked(variables, rows);
        int dimension = variables.stream().mapToInt(Encoder::width).sum();
        Encoder encoder = new Encoder(variables, new double[dimension], new double[dimension], new double[dimension]);
        Arrays.fill(encoder.scales, 1);
        double[][] columns = Standardizer.roomForColumns(matrix.length, variables.size());
        for (int v = 0, at = 0; v < variables.size(); at += width(variables.get(v++))) {
            if (v % columns.length == 0) {
                Loops.transpose(matrix, v, Math.min(columns.length, variables.size() - v), columns);
            }
            encoder.learn(variables.get(v), known(variables.get(v), columns[v % columns.length]), at, standard);
        }
        return encoder;
    }

    private static double[] known(Variable variable, double[] column) {
        double[] known = new double[column.length];
        int count = 0;
        for (double value : column) {
            if (isKnown(variable, value)) {
                known[count++] = value;
            }
        }
        return count == known.length ? known : Arrays.copyOf(known, count);
    }

    private void learn(Variable variable, double[] known, int at, boolean standard) {
        if (variable.isCategory()) {
            for (double level : known) {
                fills[at + (int) level] += 1.0 / known.length;
            }
        } else if (known.length > 0) {
            fills[at] = Targets.mean(known);
            if (standard) {

                shifts[at] = fills[at];
                scales[at] = Targets.standardScale(known);
            }
        }
    }

    private static boolean isKnown(Variable variable, double value) {
        return !Double.isNaN(value) && (value >= 0 || !variable.isCategory());
    }

    private static int width(Variable variable) {
        return Math.max(1, variable.levels().size());
    }

    int dimension() {
        return fills.length;
    }

    /** {@return the variables of a raw row} */
    public List<Variable> variables() {
        return variables;
    }

    /**
     * {@return the vector of a row, as a new array}
     *
     * @throws InvalidInputException if the row doesn't fit the variables
     */
    @Override
    public double[] apply(double[] row) {
        MixedRows.checked(variables, row);
        double[] vector = new double[fills.length];
        encode(row, (index, value) -> vector[index] = value);
        return vector;
    }

    private interface Coordinates {
        void set(int index, double value);
    }

    private void encode(double[] row, Coordinates out) {
        for (int v = 0, at = 0; v < row.length; at += width(variables.get(v++))) {
            Variable variable = variables.get(v);
            if (!variable.isCategory()) {
                out.set(at, Rounding.standardised(Double.isNaN(row[v]) ? fills[at] : row[v], shifts[at], scales[at]));
            } else if (isKnown(variable, row[v])) {
                out.set(at + (int) row[v], 1);
            } else {
                for (int index = at; index < at + width(variable); index++) {
                    out.set(index, fills[index]);
                }
            }
        }
    }

    /**
     * {@return the same encoding as sparse vectors, for categories of many levels} A row then costs by its variables, and
     * not by their levels, unless a category is missing or is none of the levels. A pipeline can save this function.
     */
    public Function<double[], SparseVector> sparse() {
        return new Sparse(this);
    }

    record Sparse(Encoder dense) implements Function<double[], SparseVector> {
        @Override
        public SparseVector apply(double[] row) {
            MixedRows.checked(dense.variables, row);
            IntStream.Builder indices = IntStream.builder();
            DoubleStream.Builder values = DoubleStream.builder();
            dense.encode(row, (index, value) -> {
                indices.add(index);
                values.add(value);
            });
            return SparseVector.of(indices.build().toArray(), values.build().toArray());
        }
    }

    static {
        Kinds.register("encoder", Encoder.class, Encoder::store, Encoder::restore);
        Kinds.register(
                "sparse-encoder", Sparse.class, part -> part.dense.store(), archive -> new Sparse(restore(archive)));
    }

    private Archive store() {
        return new Archive()
                .put("variables", variables)
                .put("fills", fills)
                .put("shifts", shifts)
                .put("scales", scales);
    }

    private static Encoder restore(Archive archive) {
        Encoder encoder = new Encoder(
                archive.list("variables", Variable.class),
                archive.doubles("fills"),
                archive.doubles("shifts"),
                archive.doubles("scales"));
        int width = encoder.variables.stream().mapToInt(Encoder::width).sum();
        Archive.require(
                encoder.fills.length == width && encoder.shifts.length == width && encoder.scales.length == width,
                "encoder's arrays");
        return encoder;
    }
}
