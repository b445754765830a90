package dev.gramian.cli.machine;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.Terminal;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.output.Json;
import dev.gramian.cli.output.Report;
import dev.gramian.core.execution.Execution;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.validation.HeldOut;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** What {@code train} found. */
public final class TrainingReport extends Report {
    private final List<String> warnings = new ArrayList<>();
    private final Map<String, Double> seconds = new LinkedHashMap<>();
    private final Set<String> defaults = new TreeSet<>();
    private final List<String> notes = new ArrayList<>();
    private final long started = System.nanoTime();

    /** Runs a step, and adds its time under a name. */
    public <R> R timed(String step, Supplier<R> work) {
        long start = System.nanoTime();
        R result = work.get();
        seconds.merge(step, (System.nanoTime() - start) / 1e9, Double::sum);
        return result;
    }

    public void tookDefaultIf(boolean took, String option) {
        if (took) {
            defaults.add(option);
        }
    }

    public void kind(MachineKind kind) {
        json.put("machine", kind);
    }

    public void data(int rows, int columns, Optional<String> label, String target) {
        data(
                        rows,
                        columns,
                        "; predicts "
                                + label.map(name -> name + " (" + target + ")").orElse(target))
                .with("label", label)
                .with("scale", "none")
                .with("notes", notes);
    }

    public void notes(String rows, List<String> found) {
        found.forEach(note -> notes.add("the " + rows + " rows have " + note));
        if (!notes.isEmpty()) {
            lines.put("Gaps", String.join("; ", notes));
        }
    }

    void warn(String message) {
        warnings.add(message);
    }

    void tuned(int candidates, Score best) {
        best.json().put("candidates", candidates);
        add(
                        "Tuned",
                        "the best of " + Wording.count(candidates, "candidate") + ", with " + best.text() + " in "
                                + Defaults.FOLDS + " folds")
                .with("tuning", best.json());
    }

    void machine(String text, Map<String, Object> settings) {
        add("Machine", text).with("settings", settings);
    }

    /** Reports a fit in which nothing was optimised. */
    void storedOnly(Evidence evidence) {
        fit(evidence, "", Json.object());
        lines.remove("Fit");
    }

    void supportFit(Evidence evidence, int supportVectors) {
        fit(
                evidence,
                Wording.count(supportVectors, "support vector") + "; ",
                Json.object("supportVectors", supportVectors));
    }

    public void test(Score score) {
        add("Test", score.text()).with("test", score.json());
    }

    public void crossValidation(HeldOut<?, ?> result, long seed) {
        Score score = Score.of(result.score());
        lines.put("Held out", score.text() + ", by " + result.evidence().size() + "-fold cross-validation");
        score.json()
                .putAll(Json.object("folds", result.evidence().size())
                        .with("seed", seed)
                        .with("converged", result.converged()));
        json.put("crossValidation", score.json());
    }

    public void skippedEvaluation() {
        lines.put("Held out", "nothing: there are too few rows to cross-validate");
    }

    public void print(Terminal terminal, PrintWriter out, Execution execution, boolean asJson) {
        warnings.forEach(terminal::warn);
        seconds.putIfAbsent("predict", 0.0);
        seconds.put("total", (System.nanoTime() - started) / 1e9);
        add("Engine", execution.engine() + ", " + Wording.count(execution.threads(), "thread"))
                .with("engine", execution.engine())
                .with("threads", execution.threads());
        add(
                        "Seconds",
                        seconds.entrySet().stream()
                                .filter(step -> step.getValue() > 0)
                                .map(step -> step.getKey().replace("crossValidation", "cross-validate") + " "
                                        + String.format(Locale.ROOT, "%.2f", step.getValue()))
                                .collect(Collectors.joining(", ")))
                .with("seconds", seconds);
        json.put("defaults", List.copyOf(defaults));
        if (!defaults.isEmpty()) {
            lines.put("Defaults", "--" + String.join(", --", defaults));
        }
        print(out, asJson);
    }

    /** Says that the approximation, which has been described, wasn't asked for. */
    void fellBack(int landmarks, String refusal) {
        lines.merge("Features", "; taken in place of the exact fit", String::concat);
        json.put("fallbackReason", refusal);
        defaults.addAll(List.of("approximate", "features"));
        warn("The model is approximate, as with " + NystroemFallback.flags(landmarks) + ". " + refusal);
    }
}
