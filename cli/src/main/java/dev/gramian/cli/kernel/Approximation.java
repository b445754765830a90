package dev.gramian.cli.kernel;

import dev.gramian.core.error.TooLargeException;
import java.util.Locale;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A way to replace a kernel by a feature map of a chosen size. */
public enum Approximation {
    NYSTROEM,
    FOURIER,
    FASTFOOD;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Says whether rows may be sparse under an approximation, or under none. Random features are maps of dense vectors. */
    public static boolean takesSparseRows(@Nullable Approximation method) {
        return method == null || method == NYSTROEM;
    }

    /** Does the work of a command that has {@code --approximate}, and names the flag if a Gram matrix doesn't fit. */
    public static <R> R advising(@Nullable Approximation method, Supplier<R> work) {
        try {
            return work.get();
        } catch (TooLargeException e) {
            String message = String.valueOf(e.getMessage());
            String remedy = method == null ? "add --approximate nystroem." : "lower --features.";
            throw message.startsWith("A Gram matrix")
                    ? new TooLargeException(message + " To keep all the rows, " + remedy)
                    : e;
        }
    }
}
