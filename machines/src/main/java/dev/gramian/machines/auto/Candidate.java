package dev.gramian.machines.auto;

import dev.gramian.core.internal.algebra.Lengths;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.machines.internal.Probabilities;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A family with the settings that did best on held-out rows.
 *
 * @param stretch the kernel's length over the median distance
 * @param setting ridge's λ, or the SVM's cost
 * @param outputs on the held-out rows
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
record Candidate(
        Family family, ColumnScaling scaling, LinearMetric metric, double stretch, double setting, double[][] outputs) {
    Candidate withOutputs(double[][] others) {
        return new Candidate(family, scaling, metric, stretch, setting, others);
    }

    /** Returns each variable's share of the mean squared distance between some rows, or zeros if they are all alike. */
    double[] relevance(List<double[]> rows) {
        double[] gains = metric.gains();
        double[] variances = Lengths.of(Vectors.ones(gains.length))
                .variances(rows.stream().map(scaling).toList());
        double[] shares = new double[rows.get(0).length];
        IntStream.range(0, gains.length)
                .forEach(k -> shares[scaling.sources()[k]] += gains[k] * gains[k] * variances[k]);
        return DoubleStream.of(shares).sum() > 0 ? Probabilities.normalise(shares) : shares;
    }
}
