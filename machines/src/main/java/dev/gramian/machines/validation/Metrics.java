package dev.gramian.machines.validation;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.ProbabilisticRegressor;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;

/** Measures of how well a model knows its own uncertainty. */
public final class Metrics {
    private Metrics() {}

    /**
     * {@return the mean of minus the logarithm of the probability of each row's label} Rows whose label is none of the
     * classes are left out, so the result is empty if all are. A probability of 0 counts as the least normal double.
     *
     * @param <L> the type of the labels
     * @param labels the true labels
     * @param classes a model's classes
     * @param probabilities for each row, the probability of each class
     * @throws InvalidInputException if the counts differ, or a probability is outside 0 to 1
     */
    public static <L> OptionalDouble logLoss(List<L> labels, List<L> classes, double[][] probabilities) {
        Require.oneEach(labels.size(), probabilities.length, "prediction");
        Map<L, Integer> codes = new HashMap<>();
        classes.forEach(label -> codes.put(label, codes.size()));
        DoubleStream.Builder losses = DoubleStream.builder();
        int row = 0;
        for (L label : labels) {
            double[] own = probabilities[row++];
            Require.that(
                    own.length == classes.size(), "A row's number of probabilities", "that of the classes", own.length);
            Integer code = codes.get(label);
            if (code != null) {
                losses.add(-Math.log(Math.max(Require.between("A probability", own[code], 0, 1), Double.MIN_NORMAL)));
            }
        }
        return losses.build().average();
    }

    /**
     * {@return the share of the targets that lie within a model's {@linkplain #halfWidth 95% intervals}}
     *
     * @param <T> the type of the inputs
     * @param model the model
     * @param rows rows that it wasn't fitted to
     * @param targets their targets
     * @param execution how to run
     * @throws InvalidInputException if the counts differ, or a target isn't finite
     */
    public static <T> double coverage(
            ProbabilisticRegressor<T> model, List<? extends T> rows, double[] targets, Execution execution) {
        return RegressionScore.of(model, Dataset.<T>of(rows).withTargets(targets), execution)
                .coverage()
                .orElseThrow();
    }

    /**
     * {@return half the width of the 95% interval for a new observation, which includes the noise}
     *
     * @param model the model
     * @param variance its {@linkplain ProbabilisticRegressor#variance variance} at the observation's row
     */
    public static double halfWidth(ProbabilisticRegressor<?> model, double variance) {
        return halfWidth(variance + model.noise());
    }

    static double halfWidth(double variance) {
        return 1.959963984540054 * Math.sqrt(variance);
    }
}
