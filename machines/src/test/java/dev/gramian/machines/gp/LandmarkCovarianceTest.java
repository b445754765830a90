package dev.gramian.machines.gp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.Fixtures;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A process with no room for its factor, beside one that has room. */
class LandmarkCovarianceTest {
    private static final List<double[]> ROWS = Fixtures.noisy(1200, 2, 2, 0, 1).rows();
    private static final double[] Y = IntStream.range(0, ROWS.size())
            .mapToDouble(i -> Math.sin(ROWS.get(i)[0]) + 0.3 * Math.sin(i * i))
            .toArray();
    private static final List<double[]> QUERIES =
            List.of(new double[] {0, 0}, new double[] {0.5, -1}, new double[] {3, 3}, new double[] {40, 0});
    private static final long SMALL = 6_000_000;

    @ParameterizedTest
    @EnumSource(Engine.class)
    void aSmoothKernelLosesAlmostNothing(Engine engine) {
        GaussianProcess<double[]> process =
                GaussianProcess.of(Kernels.gaussian(1).scale(2)).withNoise(0.05);
        GaussianProcessModel<double[]> exact = process.fit(ROWS, Y);
        GaussianProcessModel<double[]> model =
                process.fit(ROWS, Y, Fixtures.on(engine).withMemoryBudget(SMALL));
        assertThat(exact.landmarkCount()).isEmpty();
        assertThat(model.toString())
                .contains("variances from " + model.landmarkCount().orElseThrow() + " landmarks");
        assertThat(model.predictAll(QUERIES)).containsExactly(exact.predictAll(QUERIES), within(1e-4));
        double[][] covariance = model.covariance(QUERIES);
        for (int i = 0; i < QUERIES.size(); i++) {
            assertThat(covariance[i]).containsExactly(exact.covariance(QUERIES)[i], within(1e-3));
            assertThat(model.variance(QUERIES.get(i))).isCloseTo(covariance[i][i], within(1e-9));
        }
        assertThat(model.logMarginalLikelihood())
                .isBetween(exact.logMarginalLikelihood() - 1, exact.logMarginalLikelihood() + 1e-6);
    }

    @Test
    void aRoughKernelKeepsTheExactMeanAndThePriorFarAway() {
        GaussianProcess<double[]> process =
                GaussianProcess.of(Kernels.laplacian(1).scale(2)).withNoise(0.5);
        GaussianProcessModel<double[]> exact = process.fit(ROWS, Y);
        GaussianProcessModel<double[]> model =
                process.fit(ROWS, Y, Execution.defaults().withMemoryBudget(SMALL));
        assertThat(model.evidence().solver()).contains(Evidence.Solver.CONJUGATE_GRADIENTS);
        assertThat(model.predictAll(QUERIES)).containsExactly(exact.predictAll(QUERIES), within(1e-4));
        assertThat(model.variance(QUERIES.get(3))).isCloseTo(2, within(1e-9));
        assertThat(model.logMarginalLikelihood()).isLessThan(exact.logMarginalLikelihood());
    }

    @Test
    void tuningIsRefusedWithWhatToDoInstead() {
        assertThatThrownBy(() -> GaussianProcess.of(Kernels.gaussian(1))
                        .fit(ROWS, Y, Execution.defaults().withMemoryBudget(SMALL)))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("tune on fewer rows");
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void unequalWeightsDontSlowTheIteration(Engine engine) {
        Dataset.Numeric<double[]> data = Dataset.of(ROWS, Y)
                .withWeights(IntStream.range(0, Y.length)
                        .mapToDouble(i -> Math.pow(10, i % 7 - 4))
                        .toArray());
        GaussianProcess<double[]> process =
                GaussianProcess.of(Kernels.gaussian(1)).withNoise(0.1);
        GaussianProcessModel<double[]> exact = process.fit(data);
        GaussianProcessModel<double[]> model =
                process.fit(data, Fixtures.on(engine).withMemoryBudget(SMALL));
        assertThat(model.evidence().solver()).contains(Evidence.Solver.CONJUGATE_GRADIENTS);
        assertThat(model.evidence().iterations()).isLessThan(30);
        assertThat(model.predictAll(QUERIES)).containsExactly(exact.predictAll(QUERIES), within(1e-4));
        assertThat(model.logMarginalLikelihood()).isLessThan(exact.logMarginalLikelihood() + 1e-3);
    }
}
