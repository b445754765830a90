package dev.gramian.cli.machine;

import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.ProofGate;
import dev.gramian.cli.output.Json;
import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Model;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.ridge.RidgeClassifier;
import dev.gramian.machines.ridge.RidgeModel;
import dev.gramian.machines.validation.Grids;
import java.util.List;
import java.util.Optional;

/** {@code --machine ridge}. */
final class RidgeMachine extends SearchedMachine {
    RidgeMachine(MachineOptions options) {
        super(options, Kernel.class, options.lambda);
    }

    @Override
    <T> List<Double> candidates(Work<T> work) {
        return Grids.ridgeLambdas(work.prepared().similarity(), work.prepared().rows());
    }

    @Override
    <T> Ridge<T> forNumbers(Similarity<T> kernel, Optional<Double> lambda, Work<T> work) {
        Ridge<T> ridge = Ridge.of(ProofGate.asKernel(kernel));
        return lambda.map(ridge::withLambda).orElse(ridge);
    }

    @Override
    <T> ClassificationLearner<T> forClasses(Similarity<T> kernel, Optional<Double> lambda, Work<T> work) {
        return forNumbers(kernel, lambda, work).forClassification();
    }

    @Override
    <T> Model fit(FeatureMap<T> map, Optional<Double> lambda, Work<T> work) {
        Ridge<T> ridge = lambda.map(Ridge.of(map)::withLambda).orElse(Ridge.of(map));
        return work.target()
                .fit(ridge.forClassification(), ridge, work.prepared().rows(), work.execution());
    }

    @Override
    void describe(Model model, Optional<Double> setting, Work<?> work, TrainingReport report) {
        double used = model instanceof RidgeClassifier<?, ?> classifier
                ? classifier.regression().lambda()
                : ((RidgeModel<?>) model).lambda();
        report.machine(
                "ridge" + (model instanceof Classifier ? " on one-hot classes" : "") + ", lambda " + Wording.exact(used)
                        + (setting.isEmpty() ? " by held-out error" : ""),
                Json.object("lambda", used));
        report.fit(model.evidence(), "", Json.object());
        report.tookDefaultIf(setting.isEmpty(), "lambda");
    }
}
