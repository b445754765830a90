package dev.gramian.cli.machine;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.ProofGate;
import dev.gramian.cli.output.Json;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.machines.svm.OneClassSvm;
import dev.gramian.machines.svm.OneClassSvmModel;
import java.util.Objects;

/** {@code --machine one-class}. It has no target, and a label is only left out. */
final class OneClassMachine extends KernelMachine {
    OneClassMachine(MachineOptions options) {
        super(options, Kernel.class);
    }

    @Override
    <T> Learned<T> learn(Work<T> work) {
        double nu = Objects.requireNonNullElse(options.nu, Defaults.NU);
        Similarity<T> kernel = work.prepared().similarity();
        OneClassSvmModel<T> model =
                OneClassSvm.of(ProofGate.asKernel(kernel)).withNu(nu).fit(work.data(), work.execution());
        return new Learned<>(
                model,
                kernel,
                report -> {
                    report.machine("one-class SVM, nu " + Wording.exact(nu), Json.object("nu", nu));
                    report.supportFit(model.evidence(), model.supportRows().length);
                    report.tookDefaultIf(options.nu == null, "nu");
                },
                this::learn);
    }
}
