package dev.gramian.hypernet.internal.learn;

import dev.gramian.hypernet.internal.match.BinnedRows;
import dev.gramian.hypernet.internal.match.VariableBins;
import java.util.Arrays;
import java.util.Comparator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the clause that would most raise a conjunction's gain, among those that one row meets. For one thread. */
final class ClauseSearch {
    /** A longer set would be hard to read. */
    private static final int MOST_LEVELS = 8;

    /** A clause is decisive if it explains this share of the residuals' variance. */
    private static final double DECISIVE = 0.15;

    private final BinnedRows rows;
    private final GradientSample sample;
    private final EdgeShape shape;
    private final RandomGenerator random;
    private long[] histogram = new long[0];
    private double bestGain;
    private double leastShare;
    private int bestVariable;
    private int bestCondition;
    private int @Nullable [] bestLevels;

    ClauseSearch(BinnedRows rows, GradientSample sample, EdgeShape shape, RandomGenerator random) {
        this.rows = rows;
        this.sample = sample;
        this.shape = shape;
        this.random = random;
    }

    /** Begins a search for a clause whose gain is above a floor, and that leaves some share of the sample. */
    void begin(double floor, double share) {
        bestGain = floor;
        leastShare = share;
        bestVariable = -1;
    }

    /** If the best clause so far explains much of all that is left, tries every cut of its variable. A sharp step then stays sharp. */
    void sharpen(Conjunction edge, int seed) {
        if (bestVariable >= 0 && bestGain > DECISIVE * sample.rows.length) {
            tryVariable(edge, bestVariable, seed, 0);
        }
    }

    @Nullable
    Clause best() {
        return bestVariable < 0
                ? null
                : Clause.of(rows.index(), bestVariable, bestLevels == null ? new int[] {bestCondition} : bestLevels);
    }

    /**
     * Tries the clauses on one variable.
     *
     * @param seed the row that must meet them
     * @param cuts how many of a number's cuts to draw, or 0 to try them all
     */
    void tryVariable(Conjunction edge, int variable, int seed, int cuts) {
        VariableBins binning = rows.index().binning(variable);
        int[] column = rows.bins()[variable];
        int own = column[seed];
        int missing = binning.missingBin();
        Clause earlier = edge.clauseOn(variable);
        if (own > missing || (earlier != null && (own == missing || !binning.isOrdered()))) {
            return;
        }
        int size = BinnedRows.binCount(binning);
        if (histogram.length < size) {
            histogram = new long[size];
        }
        edge.histogram(variable, histogram, size);
        if (own == missing || !binning.isOrdered()) {
            offer(histogram[own], variable, binning.conditionAt(own, 0), 0);
            if (shape.levelSets() && own < missing && missing > 2) {
                tryLevelSets(variable, own, missing);
            }
            return;
        }
        accumulate(histogram, missing);
        // With no ranges, a bound can only be tightened.
        int side = earlier == null || shape.ranges() ? -1 : rows.index().local(earlier.conditions()[0]) % 2;
        for (int k = 0; k < (cuts == 0 ? missing - 1 : missing > 1 ? cuts : 0); k++) {
            int cut = cuts == 0
                    ? k
                    : drawCut(own, edge.count() == 0 ? own : column[edge.row(random.nextInt(edge.count()))], missing);
            int above = own > cut ? 1 : 0;
            if (side < 0 || side == above) {
                offer(
                        above == 1 ? histogram[missing - 1] - histogram[cut] : histogram[cut],
                        variable,
                        2 * cut + above,
                        0);
            }
        }
    }

    private static void accumulate(long[] sums, int count) {
        for (int bin = 1; bin < count; bin++) {
            sums[bin] += sums[bin - 1];
        }
    }

    /** Draws a cut that parts the seed's bin from another row's, if one does. */
    private int drawCut(int own, int other, int missing) {
        return other == own || other == missing
                ? random.nextInt(missing - 1)
                : Math.min(own, other) + random.nextInt(Math.abs(own - other));
    }

    private boolean offer(long sum, int variable, int condition, double cost) {
        double gain = sample.gain(sum) - cost;
        double share = sample.share(sum);
        if (gain > bestGain && share >= leastShare) {
            bestGain = gain;
            bestVariable = variable;
            bestCondition = condition;
            bestLevels = null;
            return true;
        }
        return false;
    }

    /** The best set is the levels that pull hardest (Fisher, 1958). Each must gain what the luckiest would by chance. */
    private void tryLevelSets(int variable, int own, int levels) {
        int[] ranked = IntStream.concat(
                        IntStream.of(own),
                        IntStream.range(0, levels)
                                .filter(level -> level != own && histogram[level] != 0)
                                .boxed()
                                .sorted(Comparator.comparingDouble(level -> -sample.pull(histogram[level])))
                                .mapToInt(Integer::intValue))
                .toArray();
        long sum = histogram[own];
        for (int size = 2; size < ranked.length && size <= MOST_LEVELS; size++) {
            sum += histogram[ranked[size - 1]];
            if (offer(sum, variable, own, 2 * StrictMath.log(levels) * (size - 1))) {
                bestLevels = Arrays.copyOf(ranked, size);
            }
        }
    }
}
