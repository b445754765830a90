package dev.gramian.hypernet.memory;

import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.hypernet.internal.learn.NetworkSettings;
import dev.gramian.hypernet.internal.match.ConditionIndex;
import dev.gramian.hypernet.internal.match.Edge;
import dev.gramian.hypernet.internal.match.Network;
import dev.gramian.machines.internal.MixedRows;
import dev.gramian.machines.internal.vote.Ballots;
import dev.gramian.machines.variable.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An untrained hypernetwork's copy of its training rows, from which it draws edges and builds each kind of vote. */
final class StoredRows {
    private static final int PROBE_PAIRS = 2000;

    private final long seed;
    private final long count;
    private final double[][] rows;
    private final ConditionIndex index;
    private final int[] orders;
    private final Execution execution;

    /** Each edge's source row, which never decrease, its variables and its exact conditions. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
    record Drawn(int[] sources, int[][] variables, Edge[] edges) {}

    StoredRows(NetworkSettings settings, boolean perRow, List<? extends double[]> training, Execution execution) {
        seed = settings.seed();
        count = (long) settings.edges() * (perRow ? training.size() : 1);
        this.execution = execution;
        List<Variable> variables = MixedRows.orNumbers(settings.variables(), training.get(0));
        rows = Values.snapshot(MixedRows.checked(variables, training));
        index = new ConditionIndex(variables, rows, execution);
        int[] given = settings.checkedOrders(variables.size());
        orders = given.length > 0 ? given : new int[] {localOrder()};
    }

    /** Returns the order at which an edge would match one other row, if each variable agreed at the average rate. */
    private int localOrder() {
        RandomGenerator random = RandomDraws.stream(seed, -1);
        int d = index.dimension();
        double agreement = 0;
        for (int pair = 0; pair < PROBE_PAIRS; pair++) {
            int[] source = index.bins(rows[random.nextInt(rows.length)]);
            int[] query = index.bins(rows[random.nextInt(rows.length)]);
            for (int v = 0; v < d; v++) {
                agreement += index.binning(v).agreement(source[v], query[v]) / d / PROBE_PAIRS;
            }
        }
        return (int) Math.max(1, Math.min(d, Math.round(StrictMath.log(rows.length) / -StrictMath.log(agreement))));
    }

    double[][] rows() {
        return rows;
    }

    ConditionIndex index() {
        return index;
    }

    /** Returns the vote of the drawn edges that match a query exactly. */
    Network exactVote(Ballots ballots) {
        Drawn drawn = draw();
        List<Edge> edges = new ArrayList<>();
        DoubleStream.Builder weights = DoubleStream.builder();
        for (int e = 0; e < drawn.sources.length; e++) {
            Edge edge = drawn.edges[e];
            ballots.cast(drawn.sources[e], (output, amount) -> {
                edges.add(edge.withOutput(output));
                weights.add(amount);
            });
        }
        return new Network(index, edges, weights.build().toArray(), new double[ballots.outputs()]);
    }

    /** Returns the limit of that vote for infinitely many edges. */
    ParzenWindow parzenVote(Ballots ballots) {
        int[][] bins = Stream.of(rows).map(index::bins).toArray(int[][]::new);
        return new ParzenWindow(index, orders, bins, ballots);
    }

    /** Returns the vote of the nearest few drawn edges or, if that number is 0, of all with Gaussian weights. */
    GradedVote gradedVote(double sigma, int best, Ballots ballots) {
        Drawn drawn = draw();
        return new GradedVote(index.variables(), rows, drawn.sources, drawn.variables, sigma, best, ballots);
    }

    Drawn draw() {
        String what = "An untrained hypernetwork of " + Numbers.count(count, "edge");
        Memory.require(count * (16.0 + orders[orders.length - 1]), execution, what, "Or use fewer edges.");
        if (count > Memory.MOST_ENTRIES / 2) {
            throw new TooLargeException(what + " has more than an array can hold. Use fewer edges.");
        }
        RandomGenerator random = RandomDraws.stream(seed, 0);
        int[] dealt = RandomDraws.subset(IntStream.range(0, rows.length).toArray(), rows.length, random);
        int[] sources = IntStream.range(0, (int) count)
                .map(e -> dealt[e % dealt.length])
                .sorted()
                .toArray();
        Drawn drawn = new Drawn(sources, new int[sources.length][], new Edge[sources.length]);
        int[] pool = IntStream.range(0, index.dimension()).toArray();
        for (int e = 0; e < sources.length; e++) {
            drawn.variables[e] = RandomDraws.subset(pool, orders[random.nextInt(orders.length)], random);
            Arrays.sort(drawn.variables[e]);
            drawn.edges[e] = index.sample(rows[sources[e]], drawn.variables[e], 0, random);
        }
        return drawn;
    }
}
