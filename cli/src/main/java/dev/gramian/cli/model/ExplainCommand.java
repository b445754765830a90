package dev.gramian.cli.model;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.ExitStatus;
import dev.gramian.cli.console.Subcommand;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.machine.FittedModel;
import dev.gramian.cli.machine.RuleReport;
import dev.gramian.cli.output.Json;
import dev.gramian.cli.output.PlotOption;
import dev.gramian.cli.output.Report;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.hypernet.rules.RuleModel;
import dev.gramian.io.internal.Pipelines;
import dev.gramian.io.model.ModelFile;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Model;
import dev.gramian.machines.variable.Variable;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gramian explain}. */
@Command(
        name = "explain",
        description = "Describes a saved model: its kernel and proof, its evidence, and a hypernetwork's rules.",
        footer = {"", "Example:", "  gramian explain penguins.gramian"})
public final class ExplainCommand extends Subcommand {

    @Parameters(paramLabel = "MODEL", description = "A file that train -o wrote, or a model of LIBSVM.")
    private Path path = Path.of("-");

    @Option(
            names = "--rules",
            paramLabel = "N",
            description = "How many of a hypernetwork's rules to show. Default: 10.")
    private int rules = Defaults.RULES;

    @Mixin
    private final PlotOption plot = new PlotOption();

    @Override
    public Integer call() {
        plot.check(List.of(path));
        ModelFile saved = SavedModels.load(path, terminal());
        Model decided = Pipelines.machine(saved.model());
        Model machine = FittedModel.withoutDecisionRule(decided);
        if (plot.isGiven() && !(machine instanceof RuleModel)) {
            throw new InvalidInputException("explain can --plot only a hypernetwork's orders and rules.");
        }
        Report report = SavedModels.report(saved);
        report.lines.putIfAbsent("Machine", decided.toString());
        saved.schema()
                .ifPresent(schema -> report.add(
                                "Inputs",
                                Wording.brief(schema.variables().stream()
                                        .map(Variable::toString)
                                        .collect(Collectors.joining(", "))))
                        .with(
                                "inputs",
                                schema.variables().stream()
                                        .map(variable -> Json.object("name", variable.name())
                                                .with("levels", variable.levels()))
                                        .toList()));
        if (machine instanceof Classifier<?, ?> classifier) {
            report.classes(classifier.classes());
        }
        report.fit(machine.evidence(), "", Json.object());
        SavedModels.proof(saved).ifPresent(proof -> report.add("Proof", proof));
        if (machine instanceof RuleModel<?> model) {
            RuleReport found = RuleReport.onTraining(model, rules);
            found.addTo(report, decided);
            plot.write(() -> ModelPlots.rules(found));
        }
        report.print(terminal().out(), json);
        return ExitStatus.DONE;
    }
}
