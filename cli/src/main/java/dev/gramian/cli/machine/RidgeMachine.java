package dev.gramian.cli.machine;

import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.Label;
import dev.gramian.cli.input.ProofGate;
import dev.gramian.cli.output.Json;
import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.machines.ClassWeights;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Model;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.ridge.RidgeAccumulator;
import dev.gramian.machines.ridge.RidgeClassifier;
import dev.gramian.machines.ridge.RidgeModel;
import dev.gramian.machines.validation.Grids;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.DoubleStream;

/** {@code --machine ridge}. */
final class RidgeMachine extends SearchedMachine {
    /** Those of a whole file that is read in blocks, once it has been. */
    private Map<Label, Double> balancedWeights = Map.of();

    RidgeMachine(MachineOptions options) {
        super(options, Kernel.class, options.lambda);
    }

    @Override
    <T> List<Double> candidates(Work<T> work) {
        // Only the ratio of the penalty to the weights matters, so the grid follows their scale.
        double scale =
                Wording.round(DoubleStream.of(work.raw().weights()).average().orElseThrow(), 1);
        return Grids.ridgeLambdas(work.prepared().similarity(), work.prepared().rows()).stream()
                .map(lambda -> Wording.round(scale * lambda, 2))
                .toList();
    }

    @Override
    <T> Ridge<T> forNumbers(Similarity<T> kernel, Optional<Double> lambda, Work<T> work) {
        Ridge<T> ridge = Ridge.of(ProofGate.asKernel(kernel));
        return lambda.map(ridge::withLambda).orElse(ridge);
    }

    @Override
    <T> ClassificationLearner<T> forClasses(Similarity<T> kernel, Optional<Double> lambda, Work<T> work) {
        return forNumbers(kernel, lambda, work).forClassification().withClassWeights(options.scoring.classWeights());
    }

    @Override
    <T> Model fit(FeatureMap<T> map, Optional<Double> lambda, Work<T> work) {
        if (options.blocks.isPresent()) {
            return fitInBlocks(
                    options.blocks.get(),
                    RidgeAccumulator.of(map, work.execution().withProgress((name, done, total) -> {})),
                    lambda,
                    work);
        }
        Ridge<T> ridge = lambda.map(Ridge.of(map)::withLambda).orElse(Ridge.of(map));
        return Task.fit(
                work.data(),
                () -> ridge.forClassification().withClassWeights(options.scoring.classWeights()),
                () -> ridge,
                work.execution());
    }

    @SuppressWarnings("unchecked") // The blocks are read as the sample was.
    private <T> Model fitInBlocks(RowBlocks blocks, RidgeAccumulator<T> sums, Optional<Double> lambda, Work<T> work) {
        Optional<Map<Label, Double>> costs = Task.classes(work.raw())
                .map(sample -> options.scoring.classWeights().equals(ClassWeights.balanced())
                        ? balancedWeights(blocks)
                        : options.scoring.classWeights().forData(sample));

        blocks.forEach(raw -> {
            Dataset<T> block = ((Dataset<T>) raw)
                    .withRows(work.prepared()
                            .input()
                            .prepareAll((List<T>) raw.rows(), work.prepared().preparation()));
            double[] weights = block.weights();
            Task.classes(block)
                    .ifPresent(classes -> Arrays.setAll(
                            weights,
                            i -> weights[i]
                                    * costs.orElseThrow()
                                            .getOrDefault(classes.labels().get(i), 1.0)));
            if (DoubleStream.of(weights).anyMatch(weight -> weight > 0)) {
                sums.add(block.withWeights(weights));
            }
        });
        return costs.isPresent()
                ? lambda.map(given -> sums.classifier(Label.class, given)).orElseGet(() -> sums.classifier(Label.class))
                : lambda.map(sums::regressor).orElseGet(sums::regressor);
    }

    /** A sample says too little of a rare class, so the classes are totalled in a pass of their own. */
    private Map<Label, Double> balancedWeights(RowBlocks blocks) {
        if (balancedWeights.isEmpty()) {
            Map<Label, Double> totals = new TreeMap<>();
            blocks.forEach(block -> Task.classes(block)
                    .orElseThrow()
                    .classTotals()
                    .forEach((label, total) -> totals.merge(label, total, Double::sum)));
            balancedWeights = ClassWeights.balanced().forTotals(totals);
        }
        return balancedWeights;
    }

    @Override
    <T> void describe(Model model, Optional<Double> setting, Work<T> work, TrainingReport report) {
        double used = model instanceof RidgeClassifier<?, ?> classifier
                ? classifier.regression().lambda()
                : ((RidgeModel<?>) model).lambda();
        report.machine(
                "ridge" + (model instanceof Classifier ? " on one-hot classes" : "") + ", lambda " + Wording.exact(used)
                        + (setting.isEmpty() ? " by held-out error" : ""),
                Json.object("lambda", used));
        report.classWeights(balancedWeights.isEmpty() ? options.scoring.shownWeights(work.raw()) : balancedWeights);
        report.fit(model.evidence(), "", Json.object());
        report.tookDefaultIf(setting.isEmpty(), "lambda");
    }
}
