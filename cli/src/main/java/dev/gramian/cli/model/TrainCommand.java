package dev.gramian.cli.model;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.ExitStatus;
import dev.gramian.cli.console.RunOptions;
import dev.gramian.cli.console.Subcommand;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.ColumnWarnings;
import dev.gramian.cli.input.Input;
import dev.gramian.cli.kernel.Approximation;
import dev.gramian.cli.machine.FittedModel;
import dev.gramian.cli.machine.Machine;
import dev.gramian.cli.machine.MachineKind;
import dev.gramian.cli.machine.MachineOptions;
import dev.gramian.cli.machine.RuleReport;
import dev.gramian.cli.machine.Target;
import dev.gramian.cli.machine.TrainingReport;
import dev.gramian.cli.model.Training.Rows;
import dev.gramian.cli.output.OutputOption;
import dev.gramian.cli.output.PlotOption;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.hypernet.rules.RuleModel;
import dev.gramian.io.Column;
import dev.gramian.io.Table;
import dev.gramian.machines.validation.CrossValidation;
import dev.gramian.machines.validation.HeldOut;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gramian train}. */
@Command(
        name = "train",
        description = "Fits a machine to a file, and reports how well it predicts. The model goes to -o.",
        footer = {"", "Example:", "  gramian train digits-train.csv --label digit --test digits-test.csv"})
public final class TrainCommand extends Subcommand {
    private final TrainingReport report = new TrainingReport();

    /** What to try if a fit doesn't converge. */
    private String remedy = "";

    @Parameters(
            paramLabel = "FILE",
            description = "The training rows: a table, a LIBSVM file, or - for standard input.")
    private Path file = Path.of("-");

    @Option(names = "--label", paramLabel = "COLUMN", description = "The column to predict. Only one-class needs none.")
    private @Nullable String labelName;

    @Option(
            names = "--holdout-last",
            paramLabel = "N",
            description = "Train on all but the last N rows, and score the model on those.")
    private @Nullable Integer holdoutLast;

    @Option(names = "--test", paramLabel = "FILE", description = "Score the model on these rows.")
    private @Nullable Path testFile;

    @Option(
            names = "--folds",
            paramLabel = "N",
            description = "Cross-validate in N folds. Default, with no other test and no -o: 5.")
    private @Nullable Integer folds;

    @Mixin
    private final MachineOptions options = new MachineOptions();

    @Mixin
    private final RunOptions run = new RunOptions();

    @Mixin
    private final OutputOption output = new OutputOption();

    @Mixin
    private final PlotOption plot = new PlotOption();

    @Override
    public Integer call() {
        output.check(Stream.concat(Stream.of(file), Stream.ofNullable(testFile)).toList(), plot);
        Execution execution = run.execution(terminal());
        // The report names the engine, so even a small job loads it.
        run.preloadEngine();
        Training<?> job = report.timed("read", this::read);
        report.timed("read", execution::engine);
        train(job, execution);
        report.print(
                terminal(), output.isStandard() ? terminal().err() : terminal().out(), execution, json);
        return ExitStatus.DONE;
    }

    private Training<?> read() {
        Wording.requireAtLeast("--rules", options.rules, 0);
        if (holdoutLast != null && testFile != null) {
            throw new InvalidInputException("Give only one of --test and --holdout-last.");
        }
        Table table = table(file);
        MachineKind kind = options.kindFor(() -> label(table));
        Machine machine = kind.create(options, spec.commandLine().getParseResult()::hasMatchedOption);
        report.kind(kind);
        remedy = switch (kind) {
            case SVM, SVR -> " Scale the columns, or try a lower --cost.";
            case RIDGE -> " Scale the columns, or try a higher --lambda.";
            default -> "";
        };
        report.tookDefaultIf(options.kind == null, "machine");
        Target target = kind == MachineKind.ONE_CLASS ? new Target.Outliers() : machine.target(label(table));
        Input<?> input = Input.of(
                machine.expression(),
                table,
                options.inputs,
                Stream.ofNullable(labelName).toArray(String[]::new));
        Optional<Table> testTable = Optional.ofNullable(testFile).map(this::table);
        if (!machine.expression().isEmpty() && Approximation.takesSparseRows(options.approximation)) {
            input = input.compact(
                    machine.expression(), table, testTable.map(Table::rowCount).orElse(0));
        }
        return read(machine, input, table, testTable, target);
    }

    /** Reads a file, less any rows that have no label. */
    private Table table(Path path) {
        Table all = terminal().read(path, options.inputs.format);
        Table labelled = options.kind == MachineKind.ONE_CLASS
                ? all
                : all.whereKnown(label(all).name());
        if (labelled.rowCount() < all.rowCount()) {
            terminal()
                    .warn("Left out " + Wording.count(all.rowCount() - labelled.rowCount(), "row") + " of "
                            + all.source() + " where '" + label(all).name() + "' is empty, NA, ? or the like.");
        }
        return labelled;
    }

    private Column label(Table table) {
        if (labelName == null && table.isSparse()) {
            return table.column(table.columnNames().get(0));
        }
        if (labelName == null) {
            throw new InvalidInputException("--label must name the column to predict. The columns are "
                    + Wording.brief(String.join(", ", table.columnNames())) + ".");
        }
        return table.column(labelName);
    }

    private <T> Training<T> read(
            Machine machine, Input<T> input, Table table, Optional<Table> testTable, Target target) {
        input.requireRoom(
                (long) table.rowCount() + testTable.map(Table::rowCount).orElse(0));
        Rows<T> all = new Rows<>(input.read(table), target);
        int size = all.raw().size();
        int kept = holdoutLast == null
                ? size
                : size - (int) Wording.requireBetween("--holdout-last", holdoutLast, 1, size - 1);
        Rows<T> training = all.slice(0, kept);
        Optional<Rows<T>> test = kept < size
                ? Optional.of(all.slice(kept, size))
                : testTable.map(other -> new Rows<>(input.read(other), target.like(() -> label(other))));
        Optional<String> label = target instanceof Target.Outliers
                ? Optional.empty()
                : Optional.of(label(table).name());
        input.warn(table, terminal());
        label.stream().map(table::column).flatMap(ColumnWarnings::ofLabel).forEach(terminal()::warn);
        report.data(kept, input.columnCount(), label, training.target().describe());
        report.notes("training", input.notes(training.raw()));
        test.ifPresent(rows -> report.notes("test", input.notes(rows.raw())));
        return new Training<>(machine, input, label.orElse(""), training, test);
    }

    private <T> void train(Training<T> job, Execution execution) {
        Rows<T> training = job.rows();
        Optional<CrossValidation> validation = validation(training);
        FittedModel<T> fitted =
                report.timed("fit", () -> job.machine().fit(job.input(), training.raw(), training.target(), execution));
        fitted.description().accept(report);
        warnUnless(fitted.model().evidence().converged(), "The fit");
        job.test()
                .ifPresent(rows -> report.test(report.timed(
                        "predict", () -> rows.target().score(fitted.model(), job.prepared(rows, fitted), execution))));
        Optional<HeldOut<?, ?>> heldOut = validation.map(plan -> report.timed(
                "crossValidation",
                () -> training.target().crossValidate(plan, job.machine(), job.input(), training.raw(), execution)));
        if (heldOut.isPresent()) {
            report.crossValidation(heldOut.get(), options.seed);
            warnUnless(heldOut.get().converged(), "The fit of a fold");
        } else if (job.test().isEmpty() && !output.isGiven() && !(training.target() instanceof Target.Outliers)) {
            report.skippedEvaluation();
        }
        Optional<RuleReport> rules = fitted.model() instanceof RuleModel<?> model
                ? Optional.of(job.test()
                        .map(rows -> RuleReport.onHeldOut(model, options.rules, rows.raw(), rows.target()))
                        .orElseGet(() -> RuleReport.onTraining(model, options.rules)))
                : Optional.empty();
        rules.ifPresent(found -> found.addTo(report));
        if (output.isGiven()) {
            SavedModels.save(fitted, job.input(), report, output, terminal());
        }
        plot.write(() -> job.charts(fitted, heldOut, rules, execution));
    }

    private Optional<CrossValidation> validation(Rows<?> training) {
        if (folds != null) {
            return Optional.of(CrossValidation.of((int) Wording.requireBetween(
                            "--folds", folds, 2, Math.max(2, training.raw().size())))
                    .withSeed(options.seed));
        }
        boolean byDefault = testFile == null
                && holdoutLast == null
                && !output.isGiven()
                && training.target().allowsFolds();
        report.tookDefaultIf(byDefault, "folds");
        return byDefault ? Optional.of(CrossValidation.of(Defaults.FOLDS).withSeed(options.seed)) : Optional.empty();
    }

    private void warnUnless(boolean converged, String what) {
        if (!converged) {
            terminal().warn(what + " didn't converge, so its model may be poor." + remedy);
        }
    }
}
