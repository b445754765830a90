package dev.gramian.verification.internal;

import dev.gramian.core.Kernel;
import dev.gramian.kernels.Kernels;
import java.lang.invoke.MethodHandles;

/**
 * Lets this module work from the class path when core and kernels are on the module path, by having them export their internal
 * packages to the class path before any of them is used.
 */
public final class ClassPathAccess {
    private ClassPathAccess() {}

    /** Each class that users reach first calls this as it is initialised. */
    public static void connect() {
        try {
            // A module extends its own exports as this class of it is initialised.
            MethodHandles.lookup().ensureInitialized(Kernel.class);
            MethodHandles.lookup().ensureInitialized(Kernels.class);
        } catch (IllegalAccessException e) {
            throw new AssertionError("Both classes are public.", e);
        }
    }
}
