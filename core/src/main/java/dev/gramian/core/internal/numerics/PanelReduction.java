package dev.gramian.core.internal.numerics;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.blas.Matrix;
import dev.gramian.core.internal.numerics.Reflections.Order;
import dev.gramian.core.internal.runtime.Arena;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Team;

/**
 * Finds the {@link Tridiagonal} form of a large matrix on the engine. The terms {@code vw' + wv'} are put off until a
 * panel of rows is done, and then subtracted by products (Dongarra, Sorensen and Hammarling, 1989). Most of the time
 * goes to {@code Av}, which reads the rest of the triangle for every row.
 */
final class PanelReduction {
    private static final int PANEL = 32;

    /** The rows that one task subtracts the terms from. */
    private static final int STRIP = 128;

    /** On the portable engine {@code Av} is summed in at most this many parts, whatever the number of threads. */
    private static final int PORTABLE_PARTS = 8;

    /** The fewest rows that pay for one more part. */
    private static final int PART_ROWS = 192;

    private final int n;
    private final Arena arena;
    private final double[] diagonal;
    private final double[] beside;

    /** Panels of rows, each from its diagonal block on. A finished row holds its reflection. */
    private final Matrix matrix;

    /** The matrix stands for {@code matrix − left'·right}, over the rows of these that the panel has filled. */
    private final Matrix left;

    private final Matrix right;
    private final Matrix vector;
    private final Matrix shares;
    private final Matrix parts;

    PanelReduction(int n, Arena arena) {
        this.n = n;
        this.arena = arena;
        diagonal = new double[n];
        beside = new double[n];
        matrix = arena.allocate(n, n);
        left = arena.allocate(2 * PANEL, n);
        right = arena.allocate(2 * PANEL, n);
        vector = arena.allocate(1, n);
        shares = arena.allocate(1, 2 * PANEL);
        parts = arena.allocate(partsFrom(0), n);
    }

    /** Reduces a multiple of the matrix that has this lower triangle. */
    Tridiagonal reduce(double[][] lower, double factor) {
        Parallel.run(
                arena.execution(), Parallel.blocks(n, PANEL), (panel, workspace) -> load(lower, factor, panel * PANEL));
        try (Team team = new Team(arena.execution(), partsFrom(0))) {
            for (int first = 0; first < n; first += PANEL) {
                int next = Math.min(n, first + PANEL);
                for (int row = first; row < next; row++) {
                    reduceRow(first, row, team);
                }
                team.run(Parallel.blocks(n - next, STRIP), strip -> subtractTerms(next + strip * STRIP));
            }
        }
        arena.free(left, right, vector, shares, parts);
        return new Tridiagonal(
                diagonal, beside, vectors -> Reflections.apply(matrix.rows(0, n - 1), Order.BACKWARD, vectors, arena));
    }

    private void load(double[][] lower, double factor, int top) {
        int height = Math.min(PANEL, n - top);
        double[][] rows = new double[height][n];
        for (int j = top; j < n; j++) {
            for (int i = 0; i < height; i++) {
                rows[i][j] = factor * (top + i <= j ? lower[j][top + i] : lower[top + i][j]);
            }
        }
        matrix.rows(top, height).write(rows, 0);
    }

    /** Clears a row of the panel that starts at {@code first}. The vectors here start at that column. */
    private void reduceRow(int first, int row, Team team) {
        int width = n - first;
        int at = row - first;
        Matrix lefts = left.block(0, first, 2 * at, width);
        Matrix rights = right.block(0, first, 2 * at, width);
        Matrix share = shares.columns(0, 2 * at);
        Matrix current = matrix.block(row, first, 1, width);
        share.write(lefts.columns(at, 1).transpose().toArray(), 0);
        current.addProduct(-1, share, rights);
        double[] v = current.toArray()[0];
        diagonal[row] = v[at];
        if (row == n - 1) {
            return;
        }
        beside[row] = Reflections.clearAfter(v, at + 1);
        matrix.block(row, 0, 1, first).clear();
        current.write(0, v, 0);
        vector.columns(first, width).write(0, v, 0);

        int count = partsFrom(first);
        team.run(count, part -> {
            multiply(first, part, count, row % 2 == 0);
            if (part == 0) {
                share.setProduct(vector.columns(first, width), lefts.transpose());
                parts.block(0, first, 1, width).addProduct(-1, share, rights);
            }
        });
        double[] w = new double[width];
        double[] term = new double[width];
        for (int part = 0; part < count; part++) {
            parts.block(part, first, 1, width).read(0, term, 0);
            Loops.addScaled(w, 1, term, at + 1, width);
        }
        Loops.addScaled(w, -Loops.dot(w, v, width) / 2, v, width);
        left.block(2 * at, first, 2, width).write(new double[][] {v, w}, 0);
        right.block(2 * at, first, 2, width).write(new double[][] {w, v}, 0);
    }

    private int partsFrom(int first) {
        return Math.min(
                arena.isNative() ? arena.execution().threads() : PORTABLE_PARTS, Parallel.blocks(n - first, PART_ROWS));
    }

    /**
     * Multiplies the vector by every so many panels, and by their mirror images while they are still in the cache. Going
     * down and up in turn, a thread starts with the panels that its core read last.
     */
    private void multiply(int first, int part, int count, boolean down) {
        Matrix sum = parts.rows(part, 1);
        sum.columns(first, n - first).clear();
        int panels = Parallel.blocks(n - first, PANEL);
        for (int step = 0; step < panels; step++) {
            int top = first + PANEL * (down ? step : panels - 1 - step);
            if (top / PANEL % count == part) {
                int height = Math.min(PANEL, n - top);
                int next = top + height;
                sum.columns(top, height)
                        .addProduct(
                                1,
                                vector.columns(top, n - top),
                                matrix.block(top, top, height, n - top).transpose());
                sum.columns(next, n - next)
                        .addProduct(1, vector.columns(top, height), matrix.block(top, next, height, n - next));
            }
        }
    }

    private void subtractTerms(int top) {
        int height = Math.min(STRIP, n - top);
        matrix.block(top, top, height, n - top)
                .addProduct(-1, left.columns(top, height).transpose(), right.columns(top, n - top));
    }
}
