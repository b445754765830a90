package dev.gramian.core.internal.runtime;

import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.LinearAlgebra;
import dev.gramian.core.internal.blas.Matrix;
import dev.gramian.core.internal.blas.NativeAlgebra;
import dev.gramian.core.internal.blas.PortableAlgebra;
import dev.gramian.core.internal.blas.Precision;
import dev.gramian.core.internal.blas.Storage;
import java.util.IdentityHashMap;

/**
 * Owns the matrices of one piece of work, counts them against the memory budget, and frees them when it is closed.
 * Many threads may use it, but none after it is closed.
 */
public final class Arena implements AutoCloseable {

    private final Execution execution;
    private final boolean isNative;
    private final LinearAlgebra algebra;
    private final IdentityHashMap<Storage, Long> sizes = new IdentityHashMap<>();
    private long bytes;

    /** Takes the execution's engine, unless the work has too few multiplications to load a library for. */
    public Arena(Execution execution, double multiplications) {
        this.execution = execution;
        isNative = multiplications >= Workspace.SMALL_PRODUCT && execution.engine() == Engine.OPENBLAS;
        algebra = isNative ? NativeAlgebra.get() : PortableAlgebra.INSTANCE;
    }

    /** Returns one for work on a square matrix. Up to one tile, that is over before a library would have loaded. */
    public static Arena forOrder(int order, Execution execution) {
        return new Arena(execution, order > 256 ? Workspace.SMALL_PRODUCT : 0);
    }

    public Execution execution() {
        return execution;
    }

    /** Says whether the matrices are native. Only then are floats smaller or quicker than doubles. */
    public boolean isNative() {
        return isNative;
    }

    /** Returns how many more doubles the budget has room for. */
    public synchronized double room() {
        return (double) (execution.memoryBudget() - bytes) / Double.BYTES;
    }

    /** Returns a matrix of doubles, of arbitrary content. */
    public Matrix allocate(int height, int width) {
        return allocate(height, width, Precision.DOUBLE);
    }

    /**
     * Returns a matrix of arbitrary content. It counts against the {@link #room}, which the caller has planned by, so
     * that a refusal comes before the work and has a remedy.
     */
    public synchronized Matrix allocate(int height, int width, Precision precision) {
        Matrix matrix = algebra.allocate(height, width, precision);
        long size = (long) height * width * (isNative ? precision.bytes() : Double.BYTES);
        sizes.put(matrix.storage(), size);
        bytes += size;
        return matrix;
    }

    /** Returns a copy of the start of some rows. */
    public Matrix copy(double[][] rows, int width) {
        Matrix matrix = allocate(rows.length, width);
        matrix.write(rows, 0);
        return matrix;
    }

    /** Returns a tile's values as a matrix, to be read while the tile is left alone. It is a copy only if it must be. */
    public Matrix view(Tile tile) {
        if (!isNative) {
            return PortableAlgebra.view(tile.rows(), tile.height(), tile.width());
        }
        Matrix matrix = allocate(tile.height(), tile.width());
        matrix.write(tile.rows(), 0);
        return matrix;
    }

    /** Frees some matrices early, with every view of them. */
    public synchronized void free(Matrix... matrices) {
        for (Matrix matrix : matrices) {
            Long size = sizes.remove(matrix.storage());
            if (size != null) {
                matrix.storage().free();
                bytes -= size;
            }
        }
    }

    @Override
    public synchronized void close() {
        sizes.keySet().forEach(Storage::free);
        sizes.clear();
        bytes = 0;
    }
}
