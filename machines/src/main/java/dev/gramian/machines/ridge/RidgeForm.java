package dev.gramian.machines.ridge;

import dev.gramian.core.execution.Execution;
import dev.gramian.machines.internal.KernelPredictor;
import dev.gramian.machines.internal.linear.SymmetricSystem;
import java.util.List;

/** Ridge's linear system for some training rows, in one form or the other, ready to be solved at any {@code λ}. */
interface RidgeForm<T> extends AutoCloseable {
    /** Sets a form up for some rows, and one array of values for each target. Each row's equation is multiplied by
     * the root of its weight, and the targets and the residuals are those of the multiplied equations. */
    @FunctionalInterface
    interface Factory<T> {
        RidgeForm<T> create(List<T> rows, double[] roots, double[][] targets, Execution execution);
    }

    /** What it takes to score one value of {@code λ}. */
    enum TrialCost {
        /** Leaving one out takes a moment, or a small part of a fit. */
        CHEAP,
        /** Leaving one out takes about as long as a fit. */
        COSTLY,
        /** A fit makes no factor, so leaving one out is out of reach. */
        HELD_OUT
    }

    TrialCost trialCost();

    /** Returns the mean of {@code k(x, x)}, the unit in which {@code λ} is searched. */
    double unit();

    /** Solves for the first few targets, to a given residual, or in full if that is 0. */
    SymmetricSystem solve(double lambda, int count, double tolerance);

    /** Returns, for each target and each of some rows, the error of the fit that leaves that row out. */
    double[][] leaveOneOut(double lambda, int[] left, double tolerance);

    KernelPredictor<T> predictor(double[][] coefficients, double[] offsets);

    @Override
    default void close() {}
}
