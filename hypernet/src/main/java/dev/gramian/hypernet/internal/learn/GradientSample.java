package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.internal.numerics.RandomDraws;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/**
 * The rows on which one output's edges are grown. They are drawn in proportion to their derivatives, and weighted so
 * that sums over them are unbiased, much as in minimal variance sampling (Ibragimov and Gusev, 2019).
 *
 * <p>A row's slope and curvature are whole numbers in the two halves of a {@code long}, so one addition sums both. The
 * slopes are centred, as if the output's bias were at its best.
 */
final class GradientSample {
    /** The sums of the whole numbers stay below this. */
    private static final double RANGE = 1 << 30;

    /** How much curvatures count in the draw, beside slopes. */
    private static final double CURVATURE_SHARE = 0.5;

    final int output;
    final int[] rows;
    final long[] derivatives;

    private final double[] cumulative;
    private final double gainUnit;
    private final double totalCurvature;
    private final double ridge;
    private final double unit;

    private GradientSample(int output, int[] rows, double[] slopes, double[] curvatures, double ridge) {
        this.output = output;
        this.rows = rows;
        double slope = 0;
        double curvature = Double.MIN_NORMAL;
        for (int k = 0; k < rows.length; k++) {
            slope += slopes[k];
            curvature += curvatures[k];
        }
        cumulative = new double[rows.length];
        double mean = slope / (curvature + 1e-12);
        double raised = 0;
        double size = 1e-100;
        double squares = 1e-200;
        for (int k = 0; k < rows.length; k++) {
            slopes[k] -= mean * curvatures[k];
            raised += Math.max(0, slopes[k]);
            cumulative[k] = raised;
            size += Math.abs(slopes[k]);
            squares += slopes[k] * slopes[k];
        }
        double curvatureUnit = Math.max(curvature, 1e-100) / RANGE;
        derivatives = new long[rows.length];
        double slopeScale = RANGE / size;
        double curvatureScale = 1 / curvatureUnit;
        long total = 1;
        for (int k = 0; k < rows.length; k++) {
            long rounded = (long) (curvatures[k] * curvatureScale);
            derivatives[k] = ((long) (slopes[k] * slopeScale) << Integer.SIZE) + rounded;
            total += rounded;
        }
        totalCurvature = (double) total;
        this.ridge = ridge / curvatureUnit;
        unit = squares / (curvatureUnit * RANGE);
        gainUnit = RANGE / (slopeScale * slopeScale * squares);
    }

    /** Draws at most some number of rows, systematically from a start between 0 and 1. With room for all, it takes all. */
    static GradientSample draw(Residuals residuals, int output, int most, double ridge, double start) {
        int[] rows = new int[Math.min(most, residuals.rows.count()) + 2];
        double[] slopes = new double[rows.length];
        double[] curvatures = new double[rows.length];
        double rate = most >= residuals.rows.count() ? 1e100 : most / (1 + CURVATURE_SHARE);
        double bySlope = rate / (residuals.size(output) + 1e-100);
        double byCurvature = CURVATURE_SHARE * rate / (residuals.curvature(output) + 1e-100);
        double place = start;
        int count = 0;
        for (int b = 0; b < residuals.slopes.length; b++) {
            double[] slope = residuals.slopes[b][output];
            double[] curvature = residuals.curvatures[b][output];
            int first = residuals.rows.blocks().get(b).first();
            double next = count + 1;
            for (int i = 0; i < slope.length; i++) {
                double chance = bySlope * Math.abs(slope[i]) + byCurvature * curvature[i];
                chance = chance > 1 ? 1 : chance;
                place += chance;
                if (place >= next && chance > 0) {
                    rows[count] = first + i;
                    slopes[count] = slope[i] / chance;
                    curvatures[count++] = curvature[i] / chance;
                    next++;
                }
            }
        }
        return new GradientSample(output, Arrays.copyOf(rows, count), slopes, curvatures, ridge);
    }

    /** Returns the sum of the slopes of the rows that want the output raised. */
    double demand() {
        return rows.length == 0 ? 0 : cumulative[rows.length - 1];
    }

    /** Draws a row, the more often the more it wants the output raised. */
    int drawRow(RandomGenerator random) {
        return rows[RandomDraws.index(cumulative, random)];
    }

    /** Returns the share of all the curvature that some rows have, given the sum of their derivatives. */
    double share(long sum) {
        return (int) sum / totalCurvature;
    }

    /** Returns the mean slope of some rows for each unit of curvature, shrunk by the ridge, up to a common factor. */
    double pull(long sum) {
        return (double) (sum >> Integer.SIZE) / ((int) sum + ridge);
    }

    /**
     * Returns how far a Newton step on an edge and the bias would lower the loss, given the sum of its rows'
     * derivatives. It is negative if the edge would need a negative weight. By chance alone its size is about 1.
     */
    double gain(long sum) {
        double slope = (double) (sum >> Integer.SIZE);
        double curvature = (int) sum;
        return gainUnit * slope * Math.abs(slope) / (curvature * (1 - curvature / totalCurvature) + ridge);
    }

    /** Returns what a gain of 1 takes off the loss, twice over. */
    double lossUnit() {
        return unit;
    }
}
