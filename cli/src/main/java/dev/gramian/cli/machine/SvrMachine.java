package dev.gramian.cli.machine;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.ProofGate;
import dev.gramian.cli.output.Json;
import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.Similarity;
import dev.gramian.io.Column;
import dev.gramian.machines.Model;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.svm.Svr;
import dev.gramian.machines.svm.SvrModel;
import dev.gramian.machines.validation.Grids;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** {@code --machine svr}. */
final class SvrMachine extends SearchedMachine {
    SvrMachine(MachineOptions options) {
        super(options, ConditionalKernel.class, options.cost);
    }

    @Override
    public Target target(Column label) {
        return new Target.Quantities(label.numbers());
    }

    @Override
    <T> List<Double> candidates(Work<T> work) {
        return Grids.svrCosts(((Target.Quantities) work.target()).values());
    }

    private double epsilon() {
        return Objects.requireNonNullElse(options.epsilon, Defaults.EPSILON);
    }

    @Override
    <T> RegressionLearner<T> forNumbers(Similarity<T> kernel, Optional<Double> cost, Work<T> work) {
        return Svr.of(ProofGate.asConditionalKernel(kernel))
                .withCost(cost.orElse(Defaults.COST))
                .withEpsilon(epsilon());
    }

    @Override
    void describe(Model model, Optional<Double> setting, Work<?> work, TrainingReport report) {
        double cost = setting.orElse(Defaults.COST);
        report.machine(
                "SVR, cost " + Wording.exact(cost) + ", epsilon " + Wording.exact(epsilon()),
                Json.object("cost", cost).with("epsilon", epsilon()));
        int count = ((SvrModel<?>) model).supportRows().length;
        report.supportFit(model.evidence(), count);
        if (count == 0) {
            report.warn("Every target is within --epsilon of one value, so the model is a constant. Lower it.");
        }
        report.tookDefaultIf(setting.isEmpty(), "cost");
        report.tookDefaultIf(options.epsilon == null, "epsilon");
    }
}
