package dev.gramian.machines.validation;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.RowErrors;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.internal.Folds;
import dev.gramian.machines.internal.Labels;
import dev.gramian.machines.internal.Targets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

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
        List<T> inputs = new ArrayList<>(rows);
        List<L> truth = new ArrayList<>(labels);
        Execution quiet = ProgressMeter.silence(execution);
        return run(
                new Labels<>(rows.size(), truth).rowsByClass(),
                execution,
                predictions -> ClassificationScore.of(truth, predictions),
                (training, held) -> {
                    Classifier<T, L> model =
                            learner.fit(Folds.pick(inputs, training), Folds.pick(truth, training), quiet);
                    return new Fold<>(model.predictAll(Folds.pick(inputs, held), quiet), model.evidence());
                });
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
        List<T> inputs = new ArrayList<>(rows);
        double[] truth = Targets.checked(rows.size(), targets, "target");
        Execution quiet = ProgressMeter.silence(execution);
        Function<List<Double>, RegressionScore> score = predictions -> RegressionScore.of(
                truth, predictions.stream().mapToDouble(Double::doubleValue).toArray());
        return run(new int[][] {IntStream.range(0, truth.length).toArray()}, execution, score, (training, held) -> {
            Regressor<T> model = learner.fit(
                    Folds.pick(inputs, training),
                    Arrays.stream(training).mapToDouble(row -> truth[row]).toArray(),
                    quiet);
            return new Fold<>(
                    Arrays.stream(model.predictAll(Folds.pick(inputs, held), quiet))
                            .boxed()
                            .toList(),
                    model.evidence());
        });
    }

    private record Fold<P>(List<P> predictions, Evidence evidence) {}

    private <P, S> HeldOut<P, S> run(
            int[][] strata, Execution execution, Function<List<P>, S> score, BiFunction<int[], int[], Fold<P>> fit) {
        Folds dealt = deal(strata);
        List<P> predictions = new ArrayList<>(Collections.nCopies(dealt.rows(), null));
        List<Evidence> evidence = new ArrayList<>();
        ProgressMeter meter = new ProgressMeter(execution, "Cross-validating", dealt.count());
        for (int fold = 0; fold < dealt.count(); fold++) {
            int[] held = dealt.held(fold);
            int[] training = dealt.training(fold);
            Fold<P> result = RowErrors.located(
                    "In its own numbering of rows, fold", fold, training, rows -> fit.apply(rows, held));
            for (int k = 0; k < held.length; k++) {
                predictions.set(held[k], result.predictions().get(k));
            }
            evidence.add(result.evidence());
            meter.advance(1);
        }
        return new HeldOut<>(predictions, score.apply(predictions), evidence);
    }

    Folds deal(int[][] strata) {
        int n = Arrays.stream(strata).mapToInt(stratum -> stratum.length).sum();
        return Folds.deal(strata, folds.orElse(Math.max(2, n)), seed);
    }
}
