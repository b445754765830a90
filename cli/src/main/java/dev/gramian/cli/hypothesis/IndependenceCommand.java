package dev.gramian.cli.hypothesis;

import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.CommaLists;
import dev.gramian.cli.input.KernelOnData;
import dev.gramian.cli.output.Report;
import dev.gramian.io.Table;
import dev.gramian.machines.hypothesis.PermutationTest;
import dev.gramian.machines.hypothesis.TestResult;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gramian test independence}. */
@Command(
        name = "independence",
        description = "Tests whether two sets of columns are independent, by HSIC.",
        footer = {"", "Example:", "  gramian test independence earthquakes.csv --x east_km,north_km --y magnitude"})
final class IndependenceCommand extends PermutationCommand {
    @Parameters(paramLabel = "FILE", description = "A table, or - for standard input.")
    private Path file = Path.of("-");

    @Option(names = "--x", paramLabel = "COLUMNS", split = ",", required = true, description = "The first set.")
    private List<String> x = new ArrayList<>();

    @Option(names = "--y", paramLabel = "COLUMNS", split = ",", required = true, description = "The second set.")
    private List<String> y = new ArrayList<>();

    @Option(
            names = "--kernel",
            paramLabel = "K",
            description = "The kernel on each set. Default: a Gaussian at its median distance.")
    private @Nullable String both;

    @Option(names = "--x-kernel", paramLabel = "K", description = "The kernel on the first set.")
    private @Nullable String xKernel;

    @Option(names = "--y-kernel", paramLabel = "K", description = "The kernel on the second set.")
    private @Nullable String yKernel;

    @Override
    TestResult run(PermutationTest test) {
        Table table = read(file);
        report.add("Test", "HSIC, on " + Wording.count(table.rowCount(), "row")).with("rows", table.rowCount());
        return run(
                test,
                load(table, CommaLists.columns(x, table), xKernel == null ? both : xKernel),
                load(table, CommaLists.columns(y, table), yKernel == null ? both : yKernel));
    }

    private <X, Y> TestResult run(PermutationTest test, KernelOnData<X> xs, KernelOnData<Y> ys) {
        report.add("Kernels", Report.shown(xs.similarity()) + "; " + Report.shown(ys.similarity()))
                .with("xKernel", xs.similarity())
                .with("yKernel", ys.similarity());
        return test.independence(admit(xs), xs.rows(), admit(ys), ys.rows(), execution());
    }
}
