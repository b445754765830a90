package dev.gramian.machines.clustering;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Fixtures;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KernelKMeansTest {
    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2, 3, 4})
    void concentricRingsAreSeparated(long seed) {
        Random random = new Random(seed);
        List<double[]> rows = IntStream.range(0, 400)
                .mapToObj(i -> {
                    double angle = 2 * Math.PI * random.nextDouble();
                    double radius = (i % 2 == 0 ? 1 : 3) + 0.1 * random.nextGaussian();
                    return new double[] {radius * Math.cos(angle), radius * Math.sin(angle)};
                })
                .toList();
        KernelKMeansModel<double[]> model = KernelKMeans.of(Kernels.gaussian(1), 2)
                .withRestarts(19)
                .withSeed(seed)
                .fit(rows);
        assertThat(model.assignments())
                .containsExactly(IntStream.range(0, 400).map(i -> i % 2).toArray());
        assertThat(model.predict(new double[] {0, -3})).isEqualTo(1);
    }

    @Test
    void tooFewDifferentRowsAreRefused() {
        assertThatThrownBy(() -> KernelKMeans.of(Kernels.gaussian(1), 3).fit(Fixtures.line(0, 0, 1, 1)))
                .hasMessageContaining("only 2 different rows");
        assertThat(KernelKMeans.of(Kernels.gaussian(1), 2)
                        .fit(Fixtures.line(0, 0, 1, 1))
                        .objective())
                .isZero();
        assertThat(KernelKMeans.of(Kernels.linear(), 1)
                        .fit(Fixtures.line(1.7e9, 1.7e9 + 2))
                        .objective())
                .isEqualTo(2);
        assertThat(KernelKMeans.of(Kernels.spectrum(1), 1).fit(List.of("a")).assignments())
                .containsExactly(0);
    }
}
