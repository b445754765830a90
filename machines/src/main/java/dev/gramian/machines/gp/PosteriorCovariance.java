package dev.gramian.machines.gp;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.List;

/**
 * The posterior covariance of a fitted Gaussian process, in dual, primal or sparse form. All come from inner products of
 * whitened rows: a row's kernel values or features, multiplied by the inverse of the fit's Cholesky factor.
 */
interface PosteriorCovariance<T> {
    /** Returns the length of a whitened row. */
    default int width() {
        return factor().rows().length;
    }

    /** Returns how many entries at the start of a whitened row add to a product. Any others subtract from it. */
    default int added() {
        return width();
    }

    default double square(double[] white) {
        double first = Loops.dot(white, white, added());
        return added() == width() ? first : 2 * first - Loops.dot(white, white, width());
    }

    /** Writes the product of each of some whitened rows with each of some others. */
    default void multiply(double[][] some, double[][] others, Tile products, Workspace workspace) {
        workspace.multiply(some, others, 0, added(), products);
        if (added() < width()) {
            Tile rest = workspace.borrow(some.length, others.length);
            workspace.multiply(some, others, added(), width(), rest);
            for (int i = 0; i < some.length; i++) {
                Loops.addScaled(products.row(i), -1, rest.row(i), others.length);
            }
            workspace.release(1);
        }
    }

    /** Writes the whitened rows of a range. */
    void whiten(List<T> rows, int from, int to, double[][] out, Workspace workspace);

    /** Returns the covariance of two checked rows, from the inner product of their whitened forms. */
    double covariance(T x, T z, double product);

    void check(List<T> rows);

    Cholesky factor();
}
