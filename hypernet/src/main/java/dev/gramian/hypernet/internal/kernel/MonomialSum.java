package dev.gramian.hypernet.internal.kernel;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.evaluation.Batch;
import dev.gramian.core.internal.evaluation.DenseRows;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.util.MathArrays;

/**
 * Evaluates listed edges whose base kernels are {@code xᵢzᵢ}. Each edge is then one monomial feature, so a block of the
 * Gram matrix is a matrix product of those features, which are made a few at a time.
 */
record MonomialSum(EdgeList list, int dimension) implements Evaluator<double[]> {
    private static final int EDGES_AT_ONCE = 32;

    @Override
    public double apply(double[] x, double[] z) {
        DenseRows.checkPair(CoordinateProduct.requireLength(x, dimension), z);
        return list.total(MathArrays.ebeMultiply(x, z));
    }

    @Override
    public Batch prepare(List<? extends double[]> inputs) {
        inputs.forEach(x -> CoordinateProduct.requireLength(x, dimension));
        return new Prepared(list, new DenseRows(inputs));
    }

    FeaturePlan<double[]> features() {
        EdgeList roots = new EdgeList(
                list.edges(), DoubleStream.of(list.weights()).map(Math::sqrt).toArray());
        return FeaturePlan.of(Features.dense(
                list.edges().length,
                this::name,
                x -> roots.terms(Require.finite(CoordinateProduct.requireLength(x, dimension)))));
    }

    private String name(int edge) {
        int[] variables = list.edges()[edge];
        return variables.length == 0
                ? "1"
                : IntStream.of(variables).mapToObj(i -> "x" + i).collect(Collectors.joining("*"));
    }

    private record Prepared(EdgeList list, DenseRows vectors) implements Batch {
        @Override
        public void fill(Batch columns, Tile out, Workspace workspace) {
            Tile left = workspace.borrow(EDGES_AT_ONCE, out.height());
            Tile right = workspace.borrow(EDGES_AT_ONCE, out.width());
            double[] factors = new double[EDGES_AT_ONCE];
            out.fill(0);
            for (int from = 0; from < list.edges().length; from += EDGES_AT_ONCE) {
                int count = Math.min(EDGES_AT_ONCE, list.edges().length - from);
                for (int k = 0; k < count; k++) {
                    feature(from + k, left.row(k));
                    ((Prepared) columns).feature(from + k, right.row(k));
                }
                for (int i = 0; i < out.height(); i++) {
                    for (int k = 0; k < count; k++) {
                        factors[k] = left.row(k)[i];
                    }
                    Loops.addCombination(out.row(i), factors, right.rows(), count, out.width());
                }
            }
            workspace.release(2);
        }

        private void feature(int edge, double[] out) {
            int n = vectors.rows().length;
            Arrays.fill(out, 0, n, Math.sqrt(list.weights()[edge]));
            for (int variable : list.edges()[edge]) {
                Loops.multiply(out, vectors.byCoordinate()[variable], n);
            }
        }
    }
}
