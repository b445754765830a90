package dev.gramian.core.internal.blas;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class SinusoidsTest {
    @Test
    void theyMatchTheLibrarysAtAnySize() {
        Random random = new Random(0);
        double[] turns = DoubleStream.concat(
                        DoubleStream.of(0, 0.25, 0.5, -0.5, 1e300),
                        random.doubles(50_000).map(u -> (u - 0.5) * Math.pow(10, random.nextInt(12) - 3)))
                .toArray();
        double[] sines = turns.clone();
        double[] cosines = new double[turns.length];
        Sinusoids.apply(sines, 1, turns.length, cosines);
        for (int j = 0; j < turns.length; j++) {
            double angle = 2 * Math.PI * Math.IEEEremainder(turns[j], 1);
            assertThat(Math.max(
                            Math.abs(sines[j] - StrictMath.sin(angle)), Math.abs(cosines[j] - StrictMath.cos(angle))))
                    .isLessThan(2e-15);
        }
    }
}
