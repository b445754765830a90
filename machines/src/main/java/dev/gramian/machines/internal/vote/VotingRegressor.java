package dev.gramian.machines.internal.vote;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.internal.Predictor;
import java.util.List;
import java.util.function.BiFunction;

/** A regressor that predicts the mean target of the voters. Nothing was optimised. */
public record VotingRegressor<T>(Predictor<T> voter, Ballots ballots) implements Regressor<T> {
    /** Builds a voter on the rows that have any weight, and their ballots. */
    public static <T> VotingRegressor<T> of(
            Dataset.Numeric<? extends T> data, BiFunction<List<? extends T>, Ballots, Predictor<T>> voter) {
        Dataset.Numeric<? extends T> counted = data.withoutZeroWeights();
        Ballots ballots = new Ballots(new int[counted.rowCount()], counted.targets(), 2, counted);
        return new VotingRegressor<>(voter.apply(counted.rows(), ballots), ballots);
    }

    @Override
    public double predict(T row) {
        return ballots.average(voter.apply(row));
    }

    @Override
    public double[] predictAll(List<? extends T> rows, Execution execution) {
        return voter.reduceAll(rows, execution, ballots::average);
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
        return "Vote on a number";
    }

    static {
        Kinds.register("votingRegressor", VotingRegressor.class, part -> part.store(), VotingRegressor::restore);
    }

    private Archive store() {
        return new Archive().put("voter", voter).put("ballots", ballots);
    }

    private static <T> VotingRegressor<T> restore(Archive archive) {
        return new VotingRegressor<>(archive.<Predictor<T>>part("voter"), archive.part("ballots"));
    }
}
