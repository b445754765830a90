package dev.gramian.hypernet.internal.learn;

import dev.gramian.hypernet.internal.match.BitSlicedRows;
import dev.gramian.hypernet.internal.match.Edge;
import java.util.List;

/** The rows of one block that each edge matches, as lists. They are read hundreds of times, and far faster than bits. */
final class Matches {
    private final int[] starts;
    private final char[] rows;

    Matches(BitSlicedRows block, List<Edge> edges, int total) {
        starts = new int[edges.size() + 1];
        rows = new char[total];
        long[] set = block.newSet();
        for (int e = 0; e < edges.size(); e++) {
            block.match(edges.get(e), set);
            starts[e + 1] = list(set, starts[e]);
        }
    }

    static long count(BitSlicedRows block, List<Edge> edges) {
        long[] set = block.newSet();
        long total = 0;
        for (Edge edge : edges) {
            block.match(edge, set);
            total += BitSlicedRows.size(set);
        }
        return total;
    }

    private int list(long[] set, int from) {
        int at = from;
        for (int w = 0; w < set.length; w++) {
            for (long word = set[w]; word != 0; word &= word - 1) {
                rows[at++] = (char) (w << 6 | Long.numberOfTrailingZeros(word));
            }
        }
        return at;
    }

    int size(int edge) {
        return starts[edge + 1] - starts[edge];
    }

    /** Adds an amount to the entry of each row that an edge matches. */
    void add(int edge, double amount, double[] values) {
        for (int k = starts[edge], end = starts[edge + 1]; k < end; k++) {
            values[rows[k]] += amount;
        }
    }

    /** Returns the sum of the entries of the rows that an edge matches. */
    double sum(int edge, double[] values) {
        double even = 0;
        double odd = 0;
        int k = starts[edge];
        int end = starts[edge + 1];
        for (; k + 1 < end; k += 2) {
            even += values[rows[k]];
            odd += values[rows[k + 1]];
        }
        return even + odd + (k < end ? values[rows[k]] : 0);
    }
}
