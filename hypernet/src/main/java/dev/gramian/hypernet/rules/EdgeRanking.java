package dev.gramian.hypernet.rules;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.hypernet.internal.match.BitSlicedRows;
import dev.gramian.hypernet.internal.match.Edge;
import dev.gramian.hypernet.internal.match.Network;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The edges of a network by strength. An edge's strength is its weight times its covariance with the target over the
 * training rows, so the strengths add up to the covariance of the whole network with the target.
 *
 * <p>The ridge spreads one pattern's weight over many nearly equal edges. So an edge that matches much the same rows as
 * a stronger one adds its strength to that one's, and goes behind all the edges that say something new.
 */
final class EdgeRanking {
    private static final int MOST_ROWS = 2048;
    private static final int MOST_LEADERS = 100;

    /** Edges are alike if the rows that both match are this share of the rows that either does. */
    private static final double ALIKE = 0.6;

    private final Network network;
    private final double[] strengths;
    private final int[] order;

    EdgeRanking(Network network, EdgeStatistics training, double[][] rows) {
        this.network = network;
        strengths = network.weights().clone();
        Loops.multiply(strengths, training.excesses(), strengths.length);
        int count = Math.min(MOST_ROWS, rows.length);
        double[][] some = IntStream.range(0, count)
                .mapToObj(i -> rows[(int) ((long) i * rows.length / count)])
                .toArray(double[][]::new);
        order = rank(new BitSlicedRows(network.vocabulary(), some, 0, count));
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Leader(int edge, long[] set) {}

    private int[] rank(BitSlicedRows rows) {
        double[] pooled = strengths.clone();
        BitSet leading = new BitSet();
        Map<Integer, List<Leader>> byOutput = new HashMap<>();
        for (int e : sorted(Comparator.comparingDouble(e -> -strengths[e]))) {
            Edge edge = network.edges().get(e);
            long[] set = rows.newSet();
            rows.match(edge, set);
            List<Leader> leaders = byOutput.computeIfAbsent(edge.output(), output -> new ArrayList<>());
            Optional<Leader> alike =
                    leaders.stream().filter(leader -> areAlike(leader.set, set)).findFirst();
            if (alike.isPresent()) {
                pooled[alike.get().edge] += strengths[e];
            } else if (leaders.size() < MOST_LEADERS) {
                leaders.add(new Leader(e, set));
                leading.set(e);
            }
        }
        return sorted(
                Comparator.<Integer, Boolean>comparing(e -> !leading.get(e)).thenComparingDouble(e -> -pooled[e]));
    }

    private int[] sorted(Comparator<Integer> comparator) {
        return IntStream.range(0, strengths.length)
                .boxed()
                .sorted(comparator)
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private static boolean areAlike(long[] first, long[] second) {
        int both = 0;
        int either = 0;
        for (int w = 0; w < first.length; w++) {
            both += Long.bitCount(first[w] & second[w]);
            either += Long.bitCount(first[w] | second[w]);
        }
        return both >= ALIKE * either;
    }

    IntStream strongest(int count) {
        return IntStream.of(order).limit(Require.atLeast("The number of rules", count, 0));
    }

    /** Returns the edges that match a row, the strongest first. */
    IntStream matching(double[] row) {
        boolean[] met = network.vocabulary().met(row);
        return IntStream.of(order).filter(e -> network.edges().get(e).matches(met));
    }

    List<Condition> conditions(int edge) {
        Edge found = network.edges().get(edge);
        return IntStream.range(0, found.size())
                .mapToObj(k -> new Condition(network.vocabulary(), found.condition(k)))
                .toList();
    }

    SortedMap<Integer, Double> orders() {
        SortedMap<Integer, Double> shares = new TreeMap<>();
        double total =
                DoubleStream.of(strengths).filter(strength -> strength > 0).sum();
        for (int e = 0; e < strengths.length; e++) {
            if (strengths[e] > 0) {
                shares.merge(network.edges().get(e).size(), strengths[e] / total, Double::sum);
            }
        }
        return Collections.unmodifiableSortedMap(shares);
    }

    /** Takes an order that was found earlier. */
    EdgeRanking(Network network, EdgeStatistics training, int[] order) {
        this.network = network;
        this.order = order;
        strengths = network.weights().clone();
        Loops.multiply(strengths, training.excesses(), strengths.length);
    }

    int[] order() {
        return order;
    }
}
