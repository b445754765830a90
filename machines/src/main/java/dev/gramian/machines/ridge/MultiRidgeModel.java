package dev.gramian.machines.ridge;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Numbers;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A fitted {@link Ridge} with many targets.
 *
 * @param <T> the type of the inputs
 */
public final class MultiRidgeModel<T> extends RidgeFit<T> {

    MultiRidgeModel(RidgeProblem.Fit<T> fit) {
        super(fit);
    }

    /**
     * {@return one target's {@code α} in dual form, or its {@code w} in primal form}
     *
     * @param target from 0
     */
    public double[] coefficients(int target) {
        return fit.predictor().coefficients(target);
    }

    /** {@return what is added to each target's predictions: its mean, or 0 without centring} */
    public double[] intercepts() {
        return fit.predictor().offsets().clone();
    }

    /**
     * {@return the prediction of each target} It runs on the calling thread and takes no lock.
     *
     * @param row the input
     */
    public double[] predict(T row) {
        return fit.predictor().apply(row);
    }

    /**
     * {@return the predictions for each row, computed with the default execution}
     *
     * @param rows the inputs
     */
    public double[][] predictAll(List<? extends T> rows) {
        return predictAll(rows, Execution.defaults());
    }

    /**
     * {@return the predictions for each row}
     *
     * @param rows the inputs
     * @param execution how to run
     */
    public double[][] predictAll(List<? extends T> rows, Execution execution) {
        return fit.predictor().applyAll(rows, execution, UnaryOperator.identity());
    }

    @Override
    public String toString() {
        return "Ridge on " + Numbers.count(intercepts().length, "target") + " with " + kernel() + " and lambda "
                + Numbers.exact(lambda()) + ": " + evidence();
    }

    static {
        Kinds.register("multiRidge", MultiRidgeModel.class, part -> part.fit.store(), MultiRidgeModel::restore);
    }

    private static <T> MultiRidgeModel<T> restore(Archive archive) {
        return new MultiRidgeModel<>(RidgeProblem.Fit.<T>restore(archive));
    }
}
