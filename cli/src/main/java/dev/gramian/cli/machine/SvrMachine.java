package dev.gramian.cli.machine;

import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.ProofGate;
import dev.gramian.cli.output.Json;
import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.Similarity;
import dev.gramian.io.Column;
import dev.gramian.machines.Model;
import dev.gramian.machines.svm.Svr;
import dev.gramian.machines.svm.SvrModel;
import dev.gramian.machines.validation.Grids;
import java.util.List;
import java.util.Optional;

/** {@code --machine svr}. */
final class SvrMachine extends SearchedMachine {
    private final Optional<Double> epsilon;

    SvrMachine(MachineOptions options) {
        this(options, Optional.ofNullable(options.epsilon));
    }

    private SvrMachine(MachineOptions options, Optional<Double> epsilon) {
        super(options, ConditionalKernel.class, options.cost);
        this.epsilon = epsilon;
    }

    /** The costs of a search all get the tube of the default fit. */
    @Override
    <T> SearchedMachine beforeSearch(Work<T> work) {
        return epsilon.isPresent()
                ? this
                : new SvrMachine(
                        options,
                        Optional.of(forNumbers(work.prepared().similarity(), Optional.ofNullable(options.cost), work)
                                .fit(work.numbers(), work.execution())
                                .epsilon()
                                .orElseThrow()));
    }

    @Override
    public Task task(Column label, Task wanted) {
        return Task.REGRESSION;
    }

    @Override
    <T> List<Double> candidates(Work<T> work) {
        return Grids.svrCosts(work.numbers().withRepeatedRows().targets());
    }

    @Override
    <T> Svr<T> forNumbers(Similarity<T> kernel, Optional<Double> cost, Work<T> work) {
        Svr<T> plain = Svr.of(ProofGate.asConditionalKernel(kernel));
        Svr<T> tubed = epsilon.map(plain::withEpsilon).orElse(plain);
        return cost.map(tubed::withCost).orElse(tubed);
    }

    @Override
    <T> void describe(Model model, Optional<Double> setting, Work<T> work, TrainingReport report) {
        double cost = ((SvrModel<?>) model).cost().orElseThrow();
        double tube = ((SvrModel<?>) model).epsilon().orElseThrow();
        report.machine(
                "SVR, cost " + Wording.exact(cost) + ", epsilon " + Wording.exact(tube),
                Json.object("cost", cost).with("epsilon", tube));
        int count = ((SvrModel<?>) model).supportRows().length;
        report.supportFit(model.evidence(), count);
        if (count == 0) {
            report.warn("Every target is within --epsilon of one value, so the model is a constant. Lower it.");
        }
        report.tookDefaultIf(setting.isEmpty(), "cost");
        report.tookDefaultIf(options.epsilon == null, "epsilon");
    }
}
