package dev.gramian.verification.internal;

import dev.gramian.core.Kernel;

/** Lets this module work from the class path when core is on the module path. */
public final class Modules {
    private Modules() {}

    /** Each class that users reach first calls this as it is initialised. */
    public static void connect() {
        // Core extends its exports to a verifier on the class path when it makes its first kernel.
        Kernel.constant(0);
    }
}
