package dev.gramian.cli;

import dev.gramian.core.Gram;
import dev.gramian.core.Similarity;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.check.Numbers;
import dev.gramian.io.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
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
final class GramCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            arity = "1..2",
            paramLabel = "FILE",
            description = "A CSV file, or - for standard input. A second gives the matrix's columns.")
    private List<Path> files = new ArrayList<>();

    @Option(names = "--kernel", paramLabel = "K", required = true, description = "The kernel's expression.")
    private String expression = "";

    @Option(names = "--assume-valid", description = "Accept a kernel that isn't proved.")
    private boolean assumeValid;

    @Option(names = "--json", description = "Write the kernel and the matrix as JSON.")
    private boolean json;

    @Mixin
    private final InputOptions inputs = new InputOptions();

    @Mixin
    private final OutputOption output = new OutputOption();

    @Mixin
    private final RunOptions run = new RunOptions();

    GramCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        output.check(files);
        Table table = terminal.read(files.get(0));
        List<String> columns = inputs.columns(table);
        PreparedKernel prepared = PreparedKernel.fit(
                expression, columns, table.vectors(columns), inputs.scale().orElse(InputOptions.Scale.NONE));
        Similarity<double[]> similarity = prepared.similarity();
        if (!assumeValid) {
            Admission.requireProved(similarity, columns.size(), true, "");
        }
        Execution execution = run.execution(terminal);
        Gram gram = files.size() == 1
                ? similarity.gram(prepared.rows(), execution)
                : similarity.gram(
                        prepared.rows(),
                        prepared.prepare(terminal.read(files.get(1)).vectors(columns)),
                        execution);
        if (!json && Defaults.takesLengthFromData(expression, columns)) {
            terminal.say("Kernel: " + similarity + ", with the median distance for a missing sigma.");
        }
        output.write(terminal, out -> {
            if (json) {
                Json.print(
                        out,
                        Json.object(
                                "kernel",
                                similarity,
                                "gram",
                                IntStream.range(0, gram.rowCount())
                                        .mapToObj(gram::row)
                                        .toList()));
                return;
            }
            for (int i = 0; i < gram.rowCount() && !out.checkError(); i++) {
                out.append(Arrays.stream(gram.row(i)).mapToObj(Numbers::exact).collect(Collectors.joining(",")))
                        .append('\n');
            }
        });
        return Main.DONE;
    }
}
