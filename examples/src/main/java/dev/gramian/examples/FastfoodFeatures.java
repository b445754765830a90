package dev.gramian.examples;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Gram;
import dev.gramian.core.Kernel;
import dev.gramian.io.Table;
import dev.gramian.kernels.FeatureMaps;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.RegressionScore;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Approximates a Gaussian by Fastfood's random features, and learns digits on them in its place. */
public final class FastfoodFeatures {
    private FastfoodFeatures() {}

    public static void main(String[] arguments) {
        Table train = Table.read(Path.of("examples/data/digits-train.csv"));
        Table test = Table.read(Path.of("examples/data/digits-test.csv"));
        List<String> pixels = train.columnNamesExcept("digit");
        List<double[]> rows = train.vectors(pixels);
        Kernel<double[]> kernel = Kernels.gaussianWithGamma(0.001);

        Function<Ridge<double[]>, ClassificationScore> score = ridge -> ClassificationScore.of(
                test.column("digit").texts(),
                ridge.withLambda(0.1)
                        .forClassification()
                        .fit(rows, train.column("digit").texts())
                        .predictAll(test.vectors(pixels)));

        List<double[]> some = rows.subList(0, 100);
        for (int features : new int[] {128, 512, 2048}) {
            FeatureMap<double[]> map = FeatureMaps.fastfood(kernel, pixels.size(), features, 0);
            double error = RegressionScore.of(
                            entries(kernel.gram(some)), entries(map.kernel().gram(some)))
                    .rmse();
            System.out.printf(Locale.ROOT, "Error of a value at %d features: %.4f%n", features, error);
            System.out.println("Ridge on " + features + " features: " + score.apply(Ridge.of(map)));
        }
        System.out.println("Ridge on the kernel: " + score.apply(Ridge.of(kernel)));
    }

    private static double[] entries(Gram gram) {
        return Stream.of(gram.toArray()).flatMapToDouble(DoubleStream::of).toArray();
    }
}
