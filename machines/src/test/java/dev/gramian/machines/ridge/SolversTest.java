package dev.gramian.machines.ridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.Kernel;
import dev.gramian.core.Shape;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.Fixtures;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ridge by each solver. A small memory budget stands in for many rows. */
class SolversTest {
    private static final List<double[]> ROWS = Fixtures.noisy(2000, 3, 2, 0, 1).rows();
    private static final double[] Y = targets(0.3);
    private static final Ridge<double[]> RIDGE =
            Ridge.of(Kernels.gaussianWithGamma(0.5)).withCentering(false);

    /** The Gram matrix's triangle takes 16 MB in doubles and 8 MB in floats. */
    private static final long SMALL = 7_000_000;

    private static double[] targets(double noise) {
        Random random = new Random(2);
        return ROWS.stream()
                .mapToDouble(row -> Math.sin(2 * row[0]) + row[1] + noise * random.nextGaussian())
                .toArray();
    }

    /** Returns ‖(G + λI)α − y‖ / ‖y‖ by plain loops. */
    private static double residual(double[] alpha, double lambda, double[] y) {
        double misfit = 0;
        double length = 0;
        for (int i = 0; i < y.length; i++) {
            double[] x = ROWS.get(i);
            double sum = lambda * alpha[i] - y[i];
            for (int j = 0; j < y.length; j++) {
                double[] z = ROWS.get(j);
                double distance =
                        (x[0] - z[0]) * (x[0] - z[0]) + (x[1] - z[1]) * (x[1] - z[1]) + (x[2] - z[2]) * (x[2] - z[2]);
                sum += alpha[j] * Math.exp(-distance / 2);
            }
            misfit += sum * sum;
            length += y[i] * y[i];
        }
        return Math.sqrt(misfit / length);
    }

    @ParameterizedTest
    @CsvSource({
        "PORTABLE, 100, 0.1, CHOLESKY, 1e-11",
        "OPENBLAS, 100, 0.1, MIXED_PRECISION, 1e-11",
        "OPENBLAS, 12, 0.1, MIXED_PRECISION, 1e-11",
        "OPENBLAS, 100, 1e-6, CHOLESKY, 1e-7",
        "PORTABLE, 7, 0.1, CONJUGATE_GRADIENTS, 1e-6",
        "OPENBLAS, 7, 0.1, CONJUGATE_GRADIENTS, 1e-6"
    })
    void theEvidenceNamesTheSolverAndItsTrueResidual(
            Engine engine, long megabytes, double lambda, Evidence.Solver solver, double most) {
        RidgeModel<double[]> model =
                RIDGE.withLambda(lambda).fit(ROWS, Y, Fixtures.on(engine).withMemoryBudget(megabytes * 1_000_000));
        double residual = residual(model.coefficients(), lambda, Y);
        assertThat(model.evidence().solver()).contains(solver);
        assertThat(model.evidence().converged()).isTrue();
        assertThat(residual).isLessThan(most);
        // The plain loops round too, by more as the coefficients grow.
        assertThat(model.evidence().residual()).isCloseTo(residual, within(1e-14 / lambda));
    }

    @Test
    void conjugateGradientsGiveTheSameBitsAtAnyThreadCount() {
        Execution portable = Fixtures.on(Engine.PORTABLE).withMemoryBudget(SMALL);
        assertThat(RIDGE.withLambda(1).fit(ROWS, Y, portable.withThreads(3)).coefficients())
                .containsExactly(RIDGE.withLambda(1)
                        .fit(ROWS, Y, portable.withThreads(1))
                        .coefficients());
    }

    @ParameterizedTest
    @ValueSource(longs = {SMALL, 100_000_000})
    void scalesBeyondTheRangeOfFloatsChangeNothing(long budget) {
        Execution execution = Fixtures.on(Engine.OPENBLAS).withMemoryBudget(budget);
        for (double scale : new double[] {1e-60, 1e60}) {
            double[][] targets = DoubleStream.of(Y)
                    .mapToObj(y -> new double[] {y * scale * scale, 0})
                    .toArray(double[][]::new);
            MultiRidgeModel<double[]> model = Ridge.of(
                            Kernels.gaussianWithGamma(0.5).scale(scale))
                    .withCentering(false)
                    .withLambda(scale)
                    .fit(ROWS, targets, execution);
            assertThat(model.evidence().solver())
                    .contains(budget == SMALL ? Evidence.Solver.CONJUGATE_GRADIENTS : Evidence.Solver.MIXED_PRECISION);
            assertThat(residual(
                            DoubleStream.of(model.coefficients(0))
                                    .map(a -> a / scale)
                                    .toArray(),
                            1,
                            Y))
                    .isLessThan(1e-6);
            assertThat(model.coefficients(1)).containsOnly(0);
        }
    }

    @ParameterizedTest
    @EnumSource(Engine.class)
    void aMatrixOfLowRankNeedsNoFactor(Engine engine) {
        Kernel<double[]> linear = Kernels.linear(1);
        RidgeModel<double[]> model = Ridge.of(linear)
                .withLambda(1e-3)
                .fit(ROWS, Y, Fixtures.on(engine).withMemoryBudget(SMALL));
        assertThat(model.evidence().iterations()).isBetween(1L, 3L);
        assertThat(model.predictAll(ROWS.subList(0, 20)))
                .containsExactly(
                        Ridge.of(linear.featureMap(Shape.ofDimension(3)).orElseThrow())
                                .withLambda(1e-3)
                                .fit(ROWS, Y)
                                .predictAll(ROWS.subList(0, 20)),
                        within(1e-5));
    }

    @Test
    void whatConjugateGradientsCannotSolveIsAnError() {
        Execution small = Execution.defaults().withMemoryBudget(SMALL);
        assertThatThrownBy(() -> RIDGE.withLambda(1e-12).fit(ROWS, Y, small))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("converge too slowly");
        Kernel<double[]> wrong = Kernel.assume("wrong", Kernels.gaussian(1).minus(Kernels.gaussian(2)));
        assertThatThrownBy(() -> Ridge.of(wrong).withLambda(0.01).fit(ROWS, Y, small))
                .isInstanceOf(NumericalException.class)
                .hasMessageContaining("isn't positive semi-definite");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.03, 3})
    void aSearchOnManyRowsEndsNearTheLeastLeaveOneOutError(double noise) {
        List<double[]> rows = ROWS.subList(0, 1100);
        double[] y = Arrays.copyOf(targets(noise), rows.size());
        DoubleUnaryOperator error =
                lambda -> Math.sqrt(DoubleStream.of(RIDGE.withLambda(lambda).leaveOneOutResiduals(rows, y))
                        .map(r -> r * r)
                        .sum());
        double least = IntStream.rangeClosed(-12, 4)
                .mapToDouble(half -> Math.pow(10, half / 2.0))
                .map(error)
                .min()
                .orElseThrow();
        assertThat(error.applyAsDouble(RIDGE.fit(rows, y).lambda())).isLessThan(1.005 * least);
    }

    @Test
    void aSearchWithNoRoomForAFactorHoldsRowsOut() {
        List<double[]> fresh = Fixtures.noisy(500, 3, 2, 0, 9).rows();
        double[] truth =
                fresh.stream().mapToDouble(row -> Math.sin(2 * row[0]) + row[1]).toArray();
        ToDoubleFunction<Execution> error = execution -> {
            double[] predictions = RIDGE.fit(ROWS, Y, execution).predictAll(fresh);
            // A fresh target would have noise of its own.
            return Math.sqrt(0.09
                    + IntStream.range(0, 500)
                            .mapToDouble(i -> Math.pow(predictions[i] - truth[i], 2))
                            .average()
                            .orElseThrow());
        };
        assertThat(error.applyAsDouble(Execution.defaults().withMemoryBudget(SMALL)))
                .isLessThan(1.03 * error.applyAsDouble(Execution.defaults()));
    }

    @Test
    void manyTargetsNeedLittleMoreRoomThanOne() {
        List<double[]> rows = ROWS.subList(0, 600);
        double[][] targets = IntStream.range(0, 600)
                .mapToObj(i -> IntStream.range(0, 200)
                        .mapToDouble(t -> Y[i] + t * rows.get(i)[2])
                        .toArray())
                .toArray(double[][]::new);
        MultiRidgeModel<double[]> model =
                RIDGE.withLambda(1).fit(rows, targets, Execution.defaults().withMemoryBudget(5_000_000));
        for (int t : new int[] {0, 77, 199}) {
            assertThat(residual(
                            model.coefficients(t),
                            1,
                            Stream.of(targets).mapToDouble(row -> row[t]).toArray()))
                    .isLessThan(1e-11);
        }
    }

    @Test
    void conjugateGradientsAddJitterAsAFactorWould() {
        Evidence evidence = Ridge.of(Kernels.gaussian(10))
                .withLambda(0)
                .fit(ROWS, Y, Execution.defaults().withMemoryBudget(SMALL))
                .evidence();
        assertThat(evidence.solver()).contains(Evidence.Solver.CONJUGATE_GRADIENTS);
        assertThat(evidence.jitter()).isBetween(1e-8, 1e-6);
        assertThat(evidence.converged()).isTrue();
    }
}
