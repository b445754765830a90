package dev.gramian.machines.internal.smo;

import dev.gramian.core.internal.blas.Precision;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Kernel rows within a budget in bytes, dropping the least recently used. Rows are recycled within a problem and from
 * one problem to the next, so that a warm solver allocates few. It is for one thread.
 */
final class RowCache {
    /** So many rows are held whatever the budget, since rows are computed much faster together than alone. */
    private static final int FEWEST_ROWS = 16;

    private final long budget;
    private final Deque<Row> spare = new ArrayDeque<>();
    private long bytes;

    /** The places in use form a ring in order of use, through this one, which stands for both ends. */
    private final Place ends = new Place();

    /** Where one row is kept, until it is dropped. */
    static final class Place {
        private @Nullable Row row;
        private Place newer = this;
        private Place older = this;

        @Nullable
        Row row() {
            return row;
        }

        private void unlink() {
            newer.older = older;
            older.newer = newer;
        }

        private void linkAfter(Place before) {
            older = before;
            newer = before.newer;
            newer.older = this;
            before.newer = this;
        }
    }

    RowCache(long budget) {
        this.budget = budget;
    }

    /** Returns how many rows of a length may be used or admitted one after another, with none of them dropped. */
    int batch(int length, Precision precision) {
        return (int) Math.min(Integer.MAX_VALUE, limit(length, precision) / Row.bytes(2 * length, precision));
    }

    private long limit(int length, Precision precision) {
        return Math.max(budget, FEWEST_ROWS * Row.bytes(2 * length, precision));
    }

    /** Makes a row the last to be dropped. */
    void use(Place place) {
        if (place.row != null) {
            place.unlink();
            place.linkAfter(ends.older);
        }
    }

    /** Makes a row the first to be dropped. */
    void demote(Place place) {
        if (place.row != null) {
            place.unlink();
            place.linkAfter(ends);
        }
    }

    /** Drops a row now. */
    void drop(Place place) {
        Row row = place.row;
        if (row != null) {
            place.unlink();
            place.row = null;
            spare.push(row);
        }
    }

    /** Puts a row in an empty place, and returns it for the caller to fill. */
    Row admit(Place place, int length, Precision precision) {
        Row row = obtain(length, precision);
        place.row = row;
        place.linkAfter(ends.older);
        return row;
    }

    private Row obtain(int length, Precision precision) {
        // A little to spare lets the row serve the next problem, whose classes are often about as large.
        int capacity = length + length / 8;
        long needed = Row.bytes(capacity, precision);
        while (!spare.isEmpty() || bytes + needed > limit(length, precision)) {
            if (spare.isEmpty()) {
                drop(ends.newer);
            }
            Row row = spare.pop();
            if (row.precision() == precision && row.capacity() >= length && row.capacity() <= 2 * length) {
                row.clearError();
                return row;
            }
            bytes -= Row.bytes(row.capacity(), row.precision());
        }
        bytes += needed;
        return new Row(capacity, precision);
    }
}
