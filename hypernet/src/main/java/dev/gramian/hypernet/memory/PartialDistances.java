package dev.gramian.hypernet.memory;

import dev.gramian.machines.internal.MixedRows;
import dev.gramian.machines.internal.Predictor;
import dev.gramian.machines.pipeline.Variable;
import java.util.List;

/** The squared distance from a query to each edge's source row, on that edge's variables. */
final class PartialDistances {
    /** Two one-hot codes that differ are this far apart, squared. */
    private static final double UNLIKE = 2;

    private final List<Variable> variables;
    private final double[][] rows;
    private final int[] sources;
    private final int[][] edges;

    PartialDistances(Store store) {
        Store.Drawn drawn = store.draw();
        variables = store.vocabulary().variables();
        rows = store.rows();
        sources = drawn.sources();
        edges = drawn.variables();
    }

    int source(int edge) {
        return sources[edge];
    }

    double[] to(double[] query) {
        MixedRows.checked(variables, query);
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
}
