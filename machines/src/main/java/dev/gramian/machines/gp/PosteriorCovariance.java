package dev.gramian.machines.gp;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.evaluation.Panel;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The posterior covariance of a fitted Gaussian process, in dual or primal form. Both come from inner products of
 * whitened rows: a row's kernel values or features, multiplied by the inverse of the fit's Cholesky factor.
 */
sealed interface PosteriorCovariance<T> {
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

    /** {@code k(x, z) − k_x'(G + noise·I)⁻¹k_z}. */
    record Dual<T>(Node<T> node, T reference, List<Panel<T>> training, Cholesky factor)
            implements PosteriorCovariance<T> {
        /** Keeps the rows, which must be copies. */
        Dual(Node<T> node, List<T> rows, Cholesky factor) {
            this(node, rows.get(0), Panel.blocks(node, rows, GramMatrices.TILE, Workspace.PLAIN), factor);
        }

        @Override
        public void whiten(List<T> rows, int from, int to, double[][] out, Workspace workspace) {
            GramMatrices.fill(Panel.select(node, rows, IntStream.range(from, to).toArray()), training, out, workspace);
            factor.solveLower(out, workspace);
        }

        @Override
        public double covariance(T x, T z, double product) {
            return Inputs.apply(node, x, z) - product;
        }

        @Override
        public void check(List<T> rows) {
            Inputs.check(node, rows, reference, "Row");
        }
    }

    /** {@code noise·φ(x)'(X'X + noise·I)⁻¹φ(z)}. */
    record Primal<T>(FeatureMap<T> map, Cholesky factor, double noise) implements PosteriorCovariance<T> {

        @Override
        public void whiten(List<T> rows, int from, int to, double[][] out, Workspace workspace) {
            Nodes.features(map).fill(rows, from, to, out, workspace);
            factor.solveLower(out, workspace);
        }

        @Override
        public double covariance(T x, T z, double product) {
            return noise * product;
        }

        /** The map checks each row as it is applied. */
        @Override
        public void check(List<T> rows) {}
    }
}
