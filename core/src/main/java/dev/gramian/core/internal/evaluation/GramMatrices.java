package dev.gramian.core.internal.evaluation;

import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.numerics.SymmetricTiles;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.List;

/**
 * Computes whole Gram matrices in parallel, from inputs that have been checked. A matrix is cut into square tiles, and
 * each task computes one row of tiles, called a strip.
 */
public final class GramMatrices {
    /** The side of a tile. */
    public static final int TILE = SymmetricTiles.SIDE;

    private GramMatrices() {}

    /** Refuses a matrix that no array could hold, or whose stored entries exceed the memory budget. */
    public static void requireRoom(int height, int width, double storedShare, Execution execution) {
        requireRoom(height, width, storedShare, execution, "Or use fewer rows.");
    }

    /** Does the same for a caller that has another remedy, which starts with "Or use". */
    public static void requireRoom(int height, int width, double storedShare, Execution execution, String remedy) {
        long entries = (long) height * width;
        String what = "A Gram matrix of " + Numbers.count(height) + " by " + Numbers.count(width);
        if (entries > Memory.MOST_ENTRIES) {
            throw new TooLargeException(
                    what + " has " + Numbers.count(entries) + " entries (" + Numbers.bytes(8.0 * entries)
                            + "), more than an array can hold. " + remedy.replaceFirst("^Or use", "Use"));
        }
        Memory.require(storedShare * entries, execution, what, remedy);
    }

    /** Returns the lower triangle of a symmetric matrix: row {@code i} has {@code i + 1} entries. */
    public static <T> double[][] triangle(Evaluable<T> kernel, List<? extends T> rows, Execution execution) {
        List<Panel<T>> panels = Panel.blocks(kernel, rows, TILE, execution);
        double[][] matrix = new double[rows.size()][];
        compute(panels, panels, true, execution, (strip, left, tile) -> {
            for (int i = 0; i < tile.height(); i++) {
                int row = strip * TILE + i;
                if (left == 0) {
                    matrix[row] = new double[row + 1];
                }
                System.arraycopy(tile.row(i), 0, matrix[row], left, Math.min(TILE, row + 1 - left));
            }
        });
        return matrix;
    }

    /** Returns a symmetric matrix in full. One triangle is computed, and mirrored. */
    public static <T> double[][] full(Evaluable<T> kernel, List<? extends T> rows, Execution execution) {
        int n = rows.size();
        requireRoom(n, n, 1, execution);
        List<Panel<T>> panels = Panel.blocks(kernel, rows, TILE, execution);
        double[][] matrix = new double[n][];
        Parallel.run(execution, panels.size(), (strip, workspace) -> {
            for (int i = strip * TILE; i < Math.min(n, (strip + 1) * TILE); i++) {
                matrix[i] = new double[n];
            }
        });
        compute(panels, panels, true, execution, (strip, left, tile) -> {
            int top = strip * TILE;
            for (int i = 0; i < tile.height(); i++) {
                System.arraycopy(tile.row(i), 0, matrix[top + i], left, tile.width());
            }
            for (int j = 0; j < tile.width(); j++) {
                double[] mirror = matrix[left + j];
                for (int i = top == left ? j + 1 : 0; i < tile.height(); i++) {
                    mirror[top + i] = tile.row(i)[j];
                }
            }
        });
        return matrix;
    }

    /** Writes the values of some prepared rows against consecutive panels, side by side. */
    public static <T> void fill(Panel<T> rows, List<Panel<T>> columns, double[][] out, Workspace workspace) {
        int left = 0;
        for (Panel<T> panel : columns) {
            Tile tile = workspace.borrow(rows.size(), panel.size());
            rows.fill(panel, tile.rows(), workspace);
            for (int i = 0; i < tile.height(); i++) {
                System.arraycopy(tile.row(i), 0, out[i], left, tile.width());
            }
            left += panel.size();
            workspace.release(1);
        }
    }

    /** Takes the tiles of each strip, from left to right on one thread. */
    @FunctionalInterface
    interface Sink {
        void accept(int strip, int left, Tile tile);
    }

    static <T> void compute(
            List<Panel<T>> strips, List<Panel<T>> columns, boolean triangle, Execution execution, Sink sink) {
        try (Packing packing = new Packing(execution)) {
            List<Panel<T>> packed = strips.size() > 1 ? Panel.packed(columns, packing, execution) : columns;
            // The longest strips go first, so that the threads finish together.
            Parallel.run(execution, "Gram matrix", strips.size(), (task, workspace) -> {
                int index = strips.size() - 1 - task;
                try (Packing own = packing.part()) {
                    Panel<T> strip =
                            triangle ? packed.get(index) : strips.get(index).packed(own);
                    for (int block = 0; block < (triangle ? index + 1 : packed.size()); block++) {
                        Parallel.checkInterrupt();
                        Tile tile =
                                workspace.borrow(strip.size(), packed.get(block).size());
                        strip.fill(packed.get(block), tile.rows(), workspace);
                        sink.accept(index, block * TILE, tile);
                        workspace.release(1);
                    }
                }
            });
        }
    }
}
