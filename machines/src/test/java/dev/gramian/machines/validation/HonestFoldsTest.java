package dev.gramian.machines.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.Kernel;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.ClassWeights;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Fixtures;
import dev.gramian.machines.decision.DecisionLearner;
import dev.gramian.machines.neighbors.NearestNeighbors;
import dev.gramian.machines.pipeline.ClassificationPipeline;
import dev.gramian.machines.pipeline.Standardizer;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.ridge.RidgeClassificationLearner;
import dev.gramian.machines.svm.Svm;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HonestFoldsTest {
    private static final Svm<double[]> SVM = Svm.of(Kernels.gaussian(1));

    /** Returns groups of five near-copies, whose labels are random by group. */
    private static Dataset.Labeled<double[], Integer> copies(int groups) {
        Random random = new Random(0);
        double[][] centres = Stream.generate(() -> random.doubles(6, 0, 3).toArray())
                .limit(groups)
                .toArray(double[][]::new);
        int[] labels = random.ints(groups, 0, 2).toArray();
        List<Integer> groupOf =
                IntStream.range(0, 5 * groups).mapToObj(row -> row % groups).toList();
        return Dataset.of(
                        groupOf.stream()
                                .map(g -> DoubleStream.of(centres[g])
                                        .map(x -> x + 0.01 * random.nextGaussian())
                                        .toArray())
                                .toList(),
                        groupOf.stream().map(g -> labels[g]).toList())
                .withGroups(groupOf);
    }

    @Test
    void nearCopiesFoolPlainFoldsAndNotFoldsByGroup() {
        Dataset.Labeled<double[], Integer> data = copies(150);
        assertThat(CrossValidation.of(Splitter.stratified(5))
                        .evaluate(SVM, data)
                        .score()
                        .accuracy())
                .isGreaterThan(0.97);
        assertThat(CrossValidation.of(5).evaluate(SVM, data).score().accuracy()).isBetween(0.37, 0.63);
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 240})
    void aLearnersOwnChoicesKeepGroupsTogether(int groups) {
        Dataset.Labeled<double[], Integer> data = copies(groups);
        Dataset.Labeled<double[], Integer> plain = Dataset.of(data.rows(), data.labels());
        assertThat(SVM.calibrated().fit(data).slope())
                .isLessThan(SVM.calibrated().fit(plain).slope() / 4);
        RidgeClassificationLearner<double[]> ridge =
                Ridge.of(Kernels.gaussian(1)).forClassification();
        assertThat(ridge.fit(data).regression().lambda())
                .isGreaterThan(100 * ridge.fit(plain).regression().lambda());
    }

    /** If anything were fitted or tuned on a held-out row, changing that row would change the others' predictions. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void preparationAndTuningStayInsideTheFold(int seed) {
        Fixtures rows = Fixtures.noisy(90, 2, 2, 0.8, seed);
        GridSearch<double[], double[], Kernel<double[]>> search = GridSearch.of(
                Standardizer::fit,
                (prepared, labels) -> Grids.lengths(
                        Kernels.catalogue()
                                .parser(double[].class)
                                .withRows(prepared)
                                .parseKernel("gaussian"),
                        1,
                        0.5));
        ClassificationLearner<double[]> tuned = new ClassificationLearner<>() {
            @Override
            public <L extends Comparable<? super L>> Classifier<double[], L> fit(
                    List<? extends double[]> some, List<L> labels, Execution execution) {
                return search.selectClassifier(
                                List.of(0.1, 1.0),
                                (k, lambda) -> Ridge.of(k).withLambda(lambda).forClassification(),
                                some,
                                labels)
                        .learner()
                        .fit(some, labels);
            }
        };
        Split split = Split.of(
                IntStream.range(0, 60).toArray(), IntStream.range(60, 90).toArray());
        CrossValidation once = CrossValidation.of((data, ignored) -> List.of(split));
        List<double[]> moved = new ArrayList<>(rows.rows());
        moved.set(89, new double[] {1e3, -1e3});
        List<String> relabelled = IntStream.range(0, 90)
                .mapToObj(row -> row < 60 ? rows.labels().get(row) : "c0")
                .toList();
        ClassificationLearner<double[]> learner = DecisionLearner.tunedThreshold(tuned, "c1");
        HeldOut<String, ClassificationScore> before = once.evaluate(learner, rows.rows(), rows.labels());
        HeldOut<String, ClassificationScore> after = once.evaluate(learner, moved, relabelled);
        assertThat(after.predictions())
                .startsWith(before.predictions().subList(0, 29).toArray(new String[0]));
        assertThat(after.score().scores("c1").orElseThrow())
                .startsWith(Arrays.copyOf(before.score().scores("c1").orElseThrow(), 29));
    }

    @Test
    void heldOutRowsKeepTheirScoresAndTheirFolds() {
        Fixtures rows = Fixtures.noisy(30, 2, 2, 0.8, 0);
        double[] weights = IntStream.range(0, 30).mapToDouble(row -> row % 3).toArray();
        Dataset.Labeled<double[], String> data =
                Dataset.of(rows.rows(), rows.labels()).withWeights(weights);
        CrossValidation twice = CrossValidation.of(Splitter.stratified(3).repeated(2));
        NearestNeighbors<double[]> learner = NearestNeighbors.of(Kernels.linear());
        HeldOut<String, ClassificationScore> result = twice.evaluate(learner, data);
        assertThat(result.rows()).startsWith(1, 1, 2, 2, 4).hasSize(40);
        double[] byHand = twice.splits(data).stream()
                .filter(split -> Arrays.binarySearch(split.heldOut(), 2) >= 0)
                .mapToDouble(split -> learner.fit(data.select(split.training()))
                        .probabilities(rows.rows().get(2))[1])
                .toArray();
        assertThat(Arrays.copyOfRange(result.score().probabilities("c1").orElseThrow(), 2, 4))
                .containsExactly(byHand);
        assertThat(result.score().weights()).startsWith(1, 1, 2, 2);
        double[] each = result.foldScores().stream()
                .mapToDouble(ClassificationScore::accuracy)
                .toArray();
        Spread spread = result.spread(Metric.accuracy()).orElseThrow();
        assertThat(spread.folds()).isEqualTo(6);
        assertThat(spread.deviation())
                .isCloseTo(
                        Math.sqrt(
                                (DoubleStream.of(each).map(x -> x * x).sum() - 6 * spread.mean() * spread.mean()) / 5),
                        within(1e-12));
        assertThat(result.baseline().accuracy())
                .isEqualTo(Collections.max(data.classTotals().values()) / 30);
    }

    @Test
    void aClassOfOneRowIsReportedAndStopsNothing() {
        List<double[]> rows = Fixtures.line(0, 1, 2, 3, 10, 11, 12, 13, 30);
        List<String> labels = List.of("a", "a", "a", "a", "b", "b", "b", "b", "c");
        Svm<double[]> weighted = Svm.of(Kernels.gaussian(3))
                .withClassWeights(ClassWeights.balanced().forData(Dataset.of(rows, labels)));
        for (ClassificationLearner<double[]> learner : List.of(
                weighted,
                weighted.calibrated(),
                ClassificationPipeline.<double[], double[]>of(some -> x -> x, weighted))) {
            HeldOut<String, ClassificationScore> result = CrossValidation.of(3).evaluate(learner, rows, labels);
            assertThat(result.unlearnedClasses()).containsExactly("c");
            assertThat(result.score().correct()).isEqualTo(8);
            assertThat(result).asString().contains("NOT validated for the classes [c]");
        }
        assertThat(weighted.calibrated().fit(rows, labels).uncalibratedClasses())
                .containsExactly("c");
        assertThat(CrossValidation.of(2)
                        .evaluate(SVM, Fixtures.line(0, 1, 2, 3), List.of(0, 0, 0, 1))
                        .unlearnedClasses())
                .containsExactly(1);
    }

    @Test
    void groupsThatSpanEveryTimeStillGuardALearnersOwnChoices() {
        Dataset.Labeled<double[], Integer> data = copies(100);
        RidgeClassificationLearner<double[]> ridge =
                Ridge.of(Kernels.gaussian(1)).forClassification();
        assertThat(ridge.fit(data.withTimes(IntStream.range(0, 500)
                                .mapToDouble(row -> Math.floor(row / 100.0))
                                .toArray()))
                        .regression()
                        .lambda())
                .isEqualTo(ridge.fit(data).regression().lambda());
    }

    @Test
    void scoresOfDifferentFoldsAreNotRankedTogetherNorChargedForWhatTheyNeverSaw() {
        Fixtures rows = Fixtures.noisy(60, 2, 2, 1, 0);
        HeldOut<String, ClassificationScore> smooth = CrossValidation.of(7)
                .evaluate(
                        Ridge.of(Kernels.gaussian(1)).withLambda(1e6).forClassification(), rows.rows(), rows.labels());
        assertThat(smooth.score().auc().orElseThrow())
                .isCloseTo(smooth.spread(Metric.auc()).orElseThrow().mean(), within(1e-12));
        List<String> labels = IntStream.range(0, 41)
                .mapToObj(i -> i == 40 ? "c" : i < 20 ? "a" : "b")
                .toList();
        assertThat(CrossValidation.of(5)
                        .evaluate(
                                SVM.calibrated(),
                                Fixtures.line(IntStream.range(0, 41)
                                        .mapToDouble(i -> 9 * Math.floor(i / 20.0) + i / 99.0)
                                        .toArray()),
                                labels)
                        .score()
                        .logLoss()
                        .orElseThrow())
                .isLessThan(0.1);
    }

    @Test
    void anyMetricDrivesASearch() {
        Fixtures rows = Fixtures.noisy(300, 2, 8, 0.7, 0);
        Dataset.Labeled<double[], Boolean> data =
                Dataset.of(rows.rows(), rows.labels().stream().map("c0"::equals).toList());
        GridSearch<double[], double[], Kernel<double[]>> search = GridSearch.of(List.of(Kernels.gaussian(2)));
        List<Double> weights = List.of(1.0, 7.0, 1000.0);
        BiFunction<Kernel<double[]>, Double, ClassificationLearner<double[]>> machine =
                (k, weight) -> Svm.of(k).withCost(0.3).withClassWeights(Map.of(true, weight));
        Metric<ClassificationScore> misses = Metric.minimizing("misses", score -> score.confusion(true, false));
        assertThat(Stream.of(Metric.accuracy(), Metric.balancedAccuracy(), misses)
                        .map(metric -> search.selectClassifier(weights, machine, data, metric)
                                .best()
                                .setting()))
                .containsExactlyElementsOf(weights);
        assertThatThrownBy(() -> search.selectClassifier(weights, machine, data, Metric.logLoss()))
                .hasMessageContaining("log loss is undefined");
        assertThat(search.selectClassifier(
                                weights,
                                (k, cost) -> Svm.of(k).withCost(cost).withClassWeights(ClassWeights.balanced()),
                                data.rows(),
                                data.labels())
                        .metric())
                .hasToString("balanced accuracy");
    }

    @Test
    void withNoRoomOnlyThePredictionsAreKept() {
        Fixtures rows = Fixtures.noisy(3000, 2, 30, 0.1, 0);
        ClassificationScore score = CrossValidation.of(2)
                .evaluate(
                        NearestNeighbors.of(Kernels.linear()),
                        rows.rows(),
                        rows.labels(),
                        Execution.defaults().withMemoryBudget(4_000_000))
                .score();
        assertThat(score.accuracy()).isGreaterThan(0.4);
        assertThat(score.auc()).isEmpty();
    }

    @Test
    void newWeightsLeaveTheFoldsApart() {
        Fixtures rows = Fixtures.noisy(60, 2, 2, 0.8, 0);
        HeldOut<String, ClassificationScore> held = CrossValidation.of(3).evaluate(SVM, rows.rows(), rows.labels());
        assertThat(held.score().withWeights(Vectors.ones(60)).auc())
                .isEqualTo(held.score().auc());
        double[] firstFold = new double[60];
        IntStream.of(CrossValidation.of(3)
                        .splits(Dataset.of(rows.rows(), rows.labels()))
                        .get(0)
                        .heldOut())
                .forEach(row -> firstFold[row] = 1);
        assertThat(held.score().withWeights(firstFold).auc())
                .isEqualTo(held.foldScores().get(0).auc());
    }
}
