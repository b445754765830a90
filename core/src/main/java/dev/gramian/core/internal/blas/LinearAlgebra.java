package dev.gramian.core.internal.blas;

/**
 * The one operation that an engine supplies. Gram matrices, Cholesky factors and solves are built on it a tile at a
 * time, so Java's threads do all the scheduling and an implementation runs on the calling thread alone.
 */
public interface LinearAlgebra {
    /**
     * Sets {@code out[i][j]} to the sum of {@code a[i][k] * b[j][k]} over {@code from <= k < to}, for every row of
     * {@code a} and of {@code b}. Many threads may call this at once.
     */
    void multiply(double[][] a, double[][] b, int from, int to, double[][] out);
}
