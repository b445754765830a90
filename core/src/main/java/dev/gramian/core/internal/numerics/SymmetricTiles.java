package dev.gramian.core.internal.numerics;

import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A symmetric matrix that is known a tile at a time, and so need never be held whole. It is thread-safe. */
public interface SymmetricTiles {

    /** The side of a tile: long enough for vector loops and native products, and half a megabyte in all. */
    int SIDE = 256;

    int size();

    /** Returns the diagonal, which the caller must not change. */
    double[] diagonal();

    /** Writes the tile of a strip of rows and a strip of columns, on or below the diagonal. */
    void fill(int row, int column, Tile out, Workspace workspace);

    /** A few whole columns of the matrix. */
    @FunctionalInterface
    interface Columns {
        /** Writes their entries in a strip of rows. */
        void fill(int strip, Tile out, Workspace workspace);
    }

    Columns columns(int[] chosen);

    /** Says whether the entries are in memory already, so that a copy would gain little. */
    default boolean isHeld() {
        return false;
    }

    default int strips() {
        return Parallel.blocks(size(), SIDE);
    }

    /** Returns the number of rows in a strip. */
    default int height(int strip) {
        return Math.min(SIDE, size() - strip * SIDE);
    }

    /** Returns the size of a typical diagonal entry, or 1 if they are all 0. */
    default double unit() {
        double mean = DoubleStream.of(diagonal())
                .map(entry -> Math.abs(entry) / size())
                .sum();
        return mean > 0 ? mean : 1;
    }

    /** Views a lower triangle, in which row {@code i} has at least {@code i + 1} entries. */
    static SymmetricTiles of(double[][] triangle) {
        return new SymmetricTiles() {
            @Override
            public int size() {
                return triangle.length;
            }

            @Override
            public boolean isHeld() {
                return true;
            }

            @Override
            public double[] diagonal() {
                return IntStream.range(0, size())
                        .mapToDouble(i -> triangle[i][i])
                        .toArray();
            }

            @Override
            public void fill(int row, int column, Tile out, Workspace workspace) {
                for (int i = 0; i < out.height(); i++) {
                    System.arraycopy(
                            triangle[row * SIDE + i],
                            column * SIDE,
                            out.row(i),
                            0,
                            row == column ? i + 1 : out.width());
                }
                if (row == column) {
                    out.mirror();
                }
            }

            @Override
            public Columns columns(int[] chosen) {
                return (strip, out, workspace) -> {
                    for (int i = 0, row = strip * SIDE; i < out.height(); i++, row++) {
                        for (int j = 0; j < chosen.length; j++) {
                            out.row(i)[j] = triangle[Math.max(row, chosen[j])][Math.min(row, chosen[j])];
                        }
                    }
                };
            }
        };
    }
}
