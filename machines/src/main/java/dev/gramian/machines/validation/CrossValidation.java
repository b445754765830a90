package dev.gramian.machines.validation;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Subset;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.RegressionLearner;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;

/**
 * Measures a learner on rows that it wasn't fitted to. Instances are immutable.
 */
public final class CrossValidation {
    private final Splitter splitter;
    private final long seed;

    private CrossValidation(Splitter splitter, long seed) {
        this.splitter = splitter;
        this.seed = seed;
    }

    /**
     * {@return cross-validation in the {@linkplain Splitter#kFold folds that suit the data}}
     *
     * @param folds at least 2, and at most the number of rows
     * @throws InvalidInputException if there are fewer than 2
     */
    public static CrossValidation of(int folds) {
        return of(Splitter.kFold(folds));
    }

    /**
     * {@return cross-validation in the folds of a splitter}
     *
     * @param splitter cuts the data
     */
    public static CrossValidation of(Splitter splitter) {
        return new CrossValidation(Objects.requireNonNull(splitter, "splitter"), 0);
    }

    /** {@return cross-validation with one fold for each row or, if there are groups, for each group} */
    public static CrossValidation leaveOneOut() {
        return of(Splitter.leaveOneOut());
    }

    /**
     * {@return this cross-validation with another seed for its folds}
     *
     * @param seed 0 by default
     */
    public CrossValidation withSeed(long seed) {
        return new CrossValidation(splitter, seed);
    }

    /**
     * {@return the held-out classes, computed with the default execution}
     *
     * @param <T> the type of the inputs
     * @param <L> the type of the labels
     * @param learner fitted once for each fold
     * @param rows the inputs
     * @param labels one for each row
     */
    public <T, L extends Comparable<? super L>> HeldOut<L, ClassificationScore> evaluate(
            ClassificationLearner<T> learner, List<? extends T> rows, List<L> labels) {
        return evaluate(learner, rows, labels, Execution.defaults());
    }

    /**
     * {@return the held-out classes}
     *
     * @param <T> the type of the inputs
     * @param <L> the type of the labels
     * @param learner fitted once for each fold
     * @param rows the inputs
     * @param labels one for each row
     * @param execution how to run
     * @throws InvalidInputException if there are more folds than rows, or a fold can't be fitted
     */
    public <T, L extends Comparable<? super L>> HeldOut<L, ClassificationScore> evaluate(
            ClassificationLearner<T> learner, List<? extends T> rows, List<L> labels, Execution execution) {
        return evaluate(learner, Dataset.of(rows, labels), execution);
    }

    /**
     * {@return the held-out classes, computed with the default execution}
     *
     * @param <T> the type of the inputs
     * @param <L> the type of the labels
     * @param learner fitted once for each fold
     * @param data the rows, whose weights count in both the fits and the scores
     */
    public <T, L extends Comparable<? super L>> HeldOut<L, ClassificationScore> evaluate(
            ClassificationLearner<T> learner, Dataset.Labeled<? extends T, L> data) {
        return evaluate(learner, data, Execution.defaults());
    }

    /**
     * {@return the held-out classes}
     *
     * @param <T> the type of the inputs
     * @param <L> the type of the labels
     * @param learner fitted once for each fold
     * @param data the rows, whose weights count in both the fits and the scores
     * @param execution how to run
     * @throws InvalidInputException if the data can't be split, or a fold can't be fitted
     */
    public <T, L extends Comparable<? super L>> HeldOut<L, ClassificationScore> evaluate(
            ClassificationLearner<T> learner, Dataset.Labeled<? extends T, L> data, Execution execution) {
        return run(new Task.Classes<T, L>(data), learner, data, execution);
    }

    /**
     * {@return the held-out numbers, computed with the default execution}
     *
     * @param <T> the type of the inputs
     * @param learner fitted once for each fold
     * @param rows the inputs
     * @param targets one for each row
     */
    public <T> HeldOut<Double, RegressionScore> evaluate(
            RegressionLearner<T> learner, List<? extends T> rows, double[] targets) {
        return evaluate(learner, rows, targets, Execution.defaults());
    }

    /**
     * {@return the held-out numbers}
     *
     * @param <T> the type of the inputs
     * @param learner fitted once for each fold
     * @param rows the inputs
     * @param targets one for each row
     * @param execution how to run
     * @throws InvalidInputException if there are more folds than rows, or a fold can't be fitted
     */
    public <T> HeldOut<Double, RegressionScore> evaluate(
            RegressionLearner<T> learner, List<? extends T> rows, double[] targets, Execution execution) {
        return evaluate(learner, Dataset.of(rows, targets), execution);
    }

    /**
     * {@return the held-out numbers, computed with the default execution}
     *
     * @param <T> the type of the inputs
     * @param learner fitted once for each fold
     * @param data the rows, whose weights count in both the fits and the scores
     */
    public <T> HeldOut<Double, RegressionScore> evaluate(
            RegressionLearner<T> learner, Dataset.Numeric<? extends T> data) {
        return evaluate(learner, data, Execution.defaults());
    }

    /**
     * {@return the held-out numbers}
     *
     * @param <T> the type of the inputs
     * @param learner fitted once for each fold
     * @param data the rows, whose weights count in both the fits and the scores
     * @param execution how to run
     * @throws InvalidInputException if the data can't be split, or a fold can't be fitted
     */
    public <T> HeldOut<Double, RegressionScore> evaluate(
            RegressionLearner<T> learner, Dataset.Numeric<? extends T> data, Execution execution) {
        return run(new Task.Quantities<T>(data), learner, data, execution);
    }

    private <A, T, P, S> HeldOut<P, S> run(
            Task<A, T, P, S> task, A learner, Dataset<? extends T> data, Execution execution) {
        Objects.requireNonNull(learner, "learner");
        FoldRunner.Candidates<A, T> only =
                new FoldRunner.Candidates<>(Subset.<T>frozen(data.rows()), 1, c -> learner, 1);
        return FoldRunner.run(task, splits(data), split -> only, "Cross-validating", execution)
                .get(0);
    }

    /**
     * {@return the folds that a data set is cut into} Rows of weight 0 are in none, and a fold that has no others on one side is left out.
     *
     * @param data the rows
     * @throws InvalidInputException if they can't be split
     */
    public List<Split> splits(Dataset<?> data) {
        List<Split> given = Subset.frozen(splitter.split(data, seed));
        double[] weights = data.weights();
        for (Split split : given) {
            Require.that(
                    split.lastRow() < data.rowCount(),
                    "A row's number in a split",
                    "below the number of rows, " + data.rowCount(),
                    split.lastRow());
        }
        List<Split> splits = DoubleStream.of(weights).allMatch(weight -> weight > 0)
                ? given
                : given.stream()
                        .flatMap(split -> split.only(row -> weights[row] > 0).stream())
                        .toList();
        if (splits.isEmpty()) {
            throw new InvalidInputException("There are no folds: nothing can be held out of " + data + ".");
        }
        return splits;
    }
}
