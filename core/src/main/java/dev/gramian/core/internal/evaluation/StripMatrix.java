package dev.gramian.core.internal.evaluation;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Tile;
import java.util.Arrays;
import java.util.List;

/**
 * A matrix of kernel values, stored as one array for each strip of rows. Arrays that large are never copied by the
 * default garbage collector, and copying an array for each row would take about as long as computing it.
 */
public final class StripMatrix {
    private final int height;
    private final double[][] strips;
    private final int[] widths;

    private <T> StripMatrix(
            List<Panel<T>> rows, int height, List<Panel<T>> columns, int width, boolean triangle, Execution execution) {
        this.height = height;
        strips = new double[rows.size()][];
        widths = new int[rows.size()];
        Arrays.setAll(widths, strip -> triangle ? Math.min(width, (strip + 1) * height) : width);
        GramMatrices.compute(rows, columns, triangle, execution, this::store);
    }

    /** Computes the tiles on and below the diagonal. */
    public static <T> StripMatrix triangle(Evaluable<T> kernel, List<? extends T> rows, Execution execution) {
        List<Panel<T>> panels = Panel.blocks(kernel, rows, GramMatrices.TILE, execution);
        return new StripMatrix(panels, GramMatrices.TILE, panels, rows.size(), true, execution);
    }

    public static <T> StripMatrix rectangle(
            Evaluable<T> kernel, List<? extends T> rows, List<? extends T> columns, Execution execution) {
        int height = Math.max(8, Math.min(GramMatrices.TILE, Parallel.blocks(rows.size(), execution.threads())));
        return new StripMatrix(
                Panel.blocks(kernel, rows, height, execution),
                height,
                Panel.blocks(kernel, columns, GramMatrices.TILE, execution),
                columns.size(),
                false,
                execution);
    }

    private void store(int strip, int left, Tile tile) {
        if (left == 0) {
            strips[strip] = new double[tile.height() * widths[strip]];
        }
        for (int i = 0; i < tile.height(); i++) {
            System.arraycopy(tile.row(i), 0, strips[strip], i * widths[strip] + left, tile.width());
        }
    }

    public double get(int row, int column) {
        return strips[row / height][row % height * widths[row / height] + column];
    }
}
