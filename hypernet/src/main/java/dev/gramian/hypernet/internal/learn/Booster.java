package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.hypernet.internal.match.BinnedRows;
import dev.gramian.hypernet.internal.match.BitSlicedRows;
import dev.gramian.hypernet.internal.match.Edge;
import dev.gramian.hypernet.internal.match.Network;
import dev.gramian.machines.internal.Targets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Gradient boosting with hyperedges. Each round grows a batch of edges, gives each its own Newton weight on all the rows,
 * and takes a shrunken step along their sum. It keeps no matches beyond the round, so its memory is linear in the rows.
 */
final class Booster {
    /** Each round takes this share off the earlier weights, which acts as a ridge. */
    private static final double DECAY = 0.002;

    /** A Newton step on log odds is trusted this far. */
    private static final double LONGEST_STEP = 2;

    // The ridges of an edge's growth and of its weight, in rows.
    private static final double GROWTH_RIDGE = 5;
    private static final double WEIGHT_RIDGE = 8;

    // The rows that an output's edges are grown on.
    private static final int FEWEST_SAMPLED = 512;
    private static final int MOST_SAMPLED = 8192;

    final Residuals residuals;
    final EdgeSource source;

    private final Execution execution;
    private final double[][][] direction;
    private final double[] biases;

    /** Each weight is stored over the product of the decays so far. */
    private final Map<Edge, Double> weights = new LinkedHashMap<>();

    private double decayed = 1;
    private double totalWeight;
    private int rounds;

    Booster(
            BinnedRows rows,
            RowLoss loss,
            double[] rowWeights,
            EdgeShape shape,
            RandomGenerator random,
            Execution execution) {
        this.execution = execution;
        residuals = new Residuals(rows, loss, rowWeights);
        direction = residuals.newArrays();
        source = new EdgeSource(residuals, shape, style(loss, rows.index().dimension()), random, execution);
        biases = loss.constant(rowWeights);
        for (double[][] block : residuals.outputs) {
            for (int o = 0; o < biases.length; o++) {
                Arrays.fill(block[o], biases[o]);
            }
        }
        reweigh(rowWeights);
    }

    /** Regression does best with greedy edges, and classification with longer and more varied ones. */
    private static EdgeGrower.Style style(RowLoss loss, int dimension) {
        return loss instanceof SquaredLoss
                ? new EdgeGrower.Style((int) Math.round(1.5 * Math.sqrt(dimension)), 2, 2, 4, 0)
                : new EdgeGrower.Style((int) Math.round(Math.sqrt(dimension)), 1, 4, 4, 0);
    }

    /** Goes on with other weights on the rows. */
    void reweigh(double[] rowWeights) {
        System.arraycopy(rowWeights, 0, residuals.rowWeights, 0, rowWeights.length);
        totalWeight = DoubleStream.of(rowWeights).sum();
        Parallel.run(execution, direction.length, (b, workspace) -> residuals.differentiate(b));
    }

    int rounds() {
        return rounds;
    }

    /** Returns the loss on the training rows. */
    double loss() {
        return IntStream.range(0, direction.length)
                .mapToDouble(b -> residuals.loss.value(
                        residuals.outputs[b], residuals.rows.blocks().get(b).first(), residuals.rowWeights))
                .sum();
    }

    Network network() {
        return new Network(
                residuals.rows.index(),
                List.copyOf(weights.keySet()),
                weights.values().stream()
                        .mapToDouble(weight -> weight * decayed)
                        .toArray(),
                biases.clone());
    }

    /** Adds at most some number of edges, each with at most a share of its Newton weight. */
    void round(int count, double rate) {
        double unit = residuals.rowCurvature(totalWeight);
        int rows = residuals.rows.count();
        int sampleSize = (int)
                Math.max(FEWEST_SAMPLED, Math.min(MOST_SAMPLED, rows / 4) * StrictMath.pow(2.0 / biases.length, 0.7));
        source.resample(sampleSize, GROWTH_RIDGE * unit);
        List<Edge> edges =
                source.grow(count).stream().map(EdgeGrower.Grown::edge).toList();
        long[][][] sets = new long[direction.length][edges.size()][];
        double[][] sums = new double[direction.length][2 * edges.size()];
        Parallel.run(execution, sets.length, (b, workspace) -> measure(b, edges, sets[b], sums[b]));
        double[] totals = Residuals.total(sums);
        double[] steps = new double[edges.size()];
        double[] shifts = new double[biases.length];
        for (int e = 0; e < steps.length; e++) {
            int o = edges.get(e).output();
            double curvature = totals[2 * e + 1];
            double share = Math.min(1, curvature / (residuals.curvature(o) + Double.MIN_NORMAL));
            double step =
                    (totals[2 * e] - share * residuals.slope(o)) / (curvature * (1 - share) + WEIGHT_RIDGE * unit);
            steps[e] = Math.max(0, residuals.loss instanceof SquaredLoss ? step : Math.min(LONGEST_STEP, step));
            shifts[o] -= steps[e] * share;
        }
        advance(edges, steps, shifts, Math.min(rate, lineSearch(edges, sets, steps, shifts)));
    }

    /** Matches the edges in one block, and sums the slopes and the curvatures of each one's rows. */
    private void measure(int b, List<Edge> edges, long[][] sets, double[] sums) {
        BitSlicedRows block = residuals.rows.blocks().get(b);
        for (int e = 0; e < sets.length; e++) {
            sets[e] = block.newSet();
            block.match(edges.get(e), sets[e]);
            int o = edges.get(e).output();
            sumBoth(sets[e], residuals.slopes[b][o], residuals.curvatures[b][o], sums, 2 * e);
        }
    }

    private static void sumBoth(long[] set, double[] slopes, double[] curvatures, double[] out, int at) {
        double slope = 0;
        double curvature = 0;
        for (int w = 0; w < set.length; w++) {
            for (long word = set[w]; word != 0; word &= word - 1) {
                int row = w << 6 | Long.numberOfTrailingZeros(word);
                slope += slopes[row];
                curvature += curvatures[row];
            }
        }
        out[at] = slope;
        out[at + 1] = curvature;
    }

    /** Sums the edges into a direction, and returns Newton's step along it. That is short if the edges overlap much. */
    private double lineSearch(List<Edge> edges, long[][][] sets, double[] steps, double[] shifts) {
        double[] slopes = new double[sets.length];
        double[] curvatures = new double[sets.length];
        Parallel.run(execution, sets.length, (b, workspace) -> {
            for (int o = 0; o < shifts.length; o++) {
                Arrays.fill(direction[b][o], shifts[o]);
            }
            for (int e = 0; e < steps.length; e++) {
                BitSlicedRows.add(
                        sets[b][e], steps[e], direction[b][edges.get(e).output()]);
            }
            for (int o = 0; o < shifts.length; o++) {
                slopes[b] += Loops.dot(direction[b][o], residuals.slopes[b][o], direction[b][o].length);
            }
            curvatures[b] = residuals.loss.curvatureAlong(
                    direction[b],
                    residuals.slopes[b],
                    residuals.rows.blocks().get(b).first(),
                    residuals.rowWeights);
        });
        double step = Targets.mean(slopes) / Targets.mean(curvatures);
        return step > 0 ? step : 0;
    }

    private void advance(List<Edge> edges, double[] steps, double[] shifts, double length) {
        double keep = 1 - DECAY;
        decayed *= keep;
        rounds++;
        for (int e = 0; e < steps.length; e++) {
            if (length * steps[e] > 0) {
                weights.merge(edges.get(e), length * steps[e] / decayed, Double::sum);
            }
        }
        // Half a Newton step on each bias is safe when all move together.
        double[] offsets = new double[biases.length];
        for (int o = 0; o < biases.length; o++) {
            offsets[o] = residuals.slope(o) / (2 * residuals.curvature(o) + 1);
            biases[o] = keep * biases[o] + offsets[o] + length * shifts[o];
        }
        Parallel.run(execution, direction.length, (b, workspace) -> {
            for (int o = 0; o < offsets.length; o++) {
                double[] outputs = residuals.outputs[b][o];
                Loops.affine(outputs, keep, offsets[o], outputs.length);
                Loops.addScaled(outputs, length, direction[b][o], outputs.length);
            }
            residuals.differentiate(b);
        });
    }
}
