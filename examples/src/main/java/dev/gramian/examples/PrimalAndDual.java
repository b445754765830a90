package dev.gramian.examples;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.Shape;
import dev.gramian.io.Table;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.pipeline.Standardizer;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.ridge.RidgeModel;
import dev.gramian.machines.validation.RegressionScore;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Ridge regression on a kernel's features and on the kernel itself gives the same function. */
public final class PrimalAndDual {
    private PrimalAndDual() {}

    public static void main(String[] arguments) {
        Table penguins = Table.read(Path.of("examples/data/penguins.csv")).whereKnown("Body Mass (g)");
        List<double[]> sizes = penguins.vectors(List.of("Beak Length (mm)", "Beak Depth (mm)", "Flipper Length (mm)"));
        List<double[]> rows = sizes.stream().map(Standardizer.fit(sizes)).toList();
        double[] grams = penguins.column("Body Mass (g)").numbers();

        Kernel<double[]> kernel = Kernels.polynomial(2, 1);
        FeatureMap<double[]> map = kernel.featureMap(Shape.ofDimension(3)).orElseThrow();
        RidgeModel<double[]> primal = Ridge.of(map).withLambda(1).fit(rows, grams);
        RidgeModel<double[]> dual = Ridge.of(kernel).withLambda(1).fit(rows, grams);

        double[] byPrimal = primal.predictAll(rows);
        double[] byDual = dual.predictAll(rows);
        System.out.println("Primal coefficients: " + primal.coefficients().length + ", one for each of " + map.names());
        System.out.println("Dual coefficients: " + dual.coefficients().length + ", one for each penguin");
        System.out.println("Fit: " + RegressionScore.of(grams, byDual));
        System.out.printf(
                Locale.ROOT,
                "They differ by at most %.1e grams.%n",
                IntStream.range(0, grams.length)
                        .mapToDouble(i -> Math.abs(byPrimal[i] - byDual[i]))
                        .max()
                        .orElseThrow());
    }
}
