package dev.gramian.hypernet.internal.match;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Parallel;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Training rows in the two forms that learning reads: columns of bins to grow edges on, and bit sets to match them.
 *
 * @param bins by variable, the bin of each row
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
public record BinnedRows(ConditionIndex index, int[][] bins, List<BitSlicedRows> blocks) {
    /** Bins and slices checked rows. */
    public static BinnedRows of(ConditionIndex index, double[][] rows, Execution execution) {
        double doublesPerRow = IntStream.range(0, index.dimension())
                .mapToDouble(v -> 0.5 + BitSlicedRows.setCount(index.binning(v)) / 64.0)
                .sum();
        Memory.require(
                doublesPerRow * rows.length,
                execution,
                "Slicing " + Numbers.count(rows.length, "row"),
                "Or use fewer columns.");
        int[][] bins = new int[index.dimension()][rows.length];
        Parallel.run(
                execution,
                bins.length,
                (v, workspace) -> Arrays.setAll(bins[v], i -> index.binning(v).bin(rows[i][v])));
        return new BinnedRows(index, bins, BitSlicedRows.blocks(index, bins, execution));
    }

    public int count() {
        return bins[0].length;
    }
}
