package dev.gramian.machines.auto;

import java.util.List;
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

    /** Says whether a blend is better than another by the metric that the user gave, if there is one. */
    boolean isBetter(Blend blend, Blend other, List<double[][]> outputs, Rows held);
}
