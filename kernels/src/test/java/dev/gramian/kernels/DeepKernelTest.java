package dev.gramian.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.Kernel;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeepKernelTest {
    /** The value is mpmath's, from the recursion on the angle. */
    @Test
    void layersStack() {
        Kernel<double[]> deep = Kernels.arcCosine(1, 3);
        assertThat(deep.apply(new double[] {1, 2}, new double[] {3, -1})).isCloseTo(4.49319667807404, within(1e-13));
        assertThat(Kernels.parse("arc_cosine(order=1, layers=3)")).hasToString(deep.toString());
        assertThat(Kernels.arcCosine(1, 50)
                        .gram(List.of(new double[] {1, 2}, new double[] {3, -1}))
                        .get(1, 1))
                .isCloseTo(10, within(1e-10));
        assertThatThrownBy(() -> Kernels.arcCosine(1, 0)).hasMessageContaining("layers");
    }
}
