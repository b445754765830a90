package dev.gramian.examples;

import dev.gramian.io.Table;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.representer.Loss;
import dev.gramian.machines.representer.Representer;
import dev.gramian.machines.representer.RepresenterModel;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Kernel logistic regression, as a loss and a penalty for the representer solver: is a digit odd? */
public final class LogisticRegression {
    private static final double LAMBDA = 0.01;

    private LogisticRegression() {}

    /** {@code Σ log(1 + exp(−yᵢfᵢ))}, for signs {@code yᵢ}. */
    private static Loss logistic(double[] signs) {
        return new Loss() {
            @Override
            public double value(double[] fitted) {
                return IntStream.range(0, signs.length)
                        .mapToDouble(i -> -signs[i] * fitted[i])
                        .map(shortfall -> Math.max(0, shortfall) + Math.log1p(Math.exp(-Math.abs(shortfall))))
                        .sum();
            }

            @Override
            public double[] gradient(double[] fitted) {
                return IntStream.range(0, signs.length)
                        .mapToDouble(i -> -signs[i] / (1 + Math.exp(signs[i] * fitted[i])))
                        .toArray();
            }
        };
    }

    public static void main(String[] arguments) {
        Table train = Table.read(Path.of("examples/data/digits-train.csv"));
        Table test = Table.read(Path.of("examples/data/digits-test.csv"));
        List<String> pixels = train.columnNames().subList(0, 64);
        RepresenterModel<double[]> model = Representer.of(Kernels.gaussianWithGamma(0.001))
                .fit(train.vectors(pixels), logistic(signs(train)), norm -> LAMBDA / 2 * norm * norm);
        System.out.println(model);

        double[] logOdds = model.predictAll(test.vectors(pixels));
        double[] truth = signs(test);
        System.out.println("Right: "
                + IntStream.range(0, truth.length)
                        .filter(i -> truth[i] * logOdds[i] > 0)
                        .count() + " of " + truth.length);
        System.out.printf(Locale.ROOT, "Mean log loss: %.3f%n", logistic(truth).value(logOdds) / truth.length);
    }

    private static double[] signs(Table table) {
        return DoubleStream.of(table.column("digit").numbers())
                .map(digit -> digit % 2 == 1 ? 1 : -1)
                .toArray();
    }
}
