package dev.gramian.machines.internal.smo;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Selects each round's working set: the worst violators of the KKT conditions on both sides, and then the free
 * variables of the last round.
 */
final class WorkingSets {
    private final DualProblem problem;
    private final int capacity;
    private final BitSet chosen = new BitSet();

    // A min-heap of the best candidates so far.
    private final int[] heap;
    private final double[] keys;

    private int[] last = new int[0];

    WorkingSets(DualProblem problem, int capacity) {
        this.problem = problem;
        this.capacity = capacity;

        heap = new int[capacity / 4];
        keys = new double[heap.length];
    }

    /** Returns a set that holds the most violating pair, given the gradients beyond which nothing is wanted. */
    int[] next(double highest, double lowest) {
        if (problem.size() <= capacity) {
            return IntStream.range(0, problem.size()).toArray();
        }
        int[] set = new int[capacity];
        int size = takeWorst(1, lowest, problem.cannotRise, set, 0);
        size = takeWorst(-1, -highest, problem.cannotFall, set, size);
        for (int variable : last) {
            if (size < capacity && !chosen.get(variable) && problem.isFree(variable)) {
                chosen.set(variable);
                set[size++] = variable;
            }
        }
        last = Arrays.copyOf(set, size);
        // In a fixed order, ties always go to the same one of some duplicate rows, and the others stay at 0.
        int[] sorted = new int[size];
        for (int k = 0, variable = -1; k < size; k++) {
            variable = chosen.nextSetBit(variable + 1);
            sorted[k] = variable;
        }
        chosen.clear();
        return sorted;
    }

    /** Adds the variables, not yet at a bound, whose signed gradients are highest and above a floor. */
    private int takeWorst(double sign, double floor, double[] penalties, int[] set, int size) {
        Arrays.fill(heap, -1);
        Arrays.fill(keys, floor);
        double[] gradient = problem.gradient;
        for (int i = 0; i < gradient.length; i++) {
            double key = sign * gradient[i] - penalties[i];
            if (key > keys[0]) {
                replaceLeast(i, key);
            }
        }
        int count = size;
        for (int variable : heap) {
            if (variable >= 0 && !chosen.get(variable)) {
                chosen.set(variable);
                set[count++] = variable;
            }
        }
        return count;
    }

    private void replaceLeast(int variable, double key) {
        int at = 0;
        for (int child = 1; child < heap.length; child = 2 * at + 1) {
            child += child + 1 < heap.length && keys[child + 1] < keys[child] ? 1 : 0;
            if (keys[child] >= key) {
                break;
            }
            heap[at] = heap[child];
            keys[at] = keys[child];
            at = child;
        }
        heap[at] = variable;
        keys[at] = key;
    }
}
