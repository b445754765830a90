package dev.gramian.machines.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.ProbabilisticClassifier;
import dev.gramian.machines.ProbabilisticRegressor;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.clustering.KernelKMeans;
import dev.gramian.machines.components.KernelPca;
import dev.gramian.machines.gp.GaussianProcess;
import dev.gramian.machines.gp.GaussianProcessModel;
import dev.gramian.machines.representer.Representer;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.svm.Svm;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PipelineTest {
    private static final List<double[]> ROWS =
            IntStream.range(0, 12).mapToObj(i -> new double[] {100 + 10 * i}).toList();
    private static final double[] Y =
            IntStream.range(0, 12).mapToDouble(i -> Math.sin(i / 2.0)).toArray();
    private static final List<Boolean> LABELS =
            DoubleStream.of(Y).mapToObj(y -> y > 0).toList();
    private static final Kernel<double[]> K = Kernels.gaussian(0.5);

    @Test
    void aProcessKeepsItsVarianceOnRawRows() {
        // The rows' population deviation is 10·√(143/12), so this is the same process in their own units.
        GaussianProcessModel<double[]> raw = GaussianProcess.of(Kernels.gaussian(5 * Math.sqrt(143.0 / 12)))
                .withNoise(0.1)
                .fit(ROWS, Y);
        ProbabilisticRegressor<double[]> scaled = (ProbabilisticRegressor<double[]>) (Regressor<double[]>)
                RegressionPipeline.of(Standardizer::fit, GaussianProcess.of(K).withNoise(0.1))
                        .fit(ROWS, Y);
        double[] query = {233};
        assertThat(scaled.noise()).isEqualTo(0.1);
        assertThat(scaled.predict(query)).isCloseTo(raw.predict(query), within(1e-12));
        assertThat(scaled.variance(query)).isCloseTo(raw.variance(query), within(1e-12));
        assertThat(scaled.varianceAll(ROWS)).containsExactly(raw.varianceAll(ROWS), within(1e-12));
    }

    @Test
    void aPipelineClaimsOnlyWhatItsModelHas() {
        assertThat(ClassificationPipeline.of(Standardizer::fit, Svm.of(K).calibrated())
                        .fit(ROWS, LABELS))
                .isInstanceOf(ProbabilisticClassifier.class);
        assertThat(ClassificationPipeline.of(Standardizer::fit, Svm.of(K)).fit(ROWS, LABELS))
                .isNotInstanceOf(ProbabilisticClassifier.class);
        assertThat(RegressionPipeline.of(Standardizer::fit, Ridge.of(K)).fit(ROWS, Y))
                .isNotInstanceOf(ProbabilisticRegressor.class);
    }

    @Test
    void everyKernelModelShowsItsKernel() {
        assertThat(List.of(
                        Ridge.of(K).fit(ROWS, Y).kernel(),
                        Ridge.of(K)
                                .forClassification()
                                .fit(ROWS, LABELS)
                                .regression()
                                .kernel(),
                        KernelKMeans.of(K, 2).fit(ROWS).kernel(),
                        Representer.of(K)
                                .fit(ROWS, f -> f[0], norm -> norm * norm)
                                .kernel()))
                .allSatisfy(kernel -> assertThat(kernel).hasToString("gaussian(sigma=0.5)"));
        // PCA computes with distances in a linear kernel's place.
        assertThat(KernelPca.of(Kernels.linear(), 1).fit(ROWS).kernel().apply(new double[] {2}, new double[] {3}))
                .isEqualTo(6);
        assertThat(Ridge.of(FeatureMap.identity(1)).fit(ROWS, Y).kernel().apply(new double[] {2}, new double[] {3}))
                .isEqualTo(6);
    }
}
