package dev.gramian.machines.auto;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.numerics.Vectors;

/** The kinds of kernel machine that are tried. Those of one {@link Geometry} share its learned metric. */
enum Family {
    PLAIN_RIDGE(Geometry.PLAIN, false),
    PLAIN_SVM(Geometry.PLAIN, true),
    FULL_RIDGE(Geometry.FULL, false),
    FULL_SVM(Geometry.FULL, true),
    SMOOTH_RIDGE(Geometry.SMOOTH, false),
    MANHATTAN_RIDGE(Geometry.MANHATTAN, false),
    MANHATTAN_SVM(Geometry.MANHATTAN, true);

    /** A way to measure the distance between rows. The slowest to learn comes first, so that threads finish together. */
    enum Geometry {
        /** The L1 distance, with a length for each column. Like a tree, it follows the columns' own axes. */
        MANHATTAN(Falloff.LAPLACIAN_L1, true),
        /** The Euclidean distance, with a length for each column. */
        SMOOTH(Falloff.MATERN, true),
        /** The Euclidean distance after a learned matrix. */
        FULL(Falloff.MATERN, false),
        /** The Euclidean distance between standard scores. */
        PLAIN(Falloff.GAUSSIAN, false);

        final Falloff falloff;
        /** Whether the numbers are mixed with their ranks. */
        final boolean ranks;

        Geometry(Falloff falloff, boolean ranks) {
            this.falloff = falloff;
            this.ranks = ranks;
        }

        LinearMetric learn(Sample sample, ColumnScaling scaling, Execution execution) {
            return switch (this) {
                case PLAIN -> LinearMetric.diagonal(Vectors.ones(scaling.dimension()));
                case FULL -> GradientMetric.learn(sample, execution);
                case MANHATTAN, SMOOTH -> ArdMetric.learn(falloff, sample, scaling.widths(), execution);
            };
        }
    }

    final Geometry geometry;
    final boolean isSvm;

    Family(Geometry geometry, boolean isSvm) {
        this.geometry = geometry;
        this.isSvm = isSvm;
    }

    Falloff falloff() {
        return this == FULL_SVM ? Falloff.GAUSSIAN : geometry.falloff;
    }

    /** Returns the lengths to try, as multiples of the median distance. */
    double[] stretches() {
        return switch (falloff()) {
            case GAUSSIAN -> isSvm ? new double[] {0.25, 0.5, 1, 2} : new double[] {0.35, 0.7, 1.4, 3};
            case MATERN -> new double[] {0.5, 1.5, 5};
            case LAPLACIAN_L1 -> isSvm ? new double[] {0.5, 2} : new double[] {0.3, 1, 3};
        };
    }

    /** Returns ridge's λ or the SVM's cost, from the smoothest fit to the closest. */
    double[] settings() {
        if (isSvm) {
            return new double[] {1, 10, 100};
        }
        return falloff() == Falloff.LAPLACIAN_L1
                ? new double[] {2, 0.5, 0.1, 0.003}
                : new double[] {2, 0.3, 0.03, 0.003, 1e-4};
    }
}
