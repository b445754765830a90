package dev.gramian.cli.output;

import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.InputOptions;
import dev.gramian.core.Similarity;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.Relevance;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Findings, gathered once for both the plain report and the JSON. */
public class Report {
    private static final int TITLE_WIDTH = 10;
    private static final int MOST_COLUMNS = 10;

    public final Map<String, String> lines = new LinkedHashMap<>();
    public final Json.Fields json = Json.object();
    private String footer = "";
    private List<Relevance> relevance = List.of();

    /** Adds a line, and returns the JSON for the same findings to be added to. */
    public final Json.Fields add(String title, String text) {
        lines.put(title, text);
        return json;
    }

    /** Starts the line on the data. */
    public final Json.Fields data(int rows, int columns, String more) {
        return add("Data", Wording.count(rows, "row") + " of " + Wording.count(columns, "column") + more)
                .with("rows", rows)
                .with("columns", columns);
    }

    public final void scale(InputOptions.Scale scale) {
        boolean standard = scale == InputOptions.Scale.STANDARD;
        lines.merge("Data", standard ? "; standardised" : "; unscaled", String::concat);
        lines.computeIfPresent("Gaps", (title, text) -> text + "; filled with the training means");
        json.put("scale", standard ? "standard" : "none");
    }

    /** Returns a kernel's text, with its long numbers rounded. */
    public static String shown(Similarity<?> kernel) {
        String text = Pattern.compile("\\d+\\.\\d{9,}")
                .matcher(kernel.toString())
                .replaceAll(number -> Wording.rounded(Double.parseDouble(number.group()), 6));
        return text.length() <= 300 ? text : Wording.brief(text);
    }

    public final void kernel(Similarity<?> kernel, boolean proved, boolean lengthFromData) {
        add(
                        "Kernel",
                        shown(kernel)
                                + (proved ? ", proved" : ", ASSUMED valid")
                                + (lengthFromData ? "; sigma is the median distance" : ""))
                .with("kernel", kernel)
                .with("verdict", proved ? "proved" : "assumed")
                .with("derivation", kernel.derivation());
    }

    public final void fit(Evidence evidence, String prefix, Map<String, Object> details) {
        Map<String, Object> fit = Json.object("converged", evidence.converged())
                .with("iterations", evidence.iterations())
                .with("residual", evidence.residual())
                .with("jitter", evidence.jitter());
        evidence.solver().ifPresent(solver -> fit.put("solver", name(solver)));
        evidence.objective().ifPresent(objective -> fit.put("objective", objective));
        evidence.dualityGap().ifPresent(gap -> fit.put("dualityGap", gap));
        fit.putAll(details);
        add("Fit", prefix + evidence).with("fit", fit);
    }

    public static String name(Evidence.Solver solver) {
        return solver.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public final void classes(List<?> classes) {
        add("Classes", Wording.brief(classes.stream().map(String::valueOf).collect(Collectors.joining(", "))))
                .with("classes", classes);
    }

    /** Adds each order's share of a hypernetwork. */
    public final void orders(SortedMap<Integer, Double> shares) {
        String text = shares.entrySet().stream()
                .filter(order -> order.getValue() >= 0.005)
                .map(order -> order.getKey() + ": " + Math.round(100 * order.getValue()) + "%")
                .collect(Collectors.joining(", "));
        add("Orders", text.isEmpty() ? "none" : text).with("orderShares", shares);
    }

    /** Adds a table of the columns that count most. */
    public final void relevance(List<Relevance> columns) {
        this.relevance = columns;
        if (columns.isEmpty()) {
            return;
        }
        int shown = Math.min(MOST_COLUMNS, columns.size());
        double rest = columns.stream().skip(shown).mapToDouble(Relevance::share).sum();
        add(
                        "Relevance",
                        table(Stream.concat(
                                        columns.stream().limit(shown),
                                        Stream.of(new Relevance(Wording.count(columns.size() - shown, "other"), rest))
                                                .filter(any -> shown < columns.size()))
                                .map(each -> List.of(Wording.brief(each.column()), Wording.percent(each.share())))
                                .toList()))
                .with(
                        "relevance",
                        columns.stream()
                                .map(each ->
                                        Json.object("column", each.column()).with("share", each.share()))
                                .toList());
    }

    /** Returns the columns' shares, if the model has any. */
    public final List<Relevance> relevance() {
        return relevance;
    }

    /** Sets the text that ends the plain report. */
    public final void footer(String text) {
        footer = text;
    }

    public static String rounded(double[] values) {
        return DoubleStream.of(values)
                .mapToObj(value -> Wording.rounded(value, 6))
                .collect(Collectors.joining(", "));
    }

    /** Returns rows of cells in aligned columns. */
    public static String table(List<List<String>> rows) {
        int[] widths = IntStream.range(0, rows.get(0).size())
                .map(j ->
                        rows.stream().mapToInt(row -> row.get(j).length()).max().orElseThrow())
                .toArray();
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(j -> row.get(j)
                                + " ".repeat(widths[j] + 2 - row.get(j).length()))
                        .collect(Collectors.joining())
                        .stripTrailing())
                .collect(Collectors.joining("\n"));
    }

    public final void print(PrintWriter out, boolean asJson) {
        if (asJson) {
            Json.print(out, json);
            return;
        }
        String indent = "\n" + " ".repeat(TITLE_WIDTH);
        lines.forEach((title, text) -> out.println(
                title + " ".repeat(Math.max(1, TITLE_WIDTH - title.length())) + text.replace("\n", indent)));
        out.print(footer);
    }
}
