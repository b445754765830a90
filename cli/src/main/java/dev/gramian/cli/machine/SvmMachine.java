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
    public Target target(Column label) {
        if (!Defaults.isClassLabel(label)
                && Arrays.stream(label.numbers()).anyMatch(value -> value != Math.rint(value))) {
            throw new InvalidInputException("The SVM predicts classes, but column '" + label.name()
                    + "' holds fractions. Use --machine svr or ridge.");
        }
        Target.Classes classes = new Target.Classes(Label.all(label));
        ClassWeightOption.requireKnown(options.classWeights, classes);
        return classes;
    }

    @Override
    <T> List<Double> candidates(Work<T> work) {
        return Grids.svmCosts();
    }

    private Map<Label, Double> weights(Work<?> work) {
        return ClassWeightOption.of(options.classWeights, (Target.Classes) work.target());
    }

    @Override
    <T> Svm<T> forClasses(Similarity<T> kernel, Optional<Double> cost, Work<T> work) {
        return Svm.of(ProofGate.asConditionalKernel(kernel))
                .withCost(cost.orElse(Defaults.COST))
                .withClassWeights(weights(work));
    }

    @Override
    <T> Model fit(Similarity<T> kernel, Optional<Double> cost, Work<T> work) {
        return options.probabilities
                ? forClasses(kernel, cost, work)
                        .calibrated()
                        .withSeed(options.seed)
                        .fit(work.prepared().rows(), work.target().labels(), work.execution())
                : super.fit(kernel, cost, work);
    }

    @Override
    void describe(Model model, Optional<Double> setting, Work<?> work, TrainingReport report) {
        double cost = setting.orElse(Defaults.COST);
        Map<Label, Double> weights = weights(work);
        report.machine(
                "SVM, cost " + Wording.exact(cost)
                        + (weights.isEmpty() ? "" : ", class weights " + Wording.brief(weights.toString()))
                        + (options.probabilities ? ", with probabilities" : ""),
                Json.object("cost", cost).with("classWeights", weights).with("probabilities", options.probabilities));
        SvmModel<?, ?> svm =
                model instanceof CalibratedSvmModel<?, ?> calibrated ? calibrated.svm() : (SvmModel<?, ?>) model;
        report.supportFit(model.evidence(), svm.supportRows().length);
        report.tookDefaultIf(setting.isEmpty(), "cost");
    }
}
