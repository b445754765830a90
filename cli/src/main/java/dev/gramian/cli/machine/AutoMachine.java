package dev.gramian.cli.machine;

import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.Input;
import dev.gramian.cli.input.VectorInput;
import dev.gramian.cli.output.Json;
import dev.gramian.cli.output.Report;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Model;
import dev.gramian.machines.auto.AutoLearner;
import dev.gramian.machines.auto.AutoModel;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** {@code --machine auto}. It reads the raw rows, with their categories and missing values. */
record AutoMachine(MachineOptions options) implements Machine {
    @Override
    public String expression() {
        return "";
    }

    @Override
    @SuppressWarnings("unchecked") // With no expression, the input is of vectors.
    public <T> FittedModel<T> fit(Input<T> input, Dataset<T> raw, Execution execution) {
        if (!(input instanceof VectorInput vectors)) {
            throw new InvalidInputException(
                    "The machine auto reads a table of named columns, and not LIBSVM's format. Save the rows as CSV, or use --tune with another machine.");
        }
        AutoLearner seeded = AutoLearner.of(vectors.schema().variables()).withSeed(options.seed);
        AutoLearner plain = options.allColumns ? seeded.withAllColumns() : seeded;
        Optional<MetricName> metric = options.scoring.metric();
        Model model = Task.fit(
                (Dataset<double[]>) raw,
                () -> options.weighted(
                        metric.map(name -> plain.withClassificationMetric(name.ofClasses(options.scoring.positive())))
                                .orElse(plain)),
                () -> metric.map(name -> plain.withRegressionMetric(name.ofNumbers()))
                        .orElse(plain),
                execution);
        return new FittedModel<>(
                UnaryOperator.identity(),
                model,
                report -> {
                    describe((AutoModel) FittedModel.withoutDecisionRule(model), report);
                    report.classWeights(options.scoring.shownWeights(raw));
                },
                (other, how) -> fit(input, other, how));
    }

    private void describe(AutoModel model, TrainingReport report) {
        List<AutoModel.Component> components = model.components();
        report.leftOut(model.identifiers(), "whole numbers that count or name the rows; --all-columns keeps them");
        model.warnings().forEach(report::warn);
        report.kernel(
                components.get(0).kernel(),
                components.stream().allMatch(each -> each.kernel().derivation().isProof()),
                false);
        report.add(
                        "Kernel",
                        components.stream()
                                .map(each -> Math.round(100 * each.share()) + "% " + shape(each.kernel()) + ", "
                                        + (each.kernel().derivation().isProof() ? "proved" : "ASSUMED valid") + ": "
                                        + each.description())
                                .collect(Collectors.joining("\n")))
                .with(
                        "derivation",
                        components.stream()
                                .map(each ->
                                        each.kernel().derivation().toString().stripTrailing())
                                .collect(Collectors.joining("\n")));
        report.machine(
                "a blend of " + Wording.count(components.size(), "learned kernel") + ", seed " + options.seed,
                Json.object("seed", options.seed)
                        .with(
                                "components",
                                components.stream()
                                        .map(each -> Json.object("share", each.share())
                                                .with("kernel", each.kernel())
                                                .with("description", each.description())
                                                .with(
                                                        "solver",
                                                        each.evidence().solver().map(Report::name)))
                                        .toList()));
        report.fit(model.evidence(), "", Json.object());
        report.relevance(model.relevance());
    }

    /** Returns the name of the function of distance at the heart of a kernel. */
    private static String shape(Similarity<?> kernel) {
        return kernel.toString().replaceFirst("^(ard|transform)\\(", "").replaceFirst("(?s)\\(.*", "");
    }
}
