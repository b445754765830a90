package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.hypernet.internal.match.BinnedRows;
import dev.gramian.hypernet.internal.match.BitSlicedRows;
import dev.gramian.hypernet.internal.match.ConditionIndex;
import dev.gramian.hypernet.internal.match.Edge;
import dev.gramian.hypernet.internal.match.Network;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.internal.optimise.BoundedLbfgs;
import dev.gramian.machines.internal.optimise.DifferentiableFunction;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Learns a hypernetwork on fixed rows, after Zhang (2008). It alternates two steps: it replaces the lightest edges by
 * new ones from an {@link EdgeGenerator}, and fits non-negative weights by L-BFGS under an {@link ElasticNet} penalty.
 */
final class EdgeTrainer {
    private static final int MEMORY = 8;
    private static final int ROUGH_STEPS = 15;
    private static final int MOST_STEPS = 2000;

    /** A fit stops when it is within this share of the least objective for its edges. */
    private static final double TOLERANCE = 3e-3;

    /** One edge in this many is replaced in a round. */
    private static final int TURNOVER = 5;

    private final ConditionIndex index;
    private final double[][] rows;
    private final RowLoss loss;
    private final Execution execution;
    private final List<BitSlicedRows> blocks;
    private final int[] variables;
    private final int capacity;
    private final RandomGenerator seeds;
    private OrderDistribution orders;
    private Network network;
    private double[] rowWeights;
    private @Nullable Residuals residuals;
    private Evidence evidence = Evidence.of(true, 0, 0);

    EdgeTrainer(ConditionIndex index, double[][] rows, RowLoss loss, NetworkSettings settings, Execution execution) {
        this.index = index;
        this.rows = rows;
        this.loss = loss;
        this.execution = execution;
        blocks = BinnedRows.of(index, rows, execution).blocks();
        variables = IntStream.range(0, index.dimension())
                .filter(v -> index.binning(v).varies())
                .toArray();
        capacity = settings.edgesFor(loss.outputs());
        Memory.require(
                60.0 * capacity,
                execution,
                "A hypernetwork of " + Numbers.count(capacity, "edge"),
                "Or use fewer edges.");
        seeds = RandomDraws.stream(settings.seed(), 0);
        orders = OrderDistribution.over(settings.ordersFor(index.dimension(), variables.length));
        network = new Network(index, List.of(), new double[0], new double[loss.outputs()]);
        rowWeights = new double[rows.length];
    }

    /** Returns the edges that have a weight. */
    Network network() {
        return network;
    }

    /** Goes on from another network over the same conditions, with other weights on the rows. */
    void restart(Network from, double[] weights) {
        network = from;
        rowWeights = weights;
        residuals = null;
    }

    /** In each of some rounds, replaces the lightest edges by fresh ones, and fits the weights roughly. */
    void renew(ElasticNet penalty, int rounds) {
        for (int round = 0; round < rounds; round++) {
            renew(penalty);
        }
    }

    void renew(ElasticNet penalty) {
        if (residuals == null) {
            fit(network.edges(), network.weights(), penalty, 2 * ROUGH_STEPS);
        }
        Residuals left = Objects.requireNonNull(residuals);
        if (variables.length == 0 || left.isEmpty()) {
            return;
        }
        double[] strengths = new double[orders.highest() + 1];
        for (int e = 0; e < network.edges().size(); e++) {
            strengths[Math.min(orders.highest(), network.edges().get(e).size())] +=
                    network.weight(e) * network.weight(e);
        }
        orders = orders.towards(strengths);
        int turnover = Parallel.blocks(capacity, TURNOVER);
        List<Edge> fresh = new EdgeGenerator(index, rows, variables, left, orders, penalty)
                .generate(
                        Math.max(turnover, NetworkSettings.FEWEST_TRIED),
                        network,
                        seeds.nextInt(Integer.MAX_VALUE),
                        execution);
        Map<Edge, Double> next = new LinkedHashMap<>();
        network.heaviest(capacity - Math.min(turnover, fresh.size()))
                .forEachOrdered(e -> next.put(network.edges().get(e), network.weight(e)));
        for (int k = 0; k < fresh.size() && next.size() < capacity; k++) {
            next.putIfAbsent(fresh.get(k), 0.0);
        }
        List<Edge> edges = next.keySet().stream()
                .sorted(Comparator.comparingInt(Edge::output))
                .toList();
        double[] weights =
                edges.stream().mapToDouble(edge -> next.getOrDefault(edge, 0.0)).toArray();
        fit(edges, weights, penalty, ROUGH_STEPS);
    }

    /** Fits the weights of the present edges to the tolerance. The evidence counts the steps of all the fits. */
    PenaltyPath.Result finish(ElasticNet penalty) {
        fit(network.edges(), network.weights(), penalty, MOST_STEPS);
        return new PenaltyPath.Result(network, evidence);
    }

    private void fit(List<Edge> edges, double[] start, ElasticNet penalty, int mostSteps) {
        int count = edges.size();
        Objective objective = new Objective(blocks, edges, loss, execution);
        double[] l1 = edges.stream().mapToDouble(penalty::l1Of).toArray();
        DifferentiableFunction penalised = (point, gradient) -> {
            double value = objective.evaluate(point, rowWeights, penalty.margin(), gradient);
            for (int e = 0; e < count; e++) {
                value += point[e] * (l1[e] + penalty.ridge() * point[e] / 2);
                gradient[e] += l1[e] + penalty.ridge() * point[e];
            }
            return value;
        };
        double[] lower = new double[count + loss.outputs()];
        double[] upper = new double[lower.length];
        Arrays.fill(lower, count, lower.length, Double.NEGATIVE_INFINITY);
        Arrays.fill(upper, Double.POSITIVE_INFINITY);
        BoundedLbfgs descent =
                new BoundedLbfgs(penalised, objective.point(start, network.biases()), lower, upper, MEMORY);
        boolean moving = true;
        while (moving && descent.steps() < mostSteps && shortfall(descent, penalty) > TOLERANCE) {
            moving = descent.step();
        }
        double[] point = descent.point();
        double shortfall = shortfall(descent, penalty);
        evidence = Evidence.of(shortfall <= TOLERANCE, evidence.iterations() + descent.steps(), shortfall)
                .withObjective(descent.value());
        residuals = new Residuals(blocks, objective.derivatives(), loss, rowWeights);
        int[] kept = IntStream.range(0, count).filter(e -> point[e] > 0).toArray();
        network = new Network(
                index,
                IntStream.of(kept).mapToObj(edges::get).toList(),
                IntStream.of(kept).mapToDouble(e -> point[e]).toArray(),
                objective.biases(point));
    }

    /** The ridge makes the objective strongly convex in the weights, so the gradient bounds what they can still gain. */
    private static double shortfall(BoundedLbfgs descent, ElasticNet penalty) {
        double[] gradient = descent.freeGradient();
        return Loops.dot(gradient, gradient, gradient.length) / (2 * penalty.ridge() * Math.max(descent.value(), 1e-6));
    }
}
