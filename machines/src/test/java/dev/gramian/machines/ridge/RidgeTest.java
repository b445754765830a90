package dev.gramian.machines.ridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.Shape;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Fixtures;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.pipeline.RegressionPipeline;
import dev.gramian.machines.pipeline.Standardizer;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.CrossValidation;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RidgeTest {
    private static final Kernel<double[]> QUADRATIC = Kernels.polynomial(2, 1);

    private static double[] targets(List<double[]> rows) {
        Random random = new Random(2);
        return rows.stream()
                .mapToDouble(row -> 50 + Math.sin(row[0]) + row[1] + 0.3 * random.nextGaussian())
                .toArray();
    }

    private static Ridge<double[]> ridge(boolean primal, int dimension) {
        return primal
                ? Ridge.of(QUADRATIC.featureMap(Shape.ofDimension(dimension)).orElseThrow())
                : Ridge.of(QUADRATIC);
    }

    /** The expected figures are those of scikit-learn's KernelRidge. */
    @ParameterizedTest
    @EnumSource(Engine.class)
    void matchesScikitLearnOnDigits(Engine engine) {
        Fixtures train = Fixtures.read("digits-train");
        Fixtures test = Fixtures.read("digits-test");
        Ridge<double[]> ridge = Ridge.of(Kernels.gaussianWithGamma(0.001)).withLambda(0.1);
        double[] digits =
                train.labels().stream().mapToDouble(Double::parseDouble).toArray();
        RidgeModel<double[]> model = ridge.fit(train.rows(), digits, Fixtures.on(engine));
        assertThat(Arrays.copyOf(model.predictAll(test.rows(), Fixtures.on(engine)), 3))
                .containsExactly(
                        new double[] {3.113342226182827, 6.36933124348025, 0.28220471779582734}, within(1e-10));
        assertThat(model.evidence().residual()).isLessThan(1e-12);
        Classifier<double[], String> classifier =
                ridge.withCentering(false).forClassification().fit(train.rows(), train.labels(), Fixtures.on(engine));
        assertThat(ClassificationScore.of(test.labels(), classifier.predictAll(test.rows()))
                        .correct())
                .isEqualTo(447);
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void primalAndDualAgreeAndResidualsAreLambdaAlpha(Engine engine) {
        // 300 features and 1100 rows take more than one tile and one block.
        List<double[]> rows = Fixtures.noisy(1100, 23, 2, 0, 1).rows();
        double[] y = targets(rows);
        RidgeModel<double[]> dual = ridge(false, 23).withLambda(3).fit(rows, y, Fixtures.on(engine));
        double[] fitted = dual.predictAll(rows);
        assertThat(ridge(true, 23)
                        .withLambda(3)
                        .fit(rows, y, Fixtures.on(engine))
                        .predictAll(rows))
                .containsExactly(fitted, within(1e-9));
        assertThat(IntStream.range(0, y.length)
                        .mapToDouble(i -> (y[i] - fitted[i]) / 3)
                        .toArray())
                .containsExactly(dual.coefficients(), within(1e-9));
        assertThat(ridge(true, 23).withLambda(3).leaveOneOutResiduals(rows, y, Fixtures.on(engine)))
                .containsExactly(
                        ridge(false, 23).withLambda(3).leaveOneOutResiduals(rows, y, Fixtures.on(engine)),
                        within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"true, true", "true, false", "false, true", "false, false"})
    void closedFormLeaveOneOutEqualsRefitting(boolean primal, boolean centering) {
        List<double[]> rows = Fixtures.noisy(25, 2, 2, 0, 1).rows();
        double[] y = targets(rows);
        Ridge<double[]> ridge = ridge(primal, 2).withLambda(0.7).withCentering(centering);
        List<Double> refitted =
                CrossValidation.leaveOneOut().evaluate(ridge, rows, y).predictions();
        assertThat(ridge.leaveOneOutResiduals(rows, y))
                .containsExactly(
                        IntStream.range(0, y.length)
                                .mapToDouble(i -> y[i] - refitted.get(i))
                                .toArray(),
                        within(1e-10));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-9, 1, 1e9})
    void theChosenLambdaIsNearlyTheBestAtAnyScale(double scale) {
        List<double[]> rows = Fixtures.noisy(120, 2, 2, 0, 1).rows();
        double[] y = targets(rows);
        Ridge<double[]> ridge = Ridge.of(Kernels.gaussian(3).scale(scale));
        DoubleUnaryOperator error =
                lambda -> Arrays.stream(ridge.withLambda(lambda).leaveOneOutResiduals(rows, y))
                        .map(r -> r * r)
                        .sum();
        double best = IntStream.rangeClosed(-60, 30)
                .mapToDouble(step -> scale * Math.pow(10, step / 10.0))
                .map(error)
                .min()
                .orElseThrow();
        assertThat(error.applyAsDouble(ridge.fit(rows, y).lambda())).isLessThan(1.01 * best);
    }

    @Test
    void manyTargetsEqualOneAtATimeAtAnyThreadCount() {
        List<double[]> rows = Fixtures.noisy(600, 6, 2, 0, 1).rows();
        Ridge<double[]> ridge = Ridge.of(Kernels.laplacian(2)).withLambda(0.1);
        double[][] y = rows.toArray(double[][]::new);
        Execution portable = Fixtures.on(Engine.PORTABLE);
        MultiRidgeModel<double[]> many = ridge.fit(rows, y, portable.withThreads(1));
        assertThat(ridge.fit(rows, y, portable.withThreads(3)).predictAll(rows, portable.withThreads(3)))
                .isDeepEqualTo(many.predictAll(rows, portable.withThreads(1)));
        for (int t = 0; t < 6; t++) {
            int target = t;
            assertThat(many.coefficients(t))
                    .containsExactly(
                            ridge.fit(
                                            rows,
                                            rows.stream()
                                                    .mapToDouble(row -> row[target])
                                                    .toArray())
                                    .coefficients(),
                            within(1e-10));
        }
    }

    @Test
    void duplicateRowsAreAveragedAndTheJitterReported() {
        List<double[]> rows = Fixtures.line(0, 0, 1);
        RidgeModel<double[]> model =
                Ridge.of(Kernels.gaussianWithGamma(1)).withLambda(0).fit(rows, new double[] {1, 3, 5});
        assertThat(model.predictAll(rows)).containsExactly(new double[] {2, 2, 5}, within(1e-6));
        assertThat(model.evidence().jitter()).isPositive();
        assertThat(model.evidence().converged()).isTrue();
    }

    @Test
    void aConstantTargetOrColumnIsSound() {
        List<double[]> rows = List.of(new double[] {0, 0.1}, new double[] {1, 0.1}, new double[] {2, 0.1});
        Regressor<double[]> model = RegressionPipeline.of(Standardizer::fit, Ridge.of(Kernels.gaussian(1)))
                .fit(rows, new double[] {7, 7, 7});
        assertThat(model.predict(new double[] {40, 3})).isEqualTo(7);
        assertThat(model.predictAll(rows)).containsOnly(7);
    }

    @Test
    void aFalseAssumptionIsAnError() {
        Kernel<double[]> wrong = Kernel.assume("wrong", Kernels.gaussian(1).minus(Kernels.gaussian(2)));
        assertThatThrownBy(() -> Ridge.of(wrong).withLambda(0.01).fit(Fixtures.line(0, 1), new double[] {0, 1}))
                .isInstanceOf(NumericalException.class)
                .hasMessageContaining("isn't positive semi-definite");
    }

    @Test
    void unfitInputIsNamed() {
        Ridge<double[]> ridge = Ridge.of(QUADRATIC);
        assertThatThrownBy(() -> ridge.fit(Fixtures.line(0, 1), new double[] {0, Double.NaN}))
                .hasMessageContaining("target of row 1");
        assertThatThrownBy(() -> ridge.fit(List.of(), new double[0])).hasMessage("There are no rows.");
        assertThatThrownBy(() -> ridge.fit(Fixtures.line(0), new double[1])).hasMessageContaining("give lambda");
        assertThatThrownBy(() -> ridge.fit(
                        Collections.nCopies(50_000, new double[1]),
                        new double[50_000],
                        Execution.defaults().withMemoryBudget(1 << 20)))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("50,000 by 50,000");
        assertThatThrownBy(() -> ridge(true, 2).fit(List.of(new double[2], new double[3]), new double[2]))
                .hasMessageContaining("Row 1");
    }

    @Test
    void leastSquaresFitsALine() {
        LeastSquaresModel<double[]> model = LeastSquares.of(
                        Kernels.linear(1).featureMap(Shape.ofDimension(1)).orElseThrow())
                .fit(Fixtures.line(0, 1, 2), new double[] {0, 1, 5});
        assertThat(model.coefficients()).containsExactly(new double[] {2.5, -0.5}, within(1e-14));
        assertThat(model.evidence().objective().orElseThrow()).isCloseTo(1.5, within(1e-13));
        assertThat(model.predict(new double[] {3})).isCloseTo(7, within(1e-13));
    }

    @Test
    void leastSquaresTakesTheShortestSolution() {
        // Both rows lie along (1, 2, 2), so w does too, and G⁺y = (1, 2)/45.
        LeastSquaresModel<double[]> model = LeastSquares.of(FeatureMap.identity(3))
                .fit(List.of(new double[] {1, 2, 2}, new double[] {2, 4, 4}), new double[] {1, 2});
        assertThat(model.rank()).isEqualTo(1);
        assertThat(model.coefficients()).containsExactly(new double[] {1.0 / 9, 2.0 / 9, 2.0 / 9}, within(1e-15));
        assertThat(model.dualCoefficients()).containsExactly(new double[] {1.0 / 45, 2.0 / 45}, within(1e-15));
    }
}
