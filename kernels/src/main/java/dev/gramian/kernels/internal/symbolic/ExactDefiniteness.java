package dev.gramian.kernels.internal.symbolic;

import java.util.Arrays;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.hipparchus.fraction.BigFraction;

/** Decides whether a symmetric matrix of fractions is positive semi-definite, by its factorisation LDL'. */
public final class ExactDefiniteness {
    private ExactDefiniteness() {}

    /** Reads only the entries on and below the diagonal. */
    public static boolean holds(int size, BiFunction<Integer, Integer, BigFraction> entry) {
        Budget.spend(size * (double) size / 8);
        BigFraction[][] lower = new BigFraction[size][];
        Arrays.setAll(
                lower,
                i -> IntStream.rangeClosed(0, i)
                        .mapToObj(j -> entry.apply(i, j))
                        .toArray(BigFraction[]::new));
        for (int k = 0; k < size; k++) {
            BigFraction pivot = lower[k][k];
            if (pivot.signum() < 0) {
                return false;
            }
            for (int i = k + 1; i < size; i++) {
                if (lower[i][k].signum() != 0) {
                    if (pivot.signum() == 0) {
                        return false;
                    }
                    BigFraction factor = lower[i][k].divide(pivot);
                    for (int j = k + 1; j <= i; j++) {
                        lower[i][j] = lower[i][j].subtract(factor.multiply(lower[j][k]));
                        Budget.spendOn(lower[i][j]);
                    }
                }
            }
        }
        return true;
    }
}
