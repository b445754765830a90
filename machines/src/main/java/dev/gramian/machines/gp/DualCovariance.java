package dev.gramian.machines.gp;

import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.evaluation.Panel;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.List;
import java.util.stream.IntStream;

/** The covariance in dual form, {@code k(x, z) − k_x'(G + noise·I)⁻¹k_z}. */
record DualCovariance<T>(Node<T> node, T reference, List<Panel<T>> training, Cholesky factor)
        implements PosteriorCovariance<T> {
    /** Keeps the rows, which must be copies. */
    DualCovariance(Node<T> node, List<T> rows, Cholesky factor) {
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
