package dev.gramian.cli;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.check.Values;
import dev.gramian.hypernet.rules.RuleModel;
import dev.gramian.io.model.ModelFile;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.pipeline.Variable;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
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
final class ExplainCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "MODEL", description = "A file that train -o wrote.")
    private Path path = Path.of("-");

    @Option(
            names = "--rules",
            paramLabel = "N",
            description = "How many of a hypernetwork's rules to show. Default: 10.")
    private int rules = Defaults.RULES;

    @Option(names = "--json", description = "Report as JSON.")
    private boolean json;

    @Mixin
    private final PlotOption plot = new PlotOption();

    ExplainCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        plot.check(List.of(path));
        ModelFile saved = SavedModels.load(path, terminal);
        if (plot.isGiven() && !(saved.model() instanceof RuleModel)) {
            throw new InvalidInputException("explain can --plot only a hypernetwork's orders and rules.");
        }
        Map<String, String> notes = saved.notes();
        Report report = new Report();
        SavedModels.LINES.stream()
                .filter(title -> notes.containsKey("report." + title))
                .forEach(title -> report.add(title, notes.getOrDefault("report." + title, "")));
        SavedModels.TEXTS.stream()
                .filter(notes::containsKey)
                .forEach(key -> report.json.put(key, notes.getOrDefault(key, "")));
        report.json.put(SavedModels.SETTINGS, Json.parse(notes.getOrDefault(SavedModels.SETTINGS, "{}")));
        report.lines.putIfAbsent("Machine", saved.model().toString());
        saved.schema()
                .ifPresent(schema -> report.add(
                        "Inputs",
                        Values.brief(schema.variables().stream()
                                .map(Variable::toString)
                                .collect(Collectors.joining(", "))),
                        "inputs",
                        schema.variables().stream()
                                .map(variable -> Json.object("name", variable.name(), "levels", variable.levels()))
                                .toList()));
        if (saved.model() instanceof Classifier<?, ?> classifier) {
            report.add(
                    "Classes",
                    Values.brief(
                            classifier.classes().stream().map(String::valueOf).collect(Collectors.joining(", "))),
                    "classes",
                    classifier.classes());
        }
        report.fit(saved.model().evidence(), "", Json.object());
        Optional.ofNullable(notes.get("derivation")).ifPresent(proof -> report.add("Proof", proof));
        if (saved.model() instanceof RuleModel<?> model) {
            RuleReport found = RuleReport.onTraining(model, rules);
            report.rules(found);
            plot.write(() -> ModelPlots.rules(found));
        }
        report.print(terminal.out(), json);
        return Main.DONE;
    }
}
