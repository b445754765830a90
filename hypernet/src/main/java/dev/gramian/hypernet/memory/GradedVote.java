package dev.gramian.hypernet.memory;

import dev.gramian.core.internal.blas.Exponentials;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.internal.MixedRows;
import dev.gramian.machines.internal.Predictor;
import dev.gramian.machines.internal.RowByRow;
import dev.gramian.machines.internal.vote.Ballots;
import dev.gramian.machines.internal.vote.KSmallest;
import dev.gramian.machines.variable.Variable;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * The vote of an untrained hypernetwork with inexact matches. Each edge measures the distance from the query to its
 * source row, on its own variables. Then the nearest edges vote equally, or all vote with Gaussian weights.
 *
 * @param sources each edge's source row, which never decrease
 * @param best how many of the nearest have one vote each or, if 0, all vote by a Gaussian of {@code sigma}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
record GradedVote(
        List<Variable> variables,
        double[][] rows,
        int[] sources,
        int[][] edges,
        double sigma,
        int best,
        Ballots ballots)
        implements RowByRow<double[]> {
    /** Two one-hot codes that differ are this far apart, squared. */
    private static final double UNLIKE = 2;

    @Override
    public double[] apply(double[] query) {
        double[] squares = squaredDistances(MixedRows.checked(variables, query));
        double[] votes = new double[ballots.outputs()];
        if (best > 0) {
            KSmallest nearest = new KSmallest(best, e -> ballots.weight(sources[e]));
            nearest.offer(squares, 0, squares.length);
            nearest.forEach((e, share) -> ballots.add(sources[e], share, votes));
            return votes;
        }
        // Only the shares matter, and measuring from the best match keeps them from all underflowing.
        Loops.affine(squares, 1, -DoubleStream.of(squares).min().orElseThrow(), squares.length);
        Exponentials.apply(squares, -0.5 / (sigma * sigma), squares.length, new double[squares.length]);
        for (int e = 0; e < squares.length; e++) {
            ballots.add(sources[e], squares[e], votes);
        }
        return votes;
    }

    private double[] squaredDistances(double[] query) {
        double[] terms = new double[query.length];
        double[] squares = new double[edges.length];
        for (int e = 0; e < edges.length; e++) {
            if (e == 0 || sources[e] != sources[e - 1]) {
                compare(query, rows[sources[e]], terms);
            }
            double sum = 0;
            for (int variable : edges[e]) {
                sum += terms[variable];
            }
            squares[e] = sum;
        }
        return Predictor.requireFinite(squares);
    }

    private void compare(double[] query, double[] row, double[] terms) {
        for (int v = 0; v < terms.length; v++) {
            double gap = query[v] - row[v];
            if (Double.isNaN(gap)) {
                terms[v] = Double.isNaN(query[v]) && Double.isNaN(row[v]) ? 0 : UNLIKE;
            } else {
                terms[v] = gap != 0 && variables.get(v).isCategory() ? UNLIKE : gap * gap;
            }
        }
    }

    @Override
    public InputSpace inputSpace() {
        return InputSpace.of(double[].class);
    }

    Archive store() {
        return new Archive()
                .put("variables", variables)
                .put("rows", rows)
                .put("sources", sources)
                .put("edges", edges)
                .put("sigma", sigma)
                .put("best", best)
                .put("ballots", ballots);
    }

    static GradedVote restore(Archive archive) {
        return new GradedVote(
                archive.list("variables", Variable.class),
                archive.matrix("rows"),
                archive.ints("sources"),
                archive.intMatrix("edges"),
                archive.number("sigma"),
                archive.integer("best"),
                archive.part("ballots"));
    }
}
