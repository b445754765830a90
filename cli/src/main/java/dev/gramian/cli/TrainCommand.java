package dev.gramian.cli;

import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.check.Require;
import dev.gramian.io.Column;
import dev.gramian.io.Table;
import dev.gramian.machines.validation.CrossValidation;
import dev.gramian.machines.validation.HeldOut;
import dev.gramian.verification.Verifier;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gramian train}. */
@Command(
        name = "train",
        description = "Fits a machine to a file, and reports how well it predicts.",
        footer = {"", "Example:", "  gramian train digits-train.csv --label digit --test digits-test.csv"})
final class TrainCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "The training rows: a CSV file, or - for standard input.")
    private Path file = Path.of("-");

    @Option(names = "--label", paramLabel = "COLUMN", required = true, description = "The column to predict.")
    private String labelName = "";

    @Option(
            names = "--kernel",
            paramLabel = "K",
            description = "The kernel's expression. Default: a Gaussian at the median distance.")
    private @Nullable String kernel;

    @Option(names = "--assume-valid", description = "Accept a kernel that isn't proved.")
    private boolean assumeValid;

    @Option(names = "--test", paramLabel = "FILE", description = "Score the model on these rows.")
    private @Nullable Path testFile;

    @Option(names = "--folds", paramLabel = "N", description = "Cross-validate in N folds. Default without --test: 5.")
    private @Nullable Integer folds;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the folds. Default: 0.")
    private long seed;

    @Option(names = "--json", description = "Report as JSON.")
    private boolean json;

    @Mixin
    private final MachineOptions machine = new MachineOptions();

    @Mixin
    private final InputOptions inputs = new InputOptions();

    @Mixin
    private final RunOptions run = new RunOptions();

    TrainCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** The inputs and the labels of one file. */
    private record Rows(List<String> columns, List<double[]> inputs, Column label) {}

    @Override
    public Integer call() {
        TrainingReport report = new TrainingReport();
        Execution execution = run.execution(terminal);
        // The native library loads while the files are read. Any failure is met again below.
        CompletableFuture<Engine> loading = CompletableFuture.supplyAsync(execution::engine, execution.executor());
        Rows training = report.timed("read", () -> read(file, null));
        Path testPath = testFile;
        Optional<Rows> test =
                report.timed("read", () -> Optional.ofNullable(testPath).map(path -> read(path, training.columns())));
        report.timed(
                "read", () -> loading.exceptionally(failure -> Engine.PORTABLE).join());
        execution.engine();

        String expression = kernel == null ? Defaults.KERNEL : kernel;
        Task task = machine.task(training.label());
        InputOptions.Scale scale = inputs.scale().orElseGet(() -> Defaults.scale(expression, training.columns()));
        Optional<CrossValidation> validation =
                validation(task, training.inputs().size(), report);
        Task.Preparer preparer =
                (raw, classes) -> PreparedKernel.fit(expression, training.columns(), raw, classes, scale);
        PreparedKernel prepared = report.timed("fit", () -> preparer.prepare(training.inputs(), task.classes()));
        boolean conditionalWillDo = task.machine() == MachineOptions.Machine.SVM;
        if (!assumeValid) {
            Verifier<double[]> verifier =
                    Verifier.overVectors(training.columns().size());
            Admission.requireProved(
                    prepared.similarity(),
                    conditionalWillDo ? verifier.conditional() : verifier,
                    conditionalWillDo,
                    " for the machine " + task.machine());
        }
        report.data(
                training.inputs().size(),
                training.columns().size(),
                training.label().name(),
                task.describe(),
                scale);
        boolean lengthFromData = Defaults.takesLengthFromData(expression, training.columns());
        report.kernel(
                prepared.similarity(), Admission.isProved(prepared.similarity(), conditionalWillDo), lengthFromData);
        noteDefaults(report);

        Task.Fitted fitted = report.timed("fit", () -> task.fit(prepared, execution));
        machine.describe(task.machine(), training.label(), fitted.model(), report);
        warnUnless(fitted.model().evidence().converged(), "The fit");
        test.ifPresent(rows -> report.test(report.timed(
                "predict", () -> fitted.scorer().apply(prepared.prepare(rows.inputs()), rows.label()))));
        if (validation.isPresent()) {
            HeldOut<?, ?> result = report.timed(
                    "crossValidation",
                    () -> task.crossValidate(validation.get(), preparer, training.inputs(), execution));
            report.crossValidation(result, seed);
            warnUnless(result.converged(), "The fit of a fold");
        } else if (test.isEmpty()) {
            report.skippedEvaluation();
        }
        report.print(terminal.out(), execution, json);
        return Main.DONE;
    }

    private Rows read(Path path, @Nullable List<String> trainingColumns) {
        Table table = terminal.read(path);
        Column label = table.column(labelName);
        List<String> columns = trainingColumns == null ? inputs.columns(table, labelName) : trainingColumns;
        return new Rows(columns, table.vectors(columns), label);
    }

    private Optional<CrossValidation> validation(Task task, int rows, TrainingReport report) {
        if (folds != null) {
            return Optional.of(CrossValidation.of((int) Require.between("--folds", folds, 2, Math.max(2, rows)), seed));
        }
        if (testFile != null || !task.allowsFolds()) {
            return Optional.empty();
        }
        report.tookDefault("folds");
        return Optional.of(CrossValidation.of(Defaults.FOLDS, seed));
    }

    private void noteDefaults(TrainingReport report) {
        if (kernel == null) {
            report.tookDefault("kernel");
        }
        if (inputs.scale().isEmpty()) {
            report.tookDefault("scale");
        }
    }

    private void warnUnless(boolean converged, String what) {
        if (!converged) {
            terminal.warn(
                    what
                            + " didn't converge, so its model may be poor. Try --scale standard, or a lower --cost or higher --lambda.");
        }
    }
}
