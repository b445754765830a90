package dev.gramian.machines.internal.smo;

import java.util.Arrays;

/** The variables that changed when a subproblem was solved, as numbered in the whole problem, and by how much. */
@SuppressWarnings("ArrayRecordComponent") // Never compared or shared.
record Moves(int[] variables, double[] changes) {
    /** Copies a part's solution into the whole, and leaves the whole's gradient to be brought up to date. */
    static Moves adopt(DualProblem whole, int[] variables, DualProblem part) {
        int[] moved = new int[variables.length];
        double[] changes = new double[variables.length];
        int count = 0;
        for (int k = 0; k < variables.length; k++) {
            if (part.beta[k] != whole.beta[variables[k]]) {
                moved[count] = variables[k];
                changes[count++] = part.beta[k] - whole.beta[variables[k]];
                whole.set(variables[k], part.beta[k]);
            }
        }
        return new Moves(Arrays.copyOf(moved, count), Arrays.copyOf(changes, count));
    }

    /** Returns the moves that lead from 0 to a problem's variables. */
    static Moves fromZero(DualProblem problem) {
        int[] moved = new int[problem.size()];
        double[] changes = new double[problem.size()];
        int count = 0;
        for (int i = 0; i < moved.length; i++) {
            if (problem.beta[i] != 0) {
                moved[count] = i;
                changes[count++] = problem.beta[i];
            }
        }
        return new Moves(Arrays.copyOf(moved, count), Arrays.copyOf(changes, count));
    }

    int count() {
        return variables.length;
    }
}
