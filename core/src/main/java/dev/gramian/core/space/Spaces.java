package dev.gramian.core.space;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.evaluation.DenseRows;
import dev.gramian.core.internal.runtime.Require;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleBiFunction;
import org.hipparchus.analysis.integration.gauss.GaussIntegrator;
import org.hipparchus.analysis.integration.gauss.GaussIntegratorFactory;
import org.hipparchus.util.MathArrays;

/**
 * The spaces ℓp of vectors and Lp of functions on an interval. Only {@code p = 2} has an inner product.
 *
 * <p>Integrals use a fixed rule of 8 Gauss–Legendre points on each of 256 equal panels, and the L∞ norm is the largest
 * value at those points. The axioms then hold exactly, but detail finer than a panel is missed.
 */
public final class Spaces {
    private static final int PANELS = 256;
    private static final int POINTS = 8;

    private Spaces() {}

    /**
     * {@return vectors with the norm {@code (Σ|xᵢ|^p)^(1/p)}}
     *
     * @param p at least 1, or infinity for the largest coordinate
     * @throws InvalidInputException if it is less
     */
    public static NormedSpace<double[]> lp(double p) {
        return new Vectors(exponent(p));
    }

    /** {@return vectors with the dot product} */
    public static HilbertSpace<double[]> l2() {
        return withInnerProduct(new Vectors(2), InnerProductSpace.dense()::innerProduct);
    }

    /**
     * {@return functions on an interval with the norm {@code (∫|f|^p)^(1/p)}}
     *
     * @param p at least 1, or infinity for the largest value
     * @param from the interval's start
     * @param to its end, which is greater
     * @throws InvalidInputException if either is out of range
     */
    public static NormedSpace<DoubleUnaryOperator> lp(double p, double from, double to) {
        return new Functions(exponent(p), from, to);
    }

    /**
     * {@return functions on an interval with the inner product {@code ∫fg}}
     *
     * @param from the interval's start
     * @param to its end, which is greater
     * @throws InvalidInputException if it isn't
     */
    public static HilbertSpace<DoubleUnaryOperator> l2(double from, double to) {
        Functions functions = new Functions(2, from, to);
        return withInnerProduct(
                functions,
                (f, g) -> InnerProductSpace.dense().innerProduct(functions.weighted(f), functions.weighted(g)));
    }

    private static double exponent(double p) {
        return Require.that(p >= 1, "A norm's p", "at least 1, or the triangle inequality fails", p);
    }

    private static <V> HilbertSpace<V> withInnerProduct(NormedSpace<V> space, ToDoubleBiFunction<V, V> innerProduct) {
        return new HilbertSpace<>() {
            @Override
            public V add(V u, V v) {
                return space.add(u, v);
            }

            @Override
            public V scale(double factor, V v) {
                return space.scale(factor, v);
            }

            @Override
            public double norm(V v) {
                return space.norm(v);
            }

            @Override
            public double innerProduct(V u, V v) {
                return innerProduct.applyAsDouble(u, v);
            }
        };
    }

    private record Vectors(double p) implements NormedSpace<double[]> {
        @Override
        public double[] add(double[] u, double[] v) {
            DenseRows.checkPair(u, v);
            return MathArrays.ebeAdd(u, v);
        }

        @Override
        public double[] scale(double factor, double[] v) {
            return MathArrays.scale(Require.finite("A factor", factor), v);
        }

        /** Dividing by the largest coordinate keeps the powers from overflowing. */
        @Override
        public double norm(double[] v) {
            double largest =
                    Arrays.stream(Require.finite(v)).map(Math::abs).max().orElse(0);
            return largest == 0 || Double.isInfinite(p)
                    ? largest
                    : largest
                            * Math.pow(
                                    Arrays.stream(v)
                                            .map(x -> Math.pow(Math.abs(x) / largest, p))
                                            .sum(),
                                    1 / p);
        }
    }

    private static final class Functions implements NormedSpace<DoubleUnaryOperator> {
        private final double p;
        private final double[] points = new double[PANELS * POINTS];
        private final double[] factors = new double[PANELS * POINTS];

        Functions(double p, double from, double to) {
            this.p = p;
            double panel = Require.positive("The interval's length", to - from) / PANELS;
            GaussIntegrator rule = new GaussIntegratorFactory().legendre(POINTS, 0, 1);
            Arrays.setAll(points, i -> from + panel * (Math.floorDiv(i, POINTS) + rule.getPoint(i % POINTS)));
            Arrays.setAll(factors, i -> Math.pow(panel * rule.getWeight(i % POINTS), 1 / p));
        }

        /** Returns the values at the rule's points, weighted so that their ℓp norm is the function's. */
        double[] weighted(DoubleUnaryOperator f) {
            double[] values = Arrays.stream(points).map(f).toArray();
            for (int i = 0; i < values.length; i++) {
                if (!Double.isFinite(values[i])) {
                    Require.finite("The function's value at " + points[i], values[i]);
                }
                values[i] *= factors[i];
            }
            return values;
        }

        @Override
        public DoubleUnaryOperator add(DoubleUnaryOperator f, DoubleUnaryOperator g) {
            return x -> f.applyAsDouble(x) + g.applyAsDouble(x);
        }

        @Override
        public DoubleUnaryOperator scale(double factor, DoubleUnaryOperator f) {
            Require.finite("A factor", factor);
            return x -> factor * f.applyAsDouble(x);
        }

        @Override
        public double norm(DoubleUnaryOperator f) {
            return new Vectors(p).norm(weighted(f));
        }
    }
}
