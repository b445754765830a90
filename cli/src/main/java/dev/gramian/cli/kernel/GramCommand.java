package dev.gramian.cli.kernel;

import dev.gramian.cli.console.ExitStatus;
import dev.gramian.cli.console.RunOptions;
import dev.gramian.cli.console.Subcommand;
import dev.gramian.cli.input.Input;
import dev.gramian.cli.input.InputOptions;
import dev.gramian.cli.input.KernelOnData;
import dev.gramian.cli.input.ProofGate;
import dev.gramian.cli.output.Csv;
import dev.gramian.cli.output.DataPlots;
import dev.gramian.cli.output.Json;
import dev.gramian.cli.output.OutputOption;
import dev.gramian.cli.output.PlotOption;
import dev.gramian.core.Gram;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.io.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gramian gram}. */
@Command(
        name = "gram",
        description = "Writes a Gram matrix as CSV, with no header and at full precision.",
        footer = {"", "Example:", "  gramian gram digits-test.csv --ignore digit --kernel 'gaussian(gamma=0.001)'"})
public final class GramCommand extends Subcommand {

    @Parameters(
            arity = "1..2",
            paramLabel = "FILE",
            description = "A table, or - for standard input. A second gives the matrix's columns.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--kernel", paramLabel = "K", required = true, description = "The kernel's expression.")
    private String expression = "";

    @Mixin
    private final ProofGate gate = new ProofGate();

    @Mixin
    private final InputOptions inputs = new InputOptions();

    @Mixin
    private final OutputOption output = new OutputOption();

    @Mixin
    private final RunOptions run = new RunOptions();

    @Mixin
    private final PlotOption plot = new PlotOption();

    @Override
    public Integer call() {
        output.check(files, plot);
        if (plot.isGiven() && files.size() > 1) {
            throw new InvalidInputException("--plot draws the Gram matrix of one file.");
        }
        run.preloadEngineFor(files);
        Table table = terminal().read(files.get(0), inputs.format);
        Input<?> input = Input.of(expression, table, inputs).compact(expression, table, 0);
        return write(KernelOnData.read(input, expression, table, inputs, terminal()));
    }

    private <T> int write(KernelOnData<T> loaded) {
        Similarity<T> similarity = gate.requireProved(loaded, true, "").similarity();
        Execution execution = run.execution(terminal());
        Gram gram = files.size() == 1
                ? similarity.gram(loaded.rows(), execution)
                : similarity.gram(
                        loaded.rows(),
                        loaded.rowsOf(terminal().read(files.get(1), inputs.format), terminal()),
                        execution);
        if (!json && loaded.input().parser().takesLengthFromRows(expression)) {
            terminal().say("Kernel: " + similarity + ", with the median distance for a missing sigma.");
        }
        output.write(terminal(), out -> {
            if (json) {
                Json.print(
                        out,
                        Json.object("kernel", similarity)
                                .with(
                                        "gram",
                                        IntStream.range(0, gram.rowCount()).mapToObj(gram::row)));
                return;
            }
            for (int i = 0; i < gram.rowCount() && !out.checkError(); i++) {
                Csv.writeNumbers(out, gram.row(i));
            }
        });
        plot.write(() -> DataPlots.gram(similarity, loaded.rows()));
        return ExitStatus.DONE;
    }
}
