package dev.gramian.machines.svm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.Kernel;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Fixtures;
import dev.gramian.machines.validation.ClassificationScore;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Expected values are scikit-learn's, at a tolerance of 1e-9. */
class OtherSvmsTest {
    private static final Kernel<double[]> GAUSSIAN = Kernels.gaussianWithGamma(1);
    private static final Fixtures WAVES = Fixtures.waves();

    @ParameterizedTest
    @ValueSource(doubles = {1e-9, 1, 1e12})
    void regressionMatchesInAnyUnit(double unit) {
        SvrModel<double[]> model = Svr.of(GAUSSIAN)
                .withCost(5 * unit)
                .withEpsilon(0.2 * unit)
                .withTolerance(1e-6)
                .fit(
                        WAVES.rows(),
                        DoubleStream.of(WAVES.targets()).map(y -> y * unit).toArray());
        assertThat(DoubleStream.of(model.predictAll(Fixtures.QUERIES))
                        .map(y -> y / unit)
                        .toArray())
                .containsExactly(new double[] {-0.0111539094, -1.3377095056, 0.9305825321}, within(1e-4));
        assertThat(model.supportRows()).hasSize(36);
        assertThat(model.evidence().converged()).isTrue();
    }

    @Test
    void oneClassMatches() {
        OneClassSvmModel<double[]> model =
                OneClassSvm.of(GAUSSIAN).withNu(0.25).withTolerance(1e-7).fit(WAVES.rows());
        assertThat(model.scoreAll(Fixtures.QUERIES))
                .containsExactly(new double[] {0.0249049248, 0.1460425034, -3.5476489873}, within(1e-5));
        assertThat(WAVES.rows().stream().filter(model::isOutlier).count()).isBetween(1L, 15L);
    }

    @Test
    void degenerateRowsGiveSoundModels() {
        assertThat(Svr.of(GAUSSIAN)
                        .fit(Fixtures.line(0, 1, 1), new double[] {7, 7, 7})
                        .predict(new double[] {9}))
                .isCloseTo(7, within(1e-12));
        assertThat(Svr.of(GAUSSIAN).fit(Fixtures.line(2), new double[] {3}).predict(new double[] {2}))
                .isCloseTo(3, within(1e-12));
        for (double nu : new double[] {0.1, 1}) {
            for (List<double[]> rows : List.of(Fixtures.line(2), Fixtures.line(2, 2, 2))) {
                OneClassSvmModel<double[]> model =
                        OneClassSvm.of(GAUSSIAN).withNu(nu).fit(rows);
                assertThat(model.isOutlier(new double[] {2})).isFalse();
                assertThat(model.isOutlier(new double[] {3})).isTrue();
            }
        }
    }

    @Test
    void probabilitiesAgreeWithTheLabelEvenOnFewRows() {
        CalibratedSvm<double[]> learner = Svm.of(Kernels.linear()).calibrated();
        CalibratedSvmModel<double[], String> bare = learner.fit(Fixtures.line(-3, 3), List.of("a", "b"));
        assertThat(bare.uncalibratedClasses()).containsExactly("a", "b");
        assertThat(bare.probabilities(new double[] {3})[1]).isBetween(0.51, 0.99);
        assertThat(learner.fit(Fixtures.line(-3, -2, 2, 3), List.of("a", "a", "b", "b"))
                        .probabilities(new double[] {3})[1])
                .isBetween(0.51, 0.99);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 4})
    void probabilitiesAreCalibrated(int classes) {
        Fixtures train = Fixtures.noisy(800, 3, classes, 0.5, 0);
        Fixtures test = Fixtures.noisy(4000, 3, classes, 0.5, 1);
        CalibratedSvmModel<double[], String> model =
                Svm.of(Kernels.gaussian(2)).calibrated().fit(train.rows(), train.labels());
        List<String> predicted = model.predictAll(test.rows());
        assertThat(Stream.of(model.probabilitiesAll(test.rows()))
                        .mapToDouble(p -> DoubleStream.of(p).max().orElseThrow())
                        .average()
                        .orElseThrow())
                .isCloseTo(ClassificationScore.of(test.labels(), predicted).accuracy(), within(0.04));
        assertThat(ClassificationScore.of(model.svm().predictAll(test.rows()), predicted)
                        .accuracy())
                .isGreaterThanOrEqualTo(classes == 2 ? 1 : 0.99);
    }
}
