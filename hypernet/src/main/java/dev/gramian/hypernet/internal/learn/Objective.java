package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.hypernet.internal.match.BitSlicedRows;
import dev.gramian.hypernet.internal.match.Edge;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.hipparchus.util.MathArrays;

/**
 * The loss of some edges as a function of their weights, which are followed by one offset for each output.
 *
 * <p>Each edge is centred on the share of the rows that it matches. The offsets are free, so that changes no optimum,
 * but it takes away the one direction that is far steeper than the rest.
 */
final class Objective {
    private final List<BitSlicedRows> blocks;
    private final RowLoss loss;
    private final Execution execution;
    private final int[] outputs;
    private final Matches[] matches;
    private final double[] shares;
    private final double[][][] derivatives;
    private final double[][] partials;

    Objective(List<BitSlicedRows> blocks, List<Edge> edges, RowLoss loss, Execution execution) {
        this.blocks = blocks;
        this.loss = loss;
        this.execution = execution;
        outputs = edges.stream().mapToInt(Edge::output).toArray();
        int rows = blocks.stream().mapToInt(BitSlicedRows::count).sum();
        long[] counts = new long[blocks.size()];
        Parallel.run(execution, counts.length, (b, workspace) -> counts[b] = Matches.count(blocks.get(b), edges));
        Memory.require(
                LongStream.of(counts).sum() / 4.0 + 1.5 * counts.length * edges.size() + 3.0 * rows * loss.outputs(),
                execution,
                "Matching " + Numbers.count(edges.size(), "edge") + " with " + Numbers.count(rows, "row"),
                "Or use fewer edges.");
        matches = new Matches[counts.length];
        Parallel.run(
                execution,
                counts.length,
                (b, workspace) -> matches[b] = new Matches(blocks.get(b), edges, Math.toIntExact(counts[b])));
        shares = new double[outputs.length];
        for (Matches block : matches) {
            for (int e = 0; e < shares.length; e++) {
                shares[e] += (double) block.size(e) / rows;
            }
        }
        derivatives = blocks.stream()
                .map(block -> new double[loss.outputs()][block.count()])
                .toArray(double[][][]::new);
        partials = new double[counts.length][outputs.length + loss.outputs()];
    }

    /** Returns the point that stands for some weights and biases. */
    double[] point(double[] weights, double[] biases) {
        double[] point = MathArrays.concatenate(weights, biases);
        for (int e = 0; e < weights.length; e++) {
            point[weights.length + outputs[e]] += weights[e] * shares[e];
        }
        return point;
    }

    double[] biases(double[] point) {
        double[] biases = Arrays.copyOfRange(point, outputs.length, point.length);
        for (int e = 0; e < outputs.length; e++) {
            biases[outputs[e]] -= point[e] * shares[e];
        }
        return biases;
    }

    /** Returns the loss over weighted rows, and writes its gradient. */
    double evaluate(double[] point, double[] rowWeights, double margin, double[] gradient) {
        double[] biases = biases(point);
        double[] losses = new double[matches.length];
        Parallel.run(execution, matches.length, (b, workspace) -> {
            forward(matches[b], point, biases, derivatives[b]);
            losses[b] = loss.differentiate(
                    derivatives[b], blocks.get(b).first(), blocks.get(b).count(), rowWeights, margin);
            backward(matches[b], derivatives[b], partials[b]);
        });
        Arrays.fill(gradient, 0);
        double total = 0;
        for (int b = 0; b < matches.length; b++) {
            Loops.addScaled(gradient, 1, partials[b], gradient.length);
            total += losses[b];
        }
        for (int e = 0; e < outputs.length; e++) {
            gradient[e] -= shares[e] * gradient[outputs.length + outputs[e]];
        }
        return total;
    }

    private void forward(Matches block, double[] weights, double[] biases, double[][] sums) {
        for (int o = 0; o < sums.length; o++) {
            Arrays.fill(sums[o], biases[o]);
        }
        for (int e = 0; e < outputs.length; e++) {
            if (weights[e] != 0) {
                block.add(e, weights[e], sums[outputs[e]]);
            }
        }
    }

    private void backward(Matches block, double[][] slopes, double[] partial) {
        for (int e = 0; e < outputs.length; e++) {
            partial[e] = block.sum(e, slopes[outputs[e]]);
        }
        for (int o = 0; o < slopes.length; o++) {
            double sum = 0;
            for (double slope : slopes[o]) {
                sum += slope;
            }
            partial[outputs.length + o] = sum;
        }
    }

    /** Returns the loss's derivatives at the last point, by block, output and row. The next point overwrites them. */
    double[][][] derivatives() {
        return derivatives;
    }
}
