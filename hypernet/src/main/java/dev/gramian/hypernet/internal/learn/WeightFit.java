package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.hypernet.internal.match.BitSlicedRows;
import dev.gramian.hypernet.internal.match.Edge;
import dev.gramian.hypernet.internal.match.Network;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.internal.optimise.BoundedLbfgs;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;

/**
 * Fits the weights of some edges, none negative, and the biases, by L-BFGS under a ridge penalty.
 *
 * <p>Each edge is centred on its share of the curvature, and each variable is scaled by the root of its own. That
 * changes no optimum, but makes all directions about equally steep.
 */
final class WeightFit {
    private static final int MEMORY = 8;

    /** A fit has converged when it is within this share of the least objective for its edges. */
    private static final double TOLERANCE = 1e-3;

    private final Residuals residuals;
    private final List<Edge> edges;
    private final double ridge;
    private final Execution execution;
    private final int count;
    private final long[][][] sets;
    private final double[] shares;
    private final double[] scales;

    private WeightFit(Residuals residuals, List<Edge> edges, double ridge, Execution execution) {
        this.residuals = residuals;
        this.edges = edges;
        this.ridge = ridge;
        this.execution = execution;
        count = edges.size();
        sets = new long[residuals.outputs.length][count][];
        double[][] sums = new double[sets.length][count];
        Parallel.run(execution, sets.length, (b, workspace) -> {
            BitSlicedRows block = residuals.rows.blocks().get(b);
            for (int e = 0; e < count; e++) {
                sets[b][e] = block.newSet();
                block.match(edges.get(e), sets[b][e]);
                sums[b][e] = BitSlicedRows.sum(
                        sets[b][e], residuals.curvatures[b][edges.get(e).output()]);
            }
        });
        double[] curvatures = Residuals.total(sums);
        shares = new double[count];
        Arrays.setAll(
                shares, e -> curvatures[e] / (residuals.curvature(edges.get(e).output()) + ridge));
        scales = new double[count + residuals.loss.outputs()];
        Arrays.setAll(
                scales,
                k -> 1
                        / Math.sqrt(ridge
                                + (k < count ? curvatures[k] * (1 - shares[k]) : residuals.curvature(k - count))));
    }

    /** Goes on from a network's weights for at most some steps, and leaves the residuals at the result. Idle edges go. */
    static LearnedNetwork fit(Residuals residuals, Network start, double ridge, int mostSteps, Execution execution) {
        return new WeightFit(residuals, start.edges(), ridge, execution).descend(start, mostSteps);
    }

    private LearnedNetwork descend(Network start, int mostSteps) {
        double[] point = MathArrays.concatenate(start.weights(), start.biases());
        for (int e = 0; e < count; e++) {
            point[count + edges.get(e).output()] += point[e] * shares[e];
        }
        double[] lower = new double[point.length];
        double[] upper = new double[point.length];
        Arrays.fill(lower, count, lower.length, Double.NEGATIVE_INFINITY);
        Arrays.fill(upper, Double.POSITIVE_INFINITY);
        BoundedLbfgs descent =
                new BoundedLbfgs(this::evaluate, MathArrays.ebeDivide(point, scales), lower, upper, MEMORY);
        boolean moving = true;
        while (moving && descent.steps() < mostSteps && shortfall(descent) > TOLERANCE) {
            moving = descent.step();
        }
        if (!moving) {
            evaluate(descent.point(), point);
        }
        double[] found = MathArrays.ebeMultiply(descent.point(), scales);
        int[] kept = IntStream.range(0, count).filter(e -> found[e] > 0).toArray();
        double shortfall = shortfall(descent);
        return new LearnedNetwork(
                new Network(
                        start.index(),
                        IntStream.of(kept).mapToObj(edges::get).toList(),
                        Vectors.pick(found, kept),
                        biases(found)),
                Evidence.of(shortfall <= TOLERANCE, descent.steps(), shortfall).withObjective(descent.value()));
    }

    /** The ridge makes the objective strongly convex in the weights, so the gradient bounds what they can still gain. */
    private double shortfall(BoundedLbfgs descent) {
        double[] gradient = MathArrays.ebeDivide(descent.freeGradient(), scales);
        return Loops.dot(gradient, gradient, gradient.length) / (2 * ridge * Math.max(descent.value(), 1e-6));
    }

    private double[] biases(double[] unscaled) {
        double[] biases = Arrays.copyOfRange(unscaled, count, unscaled.length);
        for (int e = 0; e < count; e++) {
            biases[edges.get(e).output()] -= unscaled[e] * shares[e];
        }
        return biases;
    }

    private double evaluate(double[] point, double[] gradient) {
        double[] weights = MathArrays.ebeMultiply(point, scales);
        double[] biases = biases(weights);
        double[][] sums = new double[sets.length][];
        Parallel.run(execution, sets.length, (b, workspace) -> sums[b] = evaluate(b, weights, biases));
        double[] slopes = Residuals.total(sums);
        double value = slopes[count];
        Arrays.setAll(gradient, k -> k < count ? 0 : -residuals.slope(k - count));
        for (int e = 0; e < count; e++) {
            value += ridge * weights[e] * weights[e] / 2;
            gradient[e] = ridge * weights[e]
                    - slopes[e]
                    - shares[e] * gradient[count + edges.get(e).output()];
        }
        Loops.multiply(gradient, scales, gradient.length);
        return value;
    }

    /** Returns the sum of the slopes of each edge's rows in a block, and then the block's loss. */
    private double[] evaluate(int b, double[] weights, double[] biases) {
        double[][] outputs = residuals.outputs[b];
        for (int o = 0; o < outputs.length; o++) {
            Arrays.fill(outputs[o], biases[o]);
        }
        for (int e = 0; e < count; e++) {
            BitSlicedRows.add(sets[b][e], weights[e], outputs[edges.get(e).output()]);
        }
        residuals.differentiate(b);
        double[] sums = new double[count + 1];
        for (int e = 0; e < count; e++) {
            sums[e] = BitSlicedRows.sum(
                    sets[b][e], residuals.slopes[b][edges.get(e).output()]);
        }
        sums[count] =
                residuals.loss.value(outputs, residuals.rows.blocks().get(b).first(), residuals.rowWeights);
        return sums;
    }
}
