package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * {@code Σᵢ t(xᵢ/lᵢ, zᵢ/lᵢ)} for a homogeneous term, with the lengths as its hyperparameters. Each derivative is a multiple of one
 * coordinate's share of the sum, so all of them take one pass.
 *
 * @param owners for each coordinate, the number of its length
 */
@SuppressWarnings("ArrayRecordComponent") // Never changed once it is made, and equal only if it is the same.
public record RescaledSum(DenseSum sum, UnaryOperator<double[]> divide, double[] lengths, int[] owners)
        implements Evaluator<double[]> {
    /** From this many coordinates, a matrix product is quicker than a loop for each. */
    private static final int PRODUCT_DIMENSION = 12;
    /** Expanding the squares loses about this many times the rounding, which a gradient can spare. */
    private static final double MOST_SQUARED_NORM = 1e5;

    /**
     * Returns an evaluator with its sum over coordinates replaced, if it is a function of one homogeneous sum. The new sum's
     * hyperparameters come after its own.
     */
    public static Optional<Evaluator<double[]>> within(
            Evaluator<double[]> evaluator, Function<DenseSum, RescaledSum> replace) {
        if (evaluator instanceof Transform<double[]> transform) {
            return within(transform.operand(), replace).map(inner -> new Transform<>(transform.function(), inner));
        }
        if (evaluator instanceof ParameterSelection<double[]> selection) {
            return within(selection.operand(), replace)
                    .map(inner -> new ParameterSelection<>(
                            inner,
                            IntStream.concat(
                                            IntStream.of(selection.shown()),
                                            IntStream.range(
                                                    selection.operand().parameterCount(), inner.parameterCount()))
                                    .toArray()));
        }
        return evaluator instanceof DenseSum sum && sum.term().degree() > 0
                ? Optional.of(replace.apply(sum))
                : Optional.empty();
    }

    @Override
    public double apply(double[] x, double[] z) {
        return sum.apply(divide.apply(x), divide.apply(z));
    }

    @Override
    public Batch prepare(List<? extends double[]> inputs) {
        List<double[]> images = inputs.stream().map(divide).toList();
        return new Prepared(this, sum.prepare(images), new DenseRows(images));
    }

    @Override
    public int parameterCount() {
        return lengths.length;
    }

    @Override
    public GramEstimate estimate(List<? extends double[]> points, double accuracy) {
        return sum.estimate(points.stream().map(divide).toList(), accuracy);
    }

    private record Prepared(RescaledSum owner, Batch inner, DenseRows vectors) implements Batch {
        @Override
        public void fill(Batch columns, Tile out, Workspace workspace) {
            inner.fill(((Prepared) columns).inner, out, workspace);
        }

        @Override
        public Batch packed(Packing packing) {
            return new Prepared(owner, inner.packed(packing), vectors);
        }

        @Override
        public void addGradient(Batch columns, Tile weights, double[] sums, int offset, Workspace workspace) {
            double[] shares = owner.shares(vectors, ((Prepared) columns).vectors, weights, workspace);
            for (int k = 0; k < shares.length; k++) {
                sums[offset + owner.owners[k]] -=
                        owner.sum.term().degree() * shares[k] / owner.lengths[owner.owners[k]];
            }
        }
    }

    /** Returns {@code Σᵢⱼ wᵢⱼ·t(xᵢₖ, zⱼₖ)} for each coordinate. */
    private double[] shares(DenseRows x, DenseRows z, Tile weights, Workspace workspace) {
        if (sum.term().equals(CoordinateTerm.SQUARED_DIFFERENCE)
                && x.dimension() >= PRODUCT_DIMENSION
                && weights.height() > 1
                && Stream.of(x, z)
                        .flatMapToDouble(rows -> DoubleStream.of(rows.squaredNorms()))
                        .allMatch(norm -> norm <= MOST_SQUARED_NORM)) {
            return squaredShares(x, z, weights, workspace);
        }
        int width = weights.width();
        double[] shares = new double[x.dimension()];
        double[] totals = workspace.borrow(1, width).row(0);
        double[] ones = Vectors.ones(width);
        for (int k = 0; k < shares.length; k++) {
            Arrays.fill(totals, 0, width, 0);
            sum.term().addWeighted(totals, x.byCoordinate()[k], z.byCoordinate()[k], weights);
            shares[k] = Loops.dot(totals, ones, width);
        }
        workspace.release(1);
        return shares;
    }

    /** Expands {@code (x − z)²}, so that it needs only the sums of the weights' rows and columns, and one product. */
    private static double[] squaredShares(DenseRows x, DenseRows z, Tile weights, Workspace workspace) {
        int d = x.dimension();
        int width = weights.width();
        Tile products = workspace.borrow(weights.height(), d);
        workspace.multiply(Arrays.copyOf(weights.rows(), weights.height()), z.byCoordinate(), 0, width, products);
        double[] shares = new double[d];
        double[] ones = Vectors.ones(width);
        double[] byColumn = new double[width];
        for (int i = 0; i < weights.height(); i++) {
            Loops.addScaled(byColumn, 1, weights.row(i), width);
            add(shares, x.rows()[i], Loops.dot(weights.row(i), ones, width), -2, products.row(i));
        }
        for (int j = 0; j < width; j++) {
            add(shares, z.rows()[j], byColumn[j], 0, z.rows()[j]);
        }
        workspace.release(1);
        return shares;
    }

    private static void add(double[] shares, double[] x, double a, double b, double[] other) {
        for (int k = 0; k < shares.length; k++) {
            shares[k] += x[k] * (a * x[k] + b * other[k]);
        }
    }
}
