package dev.gramian.core;

import java.lang.module.ModuleDescriptor;

/**
 * Lets the verification module reach core's internal packages from the class path.
 *
 * <p>Core exports those packages to that module by name. But build tools put a named module's test-only dependencies on
 * the class path, where they have no module name, so there the same packages are exported to the unnamed module.
 */
final class ClassPathVerifier {
    private static final String VERIFICATION = "dev.gramian.verification";

    private ClassPathVerifier() {}

    static void admit() {
        Module core = ClassPathVerifier.class.getModule();
        ModuleLayer layer = core.getLayer();
        if (layer == null
                || layer.findModule(VERIFICATION).isPresent()
                || core.getClassLoader().getResource("dev/gramian/verification/Verifier.class") == null) {
            return;
        }
        for (ModuleDescriptor.Exports exports : core.getDescriptor().exports()) {
            if (exports.targets().contains(VERIFICATION)) {
                core.addExports(exports.source(), core.getClassLoader().getUnnamedModule());
            }
        }
    }
}
