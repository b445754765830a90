package dev.gramian.kernels.internal.dot;

import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.internal.features.TensorProduct;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.syntax.SyntaxParser;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * The features of {@code ⟨x, z⟩^p}: each monomial {@code xⁱ} of degree {@code p}, times {@code √(p! / i₁!…i_d!)}.
 *
 * <p>They are listed as non-decreasing sequences of coordinates, in dictionary order. The sequences that start at
 * coordinate {@code c} are then {@code c} followed by a tail of the list for one degree less, so each degree costs one
 * multiplication a feature, and no factorial is ever formed.
 */
public final class Monomials<T> {
    private final Features<T> base;
    private final int degree;

    /** {@code tails[s][c]} counts the monomials of degree {@code s} in coordinates {@code c} and above. */
    private final int[][] tails;

    private Monomials(Features<T> base, int degree) {
        this.base = base;
        this.degree = degree;
        int dimension = base.dimension();
        tails = new int[degree + 1][dimension + 1];
        Arrays.fill(tails[0], 1);
        for (int s = 1; s <= degree; s++) {
            for (int c = dimension - 1; c >= 0; c--) {
                tails[s][c] = tails[s][c + 1] + tails[s - 1][c];
            }
        }
    }

    public static <T> FeaturePlan<T> of(FeaturePlan<T> coordinates, int degree) {
        if (degree <= 1) {
            return degree == 0 ? FeaturePlan.constant(1) : coordinates;
        }
        BigInteger size = binomial(coordinates.size().add(BigInteger.valueOf(degree - 1L)), degree);
        return new FeaturePlan<>(size, false, () -> {
            Require.between("The degree of a listed polynomial map", degree, 0, 10_000);
            Monomials<T> monomials = new Monomials<>(coordinates.build(), degree);
            return Features.dense(size.intValue(), monomials::name, monomials::values);
        });
    }

    /** Returns {@code C(n, k)}, which is 0 if {@code k > n}. */
    public static BigInteger binomial(BigInteger n, int k) {
        BigInteger rest = n.subtract(BigInteger.valueOf(k));
        if (rest.signum() < 0) {
            return BigInteger.ZERO;
        }
        int steps = rest.min(BigInteger.valueOf(k)).intValue();
        TensorProduct.requireCountable(16L * steps * n.bitLength());
        BigInteger count = BigInteger.ONE;
        for (int i = 0; i < steps; i++) {
            count = count.multiply(n.subtract(BigInteger.valueOf(i))).divide(BigInteger.valueOf(i + 1L));
        }
        return count;
    }

    private double[] values(T input) {
        double[] x = base.dense(input);
        double[] values = {1};
        // For each monomial, the power of its first coordinate.
        int[] leadingPowers = {0};
        for (int s = 1; s <= degree; s++) {
            double[] next = new double[tails[s][0]];
            int[] nextPowers = new int[next.length];
            int at = 0;
            for (int c = 0; c < x.length; c++) {
                int afterOwn = values.length - tails[s - 1][c + 1];
                for (int from = values.length - tails[s - 1][c]; from < values.length; from++) {
                    nextPowers[at] = from < afterOwn ? leadingPowers[from] + 1 : 1;
                    next[at] = x[c] * values[from] * Math.sqrt((double) s / nextPowers[at]);
                    at++;
                }
            }
            values = next;
            leadingPowers = nextPowers;
        }
        return values;
    }

    private String name(int index) {
        Map<Integer, Integer> powers = new TreeMap<>();
        int rest = index;
        int c = 0;
        for (int s = degree; s > 0; s--) {
            while (rest >= tails[s - 1][c]) {
                rest -= tails[s - 1][c++];
            }
            powers.merge(c, 1, Integer::sum);
        }
        StringJoiner name = new StringJoiner("*").setEmptyValue("1");
        powers.forEach((coordinate, power) -> {
            String factor = base.name(coordinate);
            if (!(coordinate == 0 && factor.equals("1"))) {
                name.add((SyntaxParser.isName(factor) ? factor : "(" + factor + ")") + (power > 1 ? "^" + power : ""));
            }
        });
        return name.toString();
    }
}
