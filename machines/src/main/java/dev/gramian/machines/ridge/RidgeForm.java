package dev.gramian.machines.ridge;

import dev.gramian.core.execution.Execution;
import dev.gramian.machines.internal.KernelPredictor;
import dev.gramian.machines.internal.SymmetricSystem;
import java.util.List;

/** Ridge's linear system for some training rows, in one form or the other, ready to be solved at any {@code λ}. */
interface RidgeForm<T> {
    /** Sets a form up for some rows, and one array of values for each target. */
    @FunctionalInterface
    interface Factory<T> {
        RidgeForm<T> create(List<T> rows, double[][] targets, Execution execution);
    }

    /** Returns the mean of {@code k(x, x)}, the unit in which {@code λ} is searched. */
    double unit();

    SymmetricSystem solve(double lambda, Execution execution);

    /** Returns, for each target and each of some rows, the error of the fit that leaves that row out. */
    double[][] leaveOneOut(SymmetricSystem system, int[] left, Execution execution);

    KernelPredictor<T> predictor(double[][] coefficients, double[] offsets);
}
