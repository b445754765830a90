package dev.gramian.machines.pipeline;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.numerics.Rounding;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.RowErrors;
import dev.gramian.machines.internal.Targets;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Subtracts each column's training mean and divides by its population deviation. A constant column is only centred,
 * and one that varies only by rounding, such as 0.3 and 0.1 + 0.2, counts as constant.
 * Instances are immutable.
 */
public final class Standardizer implements UnaryOperator<double[]> {
    private static final int COLUMNS_AT_ONCE = 16;
    private static final int CELLS_AT_ONCE = 1 << 20;

    private final double[] means;
    private final double[] scales;

    private Standardizer(double[] means, double[] scales) {
        this.means = means;
        this.scales = scales;
    }

    /**
     * {@return the standardizer of some rows}
     *
     * @param rows at least one, finite and of one length
     * @throws InvalidInputException if they aren't
     */
    public static Standardizer fit(List<? extends double[]> rows) {
        double[][] matrix = Require.rectangular("The list of rows", rows.toArray(new double[0][]));
        double[] means = new double[matrix[0].length];
        double[] scales = new double[means.length];
        double[][] columns = roomForColumns(matrix.length, means.length);
        for (int j = 0; j < means.length; j++) {
            if (j % columns.length == 0) {
                Loops.transpose(matrix, j, Math.min(columns.length, means.length - j), columns);
            }
            double[] column = columns[j % columns.length];
            means[j] = Targets.mean(column);
            scales[j] = RowErrors.located("Column", j, column, Targets::standardScale);
        }
        return new Standardizer(means, scales);
    }

    /** Returns room for the columns that are gathered in one pass over the rows. It is never a second copy of a tall table. */
    static double[][] roomForColumns(int rows, int columns) {
        return new double[Math.min(columns, Math.max(1, Math.min(COLUMNS_AT_ONCE, CELLS_AT_ONCE / rows)))][rows];
    }

    /** {@return the mean of each column} */
    public double[] means() {
        return means.clone();
    }

    /** {@return what each column is divided by: its deviation, or 1 if it is constant} If it varies only by rounding, it is
     * its own size, or 1 if that is more. */
    public double[] scales() {
        return scales.clone();
    }

    /**
     * {@return the standardised row, as a new array}
     *
     * @throws InvalidInputException if it isn't finite, or its length isn't that of the training rows
     */
    @Override
    public double[] apply(double[] row) {
        Require.sameLength(Require.finite(row).length, means.length);
        double[] standard = new double[row.length];
        for (int j = 0; j < row.length; j++) {
            standard[j] = Rounding.standardised(row[j], means[j], scales[j]);
        }
        return standard;
    }

    static {
        Kinds.register("standardizer", Standardizer.class, Standardizer::store, Standardizer::restore);
    }

    private Archive store() {
        return new Archive().put("means", means).put("scales", scales);
    }

    private static Standardizer restore(Archive archive) {
        return new Standardizer(archive.doubles("means"), archive.doubles("scales"));
    }
}
