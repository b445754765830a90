package dev.gramian.machines.representer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.Kernel;
import dev.gramian.core.error.NumericalException;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Fixtures;
import dev.gramian.machines.svm.Svr;
import dev.gramian.machines.svm.SvrModel;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RepresenterTest {
    private static final Kernel<double[]> KERNEL = Kernels.gaussian(0.7);
    private static final List<double[]> ROWS = Fixtures.waves().rows().subList(0, 10);
    private static final double[] Y = Arrays.copyOf(Fixtures.waves().targets(), 10);

    /** The least norm with f(x) ≥ 2 at one point is 2·k(·, x). */
    @Test
    void aLossThatIsInfiniteAtZeroIsMinimisedOnItsBoundary() {
        RepresenterModel<double[]> model = Representer.of(KERNEL)
                .fit(ROWS.subList(0, 4), f -> f[1] >= 2 ? 0 : Double.POSITIVE_INFINITY, norm -> norm);
        assertThat(model.coefficients()).containsExactly(new double[] {0, 2, 0, 0}, within(1e-3));
        assertThat(model.stop()).isEqualTo(RepresenterModel.Stop.SETTLED);
    }

    /** With a free bias taken out by hand, this is the SVR's own problem. */
    @Test
    void aLossWithCornersReachesTheOptimumOfTheSvr() {
        SvrModel<double[]> svr =
                Svr.of(KERNEL).withCost(1).withEpsilon(0.2).withTolerance(1e-9).fit(ROWS, Y);
        Loss tube = f -> IntStream.range(0, 10)
                .mapToDouble(i -> Math.max(0, Math.abs(Y[i] - f[i] - svr.intercept()) - 0.2))
                .sum();
        RepresenterModel<double[]> model = Representer.of(KERNEL).fit(ROWS, tube, norm -> norm * norm / 2);
        assertThat(model.evidence().objective().orElseThrow())
                .isCloseTo(svr.evidence().objective().orElseThrow(), within(1e-5));
        assertThat(model.evidence().converged()).isTrue();
    }

    /** (f² − 1)² + f² is least at f² = ½, and f = 0 is a stationary point between its two valleys. */
    @Test
    void aLossThatIsNotConvexLeavesItsHilltopAndFollowsItsStart() {
        Loss wells = f -> Math.pow(f[0] * f[0] - 1, 2);
        double[] point = {0};
        assertThat(Math.abs(Representer.of(KERNEL)
                        .fit(List.of(point), wells, norm -> norm * norm)
                        .predict(point)))
                .isCloseTo(Math.sqrt(0.5), within(1e-4));
        assertThat(Representer.of(KERNEL)
                        .withStart(new double[] {-0.9})
                        .fit(List.of(point), wells, norm -> norm * norm)
                        .predict(point))
                .isCloseTo(-Math.sqrt(0.5), within(1e-4));
    }

    @Test
    void noMinimumAndTooFewEvaluationsAreReported() {
        assertThat(Representer.of(KERNEL)
                        .fit(ROWS.subList(0, 2), f -> -3 * f[0], norm -> norm)
                        .evidence()
                        .converged())
                .isFalse();
        assertThat(Representer.of(KERNEL)
                        .withMaxEvaluations(5)
                        .fit(ROWS, f -> Math.pow(f[0] - 1, 2) + f[1], norm -> norm * norm)
                        .stop())
                .isEqualTo(RepresenterModel.Stop.UNSETTLED);
    }

    @Test
    void badProblemsAreRefused() {
        assertThatThrownBy(() -> Representer.of(KERNEL).fit(ROWS, f -> 0, norm -> -norm))
                .hasMessageContaining("must increase");
        assertThatThrownBy(() -> Representer.of(KERNEL).fit(ROWS, f -> Double.NaN, norm -> norm))
                .isInstanceOf(NumericalException.class);
        assertThatThrownBy(() -> Representer.of(KERNEL).fit(ROWS, f -> Double.POSITIVE_INFINITY, norm -> norm))
                .hasMessageContaining("withStart");
    }
}
