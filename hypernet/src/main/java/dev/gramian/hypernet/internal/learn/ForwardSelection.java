package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.hypernet.internal.match.Edge;
import dev.gramian.hypernet.internal.match.Network;
import dev.gramian.machines.Evidence;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the best few edges. It adds the best of many grown edges at a time, and refits all the weights. Then it tries to
 * exchange each edge for a better form of itself, or for a new one.
 */
final class ForwardSelection {
    private static final int ROUGH_STEPS = 3;
    private static final int MOST_STEPS = 2000;
    private static final int MOST_ROUNDS = 400;
    private static final int SAMPLE_ROWS = 4096;

    /** About this many edges are grown in all while the network fills, and at most some for each place in it. */
    private static final int CANDIDATES = 1500;

    private static final int MOST_CANDIDATES = 48;
    private static final int FEW_CANDIDATES = 12;
    private static final int EXCHANGES = 60;

    private static final double RIDGE = 0.4;

    /** A condition must raise its edge's gain by this share. */
    private static final double CONDITION_COST = 0.06;

    /** The network is complete when more edges lower the objective by less than this share of its fall so far. */
    private static final double NEGLIGIBLE = 1e-4;

    private final Residuals residuals;
    private final EdgeSource source;
    private final int capacity;
    private final int candidates;
    private final int exchanges;
    private final Execution execution;
    private long steps;

    ForwardSelection(
            Residuals residuals,
            EdgeShape shape,
            int capacity,
            boolean quick,
            RandomGenerator random,
            Execution execution) {
        this.residuals = residuals;
        this.capacity = capacity;
        this.execution = execution;
        candidates = Math.max(2, Math.min(quick ? FEW_CANDIDATES : MOST_CANDIDATES, CANDIDATES / capacity));
        exchanges = quick || capacity > Distillation.READABLE ? 0 : EXCHANGES;
        int variables = (int) Math.round(2 * Math.sqrt(residuals.rows.index().dimension()));
        source = new EdgeSource(
                residuals, shape, new EdgeGrower.Style(variables, 0, 0, 2, CONDITION_COST), random, execution);
    }

    /** Takes an edge that is known to be strong, if there is one. A greedy search might miss it, as it would a parity. */
    LearnedNetwork select(Optional<Edge> hint, ProgressMeter meter) {
        Network empty = new Network(
                residuals.rows.index(), List.of(), new double[0], residuals.loss.constant(residuals.rowWeights));
        LearnedNetwork best = fit(fit(empty, 0).network(), ROUGH_STEPS);
        double constant = objective(best);
        for (int misses = 0, round = 0; size(best) < capacity && misses < 3 && round < MOST_ROUNDS; round++) {
            int more = Math.min(capacity - size(best), Math.max(1, size(best) / 16));
            if (round % 4 == 0) {
                hint.ifPresent(source::suggest);
            }
            LearnedNetwork next = fit(best.network().plus(grow(more, null)), ROUGH_STEPS);
            boolean better = objective(best) - objective(next) > NEGLIGIBLE * (constant - objective(next));
            misses = better ? 0 : misses + 1;
            best = better ? next : fit(best.network(), 0);
            meter.advanceTo(size(best));
        }
        for (int k = 0; k < Math.min(exchanges, 4 * size(best)); k++) {
            best = exchange(best);
        }
        best = fit(best.network(), MOST_STEPS);
        meter.advanceTo(Long.MAX_VALUE);
        return new LearnedNetwork(
                best.network(),
                Evidence.of(best.evidence().converged(), steps, best.evidence().residual())
                        .withObjective(objective(best)));
    }

    /** Tries to do better without the first edge. Either way, the next one is first afterwards. */
    private LearnedNetwork exchange(LearnedNetwork current) {
        Network network = current.network();
        Edge first = network.edges().get(0);
        int[] turned = IntStream.rangeClosed(1, size(current))
                .map(e -> e % size(current))
                .toArray();
        Network rest =
                fit(network.select(Arrays.copyOf(turned, turned.length - 1)), 2).network();
        List<Edge> fresh = grow(1, first);
        if (!fresh.equals(List.of(first))) {
            LearnedNetwork next = fit(rest.plus(fresh), 2 * ROUGH_STEPS);
            if (objective(next) < objective(current)) {
                return next;
            }
        }
        return fit(network.select(turned), 1);
    }

    /** Returns the best of each of some batches of new edges, among which is the best form of an old one if it is given. */
    private List<Edge> grow(int count, @Nullable Edge old) {
        source.resample((int) (SAMPLE_ROWS * Math.sqrt(2.0 / residuals.loss.outputs())), RIDGE);
        List<EdgeGrower.Grown> grown =
                new ArrayList<>(source.grow(count * (old == null ? candidates : candidates / 2)));
        if (old != null) {
            source.refine(old).ifPresent(grown::add);
        }
        int batch = Parallel.blocks(grown.size(), count);
        return IntStream.range(0, count)
                .mapToObj(k -> grown.stream()
                        .skip((long) k * batch)
                        .limit(batch)
                        .max(Comparator.comparingDouble(EdgeGrower.Grown::gain)))
                .flatMap(Optional::stream)
                .map(best -> count > 1 ? best : source.refine(best.edge()).orElse(best))
                .map(EdgeGrower.Grown::edge)
                .toList();
    }

    private LearnedNetwork fit(Network start, int mostSteps) {
        LearnedNetwork found = WeightFit.fit(residuals, start, RIDGE, mostSteps, execution);
        steps += found.evidence().iterations();
        return found;
    }

    private static int size(LearnedNetwork learned) {
        return learned.network().edges().size();
    }

    private static double objective(LearnedNetwork learned) {
        return learned.evidence().objective().orElseThrow();
    }
}
