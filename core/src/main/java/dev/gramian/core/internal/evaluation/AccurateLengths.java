package dev.gramian.core.internal.evaluation;

import dev.gramian.core.error.NumericalException;
import dev.gramian.core.internal.runtime.Values;
import java.util.List;

/** A kernel's values, for a use that divides by {@code k(x, x)}. It throws where cancellation has left little of that. */
public record AccurateLengths<T>(Evaluator<T> operand) implements Evaluator<T> {
    private static final double ROUNDING = Math.ulp(1.0);

    @Override
    public double apply(T x, T z) {
        double value = operand.apply(x, z);
        if (x == z
                && value != 0
                && ROUNDING * estimate(List.of(x), ROUNDING).scale(0, 0) > Cancellation.SPOILED * Math.abs(value)) {
            throw new NumericalException("The length of " + Values.brief(Values.describe(x))
                    + " in a kernel's feature space is lost in rounding, so it can't be"
                    + " normalised. It may be too near to an anchor.");
        }
        return value;
    }

    @Override
    public Batch prepare(List<? extends T> inputs) {
        return operand.prepare(inputs);
    }

    @Override
    public int parameterCount() {
        return operand.parameterCount();
    }

    @Override
    public GramEstimate estimate(List<? extends T> points, double accuracy) {
        return operand.estimate(points, accuracy);
    }
}
