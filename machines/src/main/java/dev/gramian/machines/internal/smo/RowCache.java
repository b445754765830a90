package dev.gramian.machines.internal.smo;

import dev.gramian.core.internal.runtime.Parallel;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Kernel rows within a budget in bytes, dropping the least recently used. A row is a list of equal segments, which are
 * recycled from row to row and from problem to problem, so that a warm solver allocates none. It is for one thread.
 */
final class RowCache {
    static final int SEGMENT = 512;

    /** A segment's entries, its array header and the reference to it. */
    private static final long SEGMENT_BYTES = SEGMENT * Double.BYTES + 24;

    private final long mostSegments;
    private final Deque<double[]> spare = new ArrayDeque<>();
    private double[] @Nullable [][] rows = new double[0][][];
    private int count;
    private int segmentsPerRow = 1;

    // The cached variables form a ring in order of use, through an extra element that stands for both ends.
    private int[] newer = {0};
    private int[] older = {0};

    RowCache(long bytes) {
        mostSegments = bytes / SEGMENT_BYTES;
    }

    /** Empties the cache, for a problem of a new size. */
    void reset(int size) {
        for (double[][] row : rows) {
            if (row != null) {
                recycle(row, 0);
            }
        }
        startAfresh(size);
    }

    private void startAfresh(int size) {
        rows = new double[size][][];
        count = 0;
        segmentsPerRow = Parallel.blocks(size, SEGMENT);
        newer = new int[size + 1];
        older = new int[size + 1];
        newer[size] = size;
        older[size] = size;
    }

    /** Returns the most rows that fit. */
    long capacity() {
        return mostSegments / segmentsPerRow;
    }

    /** Returns a row if it is cached, without counting that as a use. */
    double @Nullable [][] peek(int variable) {
        return rows[variable];
    }

    /** Returns a row if it is cached, and makes it the last to be dropped. */
    double @Nullable [][] use(int variable) {
        double[][] row = rows[variable];
        if (row != null) {
            remove(variable);
            add(variable, row);
        }
        return row;
    }

    /** Returns room for a new row, which the caller must fill. The capacity must be at least 1. */
    double[][] admit(int variable) {
        if (count >= capacity()) {
            recycle(remove(newer[rows.length]), 0);
        }
        double[][] row = new double[segmentsPerRow][];
        for (int s = 0; s < row.length; s++) {
            row[s] = spare.isEmpty() ? new double[SEGMENT] : spare.pop();
        }
        add(variable, row);
        return row;
    }

    /** Keeps the rows and columns of some variables, given in increasing order, and renumbers them from 0. */
    void restrictTo(int[] variables) {
        double[][][] before = rows;
        startAfresh(variables.length);
        for (int variable = 0; variable < before.length; variable++) {
            double[][] row = before[variable];
            if (row != null) {
                int renumbered = Arrays.binarySearch(variables, variable);
                if (renumbered >= 0) {
                    for (int k = 0; k < variables.length; k++) {
                        row[k / SEGMENT][k % SEGMENT] = entry(row, variables[k]);
                    }
                    add(renumbered, Arrays.copyOf(row, segmentsPerRow));
                }
                recycle(row, renumbered >= 0 ? segmentsPerRow : 0);
            }
        }
    }

    static double entry(double[][] row, int column) {
        return row[column / SEGMENT][column % SEGMENT];
    }

    private void add(int variable, double[][] row) {
        int ends = rows.length;
        rows[variable] = row;
        older[variable] = older[ends];
        newer[variable] = ends;
        newer[older[ends]] = variable;
        older[ends] = variable;
        count++;
    }

    private double[][] remove(int variable) {
        double[][] row = Objects.requireNonNull(rows[variable]);
        rows[variable] = null;
        newer[older[variable]] = newer[variable];
        older[newer[variable]] = older[variable];
        count--;
        return row;
    }

    private void recycle(double[][] row, int from) {
        for (int s = from; s < row.length; s++) {
            spare.push(row[s]);
        }
    }
}
