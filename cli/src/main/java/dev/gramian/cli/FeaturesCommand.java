package dev.gramian.cli;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Shape;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.check.Values;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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
final class FeaturesCommand implements Callable<Integer> {
    private static final Pattern COORDINATE = Pattern.compile("\\bx(\\d{1,9})\\b");
    private static final Pattern REMAPS_COLUMNS = Pattern.compile("\\b(on|transform)\\(");

    enum Kind {
        EXACT
    }

    private final Terminal terminal;

    @Parameters(paramLabel = "FILE", description = "A CSV file, or - for standard input.")
    private Path file = Path.of("-");

    @Option(names = "--kernel", paramLabel = "K", required = true, description = "The kernel's expression.")
    private String expression = "";

    @Option(names = "--map", paramLabel = "KIND", description = "exact, which is the default.")
    private Kind kind = Kind.EXACT;

    @Option(names = "--json", description = "Write the kernel, the names and the features as JSON.")
    private boolean json;

    @Mixin
    private final InputOptions inputs = new InputOptions();

    @Mixin
    private final OutputOption output = new OutputOption();

    FeaturesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        output.check(List.of(file));
        write(KernelOnData.read(expression, terminal.read(file), inputs, terminal));
        return Main.DONE;
    }

    private <T> void write(KernelOnData<T> loaded) {
        Similarity<T> kernel = loaded.similarity();
        FeatureMap<T> map = kernel.featureMap(Shape.ofRows(loaded.rows()))
                .orElseThrow(() -> new InvalidInputException(Values.brief(kernel.toString()) + " has no "
                        + kind.name().toLowerCase(Locale.ROOT)
                        + " finite feature map on these rows. Use 'gramian gram' for its values."));
        // An overflow in any row must come before the first is written.
        kernel.diagonal(loaded.rows());
        // Under on(...) or transform(...), x0 is the first coordinate of what those give, and no column of the file.
        List<String> columns = loaded.input() instanceof VectorInput vectors ? vectors.coordinateNames() : List.of();
        boolean byColumn =
                !columns.isEmpty() && !REMAPS_COLUMNS.matcher(kernel.toString()).find();
        List<String> names = map.names().stream()
                .map(name -> byColumn
                        ? COORDINATE
                                .matcher(name)
                                .replaceAll(x -> Matcher.quoteReplacement(columns.get(Integer.parseInt(x.group(1)))))
                        : name)
                .toList();
        output.write(terminal, out -> {
            if (json) {
                Json.print(
                        out,
                        Json.object(
                                "kernel",
                                kernel,
                                "names",
                                names,
                                "features",
                                loaded.rows().stream().map(map::apply)));
                return;
            }
            Csv.writeTexts(out, names);
            loaded.rows().stream()
                    .takeWhile(row -> !out.checkError())
                    .forEachOrdered(row -> Csv.writeNumbers(out, map.apply(row)));
        });
    }
}
