package dev.gramian.machines.ridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Nystroem;
import dev.gramian.kernels.FeatureMaps;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Fixtures;
import dev.gramian.machines.gp.GaussianProcess;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LandmarkRidgeTest {
    /** A short length takes the path that solves the sums, and a long one the path that solves each row. */
    @ParameterizedTest
    @ValueSource(doubles = {0.7, 6})
    void streamedLandmarksEqualTheirPlainFeatures(double sigma) {
        List<double[]> rows = Fixtures.noisy(2500, 5, 2, 0, 0).rows();
        double[] y = rows.stream().mapToDouble(x -> Math.sin(x[0] * x[1])).toArray();
        FeatureMap<double[]> map =
                Nystroem.uniform(Kernels.gaussian(sigma), rows, 300, 0).featureMap();
        List<double[]> features = List.of(map.applyAll(rows));
        assertThat(Ridge.of(map).withLambda(0.01).fit(rows, y).predictAll(rows.subList(0, 50)))
                .containsExactly(
                        Ridge.of(FeatureMap.identity(map.dimension()))
                                .withLambda(0.01)
                                .fit(features, y)
                                .predictAll(features.subList(0, 50)),
                        within(1e-8));
    }

    @Test
    void aProcessOnFeaturesFindsTheNoise() {
        List<double[]> rows = Fixtures.noisy(6000, 2, 2, 0, 0).rows();
        Random random = new Random(1);
        double[] y = rows.stream()
                .mapToDouble(x -> Math.sin(x[0]) + 0.3 * random.nextGaussian())
                .toArray();
        assertThat(GaussianProcess.of(FeatureMaps.fastfood(Kernels.gaussian(1.5), 2, 200, 0))
                        .fit(rows, y)
                        .noise())
                .isCloseTo(0.09, withinPercentage(8));
    }
}
