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
 * @param bins by variable, the bin of each row. An unknown level is in one more bin, after that of the missing values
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
                (v, workspace) -> Arrays.setAll(bins[v], i -> bin(index.binning(v), rows[i][v])));
        return new BinnedRows(index, bins, BitSlicedRows.blocks(index, bins, execution));
    }

    private static int bin(VariableBins binning, double value) {
        int bin = binning.bin(value);
        return bin == VariableBins.OTHER ? binning.missingBin() + 1 : bin;
    }

    /** Returns the number of a variable's bins. */
    public static int binCount(VariableBins binning) {
        return binning.missingBin() + 2;
    }

    public int count() {
        return bins[0].length;
    }
}
