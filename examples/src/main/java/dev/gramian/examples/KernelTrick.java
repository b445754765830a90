package dev.gramian.examples;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.Shape;
import dev.gramian.kernels.Kernels;
import java.util.stream.IntStream;

/** The kernel {@code ⟨x, z⟩⁵⁰} in four dimensions, by its explicit features and by one dot product. */
public final class KernelTrick {
    private KernelTrick() {}

    public static void main(String[] arguments) {
        double[] x = {0.5, 0.4, 0.6, 0.5};
        double[] z = {0.6, 0.5, 0.4, 0.5};
        Kernel<double[]> kernel = Kernels.polynomial(50, 0);

        FeatureMap<double[]> map = kernel.featureMap(Shape.ofDimension(4)).orElseThrow();
        double[] ofX = map.apply(x);
        double[] ofZ = map.apply(z);
        System.out.println("Features: " + map.dimension() + ", from "
                + map.names().get(0) + " to " + map.names().get(map.dimension() - 1));
        System.out.println("By the features:    "
                + IntStream.range(0, ofX.length)
                        .mapToDouble(i -> ofX[i] * ofZ[i])
                        .sum());
        System.out.println("By one dot product: " + kernel.apply(x, z));

        // The trick costs the same in any dimension, where the features could never be listed.
        System.out.println("In 100 dimensions there would be "
                + kernel.featureCount(Shape.ofDimension(100)).orElseThrow());
    }
}
