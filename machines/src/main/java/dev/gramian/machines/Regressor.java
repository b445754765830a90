package dev.gramian.machines;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import java.util.List;

/**
 * A model that predicts a number.
 *
 * @param <T> the type of the inputs
 */
public interface Regressor<T> extends Model {
    /**
     * {@return the prediction for one row} It runs on the calling thread and takes no lock.
     *
     * @param row the input
     * @throws InvalidInputException if it is malformed or outside the kernel's domain
     */
    double predict(T row);

    /**
     * {@return the prediction for each row} This is much faster than a row at a time.
     *
     * @param rows the inputs
     * @param execution how to run
     * @throws InvalidInputException if a row is malformed or outside the kernel's domain
     */
    double[] predictAll(List<? extends T> rows, Execution execution);

    /**
     * {@return the prediction for each row, computed with the default execution}
     *
     * @param rows the inputs
     */
    default double[] predictAll(List<? extends T> rows) {
        return predictAll(rows, Execution.defaults());
    }
}
