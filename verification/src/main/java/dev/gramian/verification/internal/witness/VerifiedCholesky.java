package dev.gramian.verification.internal.witness;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.evaluation.GramEstimate;
import dev.gramian.core.internal.numerics.Cholesky;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Shows that a matrix is positive definite, and that so is every other within the accuracy of its entries (Rump, 2006). It
 * subtracts from the diagonal all that those errors and the factorisation's own rounding could add to an eigenvalue.
 */
public final class VerifiedCholesky {
    private VerifiedCholesky() {}

    /** For a conditional claim, the matrix is that of the differences from the last point. */
    public static boolean isDefinite(PointSet<?> sample, double accuracy, boolean conditional) {
        int last = sample.size() - 1;
        int n = conditional ? last : sample.size();
        GramEstimate.Entries mean = (i, j) -> sample.value(i, j) / 2 + sample.value(j, i) / 2;
        GramEstimate.Entries worst = (i, j) -> Math.max(sample.scale(i, j), sample.scale(j, i));
        GramEstimate.Entries value = conditional
                ? (i, j) -> (mean.at(i, j) + mean.at(last, last)) - (mean.at(i, last) + mean.at(j, last))
                : mean;
        GramEstimate.Entries scale = conditional
                ? (i, j) -> worst.at(i, j) + worst.at(last, last) + worst.at(i, last) + worst.at(j, last)
                : worst;
        double[] units = IntStream.range(0, n)
                .mapToDouble(i -> 1 / Math.sqrt(scale.at(i, i)))
                .toArray();
        double[][] triangle = new double[n][];
        double[] errors = new double[n];
        for (int i = 0; i < n; i++) {
            triangle[i] = new double[i + 1];
            for (int j = 0; j <= i; j++) {
                triangle[i][j] = value.at(i, j) * units[i] * units[j];
                double size = scale.at(i, j) * units[i] * units[j];
                errors[i] += size;
                errors[j] += i == j ? 0 : size;
            }
        }
        // The norm of a symmetric matrix is at most its largest sum of a row. The trace is at most n.
        double margin = (accuracy + 0x1p-49) * DoubleStream.of(errors).max().orElse(0) + 0x1p-51 * (n + 2.0) * n;
        return n == 0
                || (margin < 1
                        && Cholesky.factor(triangle, -margin, Execution.defaults())
                                .isPresent());
    }
}
