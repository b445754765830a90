package dev.gramian.cli.kernel;

import java.util.Locale;

/** A way to replace a kernel by a feature map of a chosen size. */
public enum Approximation {
    NYSTROEM,
    FOURIER,
    FASTFOOD;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
