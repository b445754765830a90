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

    /**
     * {@return a regressor fitted to a data set} By default that is the fit to its rows and targets, and weights are refused.
     *
     * @param data the rows
     * @param execution how to run
     * @throws InvalidInputException if a row is unfit, or the rows have weights and the learner takes none
     */
    default Regressor<T> fit(Dataset.Numeric<? extends T> data, Execution execution) {
        data.requireUnweighted(this);
        return fit(data.rows(), data.targets(), execution);
    }

    /**
     * {@return a regressor fitted to a data set with the default execution}
     *
     * @param data the rows
     */
    default Regressor<T> fit(Dataset.Numeric<? extends T> data) {
        return fit(data, Execution.defaults());
    }
}
