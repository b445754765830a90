package dev.gramian.hypernet.rules;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.hypernet.internal.learn.NetworkSettings;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.internal.Labels;
import dev.gramian.machines.internal.MixedRows;
import dev.gramian.machines.variable.Variable;
import java.util.Arrays;
import java.util.List;

/**
 * A hypernetwork that learns, for classes or for numbers. It grows labelled edges from the rows that it fits worst, and adds them by gradient boosting. Held-out rows say when to stop, so the defaults need no tuning. With {@link #withMaxEdges} it finds a few rules that a person can read.
 *
 * <p>A row may hold numbers, bits, categories and missing values, as {@link Variable} describes. Scaling makes no difference, and nor does the scale of the rows' weights. The same seed gives the same model at any thread count. Instances are immutable.
 */
public final class HypernetLearner implements ClassificationLearner<double[]>, RegressionLearner<double[]> {
    private final NetworkSettings settings;

    private HypernetLearner(NetworkSettings settings) {
        this.settings = settings;
    }

    /** {@return the learner for rows of numbers, which its rules call {@code x0}, {@code x1} and so on} */
    public static HypernetLearner of() {
        return new HypernetLearner(NetworkSettings.DEFAULTS);
    }

    /**
     * {@return the learner for rows of named numbers and categories}
     *
     * @param variables one for each value of a row
     * @throws InvalidInputException if there are none
     */
    public static HypernetLearner of(List<Variable> variables) {
        return new HypernetLearner(NetworkSettings.DEFAULTS.withVariables(variables));
    }

    /**
     * {@return this learner with the orders that an edge may have} By default they are 1 to 16, or 1 to 4 in a model of at most 100 edges. An order above the
     * number of variables that vary is lowered to it.
     *
     * @param orders each from 1 to the number of variables
     * @throws InvalidInputException if there are none, or one is below 1
     */
    public HypernetLearner withOrders(int... orders) {
        return new HypernetLearner(settings.withOrders(orders));
    }

    /**
     * {@return this learner with another limit on the edges} By default it is 10,000, and 1500 more for each class
     * beyond the tenth, up to 50,000.
     *
     * <p>Under a lower limit it learns the large model first, and then finds the edges that imitate it best. Up to 100 edges
     * are kept short, and may bound a number on both sides, unless {@link #withOrders} is given without {@link #withLevelSets}.
     *
     * @param edges at least 1
     * @throws InvalidInputException if it is less
     */
    public HypernetLearner withMaxEdges(int edges) {
        return new HypernetLearner(settings.withEdges(edges));
    }

    /**
     * {@return this learner with conditions that may admit several levels of a category} They are used in models of at most
     * 100 edges. Code that reads such a {@link Condition} must ask for its {@link Condition#levels levels}, since it has no one value.
     */
    public HypernetLearner withLevelSets() {
        return new HypernetLearner(settings.withLevelSets());
    }

    /**
     * {@return this learner with another seed}
     *
     * @param seed 0 by default
     */
    public HypernetLearner withSeed(long seed) {
        return new HypernetLearner(settings.withSeed(seed));
    }

    /**
     * {@return a classifier with these settings that learns from a stream, and remembers at most 2000 rows}
     *
     * @param <L> the type of the labels
     * @param classes all the classes that may come, at least two
     * @param forgetting the share of its weight that each row loses when another comes, from 0 to below 1
     * @throws InvalidInputException if the classes or the rate are unfit
     */
    public <L extends Comparable<? super L>> OnlineHypernet<L> online(List<L> classes, double forgetting) {
        return online(classes, forgetting, StreamMemory.CAPACITY, Execution.defaults());
    }

    /**
     * {@return a classifier with these settings that learns from a stream}
     *
     * @param <L> the type of the labels
     * @param classes all the classes that may come, at least two
     * @param forgetting the share of its weight that each row loses when another comes, from 0 to below 1
     * @param capacity the most rows to remember, at least 2
     * @param execution how to run
     * @throws InvalidInputException if the classes, the rate or the capacity are unfit
     */
    public <L extends Comparable<? super L>> OnlineHypernet<L> online(
            List<L> classes, double forgetting, int capacity, Execution execution) {
        Require.atLeast("The number of classes", classes.size(), 2);
        return new OnlineHypernet<>(
                new Labels<>(classes.size(), classes).classes(),
                new StreamMemory<>(settings, forgetting, capacity, execution));
    }

    /**
     * {@return a regressor with these settings that learns from a stream, and remembers at most 2000 rows}
     *
     * @param forgetting the share of its weight that each row loses when another comes, from 0 to below 1
     * @throws InvalidInputException if the rate is unfit
     */
    public OnlineHypernetRegressor onlineRegressor(double forgetting) {
        return onlineRegressor(forgetting, StreamMemory.CAPACITY, Execution.defaults());
    }

    /**
     * {@return a regressor with these settings that learns from a stream}
     *
     * @param forgetting the share of its weight that each row loses when another comes, from 0 to below 1
     * @param capacity the most rows to remember, at least 2
     * @param execution how to run
     * @throws InvalidInputException if the rate or the capacity is unfit
     */
    public OnlineHypernetRegressor onlineRegressor(double forgetting, int capacity, Execution execution) {
        return new OnlineHypernetRegressor(new StreamMemory<>(settings, forgetting, capacity, execution));
    }

    @Override
    public <L extends Comparable<? super L>> HypernetClassifier<L> fit(List<? extends double[]> rows, List<L> labels) {
        return fit(rows, labels, Execution.defaults());
    }

    @Override
    public <L extends Comparable<? super L>> HypernetClassifier<L> fit(
            List<? extends double[]> rows, List<L> labels, Execution execution) {
        return fit(Dataset.of(rows, labels), execution);
    }

    @Override
    public <L extends Comparable<? super L>> HypernetClassifier<L> fit(Dataset.Labeled<? extends double[], L> data) {
        return fit(data, Execution.defaults());
    }

    @Override
    public <L extends Comparable<? super L>> HypernetClassifier<L> fit(
            Dataset.Labeled<? extends double[], L> data, Execution execution) {
        Dataset.Labeled<? extends double[], L> counted = data.withoutZeroWeights();
        Labels<L> coded = new Labels<>(counted.rowCount(), counted.labels());
        NetworkSettings known = settingsFor(counted);
        return HypernetClassifier.learn(
                coded.classes(), checked(known, counted), coded.codes(), known, false, execution);
    }

    @Override
    public HypernetRegressor fit(List<? extends double[]> rows, double[] targets) {
        return fit(rows, targets, Execution.defaults());
    }

    @Override
    public HypernetRegressor fit(List<? extends double[]> rows, double[] targets, Execution execution) {
        return fit(Dataset.of(rows, targets), execution);
    }

    @Override
    public HypernetRegressor fit(Dataset.Numeric<? extends double[]> data) {
        return fit(data, Execution.defaults());
    }

    @Override
    public HypernetRegressor fit(Dataset.Numeric<? extends double[]> data, Execution execution) {
        Dataset.Numeric<? extends double[]> counted = data.withoutZeroWeights();
        NetworkSettings known = settingsFor(counted);
        return HypernetRegressor.learn(checked(known, counted), counted.targets(), known, false, execution);
    }

    private NetworkSettings settingsFor(Dataset<? extends double[]> data) {
        return settings.withVariables(
                MixedRows.orNumbers(settings.variables(), data.rows().get(0)));
    }

    private static Dataset<double[]> checked(NetworkSettings known, Dataset<? extends double[]> data) {
        return data.withRows(Arrays.asList(MixedRows.checked(known.variables(), data.rows())));
    }
}
