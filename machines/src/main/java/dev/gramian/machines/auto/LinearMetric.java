package dev.gramian.machines.auto;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Tile;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;

/**
 * A learned linear map of scaled coordinates, after which a plain distance is taken. It is a factor for each coordinate, or a full matrix.
 *
 * @param factors empty if there is a matrix
 * @param matrix by rows, or empty
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
record LinearMetric(double[] factors, double[][] matrix) implements UnaryOperator<double[]> {
    private static final int BLOCK = 256;

    static LinearMetric diagonal(double[] factors) {
        return new LinearMetric(factors, new double[0][]);
    }

    static LinearMetric full(double[][] matrix) {
        return new LinearMetric(new double[0], matrix);
    }

    /** Returns the mean of some metrics of one form, each at the same size. */
    static LinearMetric mean(List<LinearMetric> metrics) {
        double[][] sum = Stream.of(metrics.get(0).rows())
                .map(row -> new double[row.length])
                .toArray(double[][]::new);
        for (LinearMetric metric : metrics) {
            double size = Vectors.norm(
                    Stream.of(metric.rows()).mapToDouble(Vectors::norm).toArray());
            for (int i = 0; i < sum.length; i++) {
                Loops.addScaled(sum[i], 1 / size, metric.rows()[i], sum[i].length);
            }
        }
        return metrics.get(0).isFull() ? full(sum) : diagonal(sum[0]);
    }

    private double[][] rows() {
        return isFull() ? matrix : new double[][] {factors};
    }

    boolean isFull() {
        return matrix.length > 0;
    }

    @Override
    public double[] apply(double[] row) {
        return isFull()
                ? Stream.of(matrix)
                        .mapToDouble(line -> Loops.dot(line, row, row.length))
                        .toArray()
                : MathArrays.ebeMultiply(row, factors);
    }

    List<double[]> applyAll(List<double[]> rows, Execution execution) {
        if (!isFull() || rows.size() == 1) {
            return rows.stream().map(this).toList();
        }
        double[][] images = new double[rows.size()][matrix.length];
        Parallel.run(execution, Parallel.blocks(images.length, BLOCK), (block, workspace) -> {
            int from = block * BLOCK;
            int to = Math.min(images.length, from + BLOCK);
            workspace.multiply(
                    rows.subList(from, to).toArray(new double[0][]),
                    matrix,
                    0,
                    matrix[0].length,
                    new Tile(Arrays.copyOfRange(images, from, to), to - from, matrix.length));
        });
        return Arrays.asList(images);
    }

    /** Returns how much a unit step along each coordinate moves the image. */
    double[] gains() {
        return isFull()
                ? IntStream.range(0, matrix[0].length)
                        .mapToDouble(k -> Vectors.norm(
                                Stream.of(matrix).mapToDouble(line -> line[k]).toArray()))
                        .toArray()
                : factors;
    }

    /** Says whether it was learned, and so has anything to say of the columns. */
    boolean isLearned() {
        return DoubleStream.of(gains()).distinct().count() > 1;
    }
}
