package dev.gramian.cli;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.check.Numbers;
import dev.gramian.io.Column;
import dev.gramian.io.Table;
import dev.gramian.machines.Model;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A command that reports on the rows of one file, and can write a result for each. */
abstract class UnsupervisedCommand implements Callable<Integer> {
    final Terminal terminal;
    final Report report = new Report();

    @Parameters(paramLabel = "FILE", description = "A table, or - for standard input.")
    private Path file = Path.of("-");

    @Option(
            names = "--label",
            paramLabel = "COLUMN",
            description = "A column to keep out of the inputs, and to copy to the output.")
    private @Nullable String label;

    @Option(names = "--json", description = "Report as JSON.")
    private boolean json;

    @Mixin
    final InputOptions inputs = new InputOptions();

    @Mixin
    private final OutputOption output = new OutputOption();

    @Mixin
    private final RunOptions run = new RunOptions();

    UnsupervisedCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    /** A model, with named numbers for each row. */
    record Result(Model model, List<String> names, Supplier<double[][]> rows) {}

    /** Fits to the columns that aren't kept out, and adds to the report. */
    abstract Result analyse(Table table, String[] keptOut, Execution execution);

    @Override
    public final Integer call() {
        output.check(List.of(file));
        Table table = terminal.read(file);
        Optional<Column> labels = Optional.ofNullable(label).map(table::column);
        Result result =
                analyse(table, labels.map(Column::name).stream().toArray(String[]::new), run.execution(terminal));
        report.fit(result.model.evidence(), "", Json.object());
        if (!result.model.evidence().converged()) {
            terminal.warn("The fit didn't converge, so its result may be poor.");
        }
        if (output.isGiven()) {
            double[][] rows = result.rows.get();
            Optional<List<String>> copied = labels.map(Column::cells);
            output.write(terminal, out -> {
                Csv.writeTexts(
                        out,
                        Stream.concat(result.names.stream(), labels.map(Column::name).stream())
                                .toList());
                for (int i = 0; i < rows.length; i++) {
                    int row = i;
                    Csv.writeTexts(
                            out,
                            Stream.concat(
                                            DoubleStream.of(rows[i]).mapToObj(Numbers::exact),
                                            copied.map(cells -> cells.get(row)).stream())
                                    .toList());
                }
            });
        }
        report.print(output.isStandard() ? terminal.err() : terminal.out(), json);
        return Main.DONE;
    }

    /** Reads the rows and a kernel, and reports them. */
    final KernelOnData<?> load(KernelOptions kernel, boolean conditionalWillDo, Table table, String[] keptOut) {
        String expression = kernel.orDefault();
        Input<?> input = Input.of(expression, table, inputs, keptOut);
        InputOptions.Scale scale = inputs.scale().orElseGet(() -> input.defaultScale(expression));
        KernelOnData<?> loaded = KernelOnData.read(input, expression, table, scale, terminal);
        if (!kernel.assumeValid) {
            loaded.requireProved(conditionalWillDo, " for this command");
        }
        data(loaded.rows().size(), input.columnCount(), scale);
        report.kernel(
                loaded.similarity(),
                Admission.isProved(loaded.similarity(), conditionalWillDo),
                input.takesLengthFromData(expression));
        return loaded;
    }

    final void data(int rows, int columns, InputOptions.Scale scale) {
        boolean standard = scale == InputOptions.Scale.STANDARD;
        report.add(
                "Data",
                Numbers.count(rows, "row") + " of " + Numbers.count(columns, "column")
                        + (standard ? "; standardised" : "; unscaled"),
                "rows",
                rows,
                "columns",
                columns,
                "scale",
                standard ? "standard" : "none");
    }

    static List<String> numbered(String prefix, int count) {
        return IntStream.rangeClosed(1, count).mapToObj(k -> prefix + k).toList();
    }
}
