package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.RandomDraws;
import java.util.Arrays;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The distribution from which the order of a new edge, its number of conditions, is drawn. It is immutable. */
final class OrderDistribution {
    /** The share of the initial distribution that is always kept, so that no order dies out. */
    private static final double EXPLORATION = 0.6;

    private final double[] first;
    private final double[] cumulative;

    private OrderDistribution(double[] first, double[] shares) {
        this.first = first;
        cumulative = RandomDraws.cumulative(shares);
    }

    /** Starts with equal shares. */
    static OrderDistribution over(int[] orders) {
        double[] shares = new double[IntStream.of(orders).max().orElse(0) + 1];
        for (int order : orders) {
            shares[order] = 1;
        }
        Loops.affine(shares, 1 / DoubleStream.of(shares).sum(), 0, shares.length);
        return new OrderDistribution(shares, shares);
    }

    /** Shifts towards the orders of the edges that have earned their place, given each order's total strength. */
    OrderDistribution towards(double[] strengths) {
        double total = DoubleStream.of(strengths).sum();
        double[] shares = new double[first.length];
        Arrays.setAll(shares, p -> allows(p) ? EXPLORATION * first[p] + (1 - EXPLORATION) * strengths[p] / total : 0);
        return total > 0 ? new OrderDistribution(first, shares) : this;
    }

    int highest() {
        return first.length - 1;
    }

    boolean allows(int order) {
        return order < first.length && first[order] > 0;
    }

    int draw(RandomGenerator random) {
        return RandomDraws.index(cumulative, random);
    }
}
