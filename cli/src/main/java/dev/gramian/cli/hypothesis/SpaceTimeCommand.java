package dev.gramian.cli.hypothesis;

import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.CommaLists;
import dev.gramian.cli.input.KernelOnData;
import dev.gramian.cli.output.Json;
import dev.gramian.cli.output.Report;
import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.io.Column;
import dev.gramian.io.Table;
import dev.gramian.machines.hypothesis.PermutationTest;
import dev.gramian.machines.hypothesis.TestResult;
import dev.gramian.machines.validation.Grids;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gramian test space-time}. */
@Command(
        name = "space-time",
        description = "Tests whether events near in space are also near in time: by kernels, Knox and Mantel.",
        footer = {
            "",
            "Example:",
            "  gramian test space-time earthquakes.csv --space east_km,north_km --time hour --knox 10,6"
        })
final class SpaceTimeCommand extends PermutationCommand {
    /** The lengths that are tried without a kernel, as shares of the median distance. */
    private static final double[] SCALES = {1, 1 / 4.0, 1 / 16.0, 1 / 64.0};

    private static final double KNOX_SCALE = 1 / 4.0;

    @Parameters(paramLabel = "FILE", description = "A table, or - for standard input.")
    private Path file = Path.of("-");

    @Option(
            names = "--space",
            paramLabel = "COLUMNS",
            split = ",",
            required = true,
            description = "The coordinates, in one unit of length.")
    private List<String> space = new ArrayList<>();

    @Option(names = "--time", paramLabel = "COLUMN", required = true, description = "The time, as a number or a date.")
    private String time = "";

    @Option(
            names = "--space-kernel",
            paramLabel = "K",
            description = "The kernel on places. Default: Gaussians at four scales.")
    private @Nullable String spaceKernel;

    @Option(
            names = "--time-kernel",
            paramLabel = "K",
            description = "The kernel on times. Default: Gaussians at four scales.")
    private @Nullable String timeKernel;

    @Option(
            names = "--knox",
            paramLabel = "D,T",
            split = ",",
            description = "The distance and the time that are near. Default: a quarter of each median.")
    private List<Double> knox = new ArrayList<>();

    @Override
    TestResult run(PermutationTest test) {
        if (!knox.isEmpty() && knox.size() != 2) {
            throw new InvalidInputException("--knox takes a distance and a time, such as 10,6.");
        }
        Table table = read(file);
        List<String> axes = CommaLists.columns(space, table);
        List<double[]> places = table.vectors(axes);
        double[] times = times(table);
        boolean single = spaceKernel != null && timeKernel != null;
        report.add(
                        "Test",
                        (single ? "HSIC" : "the largest standardised HSIC") + " of space and time, on "
                                + Wording.count(times.length, "event"))
                .with("rows", times.length);
        TestResult result = run(test, load(table, axes, spaceKernel), load(table, List.of(time), timeKernel), single);

        double distance = knox.isEmpty() ? near(places) : knox.get(0);
        double gap = knox.isEmpty()
                ? near(DoubleStream.of(times)
                        .mapToObj(value -> new double[] {value})
                        .toList())
                : knox.get(1);
        TestResult pairs = test.knox(places, times, distance, gap, execution());
        report.add("Knox", pairs + ", within " + Wording.exact(distance) + " and " + Wording.exact(gap))
                .with(
                        "knox",
                        Json.object("statistic", pairs.statistic())
                                .with("pValue", pairs.pValue())
                                .with("distance", distance)
                                .with("time", gap));
        TestResult mantel = test.mantel(places, times, execution());
        report.add("Mantel", mantel.toString())
                .with("mantel", Json.object("statistic", mantel.statistic()).with("pValue", mantel.pValue()));
        return result;
    }

    private static double near(List<double[]> points) {
        return Wording.round(KNOX_SCALE * InnerProductSpace.dense().medianDistance(points), 2);
    }

    private <P, M> TestResult run(
            PermutationTest test, KernelOnData<P> places, KernelOnData<M> moments, boolean single) {
        List<ConditionalKernel<P>> onPlaces = scales(admit(places), spaceKernel == null);
        List<ConditionalKernel<M>> onTimes = scales(admit(moments), timeKernel == null);
        report.add("Space", onPlaces.stream().map(Report::shown).collect(Collectors.joining(", ")))
                .with("spaceKernels", onPlaces);
        report.add("Time", onTimes.stream().map(Report::shown).collect(Collectors.joining(", ")))
                .with("timeKernels", onTimes);
        return single
                ? test.independence(onPlaces.get(0), places.rows(), onTimes.get(0), moments.rows(), execution())
                : test.independence(onPlaces, places.rows(), onTimes, moments.rows(), execution());
    }

    private static <T> List<ConditionalKernel<T>> scales(ConditionalKernel<T> kernel, boolean several) {
        return several ? Grids.lengths(kernel, SCALES) : List.of(kernel);
    }

    private double[] times(Table table) {
        Column column = table.column(time);
        if (!column.holdsTimes()) {
            return column.numbers();
        }
        double days = inputs.timeUnit().getDuration().toSeconds()
                / (double) ChronoUnit.DAYS.getDuration().toSeconds();
        return DoubleStream.of(column.times()).map(value -> value / days).toArray();
    }
}
