package dev.gramian.core.internal.runtime;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.error.TooLargeException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Adds a row's number to the message of any exception that the row causes. */
public final class RowErrors {
    private RowErrors() {}

    /** Applies a function to a row, which must not be null. */
    public static <T, R> R located(String noun, long index, @Nullable T row, Function<? super T, R> function) {
        if (row == null) {
            throw new InvalidInputException(noun + " " + index + " is null.");
        }
        try {
            return function.apply(row);
        } catch (TooLargeException e) {
            throw e;
        } catch (InvalidInputException e) {
            throw new InvalidInputException(noun + " " + index + ": " + e.getMessage(), e);
        } catch (NumericalException e) {
            throw new NumericalException(noun + " " + index + ": " + e.getMessage());
        }
    }
}
