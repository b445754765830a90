package dev.gramian.cli;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.check.Numbers;
import dev.gramian.core.internal.check.Values;
import dev.gramian.io.Column;
import dev.gramian.machines.svm.Svm;
import dev.gramian.machines.svm.SvmModel;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;

/** {@code --machine svm}. */
final class SvmMachine extends KernelMachine {
    SvmMachine(MachineOptions options, InputOptions inputs) {
        super(options, inputs);
    }

    @Override
    boolean conditionalWillDo() {
        return true;
    }

    @Override
    public Target target(Column label) {
        if (!Defaults.isClassLabel(label)
                && Arrays.stream(label.numbers()).anyMatch(value -> value != Math.rint(value))) {
            throw new InvalidInputException("The SVM predicts classes, but column '" + label.name()
                    + "' holds fractions. Use --machine ridge.");
        }
        Target.Classes classes = new Target.Classes(Label.all(label));
        ClassWeights.requireKnown(options.classWeights, classes);
        return classes;
    }

    @Override
    <T> Learned<T> learn(PreparedKernel<T> prepared, Target target, Execution execution) {
        double cost = Objects.requireNonNullElse(options.cost, Defaults.COST);
        Map<Label, Double> weights = ClassWeights.of(options.classWeights, (Target.Classes) target);
        SvmModel<T, Label> model = Svm.of(Admission.asConditionalKernel(prepared.similarity()))
                .withCost(cost)
                .withClassWeights(weights)
                .fit(prepared.rows(), target.labels(), execution);
        return new Learned<>(model, prepared.similarity(), report -> {
            report.machine(
                    "SVM, cost " + Numbers.exact(cost)
                            + (weights.isEmpty() ? "" : ", class weights " + Values.brief(weights.toString())),
                    Json.object("cost", cost, "classWeights", weights));
            int count = model.supportRows().length;
            report.fit(
                    model.evidence(),
                    Numbers.count(count, "support vector") + "; ",
                    Json.object("supportVectors", count));
            report.tookDefaultIf(options.cost == null, "cost");
        });
    }
}
