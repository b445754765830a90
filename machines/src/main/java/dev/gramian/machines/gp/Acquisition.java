package dev.gramian.machines.gp;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.ProbabilisticRegressor;
import dev.gramian.machines.internal.Labels;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How much a row is worth trying next in Bayesian optimisation, from a model's mean and uncertainty there. The higher, the more. A
 * lambda makes one of your own.
 */
@FunctionalInterface
public interface Acquisition {
    /**
     * {@return the worth of a row}
     *
     * @param mean the model's prediction
     * @param deviation the standard deviation of the function's value, without the noise
     */
    double value(double mean, double deviation);

    /**
     * {@return for a search for the least value, the expected amount by which a row falls below the best so far}
     *
     * @param best the least value so far
     */
    static Acquisition expectedImprovementBelow(double best) {
        Require.finite("The best value", best);
        return (mean, deviation) -> Normal.expectedExcess(best - mean, deviation);
    }

    /**
     * {@return for a search for the greatest value, the expected amount by which a row exceeds the best so far}
     *
     * @param best the greatest value so far
     */
    static Acquisition expectedImprovementAbove(double best) {
        Require.finite("The best value", best);
        return (mean, deviation) -> Normal.expectedExcess(mean - best, deviation);
    }

    /**
     * {@return for a search for the greatest value, the mean plus some standard deviations} To search for the least, negate the targets.
     *
     * @param deviations at least 0; 2 is usual, and more explores more
     */
    static Acquisition upperConfidenceBound(double deviations) {
        Require.nonNegative("The number of deviations", deviations);
        return (mean, deviation) -> mean + deviations * deviation;
    }

    /**
     * {@return the worth of each of some rows, computed with the default execution}
     *
     * @param <T> the type of the inputs
     * @param model such as a Gaussian process
     * @param rows the candidates
     */
    default <T> double[] values(ProbabilisticRegressor<T> model, List<? extends T> rows) {
        return values(model, rows, Execution.defaults());
    }

    /**
     * {@return the worth of each of some rows}
     *
     * @param <T> the type of the inputs
     * @param model such as a Gaussian process
     * @param rows the candidates
     * @param execution how to run
     */
    default <T> double[] values(ProbabilisticRegressor<T> model, List<? extends T> rows, Execution execution) {
        double[] means = model.predictAll(rows, execution);
        double[] variances = model.varianceAll(rows, execution);
        return IntStream.range(0, means.length)
                .mapToDouble(row -> value(means[row], Math.sqrt(variances[row])))
                .toArray();
    }

    /**
     * {@return the first of the candidates that are worth most}
     *
     * @param <T> the type of the inputs
     * @param model such as a Gaussian process
     * @param candidates at least one
     */
    default <T> T best(ProbabilisticRegressor<T> model, List<? extends T> candidates) {
        Require.atLeast("The number of candidates", candidates.size(), 1);
        return Labels.best(candidates, Require.finiteEach(candidates.size(), values(model, candidates), "worth"));
    }
}
