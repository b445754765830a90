package dev.gramian.machines.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.Kernel;
import dev.gramian.core.Shape;
import dev.gramian.core.SpectralLaw;
import dev.gramian.core.execution.Execution;
import dev.gramian.kernels.FeatureMaps;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.gp.GaussianProcess;
import dev.gramian.machines.gp.Tuning;
import dev.gramian.machines.ridge.Ridge;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A small memory budget turns the sharing off, and nothing that a learner sees may change with it. */
class SharedGramTest {
    private static final List<double[]> ROWS =
            IntStream.range(0, 60).mapToObj(i -> new double[] {i / 6.0}).toList();
    private static final double[] TARGETS =
            ROWS.stream().mapToDouble(x -> Math.sin(2 * x[0])).toArray();

    /** The searches fit within this, and a third of it doesn't hold the 60 by 60 matrix. */
    private static final Execution SMALL = Execution.defaults().withMemoryBudget(80_000);

    private static double error(
            Kernel<double[]> kernel, Function<Kernel<double[]>, RegressionLearner<double[]>> learner, Execution how) {
        return GridSearch.of(List.of(kernel))
                .selectRegressor(List.of(0), (shared, unused) -> learner.apply(shared), ROWS, TARGETS, how)
                .best()
                .score()
                .rmse();
    }

    private static double plainError(RegressionLearner<double[]> learner) {
        return CrossValidation.of(5).evaluate(learner, ROWS, TARGETS).score().rmse();
    }

    @Test
    void aGaussianProcessTunesTheKernelThatItIsHanded() {
        Kernel<double[]> kernel = Kernels.gaussian(20).scale(1);
        Function<Kernel<double[]>, RegressionLearner<double[]>> tuned = given -> GaussianProcess.of(given)
                .withNoise(0.01)
                .withTuning(Tuning.defaults().withFixed("noise"));
        double plain = plainError(tuned.apply(kernel));
        assertThat(plain).isLessThan(0.05);
        assertThat(error(kernel, tuned, Execution.defaults())).isCloseTo(plain, within(1e-6));
        assertThat(error(kernel, tuned, SMALL)).isCloseTo(plain, within(1e-6));
    }

    @Test
    void aLearnerCanDrawFourierFeatures() {
        Function<Kernel<double[]>, RegressionLearner<double[]>> learner =
                given -> Ridge.of(FeatureMaps.fourier(given, 1, 40, 0)).withLambda(0.01);
        assertThat(error(Kernels.gaussian(1), learner, Execution.defaults()))
                .isEqualTo(plainError(learner.apply(Kernels.gaussian(1))));
    }

    @Test
    void anOverflowInTheCoreAloneIsNoFailure() {
        List<double[]> far = List.of(new double[] {1e200}, new double[] {-1e200});
        Kernel<double[]> shared = new SharedGram<>(far, Execution.defaults()).share(Kernels.gaussian(1));
        assertThat(shared.gram(far).toArray()).isDeepEqualTo(new double[][] {{1, 0}, {0, 1}});
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2*gaussian(sigma=2)",
                "assume(radial(exp(-r)))",
                "gaussian(sigma=1) + 3*matern(nu=1.5, sigma=2)",
                "polynomial(degree=2)*cauchy(sigma=1)",
                "over(gaussian(sigma=3), polynomial(degree=2))",
                "2*(linear + 1)",
                "3"
            })
    void theSharedKernelAnswersAsTheKernelDoes(String text) {
        Kernel<double[]> kernel = Kernels.catalogue().parser(double[].class).parseKernel(text);
        Kernel<double[]> shared = new SharedGram<>(ROWS, Execution.defaults()).share(kernel);
        List<Function<Kernel<double[]>, Object>> questions = List.of(
                Kernel::hyperparameters,
                Kernel::expression,
                k -> k.derivation().toString(),
                k -> k.derivation().isProof(),
                k -> k.spectralLaw().map(SpectralLaw::mass),
                k -> k.featureCount(Shape.ofDimension(1)),
                k -> k.times(Kernels.linear()).plus(k).hyperparameters(),
                k -> k.plus(k).derivation().toString());
        questions.forEach(question -> assertThat(question.apply(shared)).isEqualTo(question.apply(kernel)));
        Map<String, Double> gradient = shared.gradient(ROWS.get(3), ROWS.get(7));
        assertThat(gradient).hasSameSizeAs(kernel.hyperparameters());
        kernel.gradient(ROWS.get(3), ROWS.get(7))
                .forEach((name, value) -> assertThat(gradient.get(name)).isCloseTo(value, within(1e-12)));
    }
}
