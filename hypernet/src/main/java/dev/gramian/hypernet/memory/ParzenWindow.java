package dev.gramian.hypernet.memory;

import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.hypernet.internal.match.ConditionIndex;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.internal.RowByRow;
import dev.gramian.machines.internal.vote.Ballots;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The vote of an untrained hypernetwork in the limit of infinitely many exact edges, which is a Parzen window estimate
 * (Parzen, 1962). A row votes with the probability that one of its edges matches: the mean, over the sets of variables
 * of an order, of the product of their agreements.
 */
final class ParzenWindow implements RowByRow<double[]> {
    private final ConditionIndex index;
    private final Ballots ballots;
    private final int[] orders;
    private final int[][] bins;

    /** Each row's bits, if the rows are all bits and none is missing. A pair then costs a popcount. */
    private final long @Nullable [][] words;

    /** The vote of a row of bits, by the number of places where it differs. */
    private final double[] byDifference;

    ParzenWindow(ConditionIndex index, int[] orders, int[][] bins, Ballots ballots) {
        this.index = index;
        this.orders = orders;
        this.bins = bins;
        this.ballots = ballots;
        words = Stream.of(bins).allMatch(this::areBits)
                ? Stream.of(bins).map(ParzenWindow::pack).toArray(long[][]::new)
                : null;
        int d = index.dimension();
        byDifference = new double[d + 1];
        for (int order : orders) {
            double chance = 1;
            for (int differing = 0; differing <= d - order; differing++) {
                byDifference[differing] += chance;
                chance *= (double) (d - differing - order) / (d - differing);
            }
        }
    }

    private boolean areBits(int[] row) {
        return IntStream.range(0, row.length).allMatch(v -> index.binning(v).isBit() && row[v] <= 1);
    }

    private static long[] pack(int[] bits) {
        long[] packed = new long[Parallel.blocks(bits.length, Long.SIZE)];
        for (int v = 0; v < bits.length; v++) {
            packed[v >> 6] |= (long) bits[v] << v;
        }
        return packed;
    }

    @Override
    public double[] apply(double[] row) {
        int[] query = index.bins(row);
        double[] votes = new double[ballots.outputs()];
        if (words != null && areBits(query)) {
            long[] packed = pack(query);
            for (int i = 0; i < words.length; i++) {
                int differing = 0;
                for (int w = 0; w < packed.length; w++) {
                    differing += Long.bitCount(packed[w] ^ words[i][w]);
                }
                ballots.add(i, byDifference[differing], votes);
            }
            return votes;
        }
        double[] means = new double[orders[orders.length - 1] + 1];
        for (int i = 0; i < bins.length; i++) {
            ballots.add(i, chance(bins[i], query, means), votes);
        }
        return votes;
    }

    /** This is the ANOVA recursion on means instead of sums, which keeps every term within 0 and 1. */
    private double chance(int[] source, int[] query, double[] means) {
        Arrays.fill(means, 0);
        means[0] = 1;
        for (int v = 0; v < source.length; v++) {
            double agreement = index.binning(v).agreement(source[v], query[v]);
            for (int s = Math.min(v + 1, means.length - 1); s > 0; s--) {
                means[s] = ((v + 1 - s) * means[s] + s * agreement * means[s - 1]) / (v + 1);
            }
        }
        double sum = 0;
        for (int order : orders) {
            sum += means[order];
        }
        return sum;
    }

    @Override
    public InputSpace inputSpace() {
        return InputSpace.of(double[].class);
    }

    Archive store() {
        return new Archive()
                .put("vocabulary", index)
                .put("orders", orders)
                .put("bins", bins)
                .put("ballots", ballots);
    }

    static ParzenWindow restore(Archive archive) {
        return new ParzenWindow(
                archive.part("vocabulary"), archive.ints("orders"), archive.intMatrix("bins"), archive.part("ballots"));
    }
}
