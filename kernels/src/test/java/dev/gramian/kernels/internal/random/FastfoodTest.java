package dev.gramian.kernels.internal.random;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.error.NumericalException;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.kernels.Kernels;
import java.util.Random;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FastfoodTest {
    private static Fastfood draw(int dimension, int features) {
        return Fastfood.draw(Nodes.of(Kernels.gaussian(2).scale(3)), dimension, features, 0);
    }

    private static double[] hadamard(double[] x) {
        return IntStream.range(0, x.length)
                .mapToDouble(i -> IntStream.range(0, x.length)
                        .mapToDouble(j -> Integer.bitCount(i & j) % 2 == 0 ? x[j] : -x[j])
                        .sum())
                .toArray();
    }

    /** S H G P H B x for each block, by dense products, in the order of the map's frequencies. */
    private static DoubleStream turns(Archive group, double[] x) {
        int d = 8 * group.matrix("signs").length;
        int width = group.matrix("signs")[0].length;
        double[] turns = new double[d / 8 * width];
        for (int block = 0; block < width; block += 8) {
            int offset = block;
            ToDoubleBiFunction<String, Integer> entry = (name, k) -> group.matrix(name)[k / 8][offset + k % 8];
            double[] first = hadamard(IntStream.range(0, d)
                    .mapToDouble(k -> k < x.length ? entry.applyAsDouble("signs", k) * x[k] : 0)
                    .toArray());
            int[] permutation = IntStream.range(0, d)
                    .map(k -> group.intMatrix("sources")[k / 8][offset + k % 8])
                    .map(place -> place / 256 * 8 + place % 256 - offset)
                    .toArray();
            double[] second = hadamard(IntStream.range(0, d)
                    .mapToDouble(k -> entry.applyAsDouble("normals", k) * first[permutation[k]])
                    .toArray());
            assertThat(IntStream.of(permutation).sorted().toArray())
                    .isEqualTo(IntStream.range(0, d).toArray());
            for (int k = 0; k < d; k++) {
                turns[k / 8 * width + offset + k % 8] = entry.applyAsDouble("turns", k) * second[k];
            }
        }
        return DoubleStream.of(turns);
    }

    @ParameterizedTest
    @CsvSource({"3, 10, 8", "16, 64, 32", "17, 100, 64", "9, 1100, 560"})
    void theFastTransformIsItsDenseDefinition(int dimension, int features, int drawn) {
        Fastfood map = draw(dimension, features);
        double[] x = new Random(0).doubles(dimension, -1, 1).toArray();
        double[] angles = map.store().list("groups", Archive.class).stream()
                .flatMapToDouble(group -> turns(group, x))
                .map(turn -> 2 * Math.PI * turn)
                .toArray();
        double[] expected = IntStream.range(0, features)
                .mapToDouble(j -> Math.sqrt(6.0 / features)
                        * (j < features / 2 ? Math.cos(angles[j]) : Math.sin(angles[j - features / 2])))
                .toArray();

        assertThat(angles).hasSize(drawn);
        assertThat(map.dense(x)).containsExactly(expected, within(1e-13));
        assertThat(Fastfood.restore(map.store()).dense(x)).isEqualTo(map.dense(x));
    }

    @Test
    void storedFrequenciesMustFitTheStatedSizes() {
        assertThatThrownBy(() -> Fastfood.restore(draw(16, 64).store().put("features", 65)))
                .hasMessageContaining("wrong size");
        assertThatThrownBy(() -> Fastfood.restore(draw(16, 64).store().put("dimension", 17)))
                .hasMessageContaining("wrong size");
        FourierFeatures dense = FourierFeatures.draw(Nodes.of(Kernels.gaussian(1)), 1, 600, 0);
        assertThat(FourierFeatures.restore(dense.store()).dense(new double[] {1}))
                .isEqualTo(dense.dense(new double[] {1}));
        assertThatThrownBy(() -> FourierFeatures.restore(dense.store().put("features", 601)))
                .hasMessageContaining("wrong size");
    }

    @Test
    void badInputIsNamed() {
        assertThatThrownBy(() -> draw(2, 8).dense(new double[3]))
                .hasMessageContaining("length 2, but the input has length 3");
        assertThatThrownBy(() -> draw(2, 8).dense(new double[] {Double.MAX_VALUE, Double.MAX_VALUE}))
                .isInstanceOf(NumericalException.class);
    }
}
