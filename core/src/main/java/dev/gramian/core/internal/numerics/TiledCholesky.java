package dev.gramian.core.internal.numerics;

import dev.gramian.core.internal.blas.LinearAlgebra;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.blas.Matrix;
import dev.gramian.core.internal.blas.Precision;
import dev.gramian.core.internal.runtime.Arena;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Optional;
import java.util.function.IntConsumer;

/**
 * The Cholesky factor of {@code A + shift·I} in an engine's memory, in doubles or floats. Each tile is a task that waits
 * only for the tiles it needs, so the threads seldom idle, and the bits don't depend on how many they are.
 */
public final class TiledCholesky {

    private static final int SIDE = SymmetricTiles.SIDE;

    private final Arena arena;
    private final Precision precision;
    private final Triangle lower;
    private final double shift;
    private final double[] diagonal;

    /** What the matrix is multiplied by, to bring it into the range of floats. */
    private final double scale;

    private volatile boolean definite = true;

    private TiledCholesky(Arena arena, SymmetricTiles matrix, double shift, Precision precision) {
        this.arena = arena;
        this.precision = precision;
        this.shift = shift;
        diagonal = matrix.diagonal();
        scale = precision == Precision.DOUBLE ? 1 : inverseUnit(matrix.unit() + shift);
        lower = new Triangle(arena, matrix.size(), Triangle.side(arena, matrix.size()), precision);
    }

    /** Factors a matrix, or returns nothing if a pivot is lost in rounding or negative. */
    static Optional<TiledCholesky> factor(Arena arena, SymmetricTiles matrix, double shift, Precision precision) {
        TiledCholesky factor = new TiledCholesky(arena, matrix, shift, precision);
        factor.factorTiles(matrix);
        if (!factor.definite) {
            factor.free();
            return Optional.empty();
        }
        return Optional.of(factor);
    }

    private static double inverseUnit(double size) {
        return Math.scalb(1.0, -Math.max(Double.MIN_EXPONENT, Math.getExponent(size)));
    }

    /** Tiles are numbered down each column in turn. */
    private int task(int row, int column) {
        return column * lower.strips() - column * (column + 1) / 2 + row;
    }

    private void factorTiles(SymmetricTiles matrix) {
        int strips = lower.strips();
        int tasks = strips * (strips + 1) / 2;
        ProgressMeter meter = new ProgressMeter(arena.execution(), "Factoring", tasks);
        Parallel.runDependent(arena.execution(), tasks, (index, workspace, await) -> {
            int column = 0;
            while (task(strips - 1, column) < index) {
                column++;
            }
            if (definite) {
                int row = index - task(0, column);
                load(matrix, row, column, workspace);
                factorTile(row, column, await);
            }
            meter.advance(1);
        });
    }

    private void load(SymmetricTiles matrix, int row, int column, Workspace workspace) {
        Matrix target = lower.tile(row, column);
        for (int top = 0; top < target.height(); top += SIDE) {
            for (int left = 0; left < target.width(); left += SIDE) {
                int strip = (row * lower.side() + top) / SIDE;
                int other = (column * lower.side() + left) / SIDE;
                Tile tile = workspace.borrow(matrix.height(strip), matrix.height(other));
                if (other <= strip) {
                    matrix.fill(strip, other, tile, workspace);
                } else {
                    tile.fill(0);
                }
                for (int i = 0; i < tile.height(); i++) {
                    if (other == strip) {
                        tile.row(i)[i] += shift;
                    }
                    if (scale != 1) {
                        Loops.affine(tile.row(i), scale, 0, tile.width());
                    }
                }
                target.block(top, left, tile.height(), tile.width()).write(tile.rows(), 0);
                workspace.release(1);
            }
        }
    }

    private void factorTile(int row, int column, IntConsumer await) {
        Matrix tile = lower.tile(row, column);
        if (column > 0) {
            await.accept(task(row, column - 1));
            await.accept(task(column, column - 1));
        }
        if (row == column && definite) {
            tile.addSquare(-1, lower.before(row, column));
            factorSquare(tile, row * lower.side());
        } else if (definite) {
            tile.addProduct(
                    -1, lower.before(row, column), lower.before(column, column).transpose());
            await.accept(task(column, column));
            tile.divide(lower.tile(column, column).transpose());
        }
    }

    private void factorSquare(Matrix square, int first) {
        int n = square.height();
        if (n <= LinearAlgebra.SUBSTITUTION) {
            double[][] rows = square.toArray();
            factorRows(rows, first);
            square.write(rows, 0);
            return;
        }
        int half = (n / 2 + 15) / 16 * 16;
        Matrix corner = square.block(0, 0, half, half);
        Matrix below = square.block(half, 0, n - half, half);
        Matrix rest = square.block(half, half, n - half, n - half);
        factorSquare(corner, first);
        below.divide(corner.transpose());
        rest.addSquare(-1, below);
        factorSquare(rest, first + half);
    }

    private void factorRows(double[][] rows, int first) {
        for (int i = 0; i < rows.length; i++) {
            double[] line = rows[i];
            for (int j = 0; j < i; j++) {
                line[j] = (line[j] - Loops.dot(line, rows[j], j)) / rows[j][j];
            }
            double pivot = line[i] - Loops.dot(line, line, i);
            // A sum of first + i products leaves this much rounding in the pivot.
            double rounding = (first + i + 4) * 0x1p-52 * scale * Math.abs(diagonal[first + i] + shift);
            if (!(pivot > rounding && pivot < Double.POSITIVE_INFINITY)) {
                definite = false;
            }
            line[i] = Math.sqrt(pivot);
        }
    }

    /** Returns {@code (A + shift·I)⁻¹b} for each vector {@code b}, as accurately as the precision allows. For floats, its length must be from 1e-12 to 1e12. */
    public double[][] solve(double[][] vectors) {
        int n = lower.size();
        Matrix x = arena.allocate(vectors.length, n, precision);
        x.write(vectors, 0);
        int last = lower.strips() - 1;
        Parallel.runDependent(arena.execution(), last + 1, (strip, workspace, await) -> {
            for (int k = 0; k < strip; k++) {
                await.accept(k);
                lower.part(x, strip)
                        .addProduct(-1, lower.part(x, k), lower.tile(strip, k).transpose());
            }
            lower.part(x, strip).divide(lower.tile(strip, strip).transpose());
        });
        Parallel.runDependent(arena.execution(), last + 1, (task, workspace, await) -> {
            int strip = last - task;
            for (int k = last; k > strip; k--) {
                await.accept(last - k);
                lower.part(x, strip).addProduct(-1, lower.part(x, k), lower.tile(k, strip));
            }
            lower.part(x, strip).divide(lower.tile(strip, strip));
        });
        double[][] solutions = x.toArray();
        arena.free(x);
        for (int v = 0; v < vectors.length; v++) {
            Loops.affine(solutions[v], scale, 0, n);
        }
        return solutions;
    }

    /** Returns the diagonal of {@code (A + shift·I)⁻¹} from an entry on. The last entries are the cheapest. */
    public double[] inverseDiagonal(int from) {
        double[] entries = lower.inverseDiagonal(from);
        Loops.affine(entries, scale, 0, entries.length);
        return entries;
    }

    /** Moves a factor in doubles to the heap, where a model can keep it. */
    public Cholesky moveToHeap() {
        return Cholesky.of(lower.moveToHeap());
    }

    public void free() {
        lower.free();
    }
}
