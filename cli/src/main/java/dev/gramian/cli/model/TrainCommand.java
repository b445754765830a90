package dev.gramian.cli.model;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.ExitStatus;
import dev.gramian.cli.console.RunOptions;
import dev.gramian.cli.console.Subcommand;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.ColumnWarnings;
import dev.gramian.cli.input.Input;
import dev.gramian.cli.input.Label;
import dev.gramian.cli.input.RunningDateOrder;
import dev.gramian.cli.input.VectorInput;
import dev.gramian.cli.kernel.Approximation;
import dev.gramian.cli.machine.Comparison;
import dev.gramian.cli.machine.FittedModel;
import dev.gramian.cli.machine.Machine;
import dev.gramian.cli.machine.MachineKind;
import dev.gramian.cli.machine.MachineOptions;
import dev.gramian.cli.machine.RuleReport;
import dev.gramian.cli.machine.Score;
import dev.gramian.cli.machine.SizeReport;
import dev.gramian.cli.machine.Task;
import dev.gramian.cli.machine.TrainingReport;
import dev.gramian.cli.output.OutputOption;
import dev.gramian.cli.output.PlotOption;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.hypernet.rules.RuleModel;
import dev.gramian.io.Column;
import dev.gramian.io.Table;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.svm.OneClassSvmModel;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.CrossValidation;
import dev.gramian.machines.validation.HeldOut;
import dev.gramian.machines.validation.Split;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.internal.chartpart.Chart;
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
    /** With nothing held out, the model must at least beat the baseline on this many of its own rows. */
    private static final int MOST_CHECKED = 1000;

    private final TrainingReport report = new TrainingReport();

    private Optional<StreamedFile> streamed = Optional.empty();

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
    private final DatasetOptions roles = new DatasetOptions();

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
        Training<?> job = report.timed("read", () -> read(execution));
        report.timed("read", execution::engine);
        train(job, execution);
        report.print(
                terminal(), output.isStandard() ? terminal().err() : terminal().out(), execution, json);
        return ExitStatus.DONE;
    }

    /** Reads the training file whole or, if that is too large and the machine allows it, samples it. */
    private Training<?> read(Execution execution) {
        Optional<String> obstacle =
                StreamedFile.obstacle(file, options, spec.commandLine().getParseResult()::hasMatchedOption);
        if (!options.stream) {
            try {
                return read();
            } catch (TooLargeException e) {
                if (obstacle.isPresent()) {
                    throw new TooLargeException(e.getMessage() + " " + obstacle.get());
                }
            }
        } else if (obstacle.isPresent()) {
            throw new InvalidInputException(obstacle.get());
        }
        streamed = Optional.of(new StreamedFile(file, options, terminal(), execution));
        return read();
    }

    private Training<?> read() {
        Wording.requireAtLeast("--rules", options.rules, 0);
        if (holdoutLast != null && testFile != null) {
            throw new InvalidInputException("Give only one of --test and --holdout-last.");
        }
        RunningDateOrder dates = new RunningDateOrder();
        Table table = dates.settle(streamed.map(whole -> whole.sample(this::label))
                .map(sample -> sample.whereKnown(label(sample).name()))
                .orElseGet(() -> table(file)));
        MachineKind kind = options.kindFor(() -> label(table));
        Machine machine = kind.create(options, spec.commandLine().getParseResult()::hasMatchedOption);
        report.kind(kind);
        remedy = switch (kind) {
            case SVM, SVR -> " Scale the columns, or try a lower --cost.";
            case RIDGE -> " Scale the columns, or try a higher --lambda.";
            case HYPERNET -> " Try a higher --edges.";
            default -> "";
        };
        report.tookDefaultIf(options.kind == null, "machine");
        Optional<Column> label =
                Optional.of(table).filter(any -> kind != MachineKind.ONE_CLASS).map(this::label);
        Optional<Task> task = label.map(column -> task(machine, kind, column));
        List<String> used = Stream.concat(Stream.ofNullable(labelName), roles.used(table, label.map(Column::name)))
                .toList();
        List<String> identifiers = kind == MachineKind.AUTO ? options.inputs.textIdentifiers(table, used) : List.of();
        Input<?> input = Input.of(
                machine.expression(),
                table,
                options.inputs,
                Stream.concat(used.stream(), identifiers.stream()).toArray(String[]::new));
        Optional<Table> testTable =
                Optional.ofNullable(testFile).map(this::table).map(dates::settle);
        if (!machine.expression().isEmpty() && Approximation.takesSparseRows(options.approximation)) {
            input = input.compact(
                    machine.expression(), table, testTable.map(Table::rowCount).orElse(0));
        }
        Training<?> job = read(machine, input, table, testTable, task);
        report.leftOut(identifiers, "text that differs in nearly every row");
        report.suggestsAuto(
                options.kind == null && options.isPlain() && input instanceof VectorInput && input.columnCount() > 1);
        boolean either = options.task == null && (options.kind == null || kind.doesEitherTask());
        task.ifPresent(done -> report.task(done, label.filter(column -> either).flatMap(done::doubt)));
        if (kind == MachineKind.SVM || kind == MachineKind.SVR || kind == MachineKind.KNN) {
            roles.oddScale(job.rows()).ifPresent(terminal()::warn);
        }
        return job;
    }

    private Task task(Machine machine, MachineKind kind, Column label) {
        Task task = machine.task(label, options.wantedTask(label));
        if (options.task != null && options.task != task) {
            throw new InvalidInputException("The machine " + kind + " does only " + task + ". For --task "
                    + options.task + ", leave --machine out, or choose another.");
        }
        if (task == Task.REGRESSION && options.probabilities) {
            terminal()
                    .warn("--probabilities does nothing for regression. If '" + label.name()
                            + "' holds classes, add --task classification.");
        }
        return task;
    }

    /** Reads a file, less any rows that have no label. */
    private Table table(Path path) {
        Table all = terminal().read(path, options.inputs.format);
        Table labelled = options.kind == MachineKind.ONE_CLASS
                ? all
                : all.whereKnown(label(all).name());
        if (labelled.rowCount() < all.rowCount()) {
            int missing = all.rowCount() - labelled.rowCount();
            terminal().warn(leftOut(missing, all.source(), label(all).name(), hasMissingWord(label(all))));
        }
        return labelled;
    }

    static boolean hasMissingWord(Column label) {
        return Collections.frequency(label.cells(), "") < label.missingCount();
    }

    /** Warns of rows with no label. If any had a word for that, the word may really be a class. */
    static String leftOut(long rows, String source, String label, boolean words) {
        return "Left out " + Wording.count(rows, "row") + " of " + source + " where '" + label + "' is missing."
                + (words
                        ? " If a word such as NA is a class, say what is missing with --missing, or --missing '' for none."
                        : "");
    }

    private Column label(Table table) {
        if (labelName == null && table.isSparse()) {
            return table.column(table.columnNames().get(0));
        }
        if (labelName == null) {
            throw new InvalidInputException("--label must name the column to predict. The columns are "
                    + Wording.brief(String.join(", ", table.columnNames())) + ".");
        }
        return options.inputs.column(table, labelName);
    }

    private <T> Training<T> read(
            Machine machine, Input<T> input, Table table, Optional<Table> testTable, Optional<Task> task) {
        input.requireRoom(
                (long) table.rowCount() + testTable.map(Table::rowCount).orElse(0));
        Dataset<T> unlabelled = roles.read(input.read(table), table, options.inputs);
        Dataset<T> all = task.map(some -> some.read(unlabelled, label(table)))
                .orElse(unlabelled)
                .withoutZeroWeights();
        if (all.rowCount() < table.rowCount()
                && Task.classes(all)
                        .filter(classes -> classes.classTotals().size() < 2)
                        .isPresent()) {
            throw new InvalidInputException(
                    table.source()
                            + ": classifying needs at least two classes, but only one has any weight. --weights gives the other rows 0.");
        }
        Optional<Split> last = Optional.ofNullable(holdoutLast).map(count -> lastRows(all, count));
        Dataset<T> training = last.map(split -> all.select(split.training())).orElse(all);
        Optional<Dataset<T>> test = last.map(split -> all.select(split.heldOut()))
                .or(() -> testTable.map(other -> readTest(input, other, training)));
        Optional<String> label = task.map(any -> label(table).name());
        input.warn(table, terminal(), name -> options.kind != MachineKind.AUTO && !roles.isTime(table, name));
        if (Task.classes(all).isPresent()) {
            ColumnWarnings.ofClasses(label(table)).forEach(terminal()::warn);
        }
        input.doubts(table).forEach(terminal()::warn);
        roles.warn(table, options.inputs, terminal());
        options.blocks = streamed.map(whole -> whole.blocks(
                input,
                table,
                label.orElseThrow(),
                roles,
                part -> readBlock(input, part, label(table), task.orElseThrow())));
        options.scoring.settle(training);
        roles.requireEnough(training, table.source(), 1);
        test.stream().flatMap(rows -> roles.leaks(training, rows)).forEach(terminal()::warn);
        report.data(training, input.columnCount(), label);
        roles.describe(report);
        report.times(input.times());
        options.scoring.positive().ifPresent(positive -> report.json.put("positive", positive));
        report.notes("training", input.notes(training.rows()));
        test.ifPresent(rows -> report.notes("test", input.notes(rows.rows())));
        return new Training<>(machine, input, table.source(), label.orElse(""), training, test);
    }

    /** A block may lack the words that show the sample's labels to be text. */
    private <T> Dataset<T> readBlock(Input<T> input, Table block, Column sampled, Task task) {
        Column label = sampled.numberCount() < sampled.size() ? label(block).asCategorical() : label(block);
        return task.read(roles.read(input.read(block), block, options.inputs), label)
                .withoutZeroWeights();
    }

    private <T> Dataset<T> readTest(Input<T> input, Table table, Dataset<T> training) {
        Dataset<T> rows = roles.readTest(input.read(table), table, training, options.inputs, terminal());
        input.doubts(table).forEach(terminal()::warn);
        Optional<Set<Label>> classes =
                Task.classes(training).map(labeled -> labeled.classTotals().keySet());
        if (classes.isEmpty()) {
            return (training instanceof Dataset.Numeric
                            ? rows.withTargets(label(table).numbers())
                            : rows)
                    .withoutZeroWeights();
        }
        List<Label> labels = Label.matching(classes.get(), table, label(table).name(), terminal()::note);
        return rows.withLabels(labels).withoutZeroWeights();
    }

    /** Holds out the last rows: in time if they have times, and otherwise in the file. */
    private static Split lastRows(Dataset<?> all, int count) {
        int size = all.rowCount();
        int kept = size - (int) Wording.requireBetween("--holdout-last", count, 1, size - 1);
        double[] times = all.times().orElseGet(() -> new double[size]);
        int[] order = IntStream.range(0, size)
                .boxed()
                .sorted(Comparator.comparingDouble(row -> times[row]))
                .mapToInt(Integer::intValue)
                .toArray();
        return Split.of(Arrays.copyOf(order, kept), Arrays.copyOfRange(order, kept, size));
    }

    @SuppressWarnings("unchecked") // The model was fitted to such rows.
    private <T> void train(Training<T> job, Execution execution) {
        Optional<CrossValidation> validation = validation(job);
        FittedModel<T> fitted = report.timed("fit", () -> job.machine().fit(job.input(), job.rows(), execution));
        streamed.ifPresent(whole -> whole.describe(report, job.label()));
        fitted.description().accept(report);
        warnUnless(fitted.model().evidence().converged(), "The fit");
        Optional<Scored> scored = Optional.empty();
        if (fitted.model() instanceof OneClassSvmModel<?> region) {
            job.test()
                    .ifPresent(rows -> report.test(report.timed(
                            "predict",
                            () -> Score.ofOutliers(
                                    (OneClassSvmModel<T>) region,
                                    job.prepared(rows, fitted).rows(),
                                    execution))));
        } else {
            scored = evaluate(job, fitted, validation, execution);
        }
        Optional<RuleReport> rules = FittedModel.withoutDecisionRule(fitted.model()) instanceof RuleModel<?> model
                ? Optional.of(job.test()
                        .map(rows -> RuleReport.onHeldOut(model, options.rules, rows))
                        .orElseGet(() -> RuleReport.onTraining(model, options.rules)))
                : Optional.empty();
        Optional<Scored> heldOut = scored;
        Optional<SizeReport> sizes = rules.filter(any -> options.sizes)
                .map(found -> report.timed(
                        "sizes",
                        () -> SizeReport.of(
                                options,
                                found.model(),
                                heldOut.orElseThrow().score,
                                machine -> job.heldOutScore(machine, validation, execution))));
        sizes.ifPresent(found -> found.addTo(report));
        rules.ifPresent(found -> {
            found.addVariablesTo(report, job.rows());
            found.addTo(report, fitted.model());
        });
        if (output.isGiven()) {
            SavedModels.save(fitted, job.input(), report, output, terminal());
        }
        plot.write(() -> Stream.concat(
                        Stream.concat(
                                sizes.map(ModelPlots::sizes).stream(),
                                ModelPlots.relevance(report.relevance()).stream()),
                        job
                                .picture(fitted, execution)
                                .<List<Chart<?, ?>>>map(List::of)
                                .orElseGet(() -> charts(
                                        heldOut.orElseGet(() -> new Scored(
                                                "training",
                                                job.compare(job.rows(), fitted, execution)
                                                        .score())),
                                        rules))
                                .stream())
                .toList());
    }

    /** A classifier's or a regressor's score on the rows of some name. */
    private record Scored(String rows, Object score) {}

    /** Reports the test and the folds, and returns the score of the first of them. */
    private <T> Optional<Scored> evaluate(
            Training<T> job, FittedModel<T> fitted, Optional<CrossValidation> validation, Execution execution) {
        Optional<Comparison<?>> test =
                job.test().map(rows -> report.timed("predict", () -> job.compare(rows, fitted, execution)));
        test.ifPresent(
                comparison -> report.test(comparison, fitted.model(), job.test().orElseThrow(), options.scoring));
        Optional<HeldOut<?, ?>> heldOut =
                validation.map(plan -> report.timed("crossValidation", () -> job.crossValidate(plan, execution)));
        if (heldOut.isPresent()) {
            report.crossValidation(heldOut.get(), fitted.model(), job.rows(), options, roles.folds());
            warnUnless(heldOut.get().converged(), "The fit of a fold");
        } else if (test.isEmpty() && streamed.isPresent()) {
            Comparison<?> comparison = job.compare(job.rows(), fitted, execution);
            report.onSample(comparison, fitted.model(), options.scoring);
            comparison
                    .warning(fitted.model(), options.scoring, job.rows(), "training")
                    .ifPresent(report::warn);
        } else if (test.isEmpty()) {
            Dataset<T> some = job.rows().select(Defaults.thinned(job.rows().rowCount(), MOST_CHECKED));
            job.compare(some, fitted, execution)
                    .warning(fitted.model(), options.scoring, some, "training")
                    .ifPresent(report::warn);
            if (!output.isGiven()) {
                report.skippedEvaluation();
            }
        }
        return test.map(comparison -> new Scored("test", comparison.score()))
                .or(() -> heldOut.map(result -> new Scored("held-out", result.score())));
    }

    private List<Chart<?, ?>> charts(Scored scored, Optional<RuleReport> rules) {
        List<Chart<?, ?>> charts = new ArrayList<>(rules.map(ModelPlots::rules).orElse(List.of()));
        charts.add(ModelPlots.outcomes(scored.rows, scored.score));
        if (scored.score instanceof ClassificationScore classes) {
            charts.addAll(ScorePlots.of(scored.rows, classes, options.scoring.positive()));
        }
        return charts;
    }

    private Optional<CrossValidation> validation(Training<?> job) {
        boolean byDefault = folds == null
                && streamed.isEmpty()
                && job.test().isEmpty()
                && (options.sizes || (!output.isGiven() && Task.allowsFolds(job.rows())));
        report.tookDefaultIf(byDefault, "folds");
        if (folds == null && !byDefault) {
            return Optional.empty();
        }
        int count = folds == null
                ? Defaults.FOLDS
                : (int) Wording.requireBetween(
                        "--folds", folds, 2, Math.max(2, job.rows().rowCount()));
        roles.requireEnough(job.rows(), job.source(), count);
        CrossValidation validation = CrossValidation.of(count).withSeed(options.seed);
        // Rows that can't be split are refused before the fit, and not after it.
        roles.starved(job.rows(), validation.splits(job.rows())).ifPresent(terminal()::warn);
        return Optional.of(validation);
    }

    private void warnUnless(boolean converged, String what) {
        if (!converged) {
            terminal().warn(what + " didn't converge, so its model may be poor." + remedy);
        }
    }
}
