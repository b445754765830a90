package dev.gramian.hypernet.memory;

import dev.gramian.core.internal.runtime.Require;
import dev.gramian.hypernet.internal.learn.Design;
import dev.gramian.hypernet.internal.match.Edge;
import dev.gramian.hypernet.internal.match.Network;
import dev.gramian.machines.internal.Predictor;
import dev.gramian.machines.internal.vote.Ballots;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The settings of a memory: its design, its number of edges for each row or in all, and its kind of vote. */
record Storage(Design design, int count, boolean perRow, Vote vote) {
    static final Storage DEFAULTS = new Storage(Design.DEFAULTS, 40, true, new Exact());

    /** A kind of vote. */
    sealed interface Vote {
        Predictor<double[]> voter(Store store, Ballots ballots);
    }

    record Exact() implements Vote {
        @Override
        public Predictor<double[]> voter(Store store, Ballots ballots) {
            Store.Drawn drawn = store.draw();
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
        public Predictor<double[]> voter(Store store, Ballots ballots) {
            return GradedVote.of(store, sigma, 0, ballots);
        }
    }

    record Best(int count) implements Vote {
        @Override
        public Predictor<double[]> voter(Store store, Ballots ballots) {
            return GradedVote.of(store, 1, count, ballots);
        }
    }

    record Limit() implements Vote {
        @Override
        public Predictor<double[]> voter(Store store, Ballots ballots) {
            return new ParzenWindow(
                    store.vocabulary(),
                    store.orders(),
                    Stream.of(store.rows()).map(store.vocabulary()::bins).toArray(int[][]::new),
                    ballots);
        }
    }

    Storage with(Design other) {
        return new Storage(other, count, perRow, vote);
    }

    Storage with(Vote other) {
        return new Storage(design, count, perRow, other);
    }

    Storage withCount(int edges, boolean each) {
        return new Storage(design, Require.atLeast("The number of edges", edges, 1), each, vote);
    }
}
