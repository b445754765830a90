package dev.gramian.examples;

import dev.gramian.core.Kernel;
import dev.gramian.io.Table;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.gp.GaussianProcess;
import dev.gramian.machines.gp.GaussianProcessModel;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Forecasts CO₂ at Mauna Loa with a Gaussian process, whose kernel has one term for each thing that the curve does. */
public final class Co2Forecast {
    private Co2Forecast() {}

    public static void main(String[] arguments) {
        Table months = Table.read(Path.of("examples/data/co2.csv"));

        Kernel<double[]> trend = Kernels.gaussian(67).scale(4356);
        Kernel<double[]> seasons =
                Kernels.gaussian(90).times(Kernels.periodic(1, 1.3)).scale(5.76);
        Kernel<double[]> swings = Kernels.rationalQuadratic(0.78, 1.2).scale(0.4356);
        Kernel<double[]> weather = Kernels.gaussian(0.134).scale(0.0324);

        // Add .withTuning(Tuning.defaults()) to fit these numbers to the data.
        GaussianProcessModel<double[]> process = GaussianProcess.of(
                        trend.plus(seasons).plus(swings).plus(weather))
                .withNoise(0.0361)
                .fit(months.vectors(List.of("year")), months.column("ppm").numbers());

        System.out.printf(Locale.ROOT, "Log marginal likelihood: %.3f%n", process.logMarginalLikelihood());
        for (int year : new int[] {2021, 2025, 2030, 2040}) {
            double[] january = {year};
            System.out.printf(
                    Locale.ROOT,
                    "%d: %.3f ppm, deviation %.3f%n",
                    year,
                    process.predict(january),
                    Math.sqrt(process.variance(january)));
        }
    }
}
