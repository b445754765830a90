package dev.gramian.cli.hypothesis;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.Input;
import dev.gramian.cli.input.KernelOnData;
import dev.gramian.cli.input.VectorInput;
import dev.gramian.cli.output.Report;
import dev.gramian.io.Table;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.hypothesis.PermutationTest;
import dev.gramian.machines.hypothesis.TestResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gramian test two-sample}. */
@Command(
        name = "two-sample",
        description = "Tests whether two files have the same distribution, by the unbiased MMD squared.",
        footer = {"", "Example:", "  gramian test two-sample digits-train.csv digits-test.csv --ignore digit"})
final class TwoSampleCommand extends PermutationCommand {
    @Parameters(
            arity = "2",
            paramLabel = "FILE",
            description = "The two samples. The second's columns are matched by name.")
    private List<Path> files = new ArrayList<>();

    @Option(
            names = "--kernel",
            paramLabel = "K",
            description = "The kernel's expression. Default: a Gaussian at the pooled median distance.")
    private String expression = Defaults.KERNEL;

    @Override
    TestResult run(PermutationTest test) {
        List<Table> tables = files.stream().map(this::read).toList();
        Input<?> input = Input.of(expression, tables.get(0), inputs);
        if (input instanceof VectorInput vectors) {
            return run(
                    test,
                    vectors.withLevelsOf(tables.get(1))
                            .compact(expression, tables.get(0), tables.get(1).rowCount()),
                    tables);
        }
        return run(test, input, tables);
    }

    /** Whatever is fitted sees the pooled rows, and so doesn't know which sample a row is from. */
    private <T> TestResult run(PermutationTest test, Input<T> input, List<Table> tables) {
        List<T> pooled = tables.stream()
                .flatMap(table -> KernelOnData.raw(input, table, terminal()).stream())
                .toList();
        KernelOnData<T> loaded = input.prepare(expression, Dataset.of(pooled), scale());
        int first = tables.get(0).rowCount();
        report.add("Test", "MMD, on " + Wording.count(first) + " and " + Wording.count(pooled.size() - first, "row"))
                .with("rows", pooled.size())
                .with("sampleSizes", List.of(first, pooled.size() - first));
        report.add("Kernel", Report.shown(loaded.similarity())).with("kernel", loaded.similarity());
        return test.twoSample(
                admit(loaded),
                loaded.rows().subList(0, first),
                loaded.rows().subList(first, pooled.size()),
                execution());
    }
}
