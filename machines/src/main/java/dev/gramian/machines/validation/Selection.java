package dev.gramian.machines.validation;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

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
    private final A learner;

    Selection(List<Trial<P, S>> trials, ToDoubleFunction<S> error, Function<Trial<P, S>, A> learner) {
        this.trials = List.copyOf(trials);
        best = Collections.min(
                trials,
                Comparator.<Trial<P, S>, Boolean>comparing(trial -> !trial.converged())
                        .thenComparingDouble(trial -> error.applyAsDouble(trial.score())));
        this.learner = learner.apply(best);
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
