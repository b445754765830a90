package dev.gramian.hypernet.memory;

import dev.gramian.core.internal.runtime.Require;
import dev.gramian.hypernet.internal.learn.NetworkSettings;
import dev.gramian.hypernet.internal.match.Edge;
import dev.gramian.hypernet.internal.match.Network;
import dev.gramian.machines.internal.Predictor;
import dev.gramian.machines.internal.vote.Ballots;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The settings of a memory: its design, its number of edges for each row or in all, and its kind of vote. */
record MemorySettings(NetworkSettings design, int count, boolean perRow, Vote vote) {
    static final MemorySettings DEFAULTS = new MemorySettings(NetworkSettings.DEFAULTS, 40, true, new Exact());

    /** A kind of vote. */
    sealed interface Vote {
        Predictor<double[]> voter(StoredRows store, Ballots ballots);
    }

    record Exact() implements Vote {
        @Override
        public Predictor<double[]> voter(StoredRows store, Ballots ballots) {
            StoredRows.Drawn drawn = store.draw();
            List<Edge> edges = new ArrayList<>();
            DoubleStream.Builder weights = DoubleStream.builder();
            for (int e = 0; e < drawn.sources().length; e++) {
                Edge edge = drawn.edges()[e];
                ballots.cast(drawn.sources()[e], 1, (output, amount) -> {
                    edges.add(edge.withOutput(output));
                    weights.add(amount);
                });
            }
            return new Network(store.vocabulary(), edges, weights.build().toArray(), new double[ballots.outputs()]);
        }
    }

    record Graded(double sigma) implements Vote {
        @Override
        public Predictor<double[]> voter(StoredRows store, Ballots ballots) {
            return GradedVote.of(store, sigma, 0, ballots);
        }
    }

    record Best(int count) implements Vote {
        @Override
        public Predictor<double[]> voter(StoredRows store, Ballots ballots) {
            return GradedVote.of(store, 1, count, ballots);
        }
    }

    record Limit() implements Vote {
        @Override
        public Predictor<double[]> voter(StoredRows store, Ballots ballots) {
            return new ParzenWindow(
                    store.vocabulary(),
                    store.orders(),
                    Stream.of(store.rows()).map(store.vocabulary()::bins).toArray(int[][]::new),
                    ballots);
        }
    }

    MemorySettings with(NetworkSettings other) {
        return new MemorySettings(other, count, perRow, vote);
    }

    MemorySettings with(Vote other) {
        return new MemorySettings(design, count, perRow, other);
    }

    MemorySettings withCount(int edges, boolean each) {
        return new MemorySettings(design, Require.atLeast("The number of edges", edges, 1), each, vote);
    }
}
