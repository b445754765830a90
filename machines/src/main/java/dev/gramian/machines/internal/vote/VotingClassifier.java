package dev.gramian.machines.internal.vote;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.ProbabilisticClassifier;
import dev.gramian.machines.internal.Labels;
import dev.gramian.machines.internal.Predictor;
import java.util.List;
import java.util.function.BiFunction;

/** A classifier whose probabilities are the classes' shares of a vote. Nothing was optimised. */
public record VotingClassifier<T, L>(Predictor<T> voter, Ballots ballots, List<L> classes)
        implements ProbabilisticClassifier<T, L> {
    /** Builds a voter on the rows that have any weight, and their ballots. */
    public static <T, L extends Comparable<? super L>> VotingClassifier<T, L> of(
            Dataset.Labeled<? extends T, L> data, BiFunction<List<? extends T>, Ballots, Predictor<T>> voter) {
        Dataset.Labeled<? extends T, L> counted = data.withoutZeroWeights();
        Labels<L> coded = new Labels<>(counted.rowCount(), counted.labels());
        Ballots ballots =
                new Ballots(coded.codes(), new double[0], coded.classes().size(), counted);
        return new VotingClassifier<>(voter.apply(counted.rows(), ballots), ballots, coded.classes());
    }

    @Override
    public double[] scores(T row) {
        return ballots.shares(voter.apply(row));
    }

    @Override
    public double[][] scoresAll(List<? extends T> rows, Execution execution) {
        return voter.applyAll(rows, execution, ballots::shares);
    }

    @Override
    public InputSpace inputSpace() {
        return voter.inputSpace();
    }

    @Override
    public Evidence evidence() {
        return Evidence.of(true, 0, 0);
    }

    @Override
    public String toString() {
        return "Vote among " + Numbers.count(classes.size(), "class");
    }

    static {
        Kinds.register("votingClassifier", VotingClassifier.class, part -> part.store(), VotingClassifier::restore);
    }

    private Archive store() {
        return new Archive()
                .put("classes", new Archive.Values<>(classes))
                .put("voter", voter)
                .put("ballots", ballots);
    }

    private static <T, L> VotingClassifier<T, L> restore(Archive archive) {
        return new VotingClassifier<>(
                archive.<Predictor<T>>part("voter"), archive.part("ballots"), archive.<L>values("classes"));
    }
}
