package dev.gramian.machines.auto;

import dev.gramian.core.Kernel;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.OpaqueNode;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.MedianDistance;
import dev.gramian.core.internal.evaluation.ScalarFunction;
import dev.gramian.core.internal.evaluation.Transform;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Subset;
import dev.gramian.kernels.Kernels;
import java.util.List;
import java.util.stream.IntStream;

/** The functions of distance that the blend's kernels have. */
enum Falloff {
    GAUSSIAN,
    MATERN,
    LAPLACIAN_L1;

    private static final int MEDIAN_ROWS = 200;

    Kernel<double[]> kernel(double length) {
        return switch (this) {
            case GAUSSIAN -> Kernels.gaussian(length);
            case MATERN -> Kernels.matern(1.5, length);
            case LAPLACIAN_L1 -> Kernels.laplacianL1(length);
        };
    }

    private Transform<double[]> evaluator(double length) {
        return (Transform<double[]>) Nodes.of(kernel(length)).evaluator();
    }

    /** Returns the distance that the kernel is a function of, which is squared unless it is the L1 distance. */
    Node<double[]> distance() {
        return new OpaqueNode<>("distance", evaluator(1).operand());
    }

    /** Returns the kernel's values at some such distances. */
    double[][] values(double[][] distances, double length) {
        ScalarFunction function = evaluator(length).function();
        double[] scratch = new double[distances[distances.length - 1].length];
        double[][] values = Vectors.copy(distances);
        for (double[] row : values) {
            function.values(row, row.length, scratch);
        }
        return values;
    }

    double medianDistance(List<double[]> rows) {
        int count = Math.min(MEDIAN_ROWS, rows.size());
        return MedianDistance.of(
                distance(),
                this != LAPLACIAN_L1,
                Subset.of(
                        rows,
                        IntStream.range(0, count)
                                .map(i -> (int) ((long) i * rows.size() / count))
                                .toArray()));
    }
}
