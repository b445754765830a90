package dev.gramian.hypernet.memory;

import dev.gramian.core.internal.runtime.Require;
import dev.gramian.hypernet.internal.learn.NetworkSettings;
import dev.gramian.machines.internal.Predictor;
import dev.gramian.machines.internal.vote.Ballots;
import java.util.function.BiFunction;

/** The settings of a memory: its design, its number of edges for each row or in all, and its kind of vote. */
record MemorySettings(
        NetworkSettings design, int count, boolean perRow, BiFunction<StoredRows, Ballots, Predictor<double[]>> vote) {
    static final MemorySettings DEFAULTS =
            new MemorySettings(NetworkSettings.DEFAULTS, 40, true, StoredRows::exactVote);

    MemorySettings with(NetworkSettings other) {
        return new MemorySettings(other, count, perRow, vote);
    }

    MemorySettings withVote(BiFunction<StoredRows, Ballots, Predictor<double[]>> other) {
        return new MemorySettings(design, count, perRow, other);
    }

    MemorySettings withCount(int edges, boolean each) {
        return new MemorySettings(design, Require.atLeast("The number of edges", edges, 1), each, vote);
    }
}
