package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.hypernet.internal.match.BinnedRows;
import java.util.stream.IntStream;

/**
 * A network's outputs at each training row, and the derivatives of the loss there. They say which rows need new edges,
 * and what an edge would gain. Arrays run by block, output and row. A slope is minus a first derivative.
 */
final class Residuals {
    final BinnedRows rows;
    final RowLoss loss;
    final double[] rowWeights;
    final double[][][] outputs;
    final double[][][] slopes;
    final double[][][] curvatures;

    /** By block and output, the sums of the slopes, of their sizes and of the curvatures. */
    private final double[][][] sums;

    /** Starts with outputs of 0. The weights may be changed later. */
    Residuals(BinnedRows rows, RowLoss loss, double[] rowWeights) {
        this.rows = rows;
        this.loss = loss;
        this.rowWeights = rowWeights.clone();
        outputs = newArrays();
        slopes = newArrays();
        curvatures = newArrays();
        sums = new double[outputs.length][loss.outputs()][3];
    }

    /** Returns a number for each output at each row. */
    double[][][] newArrays() {
        return rows.blocks().stream()
                .map(block -> new double[loss.outputs()][block.count()])
                .toArray(double[][][]::new);
    }

    /** Brings one block's derivatives up to date with its outputs. */
    void differentiate(int block) {
        loss.differentiate(
                outputs[block], rows.blocks().get(block).first(), rowWeights, slopes[block], curvatures[block]);
        for (int o = 0; o < loss.outputs(); o++) {
            addUp(slopes[block][o], curvatures[block][o], sums[block][o]);
        }
    }

    private static void addUp(double[] slopes, double[] curvatures, double[] out) {
        double slope = 0;
        double size = 0;
        double curvature = 0;
        for (int i = 0; i < slopes.length; i++) {
            slope += slopes[i];
            size += Math.abs(slopes[i]);
            curvature += curvatures[i];
        }
        out[0] = slope;
        out[1] = size;
        out[2] = curvature;
    }

    /** Adds up what each block found, in their order, so that the threads make no difference. */
    static double[] total(double[][] byBlock) {
        double[] total = new double[byBlock[0].length];
        for (double[] part : byBlock) {
            Loops.addScaled(total, 1, part, total.length);
        }
        return total;
    }

    double slope(int output) {
        return sum(output, 0);
    }

    /** Returns the sum of the sizes of an output's slopes. */
    double size(int output) {
        return sum(output, 1);
    }

    double curvature(int output) {
        return sum(output, 2);
    }

    private double sum(int output, int which) {
        double sum = 0;
        for (double[][] block : sums) {
            sum += block[output][which];
        }
        return sum;
    }

    /** Returns the curvature of one output at a typical row, which is the unit of the ridges. */
    double rowCurvature(double totalWeight) {
        return Math.max(
                1e-12,
                IntStream.range(0, loss.outputs()).mapToDouble(this::curvature).sum() / (2 * totalWeight));
    }

    /** Returns the outputs at some rows, as one array for each output. */
    double[][] outputsAt(int[] chosen) {
        int size = rows.blocks().get(0).count();
        double[][] found = new double[loss.outputs()][chosen.length];
        for (int o = 0; o < found.length; o++) {
            for (int k = 0; k < chosen.length; k++) {
                found[o][k] = outputs[chosen[k] / size][o][chosen[k] % size];
            }
        }
        return found;
    }
}
