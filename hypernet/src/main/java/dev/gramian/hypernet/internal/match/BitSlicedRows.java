package dev.gramian.hypernet.internal.match;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.runtime.Parallel;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * A bitmap index of a block of rows. The rows that an edge matches are the AND of its conditions' sets.
 *
 * <p>A category has a bit set for each level. A number's bin is split into two digits in base 16, and each digit is
 * range-encoded (Chan and Ioannidis, 1998), so that 34 sets give any of 512 conditions in three operations.
 */
public final class BitSlicedRows {
    private static final int LEAST_ROWS = 512;
    private static final int MOST_ROWS = 4096;
    private static final int BLOCKS = 8;
    private static final int BASE = 16;

    private final ConditionIndex index;
    private final int first;
    private final int count;
    private final long[] all;
    private final long[] none;

    /** By variable, the rows with each level, or those whose high digit is at least each value. */
    private final long[][][] high;

    /** By variable, the rows whose low digit is at least each value. */
    private final long[][][] low;

    private final long[][] missing;

    private BitSlicedRows(ConditionIndex index, double[][] rows, int first, int count) {
        this(index, (variable, row) -> index.binning(variable).bin(rows[row][variable]), first, count);
    }

    private BitSlicedRows(ConditionIndex index, IntBinaryOperator bins, int first, int count) {
        this.index = index;
        this.first = first;
        this.count = count;
        none = new long[Parallel.blocks(count, Long.SIZE)];
        all = new long[none.length];
        Arrays.fill(all, -1);
        all[all.length - 1] >>>= -count;
        high = new long[index.dimension()][][];
        low = new long[high.length][][];
        missing = new long[high.length][];
        Arrays.fill(missing, none);
        for (int v = 0; v < high.length; v++) {
            slice(v, bins);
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

    /** Slices at most some of the checked rows, which are drawn so that no period in their order matters. */
    public static BitSlicedRows sample(ConditionIndex index, double[][] rows, int most) {
        int[] chosen = RandomDraws.subset(
                IntStream.range(0, rows.length).toArray(), Math.min(most, rows.length), RandomDraws.stream(0, 0));
        return new BitSlicedRows(
                index, IntStream.of(chosen).mapToObj(row -> rows[row]).toArray(double[][]::new), 0, chosen.length);
    }

    /** Slices them all, from the bins of each variable. */
    static List<BitSlicedRows> blocks(ConditionIndex index, int[][] bins, Execution execution) {
        int rows = bins[0].length;
        int size = blockSize(rows);
        BitSlicedRows[] blocks = new BitSlicedRows[blockCount(rows)];
        Parallel.run(
                execution,
                blocks.length,
                (b, workspace) -> blocks[b] = new BitSlicedRows(
                        index, (variable, row) -> bins[variable][row], b * size, Math.min(size, rows - b * size)));
        return List.of(blocks);
    }

    /** Returns at most how many bit sets a variable has. */
    static int setCount(VariableBins binning) {
        return binning.isOrdered() ? binning.cuts().length / BASE + BASE + 2 : binning.levels() + 1;
    }

    private void slice(int variable, IntBinaryOperator bins) {
        VariableBins binning = index.binning(variable);
        boolean ordered = binning.isOrdered();
        high[variable] = new long[ordered ? binning.cuts().length / BASE + 2 : binning.levels()][];
        low[variable] = new long[ordered ? Math.min(BASE, binning.missingBin()) : 0][];
        Arrays.fill(high[variable], none);
        Arrays.fill(low[variable], none);
        for (int i = 0; i < count; i++) {
            int bin = bins.applyAsInt(variable, first + i);
            if (bin == binning.missingBin()) {
                insert(missing, variable, i);
            } else if (ordered) {
                insert(high[variable], bin / BASE, i);
                insert(low[variable], bin % BASE, i);
            } else if (bin >= 0 && bin < binning.levels()) {
                insert(high[variable], bin, i);
            }
        }
        if (ordered) {
            accumulate(high[variable]);
            accumulate(low[variable]);
        }
    }

    private void insert(long[][] sets, int at, int row) {
        if (sets[at] == none) {
            sets[at] = new long[none.length];
        }
        sets[at][row >> 6] |= 1L << row;
    }

    /** Turns the sets of the rows with each digit into those of the rows with at least that digit. */
    private void accumulate(long[][] sets) {
        for (int k = sets.length - 2; k >= 0; k--) {
            if (sets[k] == none) {
                sets[k] = sets[k + 1];
            } else {
                for (int w = 0; w < none.length; w++) {
                    sets[k][w] |= sets[k + 1][w];
                }
            }
        }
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
        System.arraycopy(all, 0, out, 0, all.length);
        for (int k = 0, end; k < edge.size(); k = end) {
            end = index.alternativesEnd(edge, k);
            int variable = index.variableOf(edge.condition(k));
            int local = index.local(edge.condition(k));
            VariableBins binning = index.binning(variable);
            if (local == binning.missingCondition()) {
                and(out, missing[variable]);
            } else if (binning.isOrdered()) {
                compare(out, high[variable], low[variable], local / 2 + 1, local % 2 == 1);
            } else if (end == k + 1) {
                and(out, high[variable][local]);
            } else {
                andAny(out, high[variable], edge, k, end);
            }
        }
    }

    /** Keeps the rows whose bin is at least a given one, or else those whose bin is less. */
    private static void compare(long[] out, long[][] highs, long[][] lows, int bin, boolean atLeast) {
        long[] greater = highs[bin / BASE + 1];
        long[] equal = highs[bin / BASE];
        long[] rest = lows[bin % BASE];
        if (atLeast) {
            for (int w = 0; w < out.length; w++) {
                out[w] &= greater[w] | (equal[w] & rest[w]);
            }
        } else {
            long[] known = highs[0];
            for (int w = 0; w < out.length; w++) {
                out[w] &= known[w] ^ (greater[w] | (equal[w] & rest[w]));
            }
        }
    }

    private static void and(long[] out, long[] set) {
        for (int w = 0; w < out.length; w++) {
            out[w] &= set[w];
        }
    }

    private void andAny(long[] out, long[][] levels, Edge edge, int from, int to) {
        long[] any = newSet();
        for (int k = from; k < to; k++) {
            long[] set = levels[index.local(edge.condition(k))];
            for (int w = 0; w < any.length; w++) {
                any[w] |= set[w];
            }
        }
        and(out, any);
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
