package dev.gramian.machines.svm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Kernel;
import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.Fixtures;
import dev.gramian.machines.pipeline.Standardizer;
import dev.gramian.machines.validation.ClassificationScore;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SvmTest {
    /** The expected figures are scikit-learn 1.9.1's. A tolerance of 1e-3 moves them by 2 rows and 2% of the vectors. */
    @ParameterizedTest
    @EnumSource(Engine.class)
    void matchesLibsvmOnDigits(Engine engine) {
        Fixtures train = Fixtures.read("digits-train");
        Fixtures test = Fixtures.read("digits-test");
        SvmModel<double[], String> model =
                Svm.of(Kernels.gaussianWithGamma(0.001)).fit(train.rows(), train.labels(), Fixtures.on(engine));
        List<String> predictions = model.predictAll(test.rows(), Fixtures.on(engine));
        assertThat(ClassificationScore.of(test.labels(), predictions).correct()).isCloseTo(447, within(2));
        assertThat(model.supportRows().length).isCloseTo(668, withinPercentage(2));
        assertThat(test.rows().stream().map(model::predict)).containsExactlyElementsOf(predictions);
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void matchesLibsvmOnSpam(Engine engine) {
        Fixtures train = Fixtures.read("spam-train");
        Fixtures test = Fixtures.read("spam-test");
        Standardizer scaler = Standardizer.fit(train.rows());
        SvmModel<double[], String> model = Svm.of(Kernels.gaussianWithGamma(0.01))
                .fit(train.rows().stream().map(scaler).toList(), train.labels(), Fixtures.on(engine));
        assertThat(ClassificationScore.of(
                                test.labels(),
                                model.predictAll(
                                        test.rows().stream().map(scaler).toList()))
                        .correct())
                .isCloseTo(1089, within(2));
        assertThat(model.supportRows().length).isCloseTo(780, withinPercentage(2));
        assertThat(model.evidence().objective().orElseThrow()).isCloseTo(4570.3495, within(0.002));
        assertThat(model.evidence().converged()).isTrue();
    }

    /** The large cost makes the solver shrink, and then take the resting rows back.  */
    @ParameterizedTest
    @CsvSource({"30, 1, 0.5", "900, 10, 0.5", "2500, 3000, 0.2"})
    void meetsTheKktConditionsAndReportsItsTrueGap(int count, double cost, double noise) {
        Fixtures data = Fixtures.noisy(count, 3, 2, noise, count);
        Kernel<double[]> kernel = Kernels.gaussian(1);
        SvmModel<double[], String> model = Svm.of(kernel).withCost(cost).fit(data.rows(), data.labels());
        double[] beta = new double[count];
        int[] support = model.supportRows();
        double[] coefficients = model.coefficients(0);
        IntStream.range(0, support.length).forEach(s -> beta[support[s]] = coefficients[s]);
        double gap = 0;
        for (int i = 0; i < count; i++) {
            double y = data.labels().get(i).equals("c1") ? 1 : -1;
            double f = 0;
            for (int s : support) {
                f += beta[s] * kernel.apply(data.rows().get(s), data.rows().get(i));
            }
            double margin = y * (f + model.intercepts()[0]);
            assertThat(y * beta[i] + 0.0).isBetween(0.0, cost);
            assertThat(y * beta[i] == cost || margin > 1 - 1e-3).isTrue();
            assertThat(beta[i] == 0 || margin < 1 + 1e-3).isTrue();
            gap += beta[i] * f + cost * Math.max(0, 1 - margin) - y * beta[i];
        }
        assertThat(Arrays.stream(beta).sum()).isCloseTo(0, within(1e-10 * cost));
        assertThat(model.evidence().dualityGap().orElseThrow()).isCloseTo(gap, within(1e-8 * cost));
    }

    @ParameterizedTest
    @CsvSource({"2, 1800, 1000", "5, 700, 10"})
    void neitherThreadsNorTheCacheChangeABit(int classes, int count, double cost) {
        Fixtures data = Fixtures.noisy(count, 4, classes, 0.3, 7);
        Svm<double[]> svm = Svm.of(Kernels.gaussian(1.5)).withCost(cost);
        Execution portable = Fixtures.on(Engine.PORTABLE);
        double[] expected =
                svm.fit(data.rows(), data.labels(), portable.withThreads(1)).decisionValues(new double[4]);
        for (long bytes : new long[] {0, 600_000, 1L << 30}) {
            assertThat(svm.withCacheBytes(bytes)
                            .fit(data.rows(), data.labels(), portable.withThreads(3))
                            .decisionValues(new double[4]))
                    .containsExactly(expected);
        }
    }

    @Test
    void twoFitsAtOnceEqualTheFitAlone() {
        Fixtures data = Fixtures.noisy(500, 3, 3, 0.3, 1);
        Supplier<double[][]> fit = () ->
                Svm.of(Kernels.laplacian(2)).fit(data.rows(), data.labels()).scoresAll(data.rows());
        double[][] alone = fit.get();
        CompletableFuture<double[][]> other = CompletableFuture.supplyAsync(fit);
        assertThat(fit.get()).isDeepEqualTo(alone);
        assertThat(other.join()).isDeepEqualTo(alone);
    }

    @Test
    void aBadlyScaledProblemIsSolved() {
        double s = 1000;
        SvmModel<double[], Integer> model =
                Svm.of(Kernels.linear()).withCost(1).fit(Fixtures.line(0, s, 2 * s, 3 * s), List.of(-1, 1, -1, 1));
        assertThat(model.evidence().converged()).isTrue();
        assertThat(model.decisionValues(new double[] {0})[0]).isCloseTo(-1, within(2e-3));
        assertThat(model.decisionValues(new double[] {3 * s})[0]).isCloseTo(1, within(2e-3));
    }

    @Test
    void aFitThatStopsShortSaysSo() {
        Fixtures data = Fixtures.noisy(300, 2, 2, 0.5, 1);
        Evidence capped = Svm.of(Kernels.gaussian(1))
                .withMaxIterations(5)
                .fit(data.rows(), data.labels())
                .evidence();
        assertThat(capped.converged()).isFalse();
        assertThat(capped.iterations()).isEqualTo(5);
        // Here the kernel's own rounding is far larger than the margin.
        Evidence drowned = Svm.of(Kernels.linear())
                .withMaxIterations(10_000)
                .fit(Fixtures.line(1.7e9, 1.7e9 + 1, 1.7e9 + 2, 1.7e9 + 3), List.of(0, 0, 1, 1))
                .evidence();
        assertThat(drowned.converged()).isFalse();
    }

    @Test
    void classWeightsGoByLabelAndNotByOrder() {
        Svm<double[]> svm = Svm.of(Kernels.gaussian(1)).withClassWeights(Map.of(3, 1.0, 7, 4.0));
        assertThat(svm.fit(Fixtures.line(0, 0), List.of(3, 7)).predict(new double[1]))
                .isEqualTo(7);
        assertThat(svm.fit(Fixtures.line(0, 0), List.of(7, 3)).predict(new double[1]))
                .isEqualTo(7);
        assertThat(svm.withClassWeights(Map.of(3, 4.0))
                        .fit(Fixtures.line(0, 0), List.of(7, 3))
                        .predict(new double[1]))
                .isEqualTo(3);
    }

    @Test
    void aRowWeightCountsAsThatManyRows() {
        Fixtures data = Fixtures.noisy(90, 2, 2, 0.8, 3);
        List<Integer> repeated = IntStream.range(0, 90)
                .boxed()
                .flatMap(i -> Collections.nCopies(i % 3, i).stream())
                .toList();
        Svm<double[]> svm = Svm.of(Kernels.gaussian(1)).withCost(1).withTolerance(1e-9);
        double[] weighted = svm.fit(
                        data.rows(),
                        data.labels(),
                        IntStream.range(0, 90).mapToDouble(i -> i % 3).toArray(),
                        Execution.defaults())
                .scores(new double[2]);
        double[] expected = svm.fit(
                        repeated.stream().map(data.rows()::get).toList(),
                        repeated.stream().map(data.labels()::get).toList())
                .scores(new double[2]);
        assertThat(weighted).containsExactly(expected, within(1e-7));
    }

    @Test
    void aConditionalKernelGivesTheSameMachineAsItsAnchoredForm() {
        Fixtures data = Fixtures.noisy(150, 2, 2, 0.5, 5);
        ConditionalKernel<double[]> distance =
                ConditionalKernel.assume("distance", (x, z) -> -Math.hypot(x[0] - z[0], x[1] - z[1]));
        double[] expected = Svm.of(distance.anchor(new double[2]))
                .withTolerance(1e-9)
                .fit(data.rows(), data.labels())
                .scores(new double[] {1, 1});
        assertThat(Svm.of(distance)
                        .withTolerance(1e-9)
                        .fit(data.rows(), data.labels())
                        .scores(new double[] {1, 1}))
                .containsExactly(expected, within(1e-6));
    }

    @Test
    void sparseRowsGiveTheSameMachineAsDenseOnes() {
        Fixtures data = Fixtures.read("digits-test");
        List<SparseVector> sparse =
                data.rows().stream().map(SparseVector::fromDense).toList();
        double[] expected = Svm.of(Kernels.gaussian(25))
                .withTolerance(1e-9)
                .fit(data.rows(), data.labels())
                .decisionValues(data.rows().get(0));
        assertThat(Svm.of(Kernels.gaussian(25, InnerProductSpace.sparse()))
                        .withTolerance(1e-9)
                        .fit(sparse, data.labels())
                        .decisionValues(sparse.get(0)))
                .containsExactly(expected, within(1e-7));
    }

    @Test
    void theCallersArraysAreNotKept() {
        List<double[]> rows = Fixtures.line(-3, 3);
        SvmModel<double[], String> model = Svm.of(Kernels.gaussian(2)).fit(rows, List.of("a", "b"));
        rows.forEach(row -> row[0] = -row[0]);
        assertThat(model.predict(new double[] {3})).isEqualTo("b");
        assertThat(model.scores(new double[] {3})).containsExactly(new double[] {-1, 1}, within(1e-9));
    }

    @Test
    void anInterruptStopsTheFit() {
        Fixtures data = Fixtures.noisy(2000, 2, 2, 1, 1);
        Thread caller = Thread.currentThread();
        Execution interrupting = Execution.defaults().withProgress((work, done, total) -> caller.interrupt());
        assertThatThrownBy(() -> Svm.of(Kernels.gaussian(1)).fit(data.rows(), data.labels(), interrupting))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void unfitInputIsNamed() {
        Svm<double[]> svm = Svm.of(Kernels.linear());
        List<double[]> rows = Fixtures.line(0, 1);
        assertThatThrownBy(() -> svm.fit(rows, List.of("a", "a"))).hasMessageContaining("at least two classes");
        assertThatThrownBy(() -> svm.fit(rows, List.of("a"))).hasMessageContaining("2 rows and 1 label");
        assertThatThrownBy(() -> svm.fit(rows, Arrays.asList("a", null))).hasMessageContaining("label of row 1");
        assertThatThrownBy(() -> svm.fit(Fixtures.line(0, Double.NaN), List.of("a", "b")))
                .hasMessageContaining("Row 1");
        assertThatThrownBy(() -> svm.fit(rows, List.of("a", "b"), new double[] {1, -1}, Execution.defaults()))
                .hasMessageContaining("weight of row 1");
        assertThatThrownBy(() -> svm.fit(rows, List.of("a", "b"), new double[] {1, 0}, Execution.defaults()))
                .hasMessageContaining("class b has weight 0");
        assertThatThrownBy(() -> svm.withClassWeights(Map.of("c", 2.0)).fit(rows, List.of("a", "b")))
                .hasMessageContaining("'c'");
        assertThatThrownBy(() -> svm.fit(rows, List.of("a", "b")).predictAll(List.of(new double[1], new double[2])))
                .hasMessageContaining("Row 1");
        assertThatThrownBy(() -> svm.withCost(Double.NaN)).hasMessageContaining("cost must be positive");
    }

    /** With 200 classes, a block of rows would have too many sums, so a batch goes row by row. */
    @Test
    void everyOneOfManyClassesIsPredicted() {
        List<double[]> rows =
                Fixtures.line(IntStream.range(0, 200).asDoubleStream().toArray());
        List<Integer> labels = IntStream.range(0, 200).boxed().toList();
        assertThat(Svm.of(Kernels.linear()).fit(rows, labels).predictAll(rows)).isEqualTo(labels);
    }
}
