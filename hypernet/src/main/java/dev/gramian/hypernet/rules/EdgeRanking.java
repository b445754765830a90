package dev.gramian.hypernet.rules;

import dev.gramian.hypernet.internal.match.BitSlicedRows;
import dev.gramian.hypernet.internal.match.Edge;
import dev.gramian.hypernet.internal.match.Network;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The edges of a network by {@linkplain EdgeStatistics#merits merit}. By strength alone, broad edges that say little would lead.
 *
 * <p>Boosting spreads one pattern's weight over many nearly equal edges. So an edge that matches much the same rows as
 * a better one adds its merit to that one's, and goes behind all the edges that say something new.
 */
final class EdgeRanking {
    private static final int MOST_ROWS = 2048;
    private static final int MOST_LEADERS = 100;

    /** Edges are alike if the rows that both match are this share of the rows that either does. */
    private static final double ALIKE = 0.6;

    private EdgeRanking() {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Leader(int edge, long[] set, int size) {}

    /** Returns the numbers of the edges in their order. Likeness is measured on a sample of the rows. */
    static int[] of(Network network, double[] merits, double[][] training) {
        BitSlicedRows rows = BitSlicedRows.sample(network.index(), training, MOST_ROWS);
        double[] pooled = merits.clone();
        BitSet leading = new BitSet();
        Map<Integer, List<Leader>> byOutput = new HashMap<>();
        for (int e : network.sortedEdges(Comparator.comparingDouble(e -> -merits[e]))) {
            Edge edge = network.edges().get(e);
            long[] set = rows.newSet();
            rows.match(edge, set);
            List<Leader> leaders = byOutput.computeIfAbsent(edge.output(), output -> new ArrayList<>());
            int size = BitSlicedRows.size(set);
            Leader alike = firstAlike(leaders, set, size);
            if (alike != null) {
                pooled[alike.edge] += merits[e];
            } else if (leaders.size() < MOST_LEADERS) {
                leaders.add(new Leader(e, set, size));
                leading.set(e);
            }
        }
        return network.sortedEdges(
                Comparator.<Integer, Boolean>comparing(e -> !leading.get(e)).thenComparingDouble(e -> -pooled[e]));
    }

    /** Sets of very different sizes can't be alike, which rules out most leaders cheaply. */
    private static @Nullable Leader firstAlike(List<Leader> leaders, long[] set, int size) {
        for (Leader leader : leaders) {
            if (Math.min(size, leader.size) >= ALIKE * Math.max(size, leader.size) && areAlike(leader.set, set)) {
                return leader;
            }
        }
        return null;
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
}
