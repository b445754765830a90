package dev.gramian.machines.svm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.Kernel;
import dev.gramian.core.execution.Execution;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.Fixtures;
import dev.gramian.machines.validation.CrossValidation;
import dev.gramian.machines.validation.GridSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each fit of a cross-validation or a search, beside a fit of the same rows that starts from 0. */
class WarmStartTest {
    private static final Fixtures DATA = Fixtures.noisy(300, 3, 3, 0.3, 1);
    private static final Kernel<double[]> KERNEL = Kernels.gaussian(0.5);

    private final List<Evidence> warm = new ArrayList<>();
    private final List<Evidence> cold = new ArrayList<>();

    private ClassificationLearner<double[]> compared(Svm<double[]> svm) {
        return new ClassificationLearner<>() {
            @Override
            public <L extends Comparable<? super L>> Classifier<double[], L> fit(
                    List<? extends double[]> rows, List<L> labels, Execution execution) {
                SvmModel<double[], L> model = svm.fit(rows, labels);
                Evidence fresh = svm.fit(rows, List.copyOf(labels)).evidence();
                assertThat(model.evidence().converged()).isTrue();
                assertThat(DoubleStream.of(model.coefficients(0)).sum()).isCloseTo(0, within(1e-9));
                // Each objective is below the optimum by at most its own gap.
                assertThat(model.evidence().objective().orElseThrow()
                                - fresh.objective().orElseThrow())
                        .isBetween(
                                -model.evidence().dualityGap().orElseThrow() - 1e-12,
                                fresh.dualityGap().orElseThrow() + 1e-12);
                warm.add(model.evidence());
                cold.add(fresh);
                return model;
            }
        };
    }

    private static long iterations(List<Evidence> fits) {
        return fits.stream().mapToLong(Evidence::iterations).sum();
    }

    /** At the least cost every variable is at a bound, so restoring the balance has no free one to shrink. */
    @ParameterizedTest
    @ValueSource(doubles = {1e-3, 1, 100})
    void foldsReachTheSameOptimumInFewerSteps(double cost) {
        CrossValidation.of(10)
                .evaluate(
                        compared(Svm.of(KERNEL).withCost(cost).withClassWeights(Map.of("c1", 3.0))),
                        DATA.rows(),
                        DATA.labels());
        assertThat(iterations(warm)).isLessThan(iterations(cold));
    }

    @Test
    void costsReachTheSameOptimumInAnyOrder() {
        GridSearch.of(List.of(KERNEL, Kernels.gaussian(0.25)))
                .selectClassifier(
                        List.of(1.0, 100.0, 1000.0, 0.01),
                        (kernel, cost) -> compared(Svm.of(kernel).withCost(cost)),
                        DATA.rows(),
                        DATA.labels());
        assertThat(warm).hasSize(40);
        assertThat(iterations(warm)).isLessThan(iterations(cold));
    }

    @Test
    void aFoldThatLacksAClassStartsAfresh() {
        List<String> labels = new ArrayList<>(DATA.labels());
        labels.set(0, "a lone one");
        CrossValidation.of(3).evaluate(compared(Svm.of(KERNEL)), DATA.rows(), labels);
        assertThat(warm.get(1).iterations()).isEqualTo(cold.get(1).iterations());
    }

    @Test
    void aFitThatMayStopEarlyStartsAfresh() {
        for (Svm<double[]> svm :
                List.of(Svm.of(KERNEL).withTolerance(0.5), Svm.of(KERNEL).withMaxIterations(100_000))) {
            CrossValidation.of(3).evaluate(compared(svm), DATA.rows(), DATA.labels());
        }
        assertThat(warm)
                .extracting(Evidence::objective)
                .isEqualTo(cold.stream().map(Evidence::objective).toList());
    }
}
