package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Tile;

/**
 * The term {@code t(xᵢ, zᵢ)} of a sum over coordinates. It is symmetric, and {@code t(0, 0) = 0}, so that a sparse
 * vector costs by its non-zeros.
 */
public interface CoordinateTerm {
    /** {@code xᵢzᵢ}. */
    CoordinateTerm PRODUCT = new CoordinateTerm() {
        @Override
        public double term(double x, double z) {
            return x * z;
        }

        @Override
        public int degree() {
            return 2;
        }

        @Override
        public void addOne(double[] out, double x, double[] z, int n) {
            Loops.addScaled(out, x, z, n);
        }

        @Override
        public void addFour(double[] out, double[] x, double[][] z, int k, int n) {
            Loops.addScaled4(out, x, k, z, k, n);
        }
    };

    /** {@code (xᵢ − zᵢ)²}. */
    CoordinateTerm SQUARED_DIFFERENCE = new CoordinateTerm() {
        @Override
        public double term(double x, double z) {
            return (x - z) * (x - z);
        }

        @Override
        public int degree() {
            return 2;
        }

        @Override
        public void addWeighted(double[] out, double[] x, double[] z, Tile weights) {
            for (int i = 0; i < weights.height(); i++) {
                addWeighted(out, x[i], z, weights.row(i), weights.width());
            }
        }

        private void addWeighted(double[] out, double x, double[] z, double[] weights, int n) {
            for (int j = 0; j < n; j++) {
                double d = x - z[j];
                out[j] += weights[j] * d * d;
            }
        }

        @Override
        public void addOne(double[] out, double x, double[] z, int n) {
            for (int j = 0; j < n; j++) {
                double d = x - z[j];
                out[j] += d * d;
            }
        }

        @Override
        public void addFour(double[] out, double[] x, double[][] z, int k, int n) {
            double x0 = x[k];
            double x1 = x[k + 1];
            double x2 = x[k + 2];
            double x3 = x[k + 3];
            double[] z0 = z[k];
            double[] z1 = z[k + 1];
            double[] z2 = z[k + 2];
            double[] z3 = z[k + 3];
            for (int j = 0; j < n; j++) {
                double d0 = x0 - z0[j];
                double d1 = x1 - z1[j];
                double d2 = x2 - z2[j];
                double d3 = x3 - z3[j];
                // One chain, and not two pairs: JDK 17 vectorises a balanced tree of sums only some of the time.
                out[j] = out[j] + d0 * d0 + d1 * d1 + d2 * d2 + d3 * d3;
            }
        }
    };

    double term(double x, double z);

    /** Returns the {@code p} for which {@code t(cx, cz) = cᵖt(x, z)}, or 0 if the term isn't known to have one. */
    default int degree() {
        return 0;
    }

    /** Adds {@code Σᵢ wᵢⱼ·t(xᵢ, zⱼ)} to {@code out[j]}, for one coordinate of the rows and of the columns of a tile of weights. */
    default void addWeighted(double[] out, double[] x, double[] z, Tile weights) {
        for (int i = 0; i < weights.height(); i++) {
            for (int j = 0; j < weights.width(); j++) {
                out[j] += weights.row(i)[j] * term(x[i], z[j]);
            }
        }
    }

    /** Adds {@code t(x, z[j])} to {@code out[j]}, for {@code j < n}. A term that fills blocks has its own loop, for the JIT. */
    default void addOne(double[] out, double x, double[] z, int n) {
        for (int j = 0; j < n; j++) {
            out[j] += term(x, z[j]);
        }
    }

    /** Adds the terms of coordinates {@code k} to {@code k + 3}, where {@code z} has one array a coordinate. */
    default void addFour(double[] out, double[] x, double[][] z, int k, int n) {
        for (int c = k; c < k + 4; c++) {
            addOne(out, x[c], z[c], n);
        }
    }
}
