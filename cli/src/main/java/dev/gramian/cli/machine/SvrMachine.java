package dev.gramian.cli.machine;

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
import java.util.Optional;

/** {@code --machine svr}. */
final class SvrMachine extends SearchedMachine {
    SvrMachine(MachineOptions options) {
        super(options, ConditionalKernel.class, options.cost);
    }

    @Override
    public Task task(Column label, Task wanted) {
        return Task.REGRESSION;
    }

    @Override
    <T> List<Double> candidates(Work<T> work) {
        return Grids.svrCosts(work.numbers().repeated().targets());
    }

    /** The costs of a search all get the tube that suits the default cost. */
    private <T> Svr<T> svr(Similarity<T> kernel, Optional<Double> cost, Work<T> work) {
        Svr<T> plain = Svr.of(ProofGate.asConditionalKernel(kernel));
        Svr<T> tubed = options.epsilon != null
                ? plain.withEpsilon(options.epsilon)
                : options.tune && options.cost == null ? plain.withEpsilon(plain.epsilonFor(work.numbers())) : plain;
        return cost.map(tubed::withCost).orElse(tubed);
    }

    @Override
    <T> RegressionLearner<T> forNumbers(Similarity<T> kernel, Optional<Double> cost, Work<T> work) {
        return svr(kernel, cost, work);
    }

    @Override
    <T> void describe(Model model, Optional<Double> setting, Work<T> work, TrainingReport report) {
        Svr<T> svr = svr(work.prepared().similarity(), setting, work);
        double cost = svr.costFor(work.numbers());
        double epsilon = svr.epsilonFor(work.numbers());
        report.machine(
                "SVR, cost " + Wording.exact(cost) + ", epsilon " + Wording.exact(epsilon),
                Json.object("cost", cost).with("epsilon", epsilon));
        int count = ((SvrModel<?>) model).supportRows().length;
        report.supportFit(model.evidence(), count);
        if (count == 0) {
            report.warn("Every target is within --epsilon of one value, so the model is a constant. Lower it.");
        }
        report.tookDefaultIf(setting.isEmpty(), "cost");
        report.tookDefaultIf(options.epsilon == null, "epsilon");
    }
}
