package dev.gramian.machines.validation;

import dev.gramian.core.error.InvalidInputException;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The result of a {@link GridSearch}. The best score is a little flattered by having been chosen. It is immutable.
 *
 * @param <A> the type of the learner
 * @param <P> the type of the machine's settings
 * @param <S> the type of the score
 */
public final class Selection<A, P, S> {
    private final List<Trial<P, S>> trials;
    private final Trial<P, S> best;
    private final Metric<S> metric;
    private final A learner;

    Selection(List<Trial<P, S>> trials, Metric<S> metric, Function<Trial<P, S>, A> learner) {
        this.trials = List.copyOf(trials);
        this.metric = metric;
        double[] losses = trials.stream()
                .mapToDouble(trial -> metric.loss(trial.score()).orElse(Double.NaN))
                .toArray();
        best = IntStream.range(0, losses.length)
                .filter(c -> !Double.isNaN(losses[c]))
                .boxed()
                .min(Comparator.<Integer, Boolean>comparing(c -> !trials.get(c).converged())
                        .thenComparingDouble(c -> losses[c]))
                .map(trials::get)
                .orElseThrow(
                        () -> new InvalidInputException(
                                "The " + metric
                                        + " is undefined for every candidate. The held-out rows may lack a class that it needs, the models may give no probabilities or variances, or the memory budget may have no room for their scores."));
        this.learner = learner.apply(best);
    }

    /** {@return what the candidates were compared by} */
    public Metric<S> metric() {
        return metric;
    }

    /** {@return every candidate, by kernel and then by setting} */
    public List<Trial<P, S>> trials() {
        return trials;
    }

    /** {@return the first candidate with the best score, among those that converged if any did} */
    public Trial<P, S> best() {
        return best;
    }

    /** {@return the best candidate as a learner of raw rows, to fit to them all} */
    public A learner() {
        return learner;
    }

    @Override
    public String toString() {
        return "The best of " + trials.size() + " is " + best;
    }
}
