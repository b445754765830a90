package dev.gramian.machines.representer;

import dev.gramian.core.Kernel;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.internal.KernelPredictor;
import java.util.List;
import java.util.Locale;

/**
 * The function {@code Σαᵢk(·, xᵢ)} that a {@link Representer} found.
 *
 * <p>In the evidence, the objective is the loss plus the penalty, the iterations are its evaluations, and the residual
 * is the length of its gradient as a share of those of its two parts. That means nothing at a corner of the loss.
 *
 * @param <T> the type of the inputs
 */
public final class RepresenterModel<T> implements Regressor<T> {
    /** What is known of the result. Only for a convex problem is a local minimum the least there is. */
    public enum Stop {
        /** The slopes of the loss and the penalty balance, to 1e-4 of their size. */
        STATIONARY,
        /** They don't, as at a corner or a bound, but three more searches at different radii gained under 1e-7. */
        SETTLED,
        /** Neither was shown: the cap was reached, there is no minimum, or the span is too large to search. */
        UNSETTLED
    }

    private final KernelPredictor<T> function;
    private final double[] coefficients;
    private final double norm;
    private final Stop stop;
    private final Evidence evidence;

    RepresenterModel(KernelPredictor<T> function, double[] coefficients, double norm, Stop stop, Evidence evidence) {
        this.function = function;
        this.coefficients = coefficients;
        this.norm = norm;
        this.stop = stop;
        this.evidence = evidence;
    }

    /** {@return the kernel} */
    public Kernel<T> kernel() {
        return (Kernel<T>) function.kernel();
    }

    /** {@return {@code α}, one for each training row} It is 0 for a row that lies in the span of the others. */
    public double[] coefficients() {
        return coefficients.clone();
    }

    /** {@return {@code ‖f‖}} */
    public double norm() {
        return norm;
    }

    /** {@return why the search stopped} All but {@link Stop#UNSETTLED} count as converged. */
    public Stop stop() {
        return stop;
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
        return "Function of norm " + Numbers.rounded(norm, 6) + ", "
                + stop.name().toLowerCase(Locale.ROOT) + ": " + evidence;
    }

    static {
        Kinds.register("representer", RepresenterModel.class, part -> part.store(), RepresenterModel::restore);
    }

    private Archive store() {
        return new Archive()
                .put("stop", stop.name())
                .put("norm", norm)
                .put("coefficients", coefficients)
                .put("evidence", evidence)
                .put("function", function);
    }

    private static <T> RepresenterModel<T> restore(Archive archive) {
        return new RepresenterModel<>(
                archive.<KernelPredictor<T>>part("function"),
                archive.doubles("coefficients"),
                archive.number("norm"),
                Stop.valueOf(archive.text("stop")),
                archive.part("evidence"));
    }
}
