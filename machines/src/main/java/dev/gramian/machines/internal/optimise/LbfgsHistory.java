package dev.gramian.machines.internal.optimise;

import dev.gramian.core.internal.blas.Loops;
import java.util.ArrayList;
import java.util.List;

/**
 * The inverse Hessian approximation of L-BFGS: the last few steps and the changes of the gradient over them, applied by
 * the two-loop recursion (Nocedal, 1980).
 */
final class LbfgsHistory {
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Pair(double[] step, double[] change, double product) {}

    private final int capacity;
    private final List<Pair> pairs = new ArrayList<>();

    LbfgsHistory(int capacity) {
        this.capacity = capacity;
    }

    boolean isEmpty() {
        return pairs.isEmpty();
    }

    void clear() {
        pairs.clear();
    }

    /** Takes over a pair, unless the function didn't curve upwards along it. */
    void add(double[] step, double[] change) {
        int n = step.length;
        double product = Loops.dot(step, change, n);
        if (product > 1e-10 * Math.sqrt(Loops.dot(step, step, n) * Loops.dot(change, change, n))) {
            if (pairs.size() == capacity) {
                pairs.remove(0);
            }
            pairs.add(new Pair(step, change, product));
        }
    }

    /** Multiplies a vector by the inverse Hessian, in place. */
    void solve(double[] vector) {
        int n = vector.length;
        double[] shares = new double[pairs.size()];
        for (int k = shares.length - 1; k >= 0; k--) {
            shares[k] = Loops.dot(pairs.get(k).step, vector, n) / pairs.get(k).product;
            Loops.addScaled(vector, -shares[k], pairs.get(k).change, n);
        }
        Pair last = pairs.get(shares.length - 1);
        Loops.affine(vector, last.product / Loops.dot(last.change, last.change, n), 0, n);
        for (int k = 0; k < shares.length; k++) {
            Pair pair = pairs.get(k);
            Loops.addScaled(vector, shares[k] - Loops.dot(pair.change, vector, n) / pair.product, pair.step, n);
        }
    }
}
