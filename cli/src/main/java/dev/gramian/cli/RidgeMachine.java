package dev.gramian.cli;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.check.Numbers;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Model;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.ridge.RidgeClassifier;
import dev.gramian.machines.ridge.RidgeModel;

/** {@code --machine ridge}. */
final class RidgeMachine extends KernelMachine {
    RidgeMachine(MachineOptions options, InputOptions inputs) {
        super(options, inputs);
    }

    @Override
    boolean conditionalWillDo() {
        return false;
    }

    @Override
    <T> Learned<T> learn(PreparedKernel<T> prepared, Target target, Execution execution) {
        Ridge<T> plain = Ridge.dual(Admission.asKernel(prepared.similarity()));
        Ridge<T> ridge = options.lambda == null ? plain : plain.withLambda(options.lambda);
        Model model = target.fit(ridge.forClassification(), ridge, prepared.rows(), execution);
        double used = model instanceof RidgeClassifier<?, ?> classifier
                ? classifier.regression().lambda()
                : ((RidgeModel<?>) model).lambda();
        return new Learned<>(model, prepared.similarity(), report -> {
            report.machine(
                    "ridge" + (model instanceof Classifier ? " on one-hot classes" : "") + ", lambda "
                            + Numbers.exact(used) + (options.lambda == null ? " by leave-one-out" : ""),
                    Json.object("lambda", used));
            report.fit(model.evidence(), "", Json.object());
            report.tookDefaultIf(options.lambda == null, "lambda");
        });
    }
}
