package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.variable.Variable;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The user's settings for a hypernetwork, trained or not. No variables, no orders and 0 edges leave those to the data.
 */
public record NetworkSettings(List<Variable> variables, List<Integer> orders, int edges, long seed) {
    public static final NetworkSettings DEFAULTS = new NetworkSettings(List.of(), List.of(), 0, 0);

    /** Even a small network looks at this many fresh edges in a round. */
    static final int FEWEST_TRIED = 500;

    private static final int HIGHEST_ORDER = 16;
    private static final int FEWEST_EDGES = 10_000;
    private static final int EDGES_PER_OUTPUT = 1500;
    private static final int MOST_EDGES = 50_000;

    public NetworkSettings withVariables(List<Variable> given) {
        Require.atLeast("The number of variables", given.size(), 1);
        return new NetworkSettings(List.copyOf(given), orders, edges, seed);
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
                seed);
    }

    public NetworkSettings withEdges(int count) {
        return new NetworkSettings(variables, orders, Require.atLeast("The number of edges", count, 1), seed);
    }

    public NetworkSettings withSeed(long given) {
        return new NetworkSettings(variables, orders, edges, given);
    }

    /** Returns the given orders, which the rows must have enough variables for. */
    public int[] checkedOrders(int dimension) {
        for (int order : orders) {
            Require.that(order <= dimension, "An edge's order", "at most the number of variables, " + dimension, order);
        }
        return orders.stream().mapToInt(Integer::intValue).toArray();
    }

    /** A learned edge leaves out the variables that never vary, so its order can't pass the number of the others. */
    int[] ordersFor(int dimension, int varying) {
        IntStream wanted =
                orders.isEmpty() ? IntStream.rangeClosed(1, HIGHEST_ORDER) : IntStream.of(checkedOrders(dimension));
        return wanted.map(order -> Math.max(1, Math.min(order, varying)))
                .distinct()
                .toArray();
    }

    int edgesFor(int outputs) {
        return edges > 0
                ? edges
                : (int) Math.max(FEWEST_EDGES, Math.min(MOST_EDGES, FEWEST_EDGES + EDGES_PER_OUTPUT * (outputs - 10L)));
    }
}
