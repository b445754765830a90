package dev.gramian.verification.internal.witness;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ExactSumTest {
    @Test
    void agreesWithBigDecimalOverTheWholeRange() {
        Random random = new Random(0);
        for (int range : new int[] {1, 60, 1080}) {
            ExactSum sum = new ExactSum();
            BigDecimal expected = BigDecimal.ZERO;
            assertThat(sum.value()).isZero();
            for (int k = 0; k < 200; k++) {
                double a = k == 0
                        ? -Double.MAX_VALUE
                        : k == 1
                                ? Double.MIN_VALUE
                                : Math.scalb(random.nextDouble() - 0.5, Math.min(1023, random.nextInt(-range, range)));
                double b = k < 2
                        ? a
                        : Math.scalb(random.nextDouble() - 0.5, Math.min(1023, random.nextInt(-range, range)));
                sum.addProduct(a, b);
                expected = expected.add(new BigDecimal(a).multiply(new BigDecimal(b)));
            }
            assertThat(sum.value()).isEqualByComparingTo(expected);
        }
    }
}
