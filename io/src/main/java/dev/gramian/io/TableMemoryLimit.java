package dev.gramian.io;

import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Numbers;
import java.util.function.DoubleSupplier;

/** The memory that a table may take: a third of the budget, since its rows are then made from it and prepared. */
final class TableMemoryLimit {
    private final String source;
    private final long limit = bytes();
    private final DoubleSupplier shareRead;
    private long used;

    /** The share of the file that has been read is 1 if its size isn't known. */
    TableMemoryLimit(String source, DoubleSupplier shareRead) {
        this.source = source;
        this.shareRead = shareRead;
    }

    static long bytes() {
        return Execution.defaults().memoryBudget() / 3;
    }

    /** Returns how many rows to make room for when a column is full. The share that has been read predicts the total. */
    int capacityAfter(int rows) {
        return (int) Math.max(1.5 * rows, Math.min(8.0 * rows, 1.05 * rows / shareRead.getAsDouble()));
    }

    void spend(long bytes, long line) {
        used += bytes;
        // A file that is on course to be far too large is refused early.
        if (used > limit || (used > limit / 10 && used > 1.5 * limit * shareRead.getAsDouble())) {
            throw new TooLargeException(source + ", line " + line
                    + (used > limit ? ": the table needs" : ": judging by the rows so far, the whole table needs")
                    + " more than " + Numbers.bytes((double) limit)
                    + ", a quarter of the heap. Give Java more memory with -Xmx, or use fewer rows.");
        }
    }
}
