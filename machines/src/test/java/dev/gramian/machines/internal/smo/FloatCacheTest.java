package dev.gramian.machines.internal.smo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.Kernel;
import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Precision;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Packing;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Fixtures;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The solver with the precision that it takes for large problems, on a small one. */
class FloatCacheTest {
    private static final Fixtures DATA = Fixtures.noisy(800, 3, 2, 0.2, 3);
    private static final double[] Y = DATA.labels().stream()
            .mapToDouble(label -> label.equals("c1") ? 1 : -1)
            .toArray();

    private static Solution solve(
            Kernel<double[]> kernel, double cost, double tolerance, long cacheBytes, int threads) {
        int[] rows = IntStream.range(0, Y.length).toArray();
        DualProblem problem = new DualProblem(
                rows,
                Y,
                DoubleStream.of(Y).map(y -> Math.min(0, y * cost)).toArray(),
                DoubleStream.of(Y).map(y -> Math.max(0, y * cost)).toArray());
        Execution execution = Fixtures.on(Engine.PORTABLE).withThreads(threads);
        try (Packing packing = new Packing(execution)) {
            return new DecompositionSolver<>(Nodes.of(kernel), DATA.rows(), tolerance, cacheBytes, packing, execution)
                    .solve(
                            problem,
                            List.of(new PackedColumns<>(Nodes.of(kernel), DATA.rows(), rows, packing)),
                            Precision.SINGLE,
                            10_000_000,
                            share -> {});
        }
    }

    /** Floats suffice for the first. The others need more digits, or more range, than a float has. */
    @ParameterizedTest
    @CsvSource({"1, 10, 1e-3", "1, 10, 1e-9", "1, 1e4, 1e-3", "1e60, 1e-59, 1e-3", "1e-60, 1e61, 1e-3"})
    void theSolutionAndItsGapHoldInDoubles(double scale, double cost, double tolerance) {
        Kernel<double[]> kernel = Kernels.gaussian(1).scale(scale);
        Solution solution = solve(kernel, cost, tolerance, 1 << 30, 2);
        double[] beta = new double[Y.length];
        IntStream.range(0, solution.rows().length).forEach(s -> beta[solution.rows()[s]] = solution.coefficients()[s]);
        double gap = 0;
        for (int i = 0; i < Y.length; i++) {
            double f = 0;
            for (int s : solution.rows()) {
                f += beta[s] * kernel.apply(DATA.rows().get(s), DATA.rows().get(i));
            }
            double margin = Y[i] * (f + solution.bias());
            assertThat(Y[i] * beta[i] == cost || margin > 1 - tolerance).isTrue();
            assertThat(beta[i] == 0 || margin < 1 + tolerance).isTrue();
            gap += beta[i] * f + cost * Math.max(0, 1 - margin) - Y[i] * beta[i];
        }
        assertThat(solution.converged()).isTrue();
        assertThat(solution.dualityGap()).isCloseTo(gap, within(1e-8 * cost));
    }

    @Test
    void neitherThreadsNorTheCacheChangeABit() {
        assertThat(solve(Kernels.gaussian(1), 100, 1e-3, 0, 3).coefficients())
                .containsExactly(
                        solve(Kernels.gaussian(1), 100, 1e-3, 1 << 30, 1).coefficients());
    }
}
