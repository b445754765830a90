package dev.gramian.verification.internal;

import dev.gramian.core.Kernel;
import java.lang.invoke.MethodHandles;

/**
 * Lets this module work from the class path when core is on the module path, by having core export its internal
 * packages to the class path before any of them is used.
 */
public final class ClassPathAccess {
    private ClassPathAccess() {}

    /** Each class that users reach first calls this as it is initialised. */
    public static void connect() {
        try {
            // Only core can extend its own exports, and it does so as Kernel is initialised.
            MethodHandles.lookup().ensureInitialized(Kernel.class);
        } catch (IllegalAccessException e) {
            throw new AssertionError("Kernel is public.", e);
        }
    }
}
