package dev.gramian.machines.validation;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.internal.Folds;
import dev.gramian.machines.internal.Labels;
import dev.gramian.machines.internal.smo.WarmStart;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Classification or regression on known answers. It holds all that differs between the two, so that they share the loops
 * over the folds.
 *
 * @param <A> the type of the learner
 * @param <T> the type of the inputs
 * @param <P> the type of a prediction
 * @param <S> the type of the score
 * @param strata the groups of rows that are each spread evenly over the folds
 * @param score scores one prediction for each row
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
record Task<A, T, P, S>(int[][] strata, Fitter<A, T, P> fitter, Function<List<P>, S> score) {
    /** Fits a learner to the rows with some numbers, and predicts the rows with some others. */
    @FunctionalInterface
    interface Fitter<A, T, P> {
        Outcome<P> fit(A learner, List<T> rows, int[] training, int[] held, WarmStart start);
    }

    record Outcome<P>(List<P> predictions, Evidence evidence) {}

    static <T, L extends Comparable<? super L>> Task<ClassificationLearner<T>, T, L, ClassificationScore> ofLabels(
            int count, List<L> labels, Execution execution) {
        List<L> truth = new ArrayList<>(labels);
        Execution quiet = ProgressMeter.silence(execution);
        return new Task<>(
                new Labels<>(count, truth).rowsByClass(),
                (learner, rows, training, held, start) -> {
                    Classifier<T, L> model =
                            learner.fit(Folds.pick(rows, training), start.pick(truth, training), quiet);
                    return new Outcome<>(model.predictAll(Folds.pick(rows, held), quiet), model.evidence());
                },
                predictions -> ClassificationScore.of(truth, predictions));
    }

    static <T> Task<RegressionLearner<T>, T, Double, RegressionScore> ofTargets(
            int count, double[] targets, Execution execution) {
        double[] truth = Require.finiteEach(count, targets, "target");
        Execution quiet = ProgressMeter.silence(execution);
        return new Task<>(
                new int[][] {IntStream.range(0, count).toArray()},
                (learner, rows, training, held, start) -> {
                    double[] known = IntStream.of(training)
                            .mapToDouble(row -> truth[row])
                            .toArray();
                    Regressor<T> model = learner.fit(Folds.pick(rows, training), known, quiet);
                    double[] predicted = model.predictAll(Folds.pick(rows, held), quiet);
                    return new Outcome<>(DoubleStream.of(predicted).boxed().toList(), model.evidence());
                },
                predictions -> RegressionScore.of(
                        truth,
                        predictions.stream().mapToDouble(Double::doubleValue).toArray()));
    }

    /** Fits one fold, and writes its predictions at the places of its held-out rows. */
    Evidence run(A learner, List<T> rows, int[] training, int[] held, WarmStart start, List<P> predictions) {
        Outcome<P> outcome = fitter.fit(learner, rows, training, held, start);
        for (int k = 0; k < held.length; k++) {
            predictions.set(held[k], outcome.predictions.get(k));
        }
        return outcome.evidence;
    }
}
