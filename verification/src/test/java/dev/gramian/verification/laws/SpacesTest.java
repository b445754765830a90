package dev.gramian.verification.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.gramian.core.space.HilbertSpace;
import dev.gramian.core.space.KernelExpansion;
import dev.gramian.core.space.NormedSpace;
import dev.gramian.core.space.ReproducingSpace;
import dev.gramian.core.space.Spaces;
import dev.gramian.kernels.Kernels;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.Group;

@SuppressWarnings("ClassCanBeStatic") // jqwik runs a group only if it is an inner class.
class SpacesTest {
    @Group
    class Cubic implements NormedSpaceLaws<double[]> {
        @Override
        public NormedSpace<double[]> space() {
            return Spaces.lp(3);
        }

        @Override
        public Arbitrary<double[]> elements() {
            return Generators.vectorsAtManyScales(4);
        }
    }

    @Group
    class SquareIntegrable implements HilbertSpaceLaws<DoubleUnaryOperator> {
        @Override
        public HilbertSpace<DoubleUnaryOperator> space() {
            return Spaces.l2(0, 2);
        }

        @Override
        public Arbitrary<DoubleUnaryOperator> elements() {
            return Generators.vectors(3).map(c -> x -> c[0] * Math.sin(c[1] * x) + c[2]);
        }
    }

    @Example
    void normsHaveTheirClosedForms() {
        assertThat(Spaces.lp(3).norm(new double[] {3e200, -4e200, 5e200})).isCloseTo(6e200, withinPercentage(1e-12));
        assertThat(Spaces.lp(Double.POSITIVE_INFINITY).norm(new double[] {3, -4}))
                .isEqualTo(4);
        assertThat(Spaces.lp(3, 0, 2).norm(x -> x)).isCloseTo(Math.cbrt(4), within(1e-14));
        assertThat(Spaces.l2(0, Math.PI).innerProduct(Math::sin, Math::sin)).isCloseTo(Math.PI / 2, within(1e-14));
        assertThatThrownBy(() -> Spaces.lp(0.5)).hasMessageContaining("at least 1");
    }

    @Example
    void aProjectionInALinearKernelsSpaceIsTheOrdinaryOne() {
        ReproducingSpace<double[]> space = ReproducingSpace.of(Kernels.linear());
        KernelExpansion<double[]> f = space.feature(new double[] {3, 4, 12});
        KernelExpansion<double[]> shadow =
                space.project(f, List.of(new double[] {1, 1, 0}, new double[] {1, 1, 0}, new double[] {0, 1e-9, 0}));
        assertThat(space.norm(shadow)).isCloseTo(5, within(1e-13));
        assertThat(space.distance(f, shadow)).isCloseTo(12, within(1e-13));
        assertThat(shadow.apply(new double[] {1, 0, 1})).isCloseTo(3, within(1e-13));
        assertThatThrownBy(() -> ReproducingSpace.of(Kernels.linear()).norm(f)).hasMessageContaining("another kernel");
    }
}
