package dev.gramian.machines;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import java.util.List;

/**
 * A regressor that says how sure it is. Its prediction is the mean of a normal distribution over the function's value,
 * and a new observation has independent noise besides.
 *
 * @param <T> the type of the inputs
 */
public interface ProbabilisticRegressor<T> extends Regressor<T> {
    /** {@return the variance of the noise} Add it to a {@link #variance} for that of a new observation. */
    double noise();

    /**
     * {@return the variance of the function's value at one row, which is never negative} It runs on the calling thread.
     *
     * @param row the input
     * @throws InvalidInputException if it is malformed or outside the kernel's domain
     */
    double variance(T row);

    /**
     * {@return the variance at each row}
     *
     * @param rows the inputs
     * @param execution how to run
     * @throws InvalidInputException if a row is malformed or outside the kernel's domain
     */
    double[] varianceAll(List<? extends T> rows, Execution execution);

    /**
     * {@return the variance at each row, computed with the default execution}
     *
     * @param rows the inputs
     */
    default double[] varianceAll(List<? extends T> rows) {
        return varianceAll(rows, Execution.defaults());
    }
}
