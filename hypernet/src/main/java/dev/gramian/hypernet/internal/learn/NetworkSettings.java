package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.hypernet.internal.match.ConditionIndex;
import dev.gramian.machines.variable.Variable;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The user's settings for a hypernetwork, trained or not. No variables, no orders and 0 edges leave those to the data.
 */
public record NetworkSettings(List<Variable> variables, List<Integer> orders, int edges, boolean levelSets, long seed) {
    public static final NetworkSettings DEFAULTS = new NetworkSettings(List.of(), List.of(), 0, false, 0);

    private static final int HIGHEST_ORDER = 16;
    private static final int HIGHEST_READABLE_ORDER = 4;
    private static final int FEWEST_EDGES = 10_000;
    private static final int EDGES_PER_OUTPUT = 1500;
    private static final int MOST_EDGES = 50_000;

    public NetworkSettings withVariables(List<Variable> given) {
        Require.atLeast("The number of variables", given.size(), 1);
        return new NetworkSettings(List.copyOf(given), orders, edges, levelSets, seed);
    }

    public NetworkSettings withOrders(int... given) {
        Require.atLeast("The number of orders", given.length, 1);
        return new NetworkSettings(
                variables,
                IntStream.of(given)
                        .map(order -> Require.atLeast("An edge's order", order, 1))
                        .distinct()
                        .sorted()
                        .boxed()
                        .toList(),
                edges,
                levelSets,
                seed);
    }

    public NetworkSettings withEdges(int count) {
        return new NetworkSettings(
                variables, orders, Require.atLeast("The number of edges", count, 1), levelSets, seed);
    }

    public NetworkSettings withLevelSets() {
        return new NetworkSettings(variables, orders, edges, true, seed);
    }

    public NetworkSettings withSeed(long given) {
        return new NetworkSettings(variables, orders, edges, levelSets, given);
    }

    /** Returns the given orders, which the rows must have enough variables for. */
    public int[] checkedOrders(int dimension) {
        for (int order : orders) {
            Require.that(order <= dimension, "An edge's order", "at most the number of variables, " + dimension, order);
        }
        return orders.stream().mapToInt(Integer::intValue).toArray();
    }

    /** A learned edge leaves out the variables that never vary, so its order can't pass the number of the others. */
    EdgeShape shapeFor(ConditionIndex index, boolean readable) {
        int varying = index.varying().length;
        IntStream wanted = orders.isEmpty()
                ? IntStream.rangeClosed(1, readable ? HIGHEST_READABLE_ORDER : HIGHEST_ORDER)
                : IntStream.of(checkedOrders(index.dimension()));
        BitSet allowed = new BitSet();
        wanted.forEach(order -> allowed.set(Math.max(1, Math.min(order, varying))));
        return new EdgeShape(allowed, readable && (orders.isEmpty() || levelSets), readable && levelSets);
    }

    /** Returns the most edges that boosting may use. A lower limit is met afterwards, by {@link Distillation}. */
    int edgesFor(int outputs) {
        return (int) Math.max(
                Math.max(edges, FEWEST_EDGES), Math.min(MOST_EDGES, FEWEST_EDGES + EDGES_PER_OUTPUT * (outputs - 10L)));
    }

    /** The seed is text, since a reader of JSON may round a large number. */
    public Archive store() {
        return new Archive()
                .put("variables", variables)
                .put("orders", orders.stream().mapToInt(Integer::intValue).toArray())
                .put("edges", edges)
                .put("levelSets", levelSets)
                .put("seed", Long.toString(seed));
    }

    public static NetworkSettings restore(Archive archive) {
        return new NetworkSettings(
                archive.list("variables", Variable.class),
                IntStream.of(archive.ints("orders")).boxed().toList(),
                archive.integer("edges"),
                archive.flag("levelSets"),
                Long.parseLong(archive.text("seed")));
    }
}
