package dev.gramian.cli;

import dev.gramian.core.Similarity;
import dev.gramian.core.internal.check.Numbers;
import dev.gramian.machines.svm.OneClassModel;
import dev.gramian.machines.svm.OneClassSvm;
import java.util.Objects;

/** {@code --machine one-class}. It has no target, and a label is only left out. */
final class OneClassMachine extends KernelMachine {
    OneClassMachine(MachineOptions options, InputOptions inputs) {
        super(options, inputs);
    }

    @Override
    boolean conditionalWillDo() {
        return false;
    }

    @Override
    <T> Learned<T> learn(Work<T> work) {
        double nu = Objects.requireNonNullElse(options.nu, Defaults.NU);
        Similarity<T> kernel = work.prepared().similarity();
        OneClassModel<T> model = OneClassSvm.of(Admission.asKernel(kernel))
                .withNu(nu)
                .fit(work.prepared().rows(), work.execution());
        return new Learned<>(model, kernel, report -> {
            report.machine("one-class SVM, nu " + Numbers.exact(nu), Json.object("nu", nu));
            report.supportFit(model.evidence(), model.supportRows().length);
            report.tookDefaultIf(options.nu == null, "nu");
        });
    }
}
