package dev.gramian.machines;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import java.util.List;

/**
 * Settings from which a regressor is fitted.
 *
 * @param <T> the type of the inputs
 */
public interface RegressionLearner<T> {
    /**
     * {@return a regressor fitted to rows and their targets}
     *
     * @param rows the inputs, at least one
     * @param targets a finite number for each row
     * @param execution how to run
     * @throws InvalidInputException if a row or a target is unfit; the message says which
     */
    Regressor<T> fit(List<? extends T> rows, double[] targets, Execution execution);

    /**
     * {@return a regressor fitted with the default execution}
     *
     * @param rows the inputs, at least one
     * @param targets a finite number for each row
     */
    default Regressor<T> fit(List<? extends T> rows, double[] targets) {
        return fit(rows, targets, Execution.defaults());
    }
}
