package dev.gramian.cli.kernel;

import java.util.Locale;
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
}
