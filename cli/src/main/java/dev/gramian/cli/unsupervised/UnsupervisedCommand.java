package dev.gramian.cli.unsupervised;

import dev.gramian.cli.console.ExitStatus;
import dev.gramian.cli.console.RunOptions;
import dev.gramian.cli.console.Subcommand;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.Input;
import dev.gramian.cli.input.InputOptions;
import dev.gramian.cli.input.KernelOnData;
import dev.gramian.cli.input.KernelOptions;
import dev.gramian.cli.input.ProofGate;
import dev.gramian.cli.kernel.Approximation;
import dev.gramian.cli.output.Csv;
import dev.gramian.cli.output.DataPlots;
import dev.gramian.cli.output.Json;
import dev.gramian.cli.output.OutputOption;
import dev.gramian.cli.output.PlotOption;
import dev.gramian.cli.output.Report;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.io.Column;
import dev.gramian.io.Table;
import dev.gramian.machines.Model;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.knowm.xchart.internal.chartpart.Chart;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that reports on the rows of one file, and can write a result for each. */
abstract class UnsupervisedCommand extends Subcommand {
    final Report report = new Report();

    @Parameters(paramLabel = "FILE", description = "A table, or - for standard input.")
    private Path file = Path.of("-");

    @Option(
            names = "--label",
            paramLabel = "COLUMN",
            description = "A column to keep out of the inputs, to copy to the output and to colour the plot.")
    private @Nullable String label;

    @Mixin
    final InputOptions inputs = new InputOptions();

    @Mixin
    private final OutputOption output = new OutputOption();

    @Mixin
    private final RunOptions run = new RunOptions();

    @Mixin
    private final PlotOption plot = new PlotOption();

    /** A model, with named numbers for each row, and its charts given each row's label, if any. */
    record Result(
            Model model,
            List<String> names,
            Supplier<double[][]> rows,
            Function<List<String>, List<Chart<?, ?>>> charts) {
        Result(String title, Model model, List<String> names, Supplier<double[][]> rows) {
            this(model, names, rows, labels -> List.of(DataPlots.scatter(title, names, rows.get(), labels)));
        }
    }

    /** Fits to the columns that aren't kept out, and adds to the report. */
    abstract Result analyse(Table table, String[] keptOut, Execution execution);

    @Override
    public final Integer call() {
        output.check(List.of(file), plot);
        run.preloadEngineFor(List.of(file));
        Table table = terminal().read(file, inputs.format);
        Optional<Column> labels = Optional.ofNullable(label).map(table::column);
        Result result =
                analyse(table, labels.map(Column::name).stream().toArray(String[]::new), run.execution(terminal()));
        report.fit(result.model.evidence(), "", Json.object());
        if (!result.model.evidence().converged()) {
            terminal().warn("The fit didn't converge, so its result may be poor.");
        }
        if (output.isGiven()) {
            double[][] rows = result.rows.get();
            Optional<List<String>> copied = labels.map(Column::cells);
            output.write(
                    terminal(),
                    out -> Csv.writeRows(
                            out,
                            Stream.concat(
                                    Stream.of(Stream.concat(result.names.stream(), labels.map(Column::name).stream())
                                            .toList()),
                                    IntStream.range(0, rows.length)
                                            .mapToObj(i -> Stream.<Object>concat(
                                                            DoubleStream.of(rows[i])
                                                                    .boxed(),
                                                            copied.map(cells -> cells.get(i)).stream())
                                                    .toList()))));
        }
        plot.write(() -> result.charts.apply(labels.map(Column::cells).orElse(List.of())));
        report.print(output.isStandard() ? terminal().err() : terminal().out(), json);
        return ExitStatus.DONE;
    }

    /** Reads the rows and a kernel, and reports them. */
    final KernelOnData<?> load(
            KernelOptions kernel, @Nullable Approximation approximation, Table table, String[] keptOut) {
        boolean conditionalWillDo = approximation == null;
        String expression = kernel.orDefault();
        Input<?> plain = Input.of(expression, table, inputs, keptOut);
        Input<?> input = Approximation.takesSparseRows(approximation) ? plain.compact(expression, table, 0) : plain;
        input.warn(table, terminal(), name -> true);
        InputOptions.Scale scale = inputs.scale().orElseGet(() -> input.defaultScale(expression));
        Input<?> used = approximation == null ? input : input.approximated();
        KernelOnData<?> loaded = kernel.gate.requireProved(
                KernelOnData.read(used, expression, table, scale, terminal()), conditionalWillDo, " for this command");
        report.data(loaded.rows().size(), input.columnCount(), "");
        report.scale(scale);
        inputs.unitWarning(scale, expression).ifPresent(terminal()::warn);
        report.kernel(
                loaded.similarity(),
                ProofGate.isProved(loaded.similarity(), conditionalWillDo),
                input.parser().takesLengthFromRows(expression));
        return loaded;
    }

    /** Refuses, before the fit, results that are to be written or drawn and can't be held beside the rows and their table. */
    final void requireRoomForResults(KernelOnData<?> loaded, int components) {
        if (output.isGiven() || plot.isGiven()) {
            Memory.require(
                    loaded.rows().size() * (components + 2.0 * loaded.input().columnCount() + 9),
                    Execution.defaults(),
                    "Holding " + Wording.count(components, "component") + " of "
                            + Wording.count(loaded.rows().size(), "row"),
                    "Or use fewer rows, or lower --components.");
        }
    }

    static List<String> numbered(String prefix, int count) {
        return IntStream.rangeClosed(1, count).mapToObj(k -> prefix + k).toList();
    }
}
