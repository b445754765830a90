package dev.gramian.machines.validation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Kernel;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Fixtures;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.pipeline.ClassificationPipeline;
import dev.gramian.machines.pipeline.Standardizer;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.svm.Svm;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GridSearchTest {
    private static final Fixtures DATA = Fixtures.noisy(120, 3, 3, 0.3, 0);

    @Test
    void everyTrialScoresAsItsOwnPipelineDoes() {
        BiFunction<List<double[]>, List<?>, List<Kernel<double[]>>> kernels = (rows, labels) -> {
            assertThat(labels).hasSameSizeAs(rows);
            return List.of(
                    Kernels.gaussian(0.05),
                    Kernels.gaussian(2),
                    Kernels.laplacian(2).scale(3),
                    Kernels.polynomial(2, 1));
        };
        Selection<ClassificationLearner<double[]>, Double, ClassificationScore> search = GridSearch.of(
                        Standardizer::fit, kernels)
                .selectClassifier(
                        List.of(0.1, 10.0),
                        (kernel, cost) -> Svm.of(kernel).withCost(cost),
                        DATA.rows(),
                        DATA.labels());
        assertThat(search.trials()).hasSize(8).allSatisfy(trial -> {
            Svm<double[]> svm = Svm.of(kernels.apply(List.of(), List.of()).get(trial.kernelIndex()))
                    .withCost(trial.setting());
            assertThat(trial.score().correct())
                    .isEqualTo(CrossValidation.of(5)
                            .evaluate(ClassificationPipeline.of(Standardizer::fit, svm), DATA.rows(), DATA.labels())
                            .score()
                            .correct())
                    .isLessThanOrEqualTo(search.best().score().correct());
        });
        assertThat(search.learner().fit(DATA.rows(), DATA.labels()).classes()).hasSize(3);
    }

    @Test
    void distancesAreComputedOnceAFold() {
        AtomicInteger calls = new AtomicInteger();
        Kernel<String> costly = Kernel.assume("counted", (a, b) -> {
            calls.incrementAndGet();
            return (double) a.length() * b.length();
        });
        List<String> rows = IntStream.range(0, 100).mapToObj("x"::repeat).toList();
        double[] targets =
                IntStream.range(0, 100).mapToDouble(i -> Math.sin(i / 5.0)).toArray();
        List<Kernel<String>> kernels = Stream.of(0.2, 5.0, 900.0)
                .map(sigma -> Kernels.gaussian(sigma, InnerProductSpace.of(costly)))
                .toList();
        Selection<RegressionLearner<String>, Double, RegressionScore> search = GridSearch.of(kernels)
                .selectRegressor(
                        List.of(1e-3, 1.0, 10.0),
                        (kernel, lambda) -> Ridge.of(kernel).withLambda(lambda),
                        rows,
                        targets);
        assertThat(search.best().kernelIndex()).isEqualTo(1);
        assertThat(search.best().setting()).isEqualTo(1e-3);
        // Nine candidates would each take 8000 values a fold on their own.
        assertThat(calls.get()).isLessThan(5 * 15_000);
    }
}
