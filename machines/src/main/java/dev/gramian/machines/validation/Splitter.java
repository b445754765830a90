package dev.gramian.machines.validation;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.Dataset;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts a data set into the folds of a cross-validation. A lambda makes one of your own. */
@FunctionalInterface
public interface Splitter {
    /**
     * {@return the folds}
     *
     * @param data the rows
     * @param seed for whatever is random
     * @throws InvalidInputException if the rows, groups or times are too few
     */
    List<Split> split(Dataset<?> data, long seed);

    /**
     * {@return the folds that suit the data} They are {@linkplain #forward forward} if it has times, else {@linkplain #byGroup by
     * group} if it has groups, and else {@linkplain #stratified stratified}.
     *
     * @param folds at least 2
     */
    static Splitter kFold(int folds) {
        Folds.requireCount(folds);
        return (data, seed) -> Folds.suiting(data, folds, seed);
    }

    /**
     * {@return the folds of {@link #kFold}, or as many as the data allows} That is none if nothing can be held out. If groups and times together leave nothing to train on, it goes by the groups alone.
     *
     * @param folds at least 2
     */
    static Splitter atMost(int folds) {
        Folds.requireCount(folds);
        return (data, seed) -> Folds.atMost(data, folds, seed);
    }

    /**
     * {@return random folds of equal size, whatever the classes, groups and times}
     *
     * @param folds at least 2
     */
    static Splitter shuffled(int folds) {
        Folds.requireCount(folds);
        return (data, seed) -> Folds.dealt(new int[data.rowCount()], folds, seed);
    }

    /**
     * {@return random folds among which each class is dealt evenly, whatever the groups and times} With no classes they are
     * shuffled.
     *
     * @param folds at least 2
     */
    static Splitter stratified(int folds) {
        Folds.requireCount(folds);
        return (data, seed) -> Folds.dealt(Folds.strata(data), folds, seed);
    }

    /**
     * {@return folds that keep each group whole} Their sizes and classes are as even as the groups allow.
     *
     * @param folds at least 2, and at most the number of groups
     */
    static Splitter byGroup(int folds) {
        Folds.requireCount(folds);
        return (data, seed) -> Folds.byGroup(data, folds, seed);
    }

    /**
     * {@return folds that train on the past and hold out what comes next} The rows are cut, in order of time, into one block more
     * than there are folds. Each block but the first is held out in turn, and predicted from all those before it.
     *
     * <p>Rows of one time stay in one block. With no times, the rows are taken in their own order. With groups, a fold doesn't
     * train on the earlier rows of a group that it holds out.
     *
     * @param folds at least 1, and fewer than the distinct times
     */
    static Splitter forward(int folds) {
        Require.atLeast("The number of folds", folds, 1);
        return (data, seed) -> Folds.forward(data, folds);
    }

    /** {@return one fold for each row or, if the data has groups, for each group} It takes no notice of times. */
    static Splitter leaveOneOut() {
        return (data, seed) -> Folds.leaveOneOut(data, seed);
    }

    /**
     * {@return these folds several times over, each time with the next seed}
     *
     * @param times at least 1
     */
    default Splitter repeated(int times) {
        Require.atLeast("The number of repeats", times, 1);
        return (data, seed) -> IntStream.range(0, times)
                .boxed()
                .flatMap(repeat -> split(data, seed + repeat).stream())
                .toList();
    }
}
