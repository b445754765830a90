package dev.gramian.machines.gp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.Kernel;
import dev.gramian.core.Nystroem;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Batch;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Fixtures;
import dev.gramian.machines.Relevance;
import dev.gramian.machines.ridge.Ridge;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProcessExtensionsTest {
    private static final Dataset.Numeric<double[]> WAVES =
            Dataset.of(Fixtures.waves().rows(), Fixtures.waves().targets());
    private static final Kernel<double[]> PRIOR =
            Kernels.ard(Kernels.matern(2.5, 1), 0.7, 2).scale(2);
    private static final double[] KNOWN =
            IntStream.range(0, 60).mapToDouble(i -> i % 3 * 0.2).toArray();
    private static final double[] WEIGHTS =
            IntStream.range(0, 60).mapToDouble(i -> 1 + i % 4).toArray();

    @Test
    void lengthsAndRowNoiseMatchScikitLearn() {
        GaussianProcessModel<double[]> model =
                GaussianProcess.of(PRIOR).withNoise(0.05).withCentering(false).fit(WAVES, KNOWN);
        assertThat(model.predictAll(Fixtures.QUERIES))
                .containsExactly(new double[] {0.1302309248, -1.2323897827, 1.1874881814}, within(1e-9));
        assertThat(model.varianceAll(Fixtures.QUERIES))
                .containsExactly(new double[] {0.0384102121, 0.0149859172, 1.7958803222}, within(1e-9));
        assertThat(model.logMarginalLikelihood()).isCloseTo(-53.9493421867, within(1e-9));
    }

    /** scikit-learn approximates the probability's integral, to about 1e-4. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            2, -22.537468449, 0.28865
            3, -22.652082506, 0.77030
            """)
    void classificationMatchesScikitLearn(int classes, double likelihood, double probability) {
        List<Integer> labels = DoubleStream.of(WAVES.targets())
                .mapToObj(y -> classes == 2 ? (y > 0.2 ? 1 : 0) : y < -0.5 ? 0 : y < 0.5 ? 1 : 2)
                .toList();
        GaussianProcessClassifier<double[], Integer> model = GaussianProcessClassificationLearner.of(
                        Kernels.gaussian(0.8).scale(9))
                .fit(WAVES.rows(), labels);
        assertThat(model.logMarginalLikelihood()).isCloseTo(likelihood, within(1e-6));
        assertThat(model.probabilities(Fixtures.QUERIES.get(0))[1]).isCloseTo(probability, within(5e-4));
        assertThat(model.probabilities(new double[] {99, 99})[0]).isCloseTo(1.0 / classes, within(1e-9));
        assertThat(model.evidence().converged()).isTrue();
    }

    private static double integral(double mean, double deviation, DoubleUnaryOperator function) {
        return IntStream.rangeClosed(-100_000, 100_000)
                .mapToDouble(k -> k * 1e-4)
                .map(t -> 1e-4
                        * Math.exp(-t * t / 2)
                        / Math.sqrt(2 * Math.PI)
                        * function.applyAsDouble(mean + deviation * t))
                .sum();
    }

    @ParameterizedTest
    @CsvSource({"0.3, 0.01", "-2, 1", "-2, 1.01", "7, 30", "-9, 3"})
    void expectationsMatchTheirIntegrals(double mean, double deviation) {
        assertThat(GaussianProcessClassifier.meanLogistic(mean, deviation))
                .isCloseTo(integral(mean, deviation, f -> 1 / (1 + Math.exp(-f))), within(1e-10));
        assertThat(Acquisition.expectedImprovementBelow(0.3).value(mean, deviation))
                .isCloseTo(integral(mean, deviation, f -> Math.max(0, 0.3 - f)), within(1e-7));
        assertThat(Acquisition.expectedImprovementAbove(0.3).value(mean, deviation))
                .isCloseTo(integral(mean, deviation, f -> Math.max(0, f - 0.3)), within(1e-7));
        assertThat(Acquisition.expectedImprovementBelow(0.3).value(mean, 0)).isEqualTo(Math.max(0, 0.3 - mean));
    }

    @Test
    void aConfidenceBoundTradesTheMeanAgainstTheUnknown() {
        GaussianProcessModel<double[]> model =
                GaussianProcess.of(Kernels.gaussian(1)).withNoise(1e-4).fit(Fixtures.line(0, 3), new double[] {1, 0});
        assertThat(Acquisition.upperConfidenceBound(0).best(model, Fixtures.line(9, 3, 0)))
                .containsExactly(0);
        assertThat(Acquisition.upperConfidenceBound(2).best(model, Fixtures.line(0, 3, 9)))
                .containsExactly(9);
    }

    @Test
    void eachLikelihoodsGradientMatchesFiniteDifferences() {
        // Over 128 rows, so that the weights have several tiles.
        List<double[]> rows = Fixtures.noisy(150, 2, 2, 0, 0).rows();
        double[] weights = IntStream.range(0, 150).mapToDouble(i -> 1 + i % 4).toArray();
        Observations observed = Observations.of(
                rows.stream().mapToDouble(x -> x[0] * x[1]).toArray(),
                weights,
                IntStream.range(0, 150).mapToDouble(i -> i % 3 * 0.2).toArray(),
                true);
        double[][] signs = {
            rows.stream()
                    .mapToDouble(x -> Math.signum(x[0] * x[1] + Math.sin(99 * x[0])))
                    .toArray()
        };
        Execution execution = Execution.defaults();
        Kernel<double[]> kernel = PRIOR.plus(Kernels.linear().scale(0.3));
        List<String> names = List.copyOf(kernel.hyperparameters().keySet());
        for (Likelihood<double[]> likelihood : List.of(
                new MarginalLikelihood<>(rows, observed, execution),
                new VariationalBound<>(rows.subList(0, 12), rows, observed, execution),
                new GaussianProcessClassificationLearner.Latents<>(rows, signs, weights, execution))) {
            double[] gradient = new double[names.size() + 1];
            gradient[names.indexOf("matern.nu")] = Batch.UNWANTED;
            likelihood.evaluate(Nodes.of(kernel), 0.3, gradient);
            for (int p = 0; p < gradient.length; p++) {
                String name = p < names.size() ? names.get(p) : "";
                DoubleUnaryOperator moved = step -> likelihood.evaluate(
                        Nodes.of(
                                name.isEmpty()
                                        ? kernel
                                        : kernel.withHyperparameters(Map.of(
                                                name, kernel.hyperparameters().get(name) + step))),
                        name.isEmpty() ? 0.3 + step : 0.3,
                        new double[0]);
                if (!name.equals("matern.nu")) {
                    assertThat(gradient[p])
                            .as("%s by %s", likelihood, name)
                            .isCloseTo(
                                    (moved.applyAsDouble(1e-5) - moved.applyAsDouble(-1e-5)) / 2e-5,
                                    within(1e-5 * (1 + Math.abs(gradient[p]))));
                }
            }
        }
    }

    @Test
    void aWholeWeightEqualsRepeatingTheRow() {
        Dataset.Numeric<double[]> data = WAVES.withWeights(WEIGHTS);
        Nystroem<double[]> landmarks = Nystroem.uniform(PRIOR, WAVES.rows(), 9, 0);
        for (GaussianProcess<double[]> process : List.of(
                GaussianProcess.of(PRIOR),
                GaussianProcess.sparse(landmarks),
                GaussianProcess.of(landmarks.featureMap()))) {
            GaussianProcessModel<double[]> weighted = process.withNoise(0.2).fit(data);
            GaussianProcessModel<double[]> repeated = process.withNoise(0.2).fit(data.withRepeatedRows());
            assertThat(weighted.predictAll(Fixtures.QUERIES))
                    .containsExactly(repeated.predictAll(Fixtures.QUERIES), within(1e-9));
            assertThat(weighted.varianceAll(Fixtures.QUERIES))
                    .containsExactly(repeated.varianceAll(Fixtures.QUERIES), within(1e-9));
        }
        Dataset.Labeled<double[], Boolean> classes = data.withLabels(
                DoubleStream.of(data.targets()).mapToObj(y -> y > 0).toList());
        assertThat(GaussianProcessClassificationLearner.of(PRIOR).fit(classes).logMarginalLikelihood())
                .isCloseTo(
                        GaussianProcessClassificationLearner.of(PRIOR)
                                .fit(classes.withRepeatedRows())
                                .logMarginalLikelihood(),
                        within(1e-7));
    }

    @Test
    void tunedLengthsFindTheColumnsThatMatter() {
        Random random = new Random(0);
        List<double[]> rows = Fixtures.noisy(200, 14, 2, 0, 0).rows();
        double[] targets = rows.stream()
                .mapToDouble(x -> Math.sin(2 * x[3]) + x[7] * x[11] + 0.1 * random.nextGaussian())
                .toArray();
        Kernel<double[]> kernel = Kernels.ard(
                        Kernels.matern(2.5, 5),
                        IntStream.range(0, 14).mapToObj(k -> "x" + k).toList())
                .scale(1);
        List<Relevance> found = Relevance.of(
                GaussianProcess.of(kernel)
                        .withTuning(Tuning.defaults())
                        .fit(rows, targets)
                        .kernel(),
                rows);
        assertThat(found.subList(0, 3)).extracting(Relevance::column).containsExactlyInAnyOrder("x3", "x7", "x11");
        assertThat(found.get(3).share()).isLessThan(0.01);
    }

    @Test
    void whatCannotBeAddedOrFittedIsRefused() {
        GaussianProcessModel<double[]> exact =
                GaussianProcess.of(PRIOR).withNoise(0).fit(WAVES.select(new int[] {0, 1}));
        assertThatThrownBy(() -> exact.withAddedRows(WAVES.rows().subList(0, 1), new double[1]))
                .hasMessageContaining("New row 0 is all but determined");
        assertThatThrownBy(() -> exact.withAddedRows(Fixtures.line(1), new double[1]))
                .hasMessageContaining("Row 0");
        assertThatThrownBy(() -> GaussianProcess.sparse(Nystroem.of(PRIOR, Fixtures.QUERIES))
                        .fit(WAVES)
                        .withAddedRows(Fixtures.QUERIES, new double[3]))
                .hasMessageContaining("only to an exact process");
        assertThatThrownBy(() -> GaussianProcess.of(PRIOR)
                        .fit(WAVES, DoubleStream.of(KNOWN).map(v -> -v).toArray()))
                .hasMessageContaining("noise variance of row 1");
    }

    @Test
    void landmarksUnderALongLengthStillGiveASoundFit() {
        for (int seed = 0; seed < 3; seed++) {
            Random random = new Random(seed);
            List<double[]> rows = Stream.generate(() -> new double[] {random.nextGaussian(), random.nextGaussian()})
                    .limit(100)
                    .toList();
            double[] targets = rows.stream()
                    .mapToDouble(x -> x[0] + 0.01 * random.nextGaussian())
                    .toArray();
            GaussianProcessModel<double[]> sparse = GaussianProcess.sparse(
                            Nystroem.of(Kernels.gaussian(1).scale(1), rows.subList(0, 60)))
                    .withTuning(Tuning.defaults())
                    .fit(rows, targets);
            assertThat(sparse.logMarginalLikelihood())
                    .isCloseTo(
                            GaussianProcess.of(sparse.kernel())
                                    .withNoise(sparse.noise())
                                    .fit(rows, targets)
                                    .logMarginalLikelihood(),
                            within(0.1));
            for (double length : new double[] {30, 100, 300}) {
                for (int landmarks : new int[] {8, 30}) {
                    assertThat(Ridge.of(Nystroem.of(Kernels.gaussian(length), rows.subList(0, landmarks))
                                            .featureMap())
                                    .withLambda(1e-9)
                                    .fit(rows, targets)
                                    .predict(new double[] {1, 0}))
                            .isCloseTo(1, within(0.02));
                }
            }
        }
    }

    @Test
    void theApproximateLikelihoodsHaveTheirTrueGradients() {
        Fixtures data = Fixtures.noisy(40, 2, 2, 0, 0);
        List<double[]> rows = data.rows();
        double[] targets = rows.stream().mapToDouble(x -> Math.sin(x[0]) + x[1]).toArray();
        double[] weights = IntStream.range(0, 40).mapToDouble(i -> 1 + i % 3).toArray();
        Likelihood<double[]> sparse = new VariationalBound<>(
                rows.subList(0, 9),
                rows,
                Observations.of(targets, weights, new double[40], true),
                Execution.defaults());
        Likelihood<double[]> laplace = new GaussianProcessClassificationLearner.Latents<>(
                rows,
                new double[][] {DoubleStream.of(targets).map(Math::signum).toArray()},
                weights,
                Execution.defaults());
        for (Likelihood<double[]> likelihood : List.of(sparse, laplace)) {
            BiFunction<double[], double[], Double> at = (point, gradient) -> likelihood.evaluate(
                    Nodes.of(
                            Kernels.ard(Kernels.gaussian(1), point[1], point[2]).scale(point[0])),
                    point[3],
                    gradient);
            double[] point = {1.3, 0.8, 2.1, 0.3};
            double[] gradient = new double[4];
            assertThat(at.apply(point, gradient)).isFinite();
            for (int k = 0; k < 4; k++) {
                double[] above = point.clone();
                double[] below = point.clone();
                above[k] += 1e-5;
                below[k] -= 1e-5;
                assertThat(gradient[k])
                        .isCloseTo(
                                (at.apply(above, new double[0]) - at.apply(below, new double[0])) / 2e-5, within(1e-4));
            }
        }
    }

    @Test
    void aSparseProcessDoesNotTuneAFixedNoise() {
        List<double[]> rows = List.of(new double[] {0}, new double[] {1}, new double[] {2}, new double[] {3});
        Kernel<double[]> kernel = Kernels.gaussian(1);
        Tuning none = Tuning.defaults()
                .withFixed(Tuning.NOISE)
                .withFixed(kernel.hyperparameters().keySet().toArray(new String[0]));
        GaussianProcessModel<double[]> model = GaussianProcess.sparse(
                        Nystroem.uniform(kernel, rows, 4, 0, Execution.defaults()))
                .withTuning(none)
                .fit(rows, new double[] {-2, -2, 2, 2});
        // With no noise given, it is a tenth of the targets' variance.
        assertThat(model.noise()).isCloseTo(0.4, within(1e-12));
    }
}
