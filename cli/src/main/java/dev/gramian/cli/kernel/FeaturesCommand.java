package dev.gramian.cli.kernel;

import dev.gramian.cli.console.ExitStatus;
import dev.gramian.cli.console.RunOptions;
import dev.gramian.cli.console.Subcommand;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.Input;
import dev.gramian.cli.input.InputOptions;
import dev.gramian.cli.input.KernelOnData;
import dev.gramian.cli.input.ProofGate;
import dev.gramian.cli.input.VectorInput;
import dev.gramian.cli.output.Csv;
import dev.gramian.cli.output.Json;
import dev.gramian.cli.output.OutputOption;
import dev.gramian.cli.output.Report;
import dev.gramian.core.FeatureMap;
import dev.gramian.core.Shape;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.io.Table;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gramian features}. */
@Command(
        name = "features",
        description = "Writes each row's features under a kernel, as CSV with a header.",
        footer = {
            "",
            "Example:",
            "  gramian features digits-test.csv --ignore digit --kernel 'polynomial(degree=2)' --map exact"
        })
public final class FeaturesCommand extends Subcommand {
    private static final Pattern COORDINATE = Pattern.compile("\\bx(\\d{1,9})\\b");
    private static final Pattern REMAPS_COLUMNS = Pattern.compile("\\b(on|transform)\\(");

    private static final int BLOCK = 256;

    enum Kind {
        EXACT,
        NYSTROEM,
        FOURIER,
        FASTFOOD
    }

    @Parameters(paramLabel = "FILE", description = "A table, or - for standard input.")
    private Path file = Path.of("-");

    @Option(names = "--kernel", paramLabel = "K", required = true, description = "The kernel's expression.")
    private String expression = "";

    @Option(
            names = "--map",
            paramLabel = "KIND",
            description = "exact, which is the default, nystroem, fourier or fastfood.")
    private Kind kind = Kind.EXACT;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of an approximation. Default: 0.")
    private long seed;

    @Mixin
    private final ProofGate gate = new ProofGate();

    @Mixin
    private final FeatureOptions features = new FeatureOptions();

    @Mixin
    private final RunOptions run = new RunOptions();

    @Mixin
    private final InputOptions inputs = new InputOptions();

    @Mixin
    private final OutputOption output = new OutputOption();

    @Override
    public Integer call() {
        output.check(List.of(file));
        features.check(approximation().orElse(null));
        run.preloadEngineFor(List.of(file));
        Table table = terminal().read(file, inputs.format);
        Input<?> input = Input.of(expression, table, inputs);
        if (kind == Kind.NYSTROEM) {
            input = input.compact(expression, table, 0).approximated();
        }
        write(KernelOnData.read(input, expression, table, inputs, terminal()));
        return ExitStatus.DONE;
    }

    private Optional<Approximation> approximation() {
        return kind == Kind.EXACT ? Optional.empty() : Optional.of(Approximation.valueOf(kind.name()));
    }

    private <T> FeatureMap<T> map(KernelOnData<T> loaded, Execution execution) {
        if (kind == Kind.EXACT) {
            return exact(loaded.similarity(), loaded.rows());
        }
        Similarity<T> kernel =
                gate.requireProved(loaded, false, " for an approximation").similarity();
        FeatureOptions.Approximated<T> approximated;
        try {
            approximated = features.build(approximation().orElseThrow(), kernel, loaded.rows(), seed, execution);
        } catch (TooLargeException e) {
            throw FeatureOptions.withFlag(e);
        }
        Report report = new Report();
        report.kernel(
                kernel,
                ProofGate.isProved(kernel, false),
                loaded.input().parser().takesLengthFromRows(expression));
        approximated.description().accept(report);
        report.print(terminal().err(), false);
        return approximated.map();
    }

    private static <T> FeatureMap<T> exact(Similarity<T> kernel, List<T> rows) {
        try {
            FeatureMap<T> map = kernel.featureMap(Shape.ofRows(rows))
                    .orElseThrow(
                            () -> new InvalidInputException(
                                    Wording.brief(kernel.toString())
                                            + " has no exact finite feature map on these rows. Use --map nystroem, or 'gramian gram' for its values."));
            // A sparse map that is too wide to write out must be refused before its header is.
            map.applyAll(rows.subList(0, 1));
            return map;
        } catch (TooLargeException e) {
            throw new TooLargeException(e.getMessage()
                    + " 'gramian gram' gives the kernel's values, and --map nystroem approximates its features.");
        }
    }

    private <T> void write(KernelOnData<T> loaded) {
        Similarity<T> kernel = loaded.similarity();
        Execution execution = run.execution(terminal());
        FeatureMap<T> map = map(loaded, execution);
        Execution quiet = execution.withProgress((work, done, total) -> {});
        int block = Math.max(1, Math.min(BLOCK, (1 << 21) / Math.max(1, map.dimension())));
        Stream<double[]> rows = IntStream.iterate(
                        0, from -> from < loaded.rows().size(), from -> from + block)
                .boxed()
                .flatMap(from -> Stream.of(map.applyAll(
                        loaded.rows().subList(from, Math.min(loaded.rows().size(), from + block)), quiet)));
        // An overflow in any row must come before the first is written.
        kernel.diagonal(loaded.rows());
        // Under on(...) or transform(...), x0 is the first coordinate of what those give, and no column of the file.
        List<String> columns = loaded.input() instanceof VectorInput vectors ? vectors.coordinateNames() : List.of();
        boolean byColumn =
                !columns.isEmpty() && !REMAPS_COLUMNS.matcher(kernel.toString()).find();
        Stream<String> names = map.names().stream()
                .map(name -> byColumn
                        ? COORDINATE
                                .matcher(name)
                                .replaceAll(x -> Matcher.quoteReplacement(columns.get(Integer.parseInt(x.group(1)))))
                        : name);
        output.write(terminal(), out -> {
            if (json) {
                Json.print(
                        out, Json.object("kernel", kernel).with("names", names).with("values", rows));
                return;
            }
            Csv.writeTexts(out, names);
            rows.takeWhile(row -> !out.checkError()).forEachOrdered(row -> Csv.writeNumbers(out, row));
        });
    }
}
