package dev.gramian.hypernet.memory;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.hypernet.internal.match.ConditionIndex;
import dev.gramian.hypernet.internal.match.Edge;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Stored edges that complete a partial row. It comes from {@link HypernetMemory#store}, and is immutable and
 * thread-safe.
 *
 * <p>An edge that agrees with every known value that it covers votes for its source row's values on its other
 * variables. Each known value that it agrees with doubles its vote. A bit or a category takes the value with the most
 * votes, and a number their mean. Where no edge votes, all the stored rows do.
 */
public final class Recall {
    private final ConditionIndex index;
    private final double[][] rows;
    private final int[] sources;
    private final Edge[] edges;

    Recall(StoredRows stored) {
        StoredRows.Drawn drawn = stored.draw();
        index = stored.index();
        rows = stored.rows();
        sources = drawn.sources();
        edges = drawn.edges();
    }

    /**
     * {@return a copy of a row, with its unknown values filled in} A variable stays NaN only if no stored row has it.
     *
     * @param partial a row with NaN for each unknown value
     * @throws InvalidInputException if it doesn't fit the variables
     */
    public double[] complete(double[] partial) {
        boolean[] met = index.met(partial);
        int[] agreements = Stream.of(edges)
                .mapToInt(edge -> agreements(edge, partial, met))
                .toArray();
        int most = IntStream.of(agreements).max().orElseThrow();
        // By unknown variable, the vote of each source row.
        double[][] votes = new double[partial.length][];
        Arrays.setAll(votes, v -> new double[Double.isNaN(partial[v]) ? rows.length : 0]);
        for (int e = 0; e < edges.length; e++) {
            for (int k = 0; agreements[e] >= 0 && k < edges[e].size(); k++) {
                int v = index.variableOf(edges[e].condition(k));
                if (Double.isNaN(partial[v]) && !Double.isNaN(rows[sources[e]][v])) {
                    votes[v][sources[e]] += Math.scalb(1.0, agreements[e] - most);
                }
            }
        }
        double[] whole = partial.clone();
        Arrays.setAll(whole, v -> Double.isNaN(partial[v]) ? elect(v, votes[v]) : partial[v]);
        return whole;
    }

    /** Returns how many known values an edge agrees with, or -1 if it disagrees with one. */
    private int agreements(Edge edge, double[] partial, boolean[] met) {
        int count = 0;
        for (int k = 0; k < edge.size(); k++) {
            if (!Double.isNaN(partial[index.variableOf(edge.condition(k))])) {
                if (!met[edge.condition(k)]) {
                    return -1;
                }
                count++;
            }
        }
        return count;
    }

    private double elect(int variable, double[] votes) {
        if (DoubleStream.of(votes).sum() == 0) {
            Arrays.setAll(votes, i -> Double.isNaN(rows[i][variable]) ? 0 : 1);
        }
        double total = DoubleStream.of(votes).sum();
        if (total == 0) {
            return Double.NaN;
        }
        IntStream voters = IntStream.range(0, rows.length).filter(i -> votes[i] > 0);
        if (index.binning(variable).isOrdered()) {
            return voters.mapToDouble(i -> votes[i] / total * rows[i][variable]).sum();
        }
        Map<Double, Double> byValue = new TreeMap<>();
        voters.forEach(i -> byValue.merge(rows[i][variable] + 0.0, votes[i], Double::sum));
        return Collections.max(byValue.entrySet(), Map.Entry.comparingByValue()).getKey();
    }
}
