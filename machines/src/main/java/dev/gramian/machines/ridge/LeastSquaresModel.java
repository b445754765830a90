package dev.gramian.machines.ridge;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.internal.LinearFunctions;
import java.util.List;

/**
 * A fitted {@link LeastSquares}.
 *
 * @param <T> the type of the inputs
 */
public final class LeastSquaresModel<T> implements Regressor<T> {

    private final double[] dual;
    private final int rank;
    private final Evidence evidence;
    private final LinearFunctions<T> function;

    LeastSquaresModel(LinearFunctions<T> function, double[] dual, int rank, Evidence evidence) {

        this.dual = dual;
        this.rank = rank;
        this.evidence = evidence;
        this.function = function;
    }

    /** {@return {@code w}, one for each feature} */
    public double[] coefficients() {
        return function.coefficients(0);
    }

    /** {@return {@code α = G⁺y}, one for each training row, so that {@code w = X'α}} */
    public double[] dualCoefficients() {
        return dual.clone();
    }

    /** {@return the numerical rank of {@code X}} */
    public int rank() {
        return rank;
    }

    @Override
    public double predict(T row) {
        return function.apply(row)[0];
    }

    @Override
    public double[] predictAll(List<? extends T> rows, Execution execution) {
        return function.firstOutputs(rows, execution);
    }

    @Override
    public InputSpace inputSpace() {
        return function.inputSpace();
    }

    @Override
    public Evidence evidence() {
        return evidence;
    }

    @Override
    public String toString() {
        return "Least squares of rank " + rank + " on "
                + Numbers.count(function.map().dimension(), "feature") + ": " + evidence;
    }

    static {
        Kinds.register("leastSquares", LeastSquaresModel.class, part -> part.store(), LeastSquaresModel::restore);
    }

    private Archive store() {
        return new Archive()
                .put("rank", rank)
                .put("evidence", evidence)
                .put("dual", dual)
                .put("function", function);
    }

    private static <T> LeastSquaresModel<T> restore(Archive archive) {
        return new LeastSquaresModel<>(
                archive.<LinearFunctions<T>>part("function"),
                archive.doubles("dual"),
                archive.integer("rank"),
                archive.part("evidence"));
    }
}
