package dev.gramian.core;

import java.lang.module.ModuleDescriptor;

/**
 * Build tools run a named module's tests with its own dependencies on the module path, and those of the tests alone on
 * the class path. That is where the law kit usually is, out of reach of the exports that name it. This extends them.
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
