package dev.gramian.machines.gp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.gramian.core.Kernel;
import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Fixtures;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Expected values are scikit-learn's, or closed forms. */
class GaussianProcessTest {
    private static final Fixtures WAVES = Fixtures.waves();
    private static final Kernel<double[]> PRIOR = Kernels.gaussian(0.7).scale(2);
    private static final Kernel<double[]> SEASONS = (Kernel<double[]>)
            Kernels.parse(
                    "4356*gaussian(sigma=67) + 5.76*gaussian(sigma=90)*periodic(period=1, sigma=1.3) + 0.4356*rational_quadratic(alpha=0.78, sigma=1.2) + 0.0324*gaussian(sigma=0.134)");

    @Test
    void thePosteriorMatches() {
        GaussianProcessModel<double[]> model =
                GaussianProcess.of(PRIOR).withNoise(0.1).withCentering(false).fit(WAVES.rows(), WAVES.targets());
        List<double[]> two = Fixtures.QUERIES.subList(0, 2);
        double[] means = {-0.012984125575894012, -1.3422988366569406};
        assertThat(model.predictAll(two)).containsExactly(means, within(1e-11));
        assertThat(model.covariance(two)[0])
                .containsExactly(new double[] {0.02879723525032829, -0.0009463698258165287}, within(1e-11));
        assertThat(model.variance(two.get(1))).isCloseTo(0.024981687524749052, within(1e-11));
        assertThat(model.logMarginalLikelihood()).isCloseTo(-40.597729300152395, within(1e-9));

        List<double[]> near = List.of(two.get(0), new double[] {0.3, 0.3}, two.get(0));
        double[][] covariance = model.covariance(near);
        double[][] samples = model.sample(near, 20_000, 0);
        for (int j = 0; j < 3; j++) {
            int other = j;
            double mean = model.predict(near.get(j));
            double deviation = Math.sqrt(2 * covariance[0][0] * covariance[j][j] / samples.length);
            assertThat(Stream.of(samples)
                            .mapToDouble(s -> (s[0] - means[0]) * (s[other] - mean))
                            .average()
                            .orElseThrow())
                    .isCloseTo(covariance[0][j], within(4.5 * deviation));
        }
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void carbonDioxideMatches(Engine engine) {
        Fixtures co2 = Fixtures.read("co2");
        GaussianProcessModel<double[]> model =
                GaussianProcess.of(SEASONS).withNoise(0.0361).fit(co2.rows(), co2.targets(), Fixtures.on(engine));
        List<double[]> years = Fixtures.line(2021, 2025);
        assertThat(model.logMarginalLikelihood()).isCloseTo(-194.50068, within(1e-5));
        assertThat(model.predictAll(years)).containsExactly(new double[] {415.249525, 424.335527}, within(1e-6));
        assertThat(DoubleStream.of(model.varianceAll(years)).map(Math::sqrt).toArray())
                .containsExactly(new double[] {0.488799, 1.094904}, within(1e-6));
    }

    @Test
    void tuningReachesTheOptimumAndHoldsThePeriod() {
        Fixtures co2 = Fixtures.read("co2");
        GaussianProcessModel<double[]> model = GaussianProcess.of(SEASONS)
                .withNoise(0.0361)
                .withTuning(Tuning.defaults())
                .fit(co2.rows(), co2.targets());
        assertThat(model.logMarginalLikelihood()).isGreaterThan(-185.21);
        assertThat(model.kernel().hyperparameters()).containsEntry("periodic.period", 1.0);
        assertThat(model.evidence().converged()).isTrue();
    }

    @Test
    void theLikelihoodsGradientMatchesDifferencesOverSeveralTiles() {
        Fixtures data = Fixtures.noisy(300, 2, 2, 0, 0);
        Kernel<double[]> kernel = (Kernel<double[]>) Kernels.parse(
                "2*periodic(period=3, sigma=1)*matern(nu=1.5, sigma=2) + normalize(polynomial(degree=2))");
        MarginalLikelihood<double[]> likelihood = new MarginalLikelihood<>(
                data.rows(),
                Observations.of(
                        data.rows().stream()
                                .mapToDouble(x -> Math.sin(x[0] * x[1]))
                                .toArray(),
                        Vectors.ones(300),
                        new double[300],
                        false),
                Execution.defaults());
        double[] gradient = new double[kernel.hyperparameters().size() + 1];
        likelihood.evaluate(Nodes.of(kernel), 0.3, gradient);
        double[] none = {};
        int k = 0;
        for (Map.Entry<String, Double> parameter : kernel.hyperparameters().entrySet()) {
            DoubleUnaryOperator at = step -> likelihood.evaluate(
                    Nodes.of(kernel.withHyperparameters(Map.of(parameter.getKey(), parameter.getValue() + step))),
                    0.3,
                    none);
            assertThat(gradient[k++])
                    .as(parameter.getKey())
                    .isCloseTo((at.applyAsDouble(1e-5) - at.applyAsDouble(-1e-5)) / 2e-5, withinPercentage(0.01));
        }
        assertThat(gradient[k])
                .isCloseTo(
                        (likelihood.evaluate(Nodes.of(kernel), 0.30001, none)
                                        - likelihood.evaluate(Nodes.of(kernel), 0.29999, none))
                                / 2e-5,
                        withinPercentage(0.01));
    }

    /** From here a plain descent raises the noise until the amplitude no longer matters. */
    @Test
    void aPoorStartDoesNotEndInAllNoise() {
        double[] y = DoubleStream.of(WAVES.targets()).map(value -> 1000 * value).toArray();
        GaussianProcessModel<double[]> model = GaussianProcess.of(
                        Kernels.gaussian(30).scale(1))
                .withTuning(Tuning.defaults())
                .fit(WAVES.rows(), y);
        assertThat(Math.sqrt(model.noise())).isCloseTo(400 / Math.sqrt(2), withinPercentage(20));
    }

    @Test
    void boundsHoldsAndAKernelsOwnRangeAreKept() {
        Tuning tuning = Tuning.defaults()
                .withBounds("gaussian.sigma", 0.1, 0.5)
                .withFixed(Tuning.NOISE)
                .withRestarts(2)
                .withSeed(0);
        GaussianProcessModel<double[]> model =
                GaussianProcess.of(PRIOR).withNoise(0.2).withTuning(tuning).fit(WAVES.rows(), WAVES.targets());
        assertThat(model.kernel().hyperparameters().get("gaussian.sigma")).isCloseTo(0.5, within(1e-12));
        assertThat(model.noise()).isEqualTo(0.2);
        assertThat(GaussianProcess.of(Kernels.subsequence(2, 0.5))
                        .withTuning(Tuning.defaults())
                        .fit(List.of("ab", "axxb", "ba", "bxxa"), new double[] {9, 9, -9, -9})
                        .kernel()
                        .hyperparameters()
                        .values())
                .allMatch(decay -> decay > 0.99 && decay <= 1);
        assertThat(GaussianProcess.of(PRIOR)
                        .withTuning(Tuning.defaults().withMaxIterations(1))
                        .fit(WAVES.rows(), WAVES.targets())
                        .evidence()
                        .converged())
                .isFalse();
        assertThatThrownBy(() -> GaussianProcess.of(PRIOR)
                        .withTuning(Tuning.defaults().withFixed("gaussian.sigm"))
                        .fit(WAVES.rows(), WAVES.targets()))
                .hasMessageContaining("Did you mean 'gaussian.sigma'");
    }

    @Test
    void degenerateRowsGiveSoundModels() {
        Kernel<double[]> kernel = Kernels.gaussianWithGamma(1);
        assertThat(GaussianProcess.of(kernel.scale(3))
                        .withNoise(0)
                        .fit(Fixtures.line(1), new double[] {5})
                        .variance(new double[] {1}))
                .isBetween(0.0, 1e-15);
        GaussianProcessModel<double[]> twins =
                GaussianProcess.of(kernel).withNoise(0).fit(Fixtures.line(0, 0, 1), new double[] {1, 3, 5});
        assertThat(twins.predictAll(Fixtures.line(0, 1))).containsExactly(new double[] {2, 5}, within(1e-6));
        assertThat(twins.evidence().jitter()).isPositive();
        GaussianProcessModel<double[]> flat = GaussianProcess.of(kernel.scale(1))
                .withTuning(Tuning.defaults())
                .fit(Fixtures.line(0, 1, 2), new double[] {7, 7, 7});
        assertThat(flat.predict(new double[] {40})).isEqualTo(7);
        assertThat(flat.variance(new double[] {40})).isFinite();
    }
}
