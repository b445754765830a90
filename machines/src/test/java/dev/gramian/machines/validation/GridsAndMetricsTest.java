package dev.gramian.machines.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.CustomSimilarity;
import dev.gramian.core.Similarity;
import dev.gramian.core.parameter.Hyperparameter;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.ClassWeights;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.ProbabilisticRegressor;
import dev.gramian.machines.gp.GaussianProcess;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class GridsAndMetricsTest {
    @Test
    void theLengthsOfAnyKernelAreFoundByTheirRoles() {
        Similarity<double[]> own = CustomSimilarity.<double[]>of("own", (p, x, z) -> 1)
                .withHyperparameter(Hyperparameter.of("reach", 2, Hyperparameter.Role.LENGTH)
                        .withBounds(1, 5))
                .withHyperparameter(Hyperparameter.of("fixed", 2, Hyperparameter.Role.LENGTH)
                        .withFixed(true))
                .build();
        Similarity<double[]> sum = Kernels.gaussianWithGamma(1)
                .times(Kernels.periodic(7, 1))
                .scale(3)
                .plus(own);
        assertThat(Grids.lengths(sum, 2, 4))
                .extracting(Object::toString)
                .containsExactly(
                        "3*(gaussian(gamma=0.25)*periodic(period=7, sigma=2)) + own(reach=4, fixed=2)",
                        "3*(gaussian(gamma=0.0625)*periodic(period=7, sigma=4)) + own(reach=5, fixed=2)");
        assertThat(Grids.lengths(Kernels.linear())).hasSize(1);
    }

    @Test
    void theGridsFollowTheSizeOfTheData() {
        List<double[]> rows = List.of(new double[] {2}, new double[] {4});
        double[] targets = {100, 700};
        assertThat(Grids.svrCosts(targets)).containsExactly(300.0, 30.0, 3000.0, 30_000.0);
        assertThat(Grids.ridgeLambdas(Kernels.linear(), rows)).startsWith(100.0, 10.0, 1.0);
        assertThat(Grids.amplitude(Kernels.linear(), rows, targets)).isEqualTo(9000);
        assertThat(Grids.neighbors(10)).containsExactly(5, 3, 1);
    }

    @Test
    void balancedWeightsGiveEachClassTheSameTotal() {
        assertThat(ClassWeights.balanced().forData(Dataset.of(List.of(0, 1, 2, 3), List.of("b", "a", "b", "b"))))
                .containsExactly(entry("a", 2.0), entry("b", 2 / 3.0));
    }

    @Test
    void logLossLeavesOutUnseenClasses() {
        double[][] probabilities = {{0.5, 0.5}, {0.875, 0.125}, {1, 0}};
        assertThat(ClassificationScore.of(List.of("a", "b", "c"), List.of("a", "a", "a"))
                        .withProbabilities(List.of("a", "b"), probabilities)
                        .logLoss())
                .hasValueCloseTo(Math.log(4), within(1e-15));
    }

    @Test
    void coverageCountsTheNoise() {
        // Far from its one row the process has mean 0 and variance 3 + 1, so the interval ends at 3.92.
        ProbabilisticRegressor<double[]> model = GaussianProcess.of(
                        Kernels.gaussian(1).scale(3))
                .withNoise(1)
                .fit(List.of(new double[] {0}), new double[] {0});
        List<double[]> far = Collections.nCopies(4, new double[] {100});
        assertThat(RegressionScore.of(model, Dataset.of(far, new double[] {3.91, -3.91, 0, 3.93}))
                        .coverage())
                .hasValue(0.75);
    }

    @Test
    void constantTargetsCountAsHavingUnitVariance() {
        // Their sum, divided by 3, is not 0.1.
        double[] targets = {0.1, 0.1, 0.1};
        assertThat(Grids.svrCosts(targets)).containsExactly(1.0, 0.1, 10.0, 100.0);
        assertThat(Grids.amplitude(Kernels.gaussian(1), List.of(new double[1]), targets))
                .isEqualTo(1);
    }
}
