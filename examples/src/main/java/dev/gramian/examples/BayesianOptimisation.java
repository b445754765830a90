package dev.gramian.examples;

import dev.gramian.kernels.Kernels;
import dev.gramian.machines.gp.Acquisition;
import dev.gramian.machines.gp.GaussianProcess;
import dev.gramian.machines.gp.GaussianProcessModel;
import dev.gramian.machines.gp.Tuning;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Minimises a black box in 40 trials. A Gaussian process models it, and expected improvement picks each next trial. */
public final class BayesianOptimisation {
    private BayesianOptimisation() {}

    /** Branin's function, on the unit square. Its least value is 0.3979. */
    private static double blackBox(double[] point) {
        double x = 15 * point[0] - 5;
        double bowl = 15 * point[1] - 5.1 * x * x / (4 * Math.PI * Math.PI) + 5 * x / Math.PI - 6;
        return bowl * bowl + 10 * (1 - 1 / (8 * Math.PI)) * Math.cos(x) + 10;
    }

    public static void main(String[] arguments) {
        Random random = new Random(0);
        List<double[]> candidates =
                Stream.generate(() -> random.doubles(2).toArray()).limit(10_000).toList();
        List<double[]> first = candidates.subList(0, 20);
        double[] values =
                first.stream().mapToDouble(BayesianOptimisation::blackBox).toArray();
        double best = DoubleStream.of(values).min().orElseThrow();
        System.out.printf("After 20 random trials: %.3f%n", best);

        GaussianProcessModel<double[]> model = GaussianProcess.of(
                        Kernels.ard(Kernels.matern(2.5, 1), 0.5, 0.5).scale(1))
                .withTuning(Tuning.defaults())
                .fit(first, values);
        for (int trial = 0; trial < 20; trial++) {
            double[] next = Acquisition.expectedImprovementBelow(best).best(model, candidates);
            double value = blackBox(next);
            model = model.withAddedRows(List.of(next), new double[] {value});
            best = Math.min(best, value);
        }
        System.out.printf("After 20 chosen ones: %.3f%n", best);
    }
}
