package dev.gramian.cli.machine;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.Label;
import dev.gramian.cli.input.ProofGate;
import dev.gramian.cli.output.Json;
import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.io.Column;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Model;
import dev.gramian.machines.svm.CalibratedSvmModel;
import dev.gramian.machines.svm.Svm;
import dev.gramian.machines.svm.SvmModel;
import dev.gramian.machines.validation.Grids;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** {@code --machine svm}. */
final class SvmMachine extends SearchedMachine {
    SvmMachine(MachineOptions options) {
        super(options, ConditionalKernel.class, options.cost);
    }

    @Override
    public Task task(Column label, Task wanted) {
        if (wanted == Task.REGRESSION
                && options.task == null
                && Arrays.stream(label.numbers()).anyMatch(value -> value != Math.rint(value))) {
            throw new InvalidInputException(
                    "The SVM predicts classes, but column '" + label.name()
                            + "' holds fractions. Use --machine svr or ridge. If they name classes, add --task classification.");
        }
        return Task.CLASSIFICATION;
    }

    @Override
    <T> List<Double> candidates(Work<T> work) {
        return Grids.svmCosts();
    }

    private <T> Svm<T> svm(Similarity<T> kernel, Optional<Double> cost) {
        return Svm.of(ProofGate.asConditionalKernel(kernel))
                .withCost(cost.orElse(Defaults.COST))
                .withClassWeights(options.scoring.classWeights());
    }

    @Override
    <T> ClassificationLearner<T> forClasses(Similarity<T> kernel, Optional<Double> cost, Work<T> work) {
        return options.probabilities ? svm(kernel, cost).calibrated().withSeed(options.seed) : svm(kernel, cost);
    }

    /** Calibration takes five more fits, and leaves the decisions and their ranking much as they are. */
    @Override
    <T> ClassificationLearner<T> forSearch(Similarity<T> kernel, Optional<Double> cost, Work<T> work) {
        return options.scoring.searchesProbabilities() ? forClasses(kernel, cost, work) : svm(kernel, cost);
    }

    @Override
    <T> void describe(Model model, Optional<Double> setting, Work<T> work, TrainingReport report) {
        double cost = setting.orElse(Defaults.COST);
        Map<Label, Double> weights = options.scoring.shownWeights(work.raw());
        report.machine(
                "SVM, cost " + Wording.exact(cost)
                        + (weights.isEmpty() ? "" : ", class weights " + TrainingReport.shown(weights))
                        + (options.probabilities ? ", with probabilities" : ""),
                Json.object("cost", cost).with("classWeights", weights).with("probabilities", options.probabilities));
        SvmModel<?, ?> svm =
                model instanceof CalibratedSvmModel<?, ?> calibrated ? calibrated.svm() : (SvmModel<?, ?>) model;
        report.supportFit(model.evidence(), svm.supportRows().length);
        if (model instanceof CalibratedSvmModel<?, ?> calibrated
                && !calibrated.uncalibratedClasses().isEmpty()) {
            report.warn("No row of " + TrainingReport.named(calibrated.uncalibratedClasses())
                    + " could be held out for calibration, so those probabilities aren't validated.");
        }
        report.tookDefaultIf(setting.isEmpty(), "cost");
    }
}
