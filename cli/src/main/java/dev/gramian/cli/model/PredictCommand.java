package dev.gramian.cli.model;

import dev.gramian.cli.console.ExitStatus;
import dev.gramian.cli.console.FormatOptions;
import dev.gramian.cli.console.RunOptions;
import dev.gramian.cli.console.Subcommand;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.CommaLists;
import dev.gramian.cli.input.Input;
import dev.gramian.cli.input.MissingValueCounts;
import dev.gramian.cli.input.PredictionGrid;
import dev.gramian.cli.input.RunningDateOrder;
import dev.gramian.cli.input.VectorInput;
import dev.gramian.cli.machine.FittedModel;
import dev.gramian.cli.output.Csv;
import dev.gramian.cli.output.Json;
import dev.gramian.cli.output.OutputOption;
import dev.gramian.cli.output.PlotOption;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.RowErrors;
import dev.gramian.hypernet.rules.Contributions;
import dev.gramian.hypernet.rules.HypernetClassifier;
import dev.gramian.hypernet.rules.HypernetRegressor;
import dev.gramian.hypernet.rules.RuleModel;
import dev.gramian.io.Schema;
import dev.gramian.io.Table;
import dev.gramian.io.TableReader;
import dev.gramian.io.internal.Pipelines;
import dev.gramian.io.model.ModelFile;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.Model;
import dev.gramian.machines.decision.DecisionClassifier;
import dev.gramian.machines.pipeline.PipelineModel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gramian predict}. */
@Command(
        name = "predict",
        description =
                "Writes a saved model's prediction for each row, as CSV. It streams, so the file may be of any length.",
        footer = {"", "Example:", "  gramian predict penguins.gramian penguins.csv --keep Species"})
public final class PredictCommand extends Subcommand {
    private static final int CELLS_AT_ONCE = 1 << 18;
    private static final int COORDINATES_AT_ONCE = 1 << 21;
    private static final int ROWS_AT_ONCE = 2048;
    private static final int RULES = 3;
    private static final int MOST_DOUBTS = 10;

    private final RunningDateOrder dates = new RunningDateOrder();
    private final Set<String> doubts = new HashSet<>();
    private final MissingValueCounts gaps = new MissingValueCounts();

    @Parameters(index = "0", paramLabel = "MODEL", description = "A file that train -o wrote, or a model of LIBSVM.")
    private Path modelPath = Path.of("-");

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "FILE",
            description = "A table with the model's columns, or - for standard input.")
    private @Nullable Path file;

    @Option(
            names = "--grid",
            paramLabel = "AXES",
            split = ",",
            description =
                    "In place of a file, every combination of COLUMN=FROM:TO:STEP or COLUMN=VALUE. Dates step as in 2025-01:2026-12:1month.")
    private List<String> grid = new ArrayList<>();

    @Option(names = "--keep", paramLabel = "COLUMNS", split = ",", description = "Columns to copy to the output.")
    private List<String> kept = new ArrayList<>();

    @Option(names = "--scores", description = "Add each class's score, which is what a threshold applies to.")
    private boolean scores;

    @Option(names = "--explain", description = "Add the terms that sum to each of a hypernetwork's predictions.")
    private boolean explain;

    @Mixin
    private final FormatOptions format = new FormatOptions();

    @Mixin
    private final OutputOption output = new OutputOption();

    @Mixin
    private final PlotOption plot = new PlotOption();

    @Mixin
    private final RunOptions run = new RunOptions();

    private long rowsDone;
    private long farRows;
    private long firstFar;

    @Override
    public Integer call() {
        if ((file == null) == grid.isEmpty()) {
            throw new InvalidInputException("Give either a file of rows or --grid.");
        }
        List<Path> files =
                Stream.concat(Stream.of(modelPath), Stream.ofNullable(file)).toList();
        output.check(files, plot);
        run.preloadEngineFor(files);
        ModelFile saved = SavedModels.load(modelPath, terminal());
        if (explain && !(FittedModel.withoutDecisionRule(Pipelines.machine(saved.model())) instanceof RuleModel)) {
            throw new InvalidInputException(
                    "--explain needs the rules of a model that was trained with --machine hypernet, and not --untrained.");
        }
        try (TableReader reader =
                file == null ? new PredictionGrid(grid).open() : terminal().open(file, format)) {
            predict(
                    saved,
                    SavedModels.input(saved, modelPath),
                    reader,
                    kept.isEmpty() && file == null ? new PredictionGrid(grid).names() : kept);
        }
        gaps.notes()
                .forEach(note -> terminal()
                        .warn("The rows have " + note
                                + (saved.model() instanceof PipelineModel
                                        ? ", filled with the training means."
                                        : ".")));
        if (farRows > 0) {
            terminal()
                    .warn(Wording.count(farRows, "row") + ", from row " + Wording.count(firstFar) + " on, "
                            + (farRows == 1 ? "is" : "are")
                            + (Pipelines.machine(saved.model())
                                            .inputSpace()
                                            .kernel()
                                            .isPresent()
                                    ? " far from all the training rows that the model keeps. The kernel is nearly 0 there, so the prediction falls back to a constant."
                                    : " far outside the training rows' range, where the model follows no trend."));
        }
        return ExitStatus.DONE;
    }

    private <T> void predict(ModelFile saved, Input<T> input, TableReader reader, List<String> wanted) {
        Model machine = Pipelines.machine(saved.model());
        Predictions<Object> predictions = Predictions.of(machine, scores);
        Function<T, Object> preparation = Pipelines.preparation(saved.model());
        Optional<PredictionPlot> curve = plot.path().findAny().map(any -> new PredictionPlot(machine, input));
        InputSpace space = machine.inputSpace();
        Execution execution = run.execution(terminal()).withProgress((work, done, total) -> {});
        int width = input instanceof VectorInput vectors ? vectors.width() : 1;
        int most = Math.min(CELLS_AT_ONCE / Math.max(1, input.columnCount()), COORDINATES_AT_ONCE / width);
        int size = Math.max(1, Math.min(ROWS_AT_ONCE, most));
        // The first batch comes before any output, so that a file that doesn't fit the model writes nothing.
        Table first = reader.next(size).orElseThrow();
        List<String> copied = CommaLists.columns(wanted, first);
        Function<Table, List<List<Object>>> batch = read -> {
            Table table = saved.schema().flatMap(Schema::dateOrder).isPresent()
                            || input.times().isEmpty()
                    ? read
                    : dates.settle(read);
            terminal().mention(table);
            List<T> raw = input.read(table);
            input.count(raw, gaps);
            input.doubts(table).stream()
                    .filter(doubt -> doubts.size() < MOST_DOUBTS && doubts.add(doubt))
                    .forEach(terminal()::warn);
            List<Object> rows = IntStream.range(0, raw.size())
                    .mapToObj(i -> RowErrors.located("Row", rowsDone + i, raw.get(i), preparation))
                    .toList();
            List<List<Object>> cells = predictions.cells().apply(rows, execution);
            curve.ifPresent(points -> points.add(raw, cells));
            List<List<String>> columns =
                    copied.stream().map(name -> table.column(name).cells()).toList();
            noteFar(space.farRows(rows, execution), rows.size());
            return IntStream.range(0, rows.size())
                    .mapToObj(i -> Stream.of(
                                    cells.get(i).stream(),
                                    explain ? Stream.of(explanation(machine, rows.get(i))) : Stream.empty(),
                                    columns.stream().map(column -> column.get(i)))
                            .<Object>flatMap(part -> part)
                            .toList())
                    .toList();
        };
        List<List<Object>> start = batch.apply(first);
        List<String> names = Stream.of(
                        predictions.names().stream(),
                        explain ? Stream.of("explanation") : Stream.<String>empty(),
                        copied.stream().map(name -> first.column(name).name()))
                .flatMap(part -> part)
                .toList();
        output.write(terminal(), out -> {
            Stream<List<Object>> rows = Stream.iterate(
                            start,
                            some -> !some.isEmpty() && !out.checkError(),
                            some -> reader.next(size).map(batch).orElse(List.of()))
                    .flatMap(List::stream);
            if (json) {
                Json.print(out, Json.object("names", names).with("values", rows));
            } else {
                Csv.writeRows(out, Stream.concat(Stream.of(names), rows));
            }
        });
        plot.write(
                () -> List.of(curve.orElseThrow().chart(SavedModels.label(saved).orElse("prediction"))));
    }

    @SuppressWarnings("unchecked") // A model with rules takes vectors.
    private static String explanation(Model machine, Object row) {
        if (!(FittedModel.withoutDecisionRule(machine) instanceof HypernetClassifier<?> network)) {
            return ((HypernetRegressor) machine)
                    .contributions((double[]) row, RULES)
                    .toString();
        }
        Contributions<?> terms = ((HypernetClassifier<Object>) network)
                .contributions((double[]) row, ((Classifier<Object, ?>) machine).predict(row), RULES);
        return terms
                + (terms.total() < 0 && machine instanceof DecisionClassifier
                        ? "; chosen by the threshold or the class weights"
                        : "")
                + (DoubleStream.of(terms.amounts()).anyMatch(amount -> amount > 0)
                        ? ""
                        : "; no rule for it matches: it is the default");
    }

    private void noteFar(BitSet far, int rows) {
        firstFar = farRows == 0 && !far.isEmpty() ? rowsDone + far.nextSetBit(0) + 1 : firstFar;
        farRows += far.cardinality();
        rowsDone += rows;
    }
}
