package dev.gramian.machines.validation;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Subset;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.internal.Labels;
import dev.gramian.machines.internal.smo.WarmStart;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Classification or regression on a data set. It holds all that differs between the two, so that they share the {@link FoldRunner}.
 *
 * @param <A> the type of the learner
 * @param <T> the type of the learner's inputs
 * @param <P> the type of a prediction
 * @param <S> the type of the score
 */
interface Task<A, T, P, S> {
    /** One fit, and its score on the held-out rows. */
    record Outcome<S>(S score, Evidence evidence) {}

    /** Fits a learner to the training side of a split of some prepared rows, and scores it on the other side. */
    Outcome<S> run(A learner, List<T> rows, Split split, WarmStart start, Execution execution);

    /** A fold's own commonest class tends to be the rarest in its held-out rows, so all the rows choose, unless they have times. */
    S baseline(Split split);

    /** Joins the scores of some folds, and puts their rows in a given order. */
    S pool(List<S> folds, int[] order);

    List<P> predictions(S score);

    /** Returns how many numbers a score keeps for each row that {@link #trim} would drop. */
    default double scoresPerRow() {
        return 0;
    }

    default S trim(S score) {
        return score;
    }

    /** Returns the held-out classes that the training side lacks. */
    default Stream<P> unlearned(Split split) {
        return Stream.empty();
    }

    record Classes<T, L extends Comparable<? super L>>(Dataset.Labeled<?, L> data)
            implements Task<ClassificationLearner<T>, T, L, ClassificationScore> {
        public Classes {
            Labels.requireTwo(new HashSet<>(data.labels()));
        }

        @Override
        public double scoresPerRow() {
            return data.classTotals().size();
        }

        @Override
        public ClassificationScore trim(ClassificationScore score) {
            return score.with(Map.of(), Map.of());
        }

        @Override
        public Outcome<ClassificationScore> run(
                ClassificationLearner<T> learner, List<T> rows, Split split, WarmStart start, Execution execution) {
            Dataset.Labeled<T, L> all = data.withRows(rows);
            Dataset.Labeled<T, L> training =
                    all.select(split.training()).withLabels(start.pick(data.labels(), split.training()));
            Dataset.Labeled<T, L> held = all.select(split.heldOut());
            L first = training.labels().get(0);
            if (training.labels().stream().allMatch(first::equals)) {
                // No learner takes one class, and there is only one thing that it could predict.
                Map<Object, double[]> certain = Map.of(first, Vectors.ones(held.rowCount()));
                return new Outcome<>(
                        ClassificationScore.ofBaseline(training, held).with(certain, certain), Evidence.of(true, 0, 0));
            }
            Classifier<T, L> model = learner.fit(training, execution);
            return new Outcome<>(ClassificationScore.of(model, held, execution), model.evidence());
        }

        @Override
        public ClassificationScore baseline(Split split) {
            return ClassificationScore.ofBaseline(
                    data.times().isPresent() ? data.select(split.training()) : data, data.select(split.heldOut()));
        }

        @Override
        public ClassificationScore pool(List<ClassificationScore> folds, int[] order) {
            return ClassificationScore.pool(folds, order);
        }

        @Override
        @SuppressWarnings("unchecked") // A classifier of these labels made them.
        public List<L> predictions(ClassificationScore score) {
            return (List<L>) score.predictions();
        }

        @Override
        public Stream<L> unlearned(Split split) {
            Set<L> learned = new HashSet<>(Subset.of(data.labels(), split.training()));
            return Subset.of(data.labels(), split.heldOut()).stream().filter(label -> !learned.contains(label));
        }
    }

    record Quantities<T>(Dataset.Numeric<?> data) implements Task<RegressionLearner<T>, T, Double, RegressionScore> {
        @Override
        public Outcome<RegressionScore> run(
                RegressionLearner<T> learner, List<T> rows, Split split, WarmStart start, Execution execution) {
            Dataset.Numeric<T> all = data.withRows(rows);
            Regressor<T> model = learner.fit(all.select(split.training()), execution);
            return new Outcome<>(RegressionScore.of(model, all.select(split.heldOut()), execution), model.evidence());
        }

        @Override
        public RegressionScore baseline(Split split) {
            return RegressionScore.ofBaseline(
                    data.times().isPresent() ? data.select(split.training()) : data, data.select(split.heldOut()));
        }

        @Override
        public RegressionScore pool(List<RegressionScore> folds, int[] order) {
            return RegressionScore.pool(folds, order);
        }

        @Override
        public List<Double> predictions(RegressionScore score) {
            return DoubleStream.of(score.predictions()).boxed().toList();
        }
    }
}
