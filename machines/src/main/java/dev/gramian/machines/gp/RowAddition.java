package dev.gramian.machines.gp;

import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.machines.internal.DualExpansion;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;

/** Adds rows to an exact Gaussian process, by extending its Cholesky factor. Each takes {@code n²} steps. */
final class RowAddition {
    /** A row whose variance is below this share of its prior's is lost in the rounding of the factor. */
    private static final double LEAST_PIVOT = 1e-13;

    private RowAddition() {}

    /**
     * Returns the fit to the old rows and the new.
     *
     * @param centredWeight the old rows' total weight, if the prior mean is their mean
     */
    static <T> GaussianProcessModel<T> of(
            GaussianProcessModel<T> model,
            DualExpansion<T> mean,
            DualCovariance<T> covariance,
            OptionalDouble centredWeight,
            List<T> added,
            double[] targets,
            double[] known) {
        Node<T> node = covariance.node();
        covariance.check(added);
        int old = mean.centres().size();
        int n = old + added.size();
        List<T> rows = Stream.concat(mean.centres().stream(), Values.snapshots(added).stream())
                .toList();
        double[][] lower = Arrays.copyOf(covariance.factor().rows(), n);
        double[][] white = new double[added.size()][n];
        covariance.whiten(added, 0, added.size(), white, new Workspace(Execution.defaults()));
        for (int i = old; i < n; i++) {
            double[] row = Arrays.copyOf(white[i - old], i + 1);
            for (int j = old; j < i; j++) {
                row[j] = (Inputs.apply(node, rows.get(i), rows.get(j)) - Loops.dot(row, lower[j], j)) / lower[j][j];
            }
            double prior = Inputs.apply(node, rows.get(i), rows.get(i))
                    + model.noise()
                    + known[i - old]
                    + model.evidence().jitter();
            double pivot = prior - Loops.dot(row, row, i);
            if (!(pivot > LEAST_PIVOT * prior)) {
                throw new NumericalException(
                        "New row " + (i - old)
                                + " is all but determined by the earlier rows, and has no noise. Give it some, or fit all the rows afresh.");
            }
            row[i] = Math.sqrt(pivot);
            lower[i] = row;
        }
        double before = mean.offsets()[0];
        double[] centred = MathArrays.concatenate(
                covariance.factor().multiply(mean.coefficients(0)),
                DoubleStream.of(targets).map(target -> target - before).toArray());
        OptionalDouble weight =
                centredWeight.stream().map(total -> total + added.size()).findAny();
        double shift = weight.isEmpty() ? 0 : Arrays.stream(centred, old, n).sum() / weight.getAsDouble();
        Loops.affine(centred, 1, -shift, n);
        Cholesky factor = Cholesky.of(lower);
        double[][] alpha = {centred.clone()};
        factor.solve(alpha, Workspace.PLAIN);
        return new GaussianProcessModel<>(
                model.noise(),
                DualExpansion.dense(node, rows, alpha, before + shift),
                new DualCovariance<>(node, rows, factor),
                model.evidence()
                        .withObjective(Require.finite(
                                "The likelihood",
                                MarginalLikelihood.logDensity(
                                        Loops.dot(alpha[0], centred, n), factor.logDeterminant(), n))),
                weight);
    }
}
