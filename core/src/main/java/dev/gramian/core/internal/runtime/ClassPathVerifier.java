package dev.gramian.core.internal.runtime;

import java.lang.module.ModuleDescriptor;
import java.util.function.BiConsumer;

/**
 * Lets the verification module reach another module's internal packages from the class path.
 *
 * <p>Those packages are exported to it by name. But build tools put a named module's test-only dependencies on the class
 * path, where they have no module name, so there the same packages are exported to the unnamed module.
 */
public final class ClassPathVerifier {
    private static final String VERIFICATION = "dev.gramian.verification";

    private ClassPathVerifier() {}

    /** Only a module's own code can extend its exports, so it passes a function that calls {@link Module#addExports}. */
    public static void admit(Module module, BiConsumer<String, Module> export) {
        ModuleLayer layer = module.getLayer();
        if (layer == null
                || layer.findModule(VERIFICATION).isPresent()
                || module.getClassLoader().getResource("dev/gramian/verification/Verifier.class") == null) {
            return;
        }
        for (ModuleDescriptor.Exports exports : module.getDescriptor().exports()) {
            if (exports.targets().contains(VERIFICATION)) {
                export.accept(exports.source(), module.getClassLoader().getUnnamedModule());
            }
        }
    }
}
