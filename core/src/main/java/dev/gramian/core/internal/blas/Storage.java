package dev.gramian.core.internal.blas;

/** The memory of a matrix, row by row. Only a {@link Matrix} calls it, and that checks the bounds. */
public interface Storage {

    /** Returns the engine that owns this memory. */
    LinearAlgebra algebra();

    void read(int row, int column, double[] out, int at, int count);

    void write(int row, int column, double[] values, int at, int count);

    /** Gives the memory back. Any later use is an error. */
    void free();
}
