package dev.gramian.machines.validation;

import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.internal.Targets;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The result of cross-validation: rows, each predicted by a model that wasn't fitted to it. It is immutable.
 *
 * <p>The scores keep a classifier's own scores and probabilities, unless those would take over a quarter of the memory budget.
 *
 * @param <P> the type of a prediction
 * @param <S> the type of the score
 */
public final class HeldOut<P, S> {
    private final Task<?, ?, P, S> task;
    private final List<Split> splits;
    /** For each prediction, its place among those of the folds in turn. */
    private final int[] order;

    private final UnaryOperator<S> kept;
    private final List<S> foldScores;
    private final S score;
    private final List<Evidence> evidence;

    HeldOut(
            Task<?, ?, P, S> task,
            List<Split> splits,
            int[] order,
            List<Task.Outcome<S>> folds,
            UnaryOperator<S> kept) {
        this.task = task;
        this.kept = kept;
        this.splits = splits;
        this.order = order;
        foldScores = folds.stream().map(Task.Outcome::score).toList();
        score = task.pool(foldScores, order);
        evidence = folds.stream().map(Task.Outcome::evidence).toList();
    }

    /** {@return the prediction for each of the {@link #rows}} */
    public List<P> predictions() {
        return task.predictions(score);
    }

    /**
     * {@return the numbers of the rows that were held out, in order} With ordinary folds that is every row once. Repeated folds
     * give a row several times. Forward folds never hold out the first rows, and no fold takes a row of weight 0.
     */
    public int[] rows() {
        return splits.stream()
                .flatMapToInt(split -> IntStream.of(split.heldOut()))
                .sorted()
                .toArray();
    }

    /** {@return the score of all those predictions together} */
    public S score() {
        return score;
    }

    /** {@return the score of each fold by itself} */
    public List<S> foldScores() {
        return foldScores;
    }

    /**
     * {@return how a metric varies between the folds, if it is defined in at least two}
     *
     * @param metric the metric
     */
    public Optional<Spread> spread(Metric<S> metric) {
        double[] values = foldScores.stream()
                .flatMapToDouble(fold -> metric.of(fold).stream())
                .toArray();
        if (values.length < 2) {
            return Optional.empty();
        }
        double mean = Targets.mean(values);
        return Optional.of(
                new Spread(mean, Vectors.spread(values, mean) / Math.sqrt(values.length - 1), values.length));
    }

    /** {@return the score on the same rows of the commonest class, or of the mean target} If the rows have times, each fold takes that from its own training rows. */
    public S baseline() {
        return task.pool(splits.stream().map(task::baseline).map(kept).toList(), order);
    }

    /** {@return the classes that some fold held out and had no training row of} That fold could only get them wrong. */
    public List<P> unlearnedClasses() {
        return splits.stream().flatMap(task::unlearned).distinct().sorted().toList();
    }

    /** {@return the evidence of each fold's fit} */
    public List<Evidence> evidence() {
        return evidence;
    }

    /** {@return whether every fold's fit converged} */
    public boolean converged() {
        return evidence.stream().allMatch(Evidence::converged);
    }

    @Override
    public String toString() {
        List<P> unlearned = unlearnedClasses();
        return score + " in " + Numbers.count(evidence.size(), "fold") + (converged() ? "" : ", NOT all converged")
                + (unlearned.isEmpty() ? "" : ", NOT validated for the classes " + Values.brief(unlearned.toString()));
    }
}
