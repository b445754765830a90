package dev.gramian.core.execution;

import dev.gramian.core.internal.blas.NativeAlgebra;

/** An implementation of the matrix products behind Gram matrices and factorisations. A later release may add one. */
public enum Engine {
    /** Plain Java. It gives the same bits at any thread count, and needs no native code or JVM flag. */
    PORTABLE("portable"),

    /** OpenBLAS, from the {@code gramian-openblas} artifact. It agrees with the portable engine to rounding. */
    OPENBLAS("OpenBLAS");

    private final String title;

    Engine(String title) {
        this.title = title;
    }

    /** {@return whether this engine can run here} Asking about OpenBLAS loads it. */
    public boolean isAvailable() {
        return this == PORTABLE || NativeAlgebra.isAvailable();
    }

    /** {@return the name to show to people: {@code portable} or {@code OpenBLAS}} */
    @Override
    public String toString() {
        return title;
    }
}
