package dev.gramian.machines.gp;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.List;

/** The covariance in primal form, {@code noise·φ(x)'(X'X + noise·I)⁻¹φ(z)}. */
record PrimalCovariance<T>(FeatureMap<T> map, Cholesky factor, double noise) implements PosteriorCovariance<T> {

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
