package dev.gramian.core.internal.numerics;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.blas.Matrix;
import dev.gramian.core.internal.blas.Precision;
import dev.gramian.core.internal.runtime.Arena;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Products with a symmetric matrix. Its tiles are kept in an engine's memory if they are {@link #store stored}, and are
 * otherwise computed anew for each product. The bits are the same either way, and at any thread count.
 */
public final class SymmetricOperator implements SymmetricTiles {

    private final Arena arena;
    private final SymmetricTiles source;
    private double[] diagonal;
    private @Nullable Triangle stored;

    /** The rows' means, less half of the mean of them all, once the matrix has been centred. */
    private double @Nullable [] centres;

    public SymmetricOperator(Arena arena, SymmetricTiles source) {
        this.arena = arena;
        this.source = source;
        diagonal = source.diagonal();
    }

    public Arena arena() {
        return arena;
    }

    @Override
    public int size() {
        return source.size();
    }

    @Override
    public boolean isHeld() {
        return stored != null || source.isHeld();
    }

    @Override
    public double[] diagonal() {
        return diagonal;
    }

    /** Keeps the tiles, if that leaves room for some number of doubles, and says whether they are kept. */
    public boolean store(double reserved) {
        if (stored == null && !source.isHeld() && Triangle.entries(size()) + reserved <= arena.room()) {
            Triangle triangle = new Triangle(arena, size(), SIDE, Precision.DOUBLE);
            copyTo(triangle);
            stored = triangle;
        }
        return stored != null;
    }

    /** Gives up the tiles, if there is otherwise no room for some number of doubles, and says whether there is room. */
    public boolean makeRoom(double doubles) {
        if (stored != null && doubles > arena.room() && doubles <= arena.room() + Triangle.entries(size())) {
            stored.free();
            stored = null;
        }
        return doubles <= arena.room();
    }

    private void copyTo(Triangle triangle) {
        // The longest strips go first, so that the threads finish together.
        Parallel.run(
                arena.execution(),
                "Gram matrix",
                strips(),
                (task, workspace) -> copyStrip(strips() - 1 - task, null, triangle, workspace));
    }

    /** Writes a strip of tiles to a triangle, less any amounts for their rows and columns. */
    private void copyStrip(int row, double @Nullable [] amounts, Triangle triangle, Workspace workspace) {
        for (int column = 0; column <= row; column++) {
            Parallel.checkInterrupt();
            Tile tile = workspace.borrow(height(row), height(column));
            fill(row, column, tile, workspace);
            if (amounts != null) {
                subtract(amounts, row, column, tile);
            }
            triangle.tile(row, column).write(tile.rows(), 0);
            workspace.release(1);
        }
    }

    @Override
    public void fill(int row, int column, Tile out, Workspace workspace) {
        if (stored != null) {
            stored.tile(row, column).read(out.rows(), 0);
        } else {
            source.fill(row, column, out, workspace);
            if (centres != null) {
                subtract(centres, row, column, out);
            }
        }
    }

    @Override
    public Columns columns(int[] chosen) {
        if (centres != null) {
            throw new IllegalStateException("A centred matrix is known only by its tiles.");
        }
        return source.columns(chosen);
    }

    /** Replaces the matrix, once, by {@code HAH}, whose rows and columns sum to 0, and returns the means that its rows had. */
    public double[] centre() {
        int n = size();
        double[] shares = new double[n];
        Arrays.fill(shares, 1.0 / n);
        double[] means = multiply(new double[][] {shares})[0];
        double[] halves = means.clone();
        Loops.affine(halves, 1, -Loops.dot(means, shares, n) / 2, n);
        Triangle triangle = stored;
        if (triangle != null) {
            Parallel.run(
                    arena.execution(),
                    strips(),
                    (task, workspace) -> copyStrip(strips() - 1 - task, halves, triangle, workspace));
        }
        centres = halves;
        diagonal = diagonal.clone();
        Loops.addScaled(diagonal, -2, halves, n);
        return means;
    }

    private static void subtract(double[] centres, int row, int column, Tile tile) {
        double[] others = Arrays.copyOfRange(centres, column * SIDE, column * SIDE + tile.width());
        for (int i = 0; i < tile.height(); i++) {
            subtract(tile.row(i), centres[row * SIDE + i], others);
        }
    }

    private static void subtract(double[] line, double own, double[] others) {
        for (int j = 0; j < others.length; j++) {
            line[j] -= own + others[j];
        }
    }

    /** Returns the whole matrix. */
    public double[][] toArray() {
        double[][] rows = new double[size()][size()];
        Parallel.run(arena.execution(), strips(), (row, workspace) -> {
            for (int column = 0; column <= row; column++) {
                Tile tile = workspace.borrow(height(row), height(column));
                fill(row, column, tile, workspace);
                for (int i = 0; i < tile.height(); i++) {
                    for (int j = 0; j < (row == column ? i + 1 : tile.width()); j++) {
                        rows[row * SIDE + i][column * SIDE + j] = tile.row(i)[j];
                        rows[column * SIDE + j][row * SIDE + i] = tile.row(i)[j];
                    }
                }
                workspace.release(1);
            }
        });
        return rows;
    }

    /** Returns {@code Ax} for each vector {@code x}, in one pass over the tiles. */
    public double[][] multiply(double[][] vectors) {
        Matrix x = arena.copy(vectors, size());
        Matrix sums = arena.allocate(vectors.length, size());
        sums.clear();
        List<Step> steps = schedule(strips());
        Parallel.runDependent(arena.execution(), steps.size(), (index, workspace, await) -> {
            Step step = steps.get(index);
            Tile scratch = workspace.borrow(height(step.row), height(step.column));
            Matrix tile;
            if (stored == null) {
                fill(step.row, step.column, scratch, workspace);
                tile = arena.view(scratch);
            } else {
                tile = stored.tile(step.row, step.column);
            }
            IntStream.of(step.afterRow, step.afterColumn)
                    .filter(earlier -> earlier >= 0)
                    .forEach(await);
            part(sums, step.column).addProduct(1, part(x, step.row), tile);
            if (step.row != step.column) {
                part(sums, step.row).addProduct(1, part(x, step.column), tile.transpose());
            }
            if (stored == null) {
                arena.free(tile);
            }
            workspace.release(1);
        });
        double[][] products = sums.toArray();
        arena.free(x, sums);
        return products;
    }

    private Matrix part(Matrix vectors, int strip) {
        return vectors.columns(strip * SIDE, height(strip));
    }

    /** A tile, and the last steps before it that add to the same two strips of the product, or -1. */
    private record Step(int row, int column, int afterRow, int afterColumn) {}

    /** Orders the tiles as a round-robin tournament. Each round meets every strip once, so steps seldom wait. */
    private static List<Step> schedule(int strips) {
        List<Step> steps = new ArrayList<>();
        int[] last = new int[strips];
        Arrays.fill(last, -1);
        for (int round = 0; round < strips; round++) {
            for (int row = 0; row < strips; row++) {
                int column = Math.floorMod(round - row, strips);
                if (column <= row) {
                    steps.add(new Step(row, column, last[row], last[column]));
                    last[row] = steps.size() - 1;
                    last[column] = steps.size() - 1;
                }
            }
        }
        return steps;
    }
}
