package dev.gramian.machines.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.kernels.Kernels;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Fixtures;
import dev.gramian.machines.neighbors.NearestNeighbors;
import dev.gramian.machines.pipeline.ClassificationPipeline;
import dev.gramian.machines.pipeline.Preparation;
import dev.gramian.machines.pipeline.Standardizer;
import dev.gramian.machines.svm.Svm;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CrossValidationTest {
    @Test
    void eachFoldPreparesItsOwnStratifiedRows() {
        List<double[]> rows =
                Fixtures.line(IntStream.range(0, 50).asDoubleStream().toArray());
        List<String> labels =
                IntStream.range(0, 50).mapToObj(i -> i < 10 ? "rare" : "common").toList();
        List<List<Double>> seen = new ArrayList<>();
        Preparation<double[], double[]> spy = training -> {
            seen.add(training.stream().map(row -> row[0]).toList());
            return Standardizer.fit(training);
        };
        ClassificationLearner<double[]> learner = ClassificationPipeline.of(spy, Svm.of(Kernels.linear()));
        HeldOut<String, ClassificationScore> result =
                CrossValidation.of(5).withSeed(1).evaluate(learner, rows, labels);
        assertThat(seen)
                .hasSize(5)
                .allSatisfy(fold ->
                        assertThat(fold).hasSize(40).filteredOn(x -> x < 10).hasSize(8));
        assertThat(seen.stream()
                        .flatMap(List::stream)
                        .collect(Collectors.groupingBy(x -> x, Collectors.counting()))
                        .values())
                .hasSize(50)
                .containsOnly(4L);
        assertThat(result.predictions()).startsWith("rare").endsWith("common");
        assertThat(result.converged()).isTrue();

        CrossValidation.of(5).withSeed(1).evaluate(learner, rows, labels);
        CrossValidation.of(5).withSeed(2).evaluate(learner, rows, labels);
        assertThat(seen.subList(5, 10)).isEqualTo(seen.subList(0, 5)).isNotEqualTo(seen.subList(10, 15));
    }

    @Test
    void tooFewRowsAreRefused() {
        assertThatThrownBy(() ->
                        CrossValidation.of(3).evaluate(Svm.of(Kernels.linear()), Fixtures.line(0, 1), List.of(0, 1)))
                .hasMessageContaining("3 folds");
        assertThatThrownBy(() ->
                        CrossValidation.of(2).evaluate(Svm.of(Kernels.linear()), Fixtures.line(0, 1), List.of(1, 1)))
                .hasMessageContaining("two classes");
        assertThatThrownBy(() -> CrossValidation.of(2)
                        .evaluate(NearestNeighbors.of(Kernels.linear()), Fixtures.line(0, 1), new double[2]))
                .hasMessageContainingAll("fold 0", "neighbours");
    }

    @Test
    void scoresHaveTheirClosedForms() {
        RegressionScore score = RegressionScore.of(new double[] {1, 2, 6}, new double[] {1, 3, 5});
        assertThat(score.rmse()).isCloseTo(Math.sqrt(2.0 / 3), within(1e-15));
        assertThat(score.r2().orElseThrow()).isCloseTo(1 - 2.0 / 14, within(1e-15));
        assertThat(RegressionScore.of(new double[] {7, 7}, new double[] {7, 8}).r2())
                .isEmpty();
        assertThat(ClassificationScore.of(List.of(1, 2, 3, 4), List.of(1, 2, 3, 0)))
                .hasToString("3 of 4 right (75%)");
    }

    @Test
    void standardisingUsesThePopulationDeviationAtAnyMagnitude() {
        Standardizer scaler =
                Standardizer.fit(List.of(new double[] {1, 0.1, 1e200, 1.7e9}, new double[] {5, 0.1, 3e200, 1.7e9 + 1}));
        assertThat(scaler.apply(new double[] {7, 0.1, 4e200, 1.7e9}))
                .containsExactly(new double[] {2, 0, 2, -1}, within(1e-14));
    }
}
