package dev.gramian.core.internal.numerics;

import java.util.Arrays;
import java.util.Random;
import java.util.random.RandomGenerator;

/**
 * Seeded generators, weighted sampling and random subsets. They use only {@code nextInt(bound)} and {@code nextDouble},
 * which {@link Random} defines to the bit, so a seed gives the same draws on every JDK.
 */
public final class RandomDraws {
    private RandomDraws() {}

    /** Returns a generator for one of many streams under a seed. The seeds are mixed, since near ones start alike. */
    public static RandomGenerator stream(long seed, long stream) {
        long mixed = seed * 0x9E3779B97F4A7C15L + (stream + 1) * 0xD1B54A32D192ED03L;
        mixed = (mixed ^ mixed >>> 30) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ mixed >>> 27) * 0x94D049BB133111EBL;
        return new Random(mixed ^ mixed >>> 31);
    }

    public static double[] cumulative(double[] weights) {
        double[] sums = weights.clone();
        for (int i = 1; i < sums.length; i++) {
            sums[i] += sums[i - 1];
        }
        return sums;
    }

    /** Draws an index in proportion to its weight, given the running sums of the weights. */
    public static int index(double[] cumulative, RandomGenerator random) {
        return index(cumulative, cumulative.length, random);
    }

    /** Draws an index below a bound in the same way. */
    public static int index(double[] cumulative, int bound, RandomGenerator random) {
        double total = cumulative[bound - 1];
        double target = Math.min(random.nextDouble() * total, Math.nextDown(total));
        int low = 0;
        int high = bound - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (cumulative[middle] > target) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** Returns a uniform choice of some entries of a pool, which it shuffles. */
    public static int[] subset(int[] pool, int size, RandomGenerator random) {
        for (int k = 0; k < size; k++) {
            int other = k + random.nextInt(pool.length - k);
            int chosen = pool[other];
            pool[other] = pool[k];
            pool[k] = chosen;
        }
        return Arrays.copyOf(pool, size);
    }
}
