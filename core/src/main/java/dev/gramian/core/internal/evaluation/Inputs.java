package dev.gramian.core.internal.evaluation;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.internal.runtime.RowErrors;
import dev.gramian.core.internal.runtime.Values;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Checks a batch of inputs once, so that a fault is reported with its row and the tuned loops need no checks. */
public final class Inputs {
    private Inputs() {}

    /** Returns the value on a pair that lies in the domain, if it is finite. */
    public static <T> double apply(Evaluable<T> kernel, T x, T z) {
        requireInDomain(kernel, x);
        requireInDomain(kernel, z);
        double value = kernel.evaluator().apply(x, z);
        if (!Double.isFinite(value)) {
            throw notFinite(kernel, value, describePair(x, z));
        }
        return value;
    }

    public static <T> double[] diagonal(Evaluable<T> kernel, List<? extends T> rows) {
        double[] diagonal = new double[rows.size()];
        int index = 0;
        for (T row : rows) {
            diagonal[index] = RowErrors.located("Row", index, row, x -> apply(kernel, x, x));
            index++;
        }
        return diagonal;
    }

    public static String describePair(Object x, Object z) {
        return Values.brief(Values.describe(x)) + " and " + Values.brief(Values.describe(z));
    }

    /** Requires that each row is well formed, in the domain, and can be paired with the first. */
    public static <T> void check(Evaluable<T> kernel, List<? extends T> rows) {
        if (!rows.isEmpty()) {
            check(kernel, rows, rows.get(0), "Row");
        }
    }

    /** Requires that each row is well formed, in the domain, and can be paired with an input known to be so. */
    public static <T> void check(Evaluable<T> kernel, List<? extends T> rows, T reference, String noun) {
        int index = 0;
        for (T row : rows) {
            RowErrors.located(noun, index++, row, input -> {
                requireInDomain(kernel, input);
                return kernel.evaluator().apply(input, reference);
            });
        }
    }

    public static <T> T requireInDomain(Evaluable<T> kernel, T input) {
        Optional<String> violation = kernel.violation(Objects.requireNonNull(input, "A kernel's input is null."));
        if (violation.isPresent()) {
            throw new InvalidInputException(violation.get());
        }
        return input;
    }

    static NumericalException notFinite(Evaluable<?> kernel, double value, String place) {
        return new NumericalException(
                Values.brief(kernel.toString()) + (Double.isNaN(value) ? " has no value (NaN)" : " overflows") + " on "
                        + place + ". Scale the inputs, or change its parameters.");
    }
}
