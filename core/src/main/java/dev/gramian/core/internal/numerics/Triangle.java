package dev.gramian.core.internal.numerics;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.blas.Matrix;
import dev.gramian.core.internal.blas.Precision;
import dev.gramian.core.internal.runtime.Arena;
import dev.gramian.core.internal.runtime.Parallel;
import java.util.Arrays;

/** The lower triangle of a matrix in an engine's memory, as strips of rows that each end with a square on the diagonal. */
public final class Triangle {

    private final Arena arena;
    private final int size;
    private final int side;
    private final Precision precision;
    private final Matrix[] strips;

    /** Allocates it, with arbitrary content. */
    public Triangle(Arena arena, int size, int side, Precision precision) {
        this.arena = arena;
        this.size = size;
        this.side = side;
        this.precision = precision;
        strips = new Matrix[Parallel.blocks(size, side)];
        for (int strip = 0; strip < strips.length; strip++) {
            Parallel.checkInterrupt();
            strips[strip] = arena.allocate(height(strip), strip * side + height(strip), precision);
        }
    }

    /** Returns about how many entries a triangle stores. */
    public static double entries(int size) {
        return 0.5 * size * Math.min(2.0 * size, size + 2.0 * SymmetricTiles.SIDE);
    }

    /** Returns a triangle of zeros, to which {@link #addSquare} adds. */
    public static Triangle zeros(Arena arena, int size) {
        Triangle triangle = new Triangle(arena, size, side(arena, size), Precision.DOUBLE);
        Parallel.run(arena.execution(), triangle.strips(), (strip, workspace) -> triangle.strips[strip].clear());
        return triangle;
    }

    /** Copies a lower triangle, in which row {@code i} has {@code i + 1} entries. */
    static Triangle copy(Arena arena, double[][] rows) {
        Triangle triangle = new Triangle(arena, rows.length, side(arena, rows.length), Precision.DOUBLE);
        Parallel.run(arena.execution(), triangle.strips(), (strip, workspace) -> {
            Matrix target = triangle.strips[strip];
            for (int i = 0; i < target.height(); i++) {
                target.write(i, Arrays.copyOf(rows[strip * triangle.side + i], target.width()), 0);
            }
        });
        return triangle;
    }

    /** Native products are quicker on larger tiles, as long as there are enough to share out. */
    static int side(Arena arena, int size) {
        return (arena.isNative() && size >= 3000 ? 2 : 1) * SymmetricTiles.SIDE;
    }

    int size() {
        return size;
    }

    int side() {
        return side;
    }

    int strips() {
        return strips.length;
    }

    int height(int strip) {
        return Math.min(side, size - strip * side);
    }

    Matrix tile(int row, int column) {
        return strips[row].columns(column * side, height(column));
    }

    /** Returns the tiles of a strip that lie to the left of a column of tiles. */
    Matrix before(int row, int column) {
        return strips[row].columns(0, column * side);
    }

    /** Returns the columns of some other matrix that match a strip. */
    Matrix part(Matrix vectors, int strip) {
        return vectors.columns(strip * side, height(strip));
    }

    /** Replaces each row {@code b} by {@code L⁻¹b}, on this thread. The rows hold the entries of some whole strips, and earlier entries are 0. */
    void solveLower(Matrix rows, int firstStrip) {
        for (int strip = firstStrip, done = 0; done < rows.width(); strip++, done += side) {
            Parallel.checkInterrupt();
            Matrix part = rows.columns(done, height(strip));
            part.addProduct(
                    -1,
                    rows.columns(0, done),
                    before(strip, strip).columns(firstStrip * side, done).transpose());
            part.divide(tile(strip, strip).transpose());
        }
    }

    /** Returns the diagonal of {@code (LL')⁻¹} from an entry on. Entry {@code i} is {@code ‖L⁻¹eᵢ‖²}. */
    double[] inverseDiagonal(int from) {
        int step = SymmetricTiles.SIDE;
        double[] entries = new double[size];
        Parallel.run(arena.execution(), "Inverting", Parallel.blocks(size, step) - from / step, (task, workspace) -> {
            int top = (from / step + task) * step;
            int origin = top / side * side;
            Matrix units = arena.allocate(Math.min(step, size - top), size - origin, precision);
            double[] line = new double[units.width()];
            for (int i = 0; i < units.height(); i++) {
                line[top - origin + i] = 1;
                units.write(i, line, 0);
                line[top - origin + i] = 0;
            }
            solveLower(units, top / side);
            for (int i = 0; i < units.height(); i++) {
                units.read(i, line, 0);
                entries[top + i] = Loops.dot(line, line, line.length);
            }
            arena.free(units);
        });
        return Arrays.copyOfRange(entries, from, size);
    }

    /** Returns the lower triangle of {@code L⁻¹SL'⁻¹}, given that of a symmetric {@code S}. */
    Triangle solveBothSides(double[][] symmetric) {
        Triangle result = new Triangle(arena, size, side, Precision.DOUBLE);
        // First the lower triangle of L⁻¹S, whose columns are solved as rows.
        Parallel.run(arena.execution(), strips.length, (strip, workspace) -> {
            Matrix rows = arena.allocate(height(strip), size);
            double[] line = new double[size];
            for (int i = 0; i < rows.height(); i++) {
                int row = strip * side + i;
                Arrays.setAll(line, j -> j <= row ? symmetric[row][j] : symmetric[j][row]);
                rows.write(i, line, 0);
            }
            solveLower(rows, 0);
            for (int below = strip; below < strips.length; below++) {
                result.tile(below, strip).write(part(rows, below).transpose().toArray(), 0);
            }
            arena.free(rows);
        });
        Parallel.run(
                arena.execution(),
                strips.length,
                (task, workspace) -> solveLower(result.strips[strips.length - 1 - task], 0));
        return result;
    }

    /** Adds {@code X'X}. */
    public void addSquare(Matrix x) {
        int count = strips.length;
        Parallel.run(arena.execution(), count * count, (task, workspace) -> {
            // The tiles on the diagonal are half the work, so they come last.
            int row = task % count;
            int column = row - (count - 1 - task / count);
            if (column == row) {
                tile(row, row).addSquare(1, part(x, row).transpose());
            } else if (column >= 0) {
                tile(row, column).addProduct(1, part(x, row).transpose(), part(x, column));
            }
        });
    }

    /** Moves the triangle to the heap, a strip at a time. Row {@code i} has {@code i + 1} entries. */
    public double[][] moveToHeap() {
        double[][] rows = new double[size][];
        Parallel.run(arena.execution(), strips.length, (task, workspace) -> {
            int strip = strips.length - 1 - task;
            for (int i = 0, row = strip * side; i < height(strip); i++, row++) {
                rows[row] = new double[row + 1];
                strips[strip].columns(0, row + 1).read(i, rows[row], 0);
            }
            arena.free(strips[strip]);
        });
        return rows;
    }

    void free() {
        arena.free(strips);
    }
}
