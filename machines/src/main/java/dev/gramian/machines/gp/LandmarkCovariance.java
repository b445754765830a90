package dev.gramian.machines.gp;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The covariance of a sparse process (Titsias, 2009), {@code k(x, z) − φ(x)'φ(z) + noise·φ(x)'(X'X + noise·I)⁻¹φ(z)} for
 * Nyström's features {@code φ}. What the landmarks leave out keeps its prior variance.
 */
record LandmarkCovariance<T>(FeatureMap<T> map, Cholesky factor, double noise) implements PosteriorCovariance<T> {

    @Override
    public int width() {
        return 2 * map.dimension();
    }

    @Override
    public int added() {
        return map.dimension();
    }

    @Override
    public void whiten(List<T> rows, int from, int to, double[][] out, Workspace workspace) {
        int count = map.dimension();
        Nodes.features(map).fill(rows, from, to, out, workspace);
        double[][] solved = Stream.of(out).map(row -> Arrays.copyOf(row, count)).toArray(double[][]::new);
        factor.solveLower(solved, workspace);
        for (int i = 0; i < out.length; i++) {
            Loops.affine(solved[i], Math.sqrt(noise), 0, count);
            System.arraycopy(solved[i], 0, out[i], count, count);
        }
    }

    @Override
    public double covariance(T x, T z, double product) {
        return Inputs.apply(source().kernel(), x, z) - product;
    }

    @Override
    public void check(List<T> rows) {
        Inputs.check(source().kernel(), rows, source().rows().get(0), "Row");
    }

    Kernel<T> kernel() {
        return (Kernel<T>) Nodes.wrap((Node<T>) source().kernel());
    }

    private Features.Source<T> source() {
        return Nodes.features(map).source().orElseThrow();
    }

    Archive store() {
        return new Archive().put("map", map).put("factor", factor.rows()).put("noise", noise);
    }

    static <T> LandmarkCovariance<T> restore(Archive archive) {
        FeatureMap<T> map = archive.part("map");
        Archive.require(Nodes.features(map).source().isPresent(), "landmarks");
        return new LandmarkCovariance<>(
                map, Cholesky.of(archive.triangle("factor", map.dimension())), archive.number("noise"));
    }
}
