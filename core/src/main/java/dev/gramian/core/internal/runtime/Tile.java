package dev.gramian.core.internal.runtime;

import dev.gramian.core.internal.blas.Loops;
import java.util.Arrays;

/**
 * A view of the top left {@code height} by {@code width} corner of an array of rows, which may be larger. Blocks of
 * Gram matrices are computed in tiles, so that scratch arrays can be reused at any size.
 */
@SuppressWarnings("ArrayRecordComponent") // A view: it is meant to share its rows.
public record Tile(double[][] rows, int height, int width) {
    public static Tile allocate(int height, int width) {
        return new Tile(new double[height][width], height, width);
    }

    public static Tile of(double value) {
        return new Tile(new double[][] {{value}}, 1, 1);
    }

    public double[] row(int i) {
        return rows[i];
    }

    public void fill(double value) {
        for (int i = 0; i < height; i++) {
            Arrays.fill(rows[i], 0, width, value);
        }
    }

    public void copyFrom(Tile source) {
        for (int i = 0; i < height; i++) {
            System.arraycopy(source.rows[i], 0, rows[i], 0, width);
        }
    }

    /** Copies the lower triangle of a square tile to the upper one. */
    public void mirror() {
        for (int i = 0; i < height; i++) {
            mirror(i);
        }
    }

    // A method for each row is compiled sooner than one with both loops.
    private void mirror(int i) {
        double[] row = rows[i];
        for (int j = 0; j < i; j++) {
            rows[j][i] = row[j];
        }
    }

    /** Multiplies by another tile, entry by entry. */
    public void multiply(Tile other) {
        for (int i = 0; i < height; i++) {
            Loops.multiply(rows[i], other.rows[i], width);
        }
    }

    public void addScaled(double factor, Tile other) {
        for (int i = 0; i < height; i++) {
            Loops.addScaled(rows[i], factor, other.rows[i], width);
        }
    }

    /** Returns the sum of the products of matching entries. */
    public double dot(Tile other) {
        double sum = 0;
        for (int i = 0; i < height; i++) {
            sum += Loops.dot(rows[i], other.rows[i], width);
        }
        return sum;
    }
}
