package dev.gramian.cli.machine;

import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.Input;
import dev.gramian.cli.input.Label;
import dev.gramian.core.execution.Execution;
import dev.gramian.io.Column;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.ProbabilisticClassifier;
import dev.gramian.machines.decision.DecisionClassifier;
import dev.gramian.machines.svm.SvmModel;
import java.util.Collections;
import java.util.OptionalDouble;

/** A machine under {@code --threshold}. */
record ThresholdedMachine(Machine machine, MachineOptions options) implements Machine {
    /** Returns a machine under the options' threshold, or the machine itself if they have none. */
    static Machine ifAsked(Machine machine, MachineOptions options) {
        return options.scoring.hasThreshold() ? new ThresholdedMachine(machine, options) : machine;
    }

    @Override
    public Task task(Column label, Task wanted) {
        return machine.task(label, wanted);
    }

    @Override
    public String expression() {
        return machine.expression();
    }

    @Override
    @SuppressWarnings("unchecked") // The model was fitted to such rows and labels.
    public <T> FittedModel<T> fit(Input<T> input, Dataset<T> raw, Execution execution) {
        ScoringOptions scoring = options.scoring;
        Label positive = scoring.positive().orElseThrow();
        FittedModel<T> fitted = machine.fit(input, raw, execution);
        Classifier<T, Label> model = (Classifier<T, Label>) fitted.model();
        boolean probable = model instanceof ProbabilisticClassifier;
        OptionalDouble given = scoring.givenThreshold();
        OptionalDouble found = given.isPresent()
                ? given
                : fitted.refit()
                        .evaluate(options.innerFolds(), Task.classes(raw).orElseThrow(), execution)
                        .score()
                        .bestThreshold(positive, scoring.thresholdMetric());
        if (found.isEmpty()
                || (given.isEmpty()
                        && Collections.min(Task.counts(Task.classes(raw).orElseThrow())
                                        .values())
                                < 2)) {
            return fitted.with(
                    model,
                    report -> report.warn(
                            "No threshold could be tuned, because one class has too few rows to both learn and hold out. The model keeps its own decisions."));
        }
        double threshold = found.getAsDouble();
        if (given.isPresent() && probable) {
            Wording.requireBetween("--threshold, on a probability,", threshold, 0, 1);
        }
        return fitted.with(
                DecisionClassifier.of(model, positive, probable ? Math.min(1, threshold) : threshold), report -> {
                    report.add(
                                    "Threshold",
                                    positive + " where its " + (probable ? "probability" : "score") + " is at least "
                                            + Wording.rounded(threshold, 4)
                                            + (given.isPresent()
                                                    ? ""
                                                    : "; tuned for the held-out " + scoring.thresholdMetric()))
                            .with("threshold", threshold);
                    if (model instanceof DecisionClassifier && given.isPresent()) {
                        report.warn(
                                "This machine's class weights only move its threshold, so --threshold overrides them.");
                    }
                    if (model instanceof SvmModel && given.isPresent() && threshold > 0 && threshold < 1) {
                        report.warn(
                                "The threshold is on the SVM's decision value, which is 0 at the boundary. For one on a probability, add --probabilities.");
                    }
                });
    }
}
