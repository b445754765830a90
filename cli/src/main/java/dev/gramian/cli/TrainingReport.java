package dev.gramian.cli;

import dev.gramian.core.Similarity;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.check.Numbers;
import dev.gramian.core.internal.check.Values;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.validation.HeldOut;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What {@code train} found, gathered once for both the plain report and the JSON. */
final class TrainingReport {
    private final Map<String, String> lines = new LinkedHashMap<>();
    private final Map<String, Object> json = Json.object();
    private final Map<String, Double> seconds = new LinkedHashMap<>();
    private final Set<String> defaults = new TreeSet<>();
    private final List<String> notes = new ArrayList<>();
    private final long started = System.nanoTime();
    private String footer = "";

    /** Runs a step, and adds its time under a name. */
    <R> R timed(String step, Supplier<R> work) {
        long start = System.nanoTime();
        R result = work.get();
        seconds.merge(step, (System.nanoTime() - start) / 1e9, Double::sum);
        return result;
    }

    void tookDefaultIf(boolean took, String option) {
        if (took) {
            defaults.add(option);
        }
    }

    void kind(MachineKind kind) {
        json.put("machine", kind);
    }

    void data(int rows, int columns, String label, String target) {
        lines.put(
                "Data",
                Numbers.count(rows, "row") + " of " + Numbers.count(columns, "column") + "; predicts " + label + " ("
                        + target + ")");
        json.putAll(Json.object("rows", rows, "columns", columns, "label", label, "scale", "none", "notes", notes));
    }

    void notes(String rows, List<String> found) {
        found.forEach(note -> notes.add("the " + rows + " rows have " + note));
        if (!notes.isEmpty()) {
            lines.put("Gaps", String.join("; ", notes));
        }
    }

    void scale(InputOptions.Scale scale) {
        boolean standard = scale == InputOptions.Scale.STANDARD;
        lines.merge("Data", standard ? "; standardised" : "; unscaled", String::concat);
        lines.computeIfPresent("Gaps", (title, text) -> text + "; filled with the training means");
        json.put("scale", standard ? "standard" : "none");
    }

    void kernel(Similarity<?> kernel, boolean proved, boolean lengthFromData) {
        String shown = Pattern.compile("\\d+\\.\\d{9,}")
                .matcher(kernel.toString())
                .replaceAll(number -> Numbers.rounded(Double.parseDouble(number.group()), 6));
        lines.put(
                "Kernel",
                Values.brief(shown)
                        + (proved ? ", proved" : ", ASSUMED valid")
                        + (lengthFromData ? "; sigma is the median distance" : ""));
        json.putAll(Json.object(
                "kernel", kernel, "verdict", proved ? "proved" : "assumed", "derivation", kernel.derivation()));
    }

    void machine(String text, Map<String, Object> settings) {
        lines.put("Machine", text);
        json.put("settings", settings);
    }

    /** Reports a fit in which nothing was optimised. */
    void storedOnly(Evidence evidence) {
        fit(evidence, "", Json.object());
        lines.remove("Fit");
    }

    void rules(RuleReport rules) {
        lines.put("Orders", rules.ordersText());
        footer = rules.rules().isEmpty() ? "" : rules.rulesText();
        json.putAll(rules.json());
    }

    void fit(Evidence evidence, String prefix, Map<String, Object> details) {
        lines.put("Fit", prefix + evidence);
        Map<String, Object> fit = Json.object(
                "converged",
                evidence.converged(),
                "iterations",
                evidence.iterations(),
                "residual",
                evidence.residual(),
                "jitter",
                evidence.jitter());
        evidence.objective().ifPresent(objective -> fit.put("objective", objective));
        evidence.dualityGap().ifPresent(gap -> fit.put("dualityGap", gap));
        fit.putAll(details);
        json.put("fit", fit);
    }

    void test(Score score) {
        lines.put("Test", score.text());
        json.put("test", score.json());
    }

    void crossValidation(HeldOut<?, ?> result, long seed) {
        Score score = Score.of(result.score());
        lines.put("Held out", score.text() + ", by " + result.evidence().size() + "-fold cross-validation");
        score.json()
                .putAll(Json.object("folds", result.evidence().size(), "seed", seed, "converged", result.converged()));
        json.put("crossValidation", score.json());
    }

    void skippedEvaluation() {
        lines.put("Held out", "nothing: there are too few rows to cross-validate");
    }

    void print(PrintWriter out, Execution execution, boolean asJson) {
        seconds.putIfAbsent("predict", 0.0);
        seconds.put("total", (System.nanoTime() - started) / 1e9);
        if (asJson) {
            json.putAll(Json.object(
                    "engine",
                    execution.engine(),
                    "threads",
                    execution.threads(),
                    "defaults",
                    List.copyOf(defaults),
                    "seconds",
                    seconds));
            Json.print(out, json);
            return;
        }
        lines.put("Engine", execution.engine() + ", " + Numbers.count(execution.threads(), "thread"));
        lines.put(
                "Seconds",
                seconds.entrySet().stream()
                        .filter(step -> step.getValue() > 0)
                        .map(step -> step.getKey().replace("crossValidation", "cross-validate") + " "
                                + String.format(Locale.ROOT, "%.2f", step.getValue()))
                        .collect(Collectors.joining(", ")));
        if (!defaults.isEmpty()) {
            lines.put("Defaults", "--" + String.join(", --", defaults));
        }
        lines.forEach((title, text) -> out.println(title + " ".repeat(10 - title.length()) + text));
        out.print(footer);
    }
}
