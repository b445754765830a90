package dev.gramian.machines.validation;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.RowErrors;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.internal.Folds;
import dev.gramian.machines.internal.smo.WarmStart;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/**
 * Cross-validation over shuffled folds. For classes the folds are stratified: each class is dealt out as evenly as its
 * size allows. Instances are immutable.
 */
public final class CrossValidation {
    private final OptionalInt folds;
    private final long seed;

    private CrossValidation(OptionalInt folds, long seed) {
        this.folds = folds;
        this.seed = seed;
    }

    /**
     * {@return cross-validation in some folds}
     *
     * @param folds at least 2, and at most the number of rows
     * @throws InvalidInputException if there are fewer than 2
     */
    public static CrossValidation of(int folds) {
        return new CrossValidation(OptionalInt.of(Require.atLeast("The number of folds", folds, 2)), 0);
    }

    /** {@return cross-validation with one fold for each row} */
    public static CrossValidation leaveOneOut() {
        return new CrossValidation(OptionalInt.empty(), 0);
    }

    /**
     * {@return this cross-validation with another seed for its folds}
     *
     * @param seed 0 by default
     */
    public CrossValidation withSeed(long seed) {
        return new CrossValidation(folds, seed);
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
        return run(Task.<T, L>ofLabels(rows.size(), labels, execution), learner, new ArrayList<>(rows), execution);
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
        return run(Task.<T>ofTargets(rows.size(), targets, execution), learner, new ArrayList<>(rows), execution);
    }

    private <A, T, P, S> HeldOut<P, S> run(Task<A, T, P, S> task, A learner, List<T> rows, Execution execution) {
        Folds dealt = deal(task.strata(), rows.size());
        List<P> predictions = new ArrayList<>(Collections.nCopies(rows.size(), null));
        List<Evidence> evidence = new ArrayList<>();
        WarmStart start = new WarmStart();
        ProgressMeter meter = new ProgressMeter(execution, "Cross-validating", dealt.count());
        for (int fold = 0; fold < dealt.count(); fold++) {
            int[] held = dealt.held(fold);
            evidence.add(RowErrors.located(
                    "In its own numbering of rows, fold",
                    fold,
                    dealt.training(fold),
                    training -> task.run(learner, rows, training, held, start, predictions)));
            meter.advance(1);
        }
        return new HeldOut<>(predictions, task.score().apply(predictions), evidence);
    }

    Folds deal(int[][] strata, int rows) {
        return Folds.deal(strata, folds.orElse(Math.max(2, rows)), seed);
    }
}
