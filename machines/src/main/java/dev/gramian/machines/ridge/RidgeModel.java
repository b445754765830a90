package dev.gramian.machines.ridge;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.machines.Regressor;
import java.util.List;

/**
 * A fitted {@link Ridge} with one target.
 *
 * @param <T> the type of the inputs
 */
public final class RidgeModel<T> extends RidgeFit<T> implements Regressor<T> {

    RidgeModel(RidgeProblem.Fit<T> fit) {
        super(fit);
    }

    /** {@return in dual form {@code α}, one for each training row; in primal form {@code w}, one for each feature} */
    public double[] coefficients() {
        return fit.predictor().coefficients(0);
    }

    /** {@return what is added to every prediction: the targets' mean, or 0 without centring} */
    public double intercept() {
        return fit.predictor().offsets()[0];
    }

    @Override
    public double predict(T row) {
        return fit.predictor().apply(row)[0];
    }

    @Override
    public double[] predictAll(List<? extends T> rows, Execution execution) {
        return fit.predictor().firstOutputs(rows, execution);
    }

    @Override
    public String toString() {
        return "Ridge with " + kernel() + " and lambda " + Numbers.exact(lambda()) + ": " + evidence();
    }

    static {
        Kinds.register("ridge", RidgeModel.class, part -> part.fit.store(), RidgeModel::restore);
    }

    private static <T> RidgeModel<T> restore(Archive archive) {
        return new RidgeModel<>(RidgeProblem.Fit.<T>restore(archive));
    }
}
