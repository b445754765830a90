package dev.gramian.core.internal.blas;

import java.util.Objects;

/**
 * A view of a block of an engine's memory, or of its transpose. The operands of one operation must have the same
 * engine and precision. Threads may write blocks that don't overlap.
 */
public final class Matrix {

    private final Storage storage;
    private final int top;
    private final int left;
    private final int height;
    private final int width;
    private final boolean transposed;

    /** Views the whole of some memory. */
    public Matrix(Storage storage, int height, int width) {
        this(storage, 0, 0, height, width, false);
    }

    private Matrix(Storage storage, int top, int left, int height, int width, boolean transposed) {
        this.storage = storage;
        this.top = top;
        this.left = left;
        this.height = height;
        this.width = width;
        this.transposed = transposed;
    }

    public Storage storage() {
        return storage;
    }

    /** Returns the first row of the storage that the view covers, transposed or not. */
    public int top() {
        return top;
    }

    /** Returns the first column of the storage that the view covers, transposed or not. */
    public int left() {
        return left;
    }

    public int height() {
        return height;
    }

    public int width() {
        return width;
    }

    public boolean isTransposed() {
        return transposed;
    }

    public Matrix transpose() {
        return new Matrix(storage, top, left, width, height, !transposed);
    }

    public Matrix block(int row, int column, int rows, int columns) {
        Objects.checkFromIndexSize(row, rows, height);
        Objects.checkFromIndexSize(column, columns, width);
        return transposed
                ? new Matrix(storage, top + column, left + row, rows, columns, true)
                : new Matrix(storage, top + row, left + column, rows, columns, false);
    }

    public Matrix rows(int first, int count) {
        return block(first, 0, count, width);
    }

    public Matrix columns(int first, int count) {
        return block(0, first, height, count);
    }

    /** Copies a row to an array, from a place in the array on. */
    public void read(int row, double[] out, int at) {
        Objects.checkIndex(row, height);
        if (!transposed) {
            storage.read(top + row, left, out, at, width);
            return;
        }
        for (int j = 0; j < width; j++) {
            storage.read(top + j, left + row, out, at + j, 1);
        }
    }

    /** Copies every row to an array of its own, from a place in the array on. */
    public void read(double[][] out, int at) {
        for (int i = 0; i < height; i++) {
            read(i, out[i], at);
        }
    }

    /** Sets a row to an array's values, from a place in the array on. */
    public void write(int row, double[] values, int at) {
        require(!transposed);
        storage.write(top + Objects.checkIndex(row, height), left, values, at, width);
    }

    /** Sets every row to an array's values, from a place in the array on. */
    public void write(double[][] rows, int at) {
        for (int i = 0; i < height; i++) {
            write(i, rows[i], at);
        }
    }

    public double[][] toArray() {
        double[][] rows = new double[height][width];
        read(rows, 0);
        return rows;
    }

    public void clear() {
        double[] zeros = new double[width];
        for (int i = 0; i < height; i++) {
            write(i, zeros, 0);
        }
    }

    /** Sets this to {@code ab}. */
    public void setProduct(Matrix a, Matrix b) {
        multiply(1, a, b, 0);
    }

    /** Adds {@code factor·ab}. */
    public void addProduct(double factor, Matrix a, Matrix b) {
        multiply(factor, a, b, 1);
    }

    private void multiply(double alpha, Matrix a, Matrix b, double beta) {
        require(!transposed && a.height == height && b.width == width && a.width == b.height);
        if (a.width == 0 && beta == 0) {
            clear();
        } else if (height > 0 && width > 0 && a.width > 0) {
            storage.algebra().multiply(alpha, a, b, beta, this);
        }
    }

    /** Adds {@code factor·aa'} to the lower triangle. What is above the diagonal may change too. */
    public void addSquare(double factor, Matrix a) {
        require(!transposed && height == width && a.height == height);
        if (height > 0 && a.width > 0) {
            storage.algebra().rankUpdate(factor, a, this);
        }
    }

    /**
     * Multiplies this on the right by the inverse of a triangular matrix: a stored lower triangle, or its transpose.
     * What is stored above the diagonal isn't used.
     */
    public void divide(Matrix triangle) {
        require(!transposed && triangle.height == width && triangle.width == width);
        if (width > LinearAlgebra.SUBSTITUTION) {
            // Products are quicker than substitution, so they get most of the work.
            int half = (width / 2 + 15) / 16 * 16;
            int first = triangle.transposed ? 0 : half;
            int count = triangle.transposed ? half : width - half;
            int second = half - first;
            int rest = width - count;
            columns(first, count).divide(triangle.block(first, first, count, count));
            columns(second, rest).addProduct(-1, columns(first, count), triangle.block(first, second, count, rest));
            columns(second, rest).divide(triangle.block(second, second, rest, rest));
        } else if (height > 0 && width > 0) {
            storage.algebra().substitute(triangle, this);
        }
    }

    /** A wrong shape would have native code write outside its memory. */
    private static void require(boolean shapesAgree) {
        if (!shapesAgree) {
            throw new IllegalArgumentException("The matrices' shapes don't suit the operation.");
        }
    }
}
