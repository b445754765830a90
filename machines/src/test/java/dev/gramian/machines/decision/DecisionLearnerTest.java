package dev.gramian.machines.decision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.kernels.Kernels;
import dev.gramian.machines.ClassWeights;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Fixtures;
import dev.gramian.machines.ProbabilisticClassifier;
import dev.gramian.machines.neighbors.NearestNeighbors;
import dev.gramian.machines.pipeline.ClassificationPipeline;
import dev.gramian.machines.svm.CalibratedSvmModel;
import dev.gramian.machines.svm.Svm;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.CrossValidation;
import dev.gramian.machines.validation.Metric;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DecisionLearnerTest {
    private static final NearestNeighbors<double[]> VOTE =
            NearestNeighbors.of(Kernels.linear()).withNeighbors(20);
    private static final Dataset.Labeled<double[], String> TRAIN = skewed("train");
    private static final Dataset.Labeled<double[], String> TEST = skewed("test");

    private static Dataset.Labeled<double[], String> skewed(String part) {
        Fixtures rows = Fixtures.read("skewed-" + part);
        return Dataset.of(rows.rows(), rows.labels());
    }

    @Test
    void aThresholdMovesTheDecisionAndNotTheScores() {
        Classifier<double[], String> model = ClassificationPipeline.<double[], double[]>of(
                        rows -> x -> x, DecisionLearner.threshold(VOTE, "yes", 0.1))
                .fit(TRAIN);
        double[][] plain = VOTE.fit(TRAIN).scoresAll(TEST.rows());
        assertThat(model).isInstanceOf(ProbabilisticClassifier.class);
        assertThat(model.scoresAll(TEST.rows())).isDeepEqualTo(plain);
        assertThat(model.predictAll(TEST.rows()))
                .isEqualTo(Stream.of(plain)
                        .map(shares -> shares[1] >= 0.1 ? "yes" : "no")
                        .toList());
    }

    @Test
    void classWeightsOnADecisionAreAThreshold() {
        assertThat(DecisionLearner.weighted(VOTE, ClassWeights.of(Map.of("yes", 7.0)))
                        .fit(TRAIN)
                        .predictAll(TEST.rows()))
                .isEqualTo(DecisionLearner.threshold(VOTE, "yes", 1 / 8.0)
                        .fit(TRAIN)
                        .predictAll(TEST.rows()));
    }

    @Test
    void aTunedThresholdFindsTheRareClass() {
        assertThat(ClassificationScore.of(VOTE.fit(TRAIN), TEST).balancedAccuracy())
                .isLessThan(0.6);
        assertThat(ClassificationScore.of(
                                DecisionLearner.tunedThreshold(VOTE, "yes").fit(TRAIN), TEST)
                        .balancedAccuracy())
                .isGreaterThan(0.75);
    }

    @Test
    void calibrationStaysTrueUnderClassWeightsAndTheDecisionStaysWeighted() {
        CalibratedSvmModel<double[], String> model = Svm.of(Kernels.gaussian(2))
                .withClassWeights(ClassWeights.balanced())
                .calibrated()
                .fit(TRAIN);
        ClassificationScore score = ClassificationScore.of(model, TEST);
        assertThat(score.logLoss().orElseThrow()).isLessThan(0.11);
        assertThat(DoubleStream.of(score.probabilities("yes").orElseThrow())
                        .average()
                        .orElseThrow())
                .isCloseTo(73 / 2000.0, within(0.01));
        assertThat(score.predictions()).isEqualTo(model.svm().predictAll(TEST.rows()));
        assertThat(model.intercepts()[1]).isLessThan(model.intercepts()[0] - 2);
    }

    @Test
    void calibrationStaysTrueWhenACommonClassIsSampledAndWeighted() {
        // One sample has 100 common rows, too few to judge by, so all 20 are scored.
        List<ClassificationScore> scores = IntStream.range(0, 20)
                .mapToObj(offset -> TRAIN.select(IntStream.range(0, 2000)
                        .filter(row ->
                                row % 20 == offset || TRAIN.labels().get(row).equals("yes"))
                        .toArray()))
                .map(some -> some.withWeights(some.labels().stream()
                        .mapToDouble(label -> label.equals("no") ? 20 : 1)
                        .toArray()))
                .map(some -> ClassificationScore.of(
                        Svm.of(Kernels.gaussian(2)).calibrated().fit(some), TEST))
                .toList();
        assertThat(scores.stream()
                        .mapToDouble(score -> score.logLoss().orElseThrow())
                        .average()
                        .orElseThrow())
                .isLessThan(
                        ClassificationScore.ofBaseline(TRAIN, TEST).logLoss().orElseThrow());
        assertThat(scores.stream()
                        .flatMapToDouble(score ->
                                DoubleStream.of(score.probabilities("yes").orElseThrow()))
                        .average()
                        .orElseThrow())
                .isCloseTo(73 / 2000.0, within(0.01));
    }

    @Test
    void withNoHeldOutRowOfAClassTheModelKeepsItsOwnDecision() {
        DecisionClassifier<double[], String> model = DecisionLearner.tunedThreshold(Svm.of(Kernels.linear()), "yes")
                .fit(Dataset.of(Fixtures.line(9, 0, 1, 2), List.of("yes", "no", "no", "no"))
                        .withTimes(new double[] {0, 1, 2, 3}));
        assertThat(model.threshold()).isEmpty();
        assertThat(model.predictAll(Fixtures.line(9, 0))).containsExactly("yes", "no");
        assertThat(model).asString().contains("NOT tuned");
    }

    @Test
    void rulesThatCannotApplyAreRefused() {
        Svm<double[]> svm = Svm.of(Kernels.linear());
        Dataset.Labeled<double[], String> few =
                TRAIN.select(IntStream.range(0, 200).toArray());
        assertThatThrownBy(() -> DecisionLearner.threshold(VOTE, "Yes", 0.5).fit(few))
                .hasMessageContainingAll("'Yes'", "[no, yes]");
        assertThatThrownBy(() -> DecisionLearner.threshold(VOTE, "yes", 2).fit(few))
                .hasMessageContaining("from 0 to 1");
        assertThatThrownBy(() ->
                        DecisionLearner.weighted(svm, ClassWeights.balanced()).fit(few))
                .hasMessageContaining("need probabilities");
        assertThatThrownBy(() -> DecisionLearner.tunedThreshold(svm, "yes", Metric.auc(), CrossValidation.of(2))
                        .fit(few))
                .hasMessageContaining("AUC");
    }
}
