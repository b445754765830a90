package dev.gramian.openblas.internal;

import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.internal.blas.LinearAlgebra;
import dev.gramian.core.internal.blas.Matrix;
import dev.gramian.core.internal.blas.Precision;
import dev.gramian.core.internal.blas.Storage;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.DoublePointer;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.Pointer;

/** A matrix in memory from {@code malloc}, which the limit on the JVM's direct buffers doesn't cover. */
final class NativeStorage implements Storage {

    private static final int CACHE_LINE = 64;

    /** A buffer is indexed by an int, so a large matrix is seen through several. */
    private static final long BUFFER_BYTES = 1 << 30;

    /** Smaller floats are stored as 0, since their products would be subnormal, and those are many times slower. */
    private static final double LEAST_FLOAT = 0x1p-60;

    private final LinearAlgebra algebra;
    private final boolean single;
    private final int stride;
    private final int rowsPerBuffer;
    private final Pointer memory;

    /** The bytes before the first cache line. */
    private final long skipped;

    private final List<DoubleBuffer> doubles = new ArrayList<>(1);
    private final List<FloatBuffer> floats = new ArrayList<>(1);

    NativeStorage(LinearAlgebra algebra, int height, int width, Precision precision) {
        this.algebra = algebra;
        single = precision == Precision.SINGLE;
        // With an odd number of lines in a row, a column doesn't fall into one set of the cache.
        long rowBytes = ((((long) width * precision.bytes() + CACHE_LINE - 1) / CACHE_LINE) | 1) * CACHE_LINE;
        stride = Math.toIntExact(rowBytes / precision.bytes());
        rowsPerBuffer = (int) Math.max(1, BUFFER_BYTES / rowBytes);
        memory = Pointer.malloc(height * rowBytes + CACHE_LINE);
        if (memory == null) {
            throw new TooLargeException("The system has no room for a matrix of " + height + " by " + width
                    + " outside the heap. Lower the memory budget, or use fewer rows.");
        }
        skipped = -memory.address() & (CACHE_LINE - 1);
        for (long top = 0; top < height; top += rowsPerBuffer) {
            long end = skipped + Math.min(height, top + rowsPerBuffer) * rowBytes;
            ByteBuffer buffer = new BytePointer(memory)
                    .capacity(end)
                    .position(skipped + top * rowBytes)
                    .asByteBuffer();
            doubles.add(buffer.asDoubleBuffer());
            floats.add(buffer.asFloatBuffer());
        }
    }

    static boolean isSingle(Matrix matrix) {
        return of(matrix).single;
    }

    /** Returns the entries from the start of one stored row to the start of the next. */
    static int stride(Matrix matrix) {
        return of(matrix).stride;
    }

    static DoublePointer doubles(Matrix matrix) {
        return new DoublePointer(of(matrix).memory).position(offset(matrix, Precision.DOUBLE));
    }

    static FloatPointer floats(Matrix matrix) {
        return new FloatPointer(of(matrix).memory).position(offset(matrix, Precision.SINGLE));
    }

    private static long offset(Matrix matrix, Precision precision) {
        NativeStorage storage = of(matrix);
        if (storage.memory.isNull() || storage.single != (precision == Precision.SINGLE)) {
            throw new IllegalStateException("The matrix has been freed, or has another precision.");
        }
        return storage.skipped / precision.bytes() + (long) matrix.top() * storage.stride + matrix.left();
    }

    private static NativeStorage of(Matrix matrix) {
        return (NativeStorage) matrix.storage();
    }

    @Override
    public LinearAlgebra algebra() {
        return algebra;
    }

    @Override
    public void read(int row, int column, double[] out, int at, int count) {
        int index = row % rowsPerBuffer * stride + column;
        if (!single) {
            doubles.get(row / rowsPerBuffer).get(index, out, at, count);
            return;
        }
        FloatBuffer buffer = floats.get(row / rowsPerBuffer);
        for (int j = 0; j < count; j++) {
            out[at + j] = buffer.get(index + j);
        }
    }

    @Override
    public void write(int row, int column, double[] values, int at, int count) {
        int index = row % rowsPerBuffer * stride + column;
        if (!single) {
            doubles.get(row / rowsPerBuffer).put(index, values, at, count);
            return;
        }
        FloatBuffer buffer = floats.get(row / rowsPerBuffer);
        for (int j = 0; j < count; j++) {
            double value = values[at + j];
            buffer.put(index + j, Math.abs(value) < LEAST_FLOAT ? 0 : (float) value);
        }
    }

    @Override
    public void free() {
        doubles.clear();
        floats.clear();
        Pointer.free(memory);
        memory.setNull();
    }
}
