package dev.gramian.cli;

import dev.gramian.core.Similarity;
import dev.gramian.core.execution.Execution;
import dev.gramian.machines.Model;
import java.util.List;
import java.util.function.Consumer;

/** A machine that prepares its rows and reads its kernel, and then learns with both. */
abstract class KernelMachine implements Machine {
    /** A model, and a way to add its settings and its fit to a report. */
    record Learned<T>(Model model, Similarity<T> kernel, Consumer<TrainingReport> description) {}

    final MachineOptions options;
    private final InputOptions inputs;

    KernelMachine(MachineOptions options, InputOptions inputs) {
        this.options = options;
        this.inputs = inputs;
    }

    /** Says whether a conditionally positive definite kernel is enough. */
    abstract boolean conditionalWillDo();

    abstract <T> Learned<T> learn(PreparedKernel<T> prepared, Target target, Execution execution);

    String defaultKernel() {
        return Defaults.KERNEL;
    }

    @Override
    public final String expression() {
        return options.kernel == null ? defaultKernel() : options.kernel;
    }

    @Override
    public final <T> Fitted<T> fit(Input<T> input, List<? extends T> raw, Target target, Execution execution) {
        InputOptions.Scale scale = inputs.scale().orElseGet(() -> input.defaultScale(expression()));
        PreparedKernel<T> prepared = input.prepare(expression(), raw, target.labels(), scale);
        if (!options.assumeValid) {
            Admission.requireProved(input, prepared, conditionalWillDo(), " for this machine");
        }
        Learned<T> learned = learn(prepared, target, execution);
        return new Fitted<>(prepared.preparation(), learned.model, report -> {
            report.scale(scale);
            report.kernel(
                    learned.kernel,
                    Admission.isProved(learned.kernel, conditionalWillDo()),
                    learned.kernel == prepared.similarity() && input.takesLengthFromData(expression()));
            report.tookDefaultIf(options.kernel == null, "kernel");
            report.tookDefaultIf(inputs.scale().isEmpty(), "scale");
            learned.description.accept(report);
        });
    }
}
