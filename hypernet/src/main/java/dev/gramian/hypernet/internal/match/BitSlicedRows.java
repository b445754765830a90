package dev.gramian.hypernet.internal.match;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Parallel;
import java.util.Arrays;
import java.util.List;

/**
 * A bitmap index of a block of rows: for each condition, the bit set of the rows that meet it. The rows that an edge
 * matches are the AND of its conditions' sets.
 */
public final class BitSlicedRows {
    private static final int LEAST_ROWS = 512;
    private static final int MOST_ROWS = 4096;
    private static final int BLOCKS = 8;

    private final int first;
    private final int count;
    private final long[] all;
    private final long[] none;
    private final long[][] sets;

    /** Slices a range of checked rows. */
    public BitSlicedRows(ConditionIndex index, double[][] rows, int first, int count) {
        this.first = first;
        this.count = count;
        none = new long[Parallel.blocks(count, Long.SIZE)];
        all = new long[none.length];
        Arrays.fill(all, -1);
        all[all.length - 1] >>>= -count;
        sets = new long[index.conditionCount()][];
        for (int v = 0; v < index.dimension(); v++) {
            slice(index.binning(v), byBin(index.binning(v), rows, v), index.global(v, 0));
        }
    }

    /** Returns the rows in a block, which depends on their number alone, so that no sum depends on the threads. */
    private static int blockSize(int rows) {
        int blocks =
                Math.max(Parallel.blocks(rows, MOST_ROWS), Math.min(BLOCKS, 2 * Math.max(1, rows / (2 * LEAST_ROWS))));
        return Long.SIZE * Math.max(1, Parallel.blocks(rows, blocks * Long.SIZE));
    }

    /** Returns the number of blocks into which some rows divide. */
    public static int blockCount(int rows) {
        return Parallel.blocks(rows, blockSize(rows));
    }

    /** Slices one of those blocks. */
    public static BitSlicedRows block(ConditionIndex index, double[][] rows, int block) {
        int size = blockSize(rows.length);
        return new BitSlicedRows(index, rows, block * size, Math.min(size, rows.length - block * size));
    }

    /** Slices them all. */
    public static List<BitSlicedRows> blocks(ConditionIndex index, double[][] rows, Execution execution) {
        BitSlicedRows[] blocks = new BitSlicedRows[blockCount(rows.length)];
        Parallel.run(execution, blocks.length, (b, workspace) -> blocks[b] = block(index, rows, b));
        return List.of(blocks);
    }

    private long[][] byBin(VariableBins binning, double[][] rows, int variable) {
        long[][] byBin = new long[binning.missingBin() + 1][];
        Arrays.fill(byBin, none);
        for (int i = 0; i < count; i++) {
            int bin = binning.bin(rows[first + i][variable]);
            if (bin != VariableBins.OTHER) {
                if (byBin[bin] == none) {
                    byBin[bin] = new long[none.length];
                }
                byBin[bin][i >> 6] |= 1L << i;
            }
        }
        return byBin;
    }

    private void slice(VariableBins binning, long[][] byBin, int start) {
        if (!binning.isOrdered()) {
            System.arraycopy(byBin, 0, sets, start, byBin.length);
            return;
        }
        long[] missing = byBin[binning.missingBin()];
        long[] below = none;
        for (int cut = 0; cut < binning.cuts().length; cut++) {
            long[] atMost = new long[all.length];
            long[] above = new long[all.length];
            for (int w = 0; w < all.length; w++) {
                atMost[w] = below[w] | byBin[cut][w];
                above[w] = all[w] & ~(atMost[w] | missing[w]);
            }
            sets[start + 2 * cut] = atMost;
            sets[start + 2 * cut + 1] = above;
            below = atMost;
        }
        sets[start + binning.missingCondition()] = missing;
    }

    /** Returns the number of the block's first row. */
    public int first() {
        return first;
    }

    public int count() {
        return count;
    }

    /** Returns room for the result of {@link #match}. */
    public long[] newSet() {
        return new long[all.length];
    }

    /** Writes the set of the rows that an edge matches. */
    public void match(Edge edge, long[] out) {
        int size = edge.size();
        System.arraycopy(size % 2 == 0 ? all : sets[edge.condition(0)], 0, out, 0, all.length);
        for (int k = size % 2; k < size; k += 2) {
            and(out, sets[edge.condition(k)], sets[edge.condition(k + 1)]);
        }
    }

    private static void and(long[] out, long[] a, long[] b) {
        for (int w = 0; w < a.length; w++) {
            out[w] &= a[w] & b[w];
        }
    }

    /** Adds an amount to the entry of each row in a set. */
    public static void add(long[] set, double amount, double[] sums) {
        for (int w = 0; w < set.length; w++) {
            for (long word = set[w]; word != 0; word &= word - 1) {
                sums[w << 6 | Long.numberOfTrailingZeros(word)] += amount;
            }
        }
    }

    /** Returns the sum of the entries of the rows in a set. */
    public static double sum(long[] set, double[] values) {
        double sum = 0;
        for (int w = 0; w < set.length; w++) {
            for (long word = set[w]; word != 0; word &= word - 1) {
                sum += values[w << 6 | Long.numberOfTrailingZeros(word)];
            }
        }
        return sum;
    }

    public static int size(long[] set) {
        int size = 0;
        for (long word : set) {
            size += Long.bitCount(word);
        }
        return size;
    }
}
