package dev.gramian.machines.internal.smo;

import dev.gramian.core.internal.blas.Precision;
import dev.gramian.core.internal.evaluation.Evaluable;
import dev.gramian.core.internal.evaluation.Packing;
import dev.gramian.core.internal.evaluation.Panel;
import dev.gramian.core.internal.runtime.Parallel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Some training rows, prepared and packed once as the columns of kernel rows. For a class that is in many pairs, it also
 * keeps the rows of the class's own block of the Gram matrix as the pairs compute them. It is thread-safe.
 */
public final class PackedColumns<T> {
    /** The most columns that are computed at once, by one thread. */
    static final int SEGMENT = 768;

    final int[] rows;
    final List<Panel<T>> segments = new ArrayList<>();

    /** The columns in each segment but the last. */
    final int width;

    private final Precision precision;
    private final AtomicLong room;
    private final AtomicReferenceArray<@Nullable Row> block;

    /** Keeps rows of the block in a given precision while {@code room}, a count of bytes that classes may share, lasts. */
    public PackedColumns(
            Evaluable<T> kernel, List<T> inputs, int[] rows, Packing packing, Precision precision, AtomicLong room) {
        this.rows = rows;
        this.precision = precision;
        this.room = room;
        block = new AtomicReferenceArray<>(room.get() > 0 ? rows.length : 0);
        width = Parallel.blocks(rows.length, Parallel.blocks(rows.length, SEGMENT));
        for (int from = 0; from < rows.length; from += width) {
            segments.add(Panel.select(
                            kernel, inputs, Arrays.copyOfRange(rows, from, Math.min(rows.length, from + width)))
                    .packed(packing));
        }
    }

    /** Keeps no block. */
    PackedColumns(Evaluable<T> kernel, List<T> inputs, int[] rows, Packing packing) {
        this(kernel, inputs, rows, packing, Precision.DOUBLE, new AtomicLong());
    }

    int size() {
        return rows.length;
    }

    private boolean keeps(int member, Precision wanted) {
        return wanted == precision && member >= 0 && member < block.length();
    }

    /** Returns a row of the block if it is kept. The number may be outside the block. */
    @Nullable
    Row kept(int member, Precision wanted) {
        return keeps(member, wanted) ? block.get(member) : null;
    }

    /** Returns a row to fill and then {@link #keep}, if it is one of the block's and there is room. */
    @Nullable
    Row reserve(int member, Precision wanted) {
        long bytes = Row.bytes(size(), precision);
        return keeps(member, wanted) && room.get() >= bytes && room.addAndGet(-bytes) >= 0
                ? new Row(size(), precision)
                : null;
    }

    /** Two pairs may have computed a row at once, and either's will do. */
    void keep(int member, Row row) {
        if (!block.compareAndSet(member, null, row)) {
            room.addAndGet(Row.bytes(size(), precision));
        }
    }
}
