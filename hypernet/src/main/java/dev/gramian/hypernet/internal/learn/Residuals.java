package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.hypernet.internal.match.BitSlicedRows;
import dev.gramian.hypernet.internal.match.Edge;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/**
 * The first and second derivatives of the loss at each training row. As in gradient boosting, they say which rows need
 * new edges, and how much a candidate edge would lower the objective.
 */
final class Residuals {
    private final List<BitSlicedRows> blocks;

    /** By block and output, each row's negative gradient by that output and then its curvature, side by side. */
    private final double[][][] pulls;

    private final int[] wanted;
    private final double[] cumulative;

    Residuals(List<BitSlicedRows> blocks, double[][][] derivatives, RowLoss loss, double[] rowWeights) {
        this.blocks = blocks;
        pulls = new double[blocks.size()][loss.outputs()][];
        wanted = new int[rowWeights.length];
        cumulative = new double[rowWeights.length];
        for (int b = 0; b < pulls.length; b++) {
            for (int o = 0; o < loss.outputs(); o++) {
                pulls[b][o] = new double[2 * blocks.get(b).count()];
                read(derivatives[b][o], o, blocks.get(b).first(), loss, rowWeights, pulls[b][o]);
            }
        }

        for (int i = 0; i < cumulative.length; i++) {
            cumulative[i] = (i == 0 ? 0 : cumulative[i - 1]) + Math.sqrt(cumulative[i]);
        }
    }

    private void read(double[] derivatives, int output, int first, RowLoss loss, double[] rowWeights, double[] out) {
        for (int i = 0; i < derivatives.length; i++) {
            double weight = rowWeights[first + i];
            out[2 * i] = -derivatives[i];
            out[2 * i + 1] = weight == 0 ? 0 : weight * loss.curvature(derivatives[i] / weight);
            if (out[2 * i] > cumulative[first + i]) {
                cumulative[first + i] = out[2 * i];
                wanted[first + i] = output;
            }
        }
    }

    boolean isEmpty() {
        return !(cumulative[cumulative.length - 1] > 0);
    }

    /** Draws a row, the more often the worse it is fitted. */
    int drawRow(RandomGenerator random) {
        return RandomDraws.index(cumulative, random);
    }

    /** Returns the output that a row most wants raised: its class, or the sign of its error. */
    int wanted(int row) {
        return wanted[row];
    }

    /** Returns a function of an edge, for one thread: by a Newton step, how far it alone would lower the objective. */
    ToDoubleFunction<Edge> gains(ElasticNet penalty) {
        long[][] sets = blocks.stream().map(BitSlicedRows::newSet).toArray(long[][]::new);
        return edge -> {
            double pull = -penalty.l1Of(edge);
            double curvature = penalty.ridge();
            for (int b = 0; b < sets.length; b++) {
                long[] set = sets[b];
                double[] values = pulls[b][edge.output()];
                blocks.get(b).match(edge, set);

                for (int w = 0; w < set.length; w++) {
                    for (long word = set[w]; word != 0; word &= word - 1) {
                        int at = 2 * (w << 6 | Long.numberOfTrailingZeros(word));
                        pull += values[at];
                        curvature += values[at + 1];
                    }
                }
            }
            return pull * Math.abs(pull) / (2 * curvature);
        };
    }
}
