package dev.gramian.hypernet.internal.learn;

import dev.gramian.hypernet.internal.match.Edge;
import java.util.ArrayList;
import java.util.List;

/**
 * The elastic net penalty (Zou and Hastie, 2005) on a network's weights. An edge of order {@code p} and weight {@code w
 * ≥ 0} costs {@code l1·√p·w + ridge·w²/2}.
 *
 * @param margin what is taken off the output of a row's own class in the loss, so that it must win by that much
 */
record ElasticNet(double l1, double ridge, double margin) {
    private static final int STAGES = 6;
    private static final double LAST_L1 = 0.15;

    /** For rows too few to hold any out. */
    static final ElasticNet MILD = new ElasticNet(0.01, 1, 0);

    /**
     * Returns penalties from one that admits a few plain rules to one that fits every row with a margin. Chance lets an
     * edge explain about the root of the number of rows, so the first L1 penalty grows as that does.
     */
    static List<ElasticNet> path(int rows) {
        double first = 0.12 * Math.sqrt(rows);
        List<ElasticNet> path = new ArrayList<>();
        for (int k = 0; k < STAGES; k++) {
            double l1 = first * StrictMath.pow(LAST_L1 / first, k / (STAGES - 1.0));
            path.add(new ElasticNet(l1, 3 + 2 * l1, 0));
        }
        path.add(new ElasticNet(0, 2, 8));
        return path;
    }

    /** Returns the penalty for a stream, where the remembered rows have a total weight. */
    static ElasticNet forStream(double weight) {
        return new ElasticNet(0.03 * Math.sqrt(weight), 2, 0);
    }

    double l1Of(Edge edge) {
        return l1 * Math.sqrt(edge.size());
    }

    /** Returns the penalty that spreads the weight more evenly over the same edges. */
    ElasticNet smoother() {
        return new ElasticNet(l1 / 2, 5 * ridge, margin);
    }
}
