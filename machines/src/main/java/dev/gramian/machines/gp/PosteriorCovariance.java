package dev.gramian.machines.gp;

import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.List;

/**
 * The posterior covariance of a fitted Gaussian process, in dual or primal form. Both come from inner products of
 * whitened rows: a row's kernel values or features, multiplied by the inverse of the fit's Cholesky factor.
 */
interface PosteriorCovariance<T> {
    /** Returns the length of a whitened row. */
    default int width() {
        return factor().rows().length;
    }

    /** Writes the whitened rows of a range. */
    void whiten(List<T> rows, int from, int to, double[][] out, Workspace workspace);

    /** Returns the covariance of two checked rows, from the inner product of their whitened forms. */
    double covariance(T x, T z, double product);

    void check(List<T> rows);

    Cholesky factor();
}
