package dev.gramian.machines.auto;

import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.machines.internal.Labels;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** What is to be predicted, as the search sees it. A machine's outputs are given row by row. */
interface Response {
    /** Some rows, with the weights that make them stand for those that they were drawn from. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
    record Rows(int[] numbers, double[] weights) {
        static Rows join(List<Rows> parts) {
            return new Rows(
                    parts.stream()
                            .flatMapToInt(part -> IntStream.of(part.numbers))
                            .toArray(),
                    parts.stream()
                            .flatMapToDouble(part -> DoubleStream.of(part.weights))
                            .toArray());
        }
    }

    /**
     * How to join some machines' outputs.
     *
     * @param weights for each machine, one weight, or one for each of its outputs
     * @param shares each machine's share of the whole
     * @param intercepts one for each class, or none
     * @param loss on the held-out rows, as a mean
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
    record Blend(double[][] weights, double[] shares, double[] intercepts, double loss) {
        /** Returns this blend of one machine as one of several, in which the others have no weight. */
        Blend among(int place, int count) {
            return new Blend(
                    IntStream.range(0, count)
                            .mapToObj(j -> j == place ? weights[0] : new double[weights[0].length])
                            .toArray(double[][]::new),
                    IntStream.range(0, count)
                            .mapToDouble(j -> j == place ? 1 : 0)
                            .toArray(),
                    intercepts,
                    loss);
        }
    }

    /** Returns ridge's targets on some rows, one array for each output. */
    double[][] targets(int[] rows);

    /** Returns the targets that a metric is learned from. */
    double[][] metricTargets(int[] rows);

    /** Returns the class of each row, or none. */
    int[] codes();

    /** Returns what one machine's settings are compared by. */
    double loss(double[][] outputs, Rows held);

    Blend blend(List<double[][]> outputs, Rows held);

    /** Returns the held-out loss of a constant prediction, in a blend's terms, given the weights of all the rows. */
    double constantLoss(Rows held, double[] weights);

    /** Says whether a blend is better than another by the metric that the user gave, if there is one. */
    boolean isBetter(Blend blend, Blend other, List<double[][]> outputs, Rows held);

    /** Draws at most some of the rows. Rare classes keep all of theirs, and the weights of the others make up for those that are dropped. */
    default Rows thinned(Rows rows, int most, long seed) {
        int[] codes = IntStream.of(rows.numbers)
                .map(row -> codes().length == 0 ? 0 : codes()[row])
                .toArray();
        int[][] strata = Labels.rowsByCode(codes, IntStream.of(codes).max().orElseThrow() + 1);
        Arrays.sort(strata, Comparator.comparingInt(stratum -> stratum.length));
        double[] factors = new double[codes.length];
        RandomGenerator random = RandomDraws.stream(seed, most);
        for (int s = 0, left = most; s < strata.length; s++) {
            int count = Math.min(strata[s].length, Math.max(1, left / (strata.length - s)));
            for (int place : RandomDraws.subset(strata[s], count, random)) {
                factors[place] = (double) strata[s].length / count;
            }
            left -= count;
        }
        int[] kept = IntStream.range(0, codes.length)
                .filter(place -> factors[place] > 0)
                .toArray();
        return new Rows(
                IntStream.of(kept).map(place -> rows.numbers[place]).toArray(),
                IntStream.of(kept)
                        .mapToDouble(place -> factors[place] * rows.weights[place])
                        .toArray());
    }
}
