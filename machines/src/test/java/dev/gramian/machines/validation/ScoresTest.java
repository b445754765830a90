package dev.gramian.machines.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.machines.Dataset;
import dev.gramian.machines.internal.Labels;
import dev.gramian.machines.internal.Probabilities;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoresTest {
    private static double[] weights(int weighted) {
        return IntStream.range(0, 60)
                .mapToDouble(i -> weighted == 1 ? i * 5 % 7 * 0.3 : 1)
                .toArray();
    }

    /** The rows have only the first few classes. Their probabilities are ratios of small numbers, so many tie. */
    private static ClassificationScore rows(int classes, int present, int weighted) {
        List<Integer> labels =
                IntStream.range(0, 60).mapToObj(i -> i * 7 % 11 % present).toList();
        List<Integer> all = IntStream.range(0, classes).boxed().toList();
        double[][] shares = IntStream.range(0, 60)
                .mapToObj(i -> Probabilities.normalise(all.stream()
                        .mapToDouble(c -> 1 + i * (c + 2) % 7 + (c.equals(labels.get(i)) ? 1 : 0))
                        .toArray()))
                .toArray(double[][]::new);
        return ClassificationScore.of(
                        labels,
                        Stream.of(shares).map(row -> Labels.best(all, row)).toList())
                .withProbabilities(all, shares)
                .withWeights(weights(weighted));
    }

    private static void assertMeasures(ClassificationScore score, double... expected) {
        DoubleStream metrics = Stream.of(
                        Metric.accuracy(),
                        Metric.balancedAccuracy(),
                        Metric.precision(1),
                        Metric.recall(1),
                        Metric.f1(1),
                        Metric.precision(),
                        Metric.recall(),
                        Metric.f1(),
                        Metric.auc(1),
                        Metric.auc(),
                        Metric.averagePrecision(1),
                        Metric.averagePrecision(),
                        Metric.logLoss())
                .mapToDouble(metric -> metric.of(score).orElseThrow());
        assertThat(DoubleStream.concat(metrics, DoubleStream.of(score.confusion()[1][0]))
                        .toArray())
                .containsExactly(expected, within(1e-12));
    }

    @Test
    void classesMatchScikitLearn() {
        assertMeasures(
                rows(2, 2, 0),
                0.65000000000000,
                0.64478114478114,
                0.61538461538462,
                0.59259259259259,
                0.60377358490566,
                0.64592760180995,
                0.64478114478114,
                0.64517037454238,
                0.75645342312009,
                0.75645342312009,
                0.68622852544421,
                0.75970078712933,
                0.59363800109440,
                11.00000000000000);
        assertMeasures(
                rows(2, 2, 1),
                0.61016949152542,
                0.61850942908809,
                0.55000000000000,
                0.69620253164557,
                0.61452513966480,
                0.61915584415584,
                0.61850942908809,
                0.61011971268955,
                0.66132782226815,
                0.66132782226815,
                0.67007281109627,
                0.72013279055244,
                0.63792003183075,
                7.20000000000000);
        assertMeasures(
                rows(4, 4, 0),
                0.41666666666667,
                0.41648284313725,
                0.46153846153846,
                0.40000000000000,
                0.42857142857143,
                0.43205128205128,
                0.41648284313725,
                0.41764732713009,
                0.71851851851852,
                0.70992558896650,
                0.53498318445687,
                0.54459970888979,
                1.25267575962126,
                4.00000000000000);
        assertMeasures(
                rows(4, 4, 1),
                0.35028248587571,
                0.36199468085106,
                0.46153846153846,
                0.38297872340426,
                0.41860465116279,
                0.36267502450601,
                0.36199468085106,
                0.34298217350558,
                0.63747954173486,
                0.64224584241113,
                0.44491422078451,
                0.43071781552005,
                1.32819350136895,
                1.80000000000000);
        assertMeasures(
                rows(4, 3, 1),
                0.25423728813559,
                0.26695156695157,
                0.53846153846154,
                0.32307692307692,
                0.40384615384615,
                0.33245322245322,
                0.26695156695157,
                0.24207815380496,
                0.55192307692308,
                0.59248550741860,
                0.50300148744076,
                0.48059109994878,
                1.40833086107682,
                2.40000000000000);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            0, 1.00477045481031, 0.85240524715373, 0.77412909265217
            1, 0.95576341796241, 0.81027197486143, 0.79850012377579
            """)
    void numbersMatchScikitLearn(int weighted, double rmse, double mae, double r2) {
        RegressionScore score = RegressionScore.of(
                        IntStream.range(0, 60).mapToDouble(i -> Math.sin(i) * 3).toArray(),
                        IntStream.range(0, 60)
                                .mapToDouble(i -> Math.sin(i) * 2 + Math.cos(i * i))
                                .toArray())
                .withWeights(weights(weighted));
        assertThat(new double[] {score.rmse(), score.mae(), score.r2().orElseThrow()})
                .containsExactly(new double[] {rmse, mae, r2}, within(1e-12));
    }

    @Test
    void whatIsUndefinedIsEmpty() {
        ClassificationScore absent = rows(4, 3, 0);
        assertThat(List.of(
                        absent.recall(3), absent.auc(3), absent.averagePrecision(3), absent.f1(9), absent.precision(9)))
                .allMatch(OptionalDouble::isEmpty);
        assertThat(absent.precision(3)).hasValue(0);
        ClassificationScore bare = ClassificationScore.of(List.of("a", "b"), List.of("a", "a"));
        assertThat(List.of(bare.precision("b"), bare.auc(), bare.averagePrecision(), bare.logLoss()))
                .allMatch(OptionalDouble::isEmpty);
        assertThat(bare.f1("b")).hasValue(0);
        assertThat(bare.withWeights(new double[] {1, 0})
                        .withScores(List.of("a", "b"), new double[2][2])
                        .auc())
                .isEmpty();
        RegressionScore flat =
                RegressionScore.of(new double[] {9, 0.1, 0.1}, new double[3]).withWeights(new double[] {0, 3, 0.7});
        assertThat(List.of(flat.r2(), flat.coverage())).allMatch(OptionalDouble::isEmpty);
        assertThat(Metric.<RegressionScore>minimizing("own", score -> Double.NaN)
                        .of(flat))
                .isEmpty();
    }

    @Test
    void coverageAndCalibrationCountByWeight() {
        assertThat(RegressionScore.of(new double[] {1.9, 2, -5}, new double[3])
                        .withVariances(new double[] {1, 1, 9})
                        .withWeights(new double[] {1, 2, 5})
                        .coverage())
                .hasValue(0.75);
        double[][] shares = {{0.875, 0.125}, {0.625, 0.375}, {0, 1}};
        assertThat(ClassificationScore.of(List.of(0, 1, 1), List.of(0, 0, 1))
                        .withProbabilities(List.of(0, 1), shares)
                        .withWeights(new double[] {3, 1, 2})
                        .calibration(1, 2))
                .containsExactly(new CalibrationBin(0.1875, 0.25, 4), new CalibrationBin(1, 1, 2));
    }

    @Test
    void theBestThresholdIsAsGoodAsAnyByBruteForce() {
        ClassificationScore score = rows(2, 2, 1);
        Metric<ClassificationScore> cost =
                Metric.minimizing("cost", each -> 3 * each.confusion(1, 0) + each.confusion(0, 1));
        for (Metric<ClassificationScore> metric :
                List.of(Metric.f1(1), Metric.balancedAccuracy(), Metric.accuracy(), cost)) {
            double best = metric.loss(
                            score.atThreshold(1, score.bestThreshold(1, metric).orElseThrow())
                                    .orElseThrow())
                    .orElseThrow();
            double least = IntStream.rangeClosed(0, 1001)
                    .mapToDouble(
                            k -> metric.loss(score.atThreshold(1, k / 1000.0).orElseThrow())
                                    .orElseThrow())
                    .min()
                    .orElseThrow();
            assertThat(best).isCloseTo(least, within(1e-12));
        }
        assertThat(score.bestThreshold(1, Metric.auc())).isEmpty();
        assertThat(rows(4, 4, 0).bestThreshold(1, Metric.accuracy())).isEmpty();
    }

    @Test
    void theBaselineComesFromTheTrainingRows() {
        Dataset.Labeled<Integer, String> training =
                Dataset.of(List.of(0, 0, 0), List.of("a", "a", "b")).withWeights(new double[] {1, 1, 6});
        ClassificationScore score =
                ClassificationScore.ofBaseline(training, training.withWeights(new double[] {1, 1, 2}));
        assertThat(score.predictions()).allMatch("b"::equals);
        assertThat(score.auc()).hasValue(0.5);
        assertThat(score.logLoss().orElseThrow()).isCloseTo(-Math.log(0.25 * 0.75) / 2, within(1e-15));
        assertThat(RegressionScore.ofBaseline(
                                training.withTargets(new double[] {0, 0, 4}),
                                training.withTargets(new double[] {5, 5, 5}))
                        .mae())
                .isEqualTo(2);
    }

    @Test
    void unfitScoresAreRefusedByRow() {
        ClassificationScore score = ClassificationScore.of(List.of(0, 1), List.of(0, 1));
        assertThatThrownBy(() -> score.withScores(List.of(0, 1), new double[][] {{0, 0}, {0, Double.NaN}}))
                .hasMessageContaining("class 1 in row 1");
        assertThatThrownBy(() -> score.withProbabilities(List.of(0, 1), new double[][] {{2, 0}, {0, 1}}))
                .hasMessageContaining("from 0 to 1");
        assertThatThrownBy(() -> score.withScores(List.of(0, 1), new double[2][1]))
                .hasMessageContaining("row 0");
    }
}
