package dev.gramian.core.internal.blas;

/**
 * What an engine supplies: memory for matrices, and a few operations of BLAS. Large work is built on them a
 * block at a time, so Java's threads do the scheduling and can be interrupted between blocks. An operation runs on
 * the calling thread alone, and many threads may call at once. {@link Matrix} has checked the shapes, and none is
 * empty.
 */
public interface LinearAlgebra {

    /** The largest triangle that {@link #substitute} is given. */
    int SUBSTITUTION = 32;

    /** Returns a matrix of arbitrary content. An engine may keep more precision than is asked for. */
    Matrix allocate(int height, int width, Precision precision);

    /** Sets {@code c} to {@code alpha·ab + beta·c}, as {@code gemm} does. {@code beta} is 0 or 1. */
    void multiply(double alpha, Matrix a, Matrix b, double beta, Matrix c);

    /** Adds {@code alpha·aa'} to at least the lower triangle of {@code c}, as {@code syrk} does. */
    void rankUpdate(double alpha, Matrix a, Matrix c);

    /** Sets {@code b} to {@code b·triangle⁻¹}, as {@code trsm} does. */
    void substitute(Matrix triangle, Matrix b);
}
