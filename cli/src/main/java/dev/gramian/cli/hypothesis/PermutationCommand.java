package dev.gramian.cli.hypothesis;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.ExitStatus;
import dev.gramian.cli.console.RunOptions;
import dev.gramian.cli.console.Subcommand;
import dev.gramian.cli.input.Input;
import dev.gramian.cli.input.InputOptions;
import dev.gramian.cli.input.KernelOnData;
import dev.gramian.cli.input.ProofGate;
import dev.gramian.cli.output.DataPlots;
import dev.gramian.cli.output.PlotOption;
import dev.gramian.cli.output.Report;
import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.execution.Execution;
import dev.gramian.io.Column;
import dev.gramian.io.Table;
import dev.gramian.machines.hypothesis.PermutationTest;
import dev.gramian.machines.hypothesis.TestResult;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A command that ranks a statistic among its values under permutations. */
abstract class PermutationCommand extends Subcommand {
    final Report report = new Report();

    @Option(names = "--permutations", paramLabel = "N", description = "How many to draw. Default: 999.")
    private int permutations = 999;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the permutations. Default: 0.")
    private long seed;

    @Mixin
    private final ProofGate gate = new ProofGate();

    @Mixin
    final InputOptions inputs = new InputOptions();

    @Mixin
    private final RunOptions run = new RunOptions();

    @Mixin
    private final PlotOption plot = new PlotOption();

    /** Runs the main test, and adds its data and kernels, and any other test, to the report. */
    abstract TestResult run(PermutationTest test);

    @Override
    public final Integer call() {
        TestResult result = run(PermutationTest.of(permutations).withSeed(seed));
        report.add("Result", result.toString())
                .with("statistic", result.statistic())
                .with("pValue", result.pValue())
                .with("permutations", result.nullDistribution().length)
                .with("exact", result.isExact())
                .with("seed", seed);
        plot.write(() -> DataPlots.permutations(result));
        report.print(terminal().out(), json);
        return ExitStatus.DONE;
    }

    final Execution execution() {
        return run.execution(terminal());
    }

    final Table read(Path file) {
        plot.check(List.of(file));
        run.preloadEngineFor(List.of(file));
        return terminal().read(file, inputs.format);
    }

    final InputOptions.Scale scale() {
        return inputs.scale().orElse(InputOptions.Scale.NONE);
    }

    /** Reads some columns, with a kernel on them. */
    final KernelOnData<?> load(Table table, List<String> columns, @Nullable String expression) {
        String text = Objects.requireNonNullElse(expression, Defaults.KERNEL);
        Set<Column> wanted = columns.stream().map(table::column).collect(Collectors.toSet());
        String[] others = table.columnNames().stream()
                .filter(name -> !wanted.contains(table.column(name)))
                .toArray(String[]::new);
        return KernelOnData.read(
                Input.of(text, table, inputs, others).compact(text, table, 0), text, table, scale(), terminal());
    }

    final <T> ConditionalKernel<T> admit(KernelOnData<T> loaded) {
        return ProofGate.asConditionalKernel(
                gate.requireProved(loaded, true, " for this test").similarity());
    }
}
