package dev.gramian.cli.machine;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.Terminal;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.Label;
import dev.gramian.cli.output.Json;
import dev.gramian.cli.output.Report;
import dev.gramian.core.execution.Execution;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.Model;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.HeldOut;
import dev.gramian.machines.validation.Selection;
import dev.gramian.machines.validation.Trial;
import dev.gramian.machines.variable.Variable;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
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
    private boolean suggestsAuto;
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

    public void suggestsAuto(boolean suggests) {
        suggestsAuto = suggests;
    }

    public void kind(MachineKind kind) {
        json.put("machine", kind);
    }

    public void data(Dataset<?> rows, int columns, Optional<String> label) {
        String target = Task.classes(rows)
                .map(labeled -> Wording.count(labeled.classTotals().size(), "class"))
                .orElse(rows instanceof Dataset.Numeric ? "a number" : "outliers");
        data(
                        rows.rowCount(),
                        columns,
                        "; predicts "
                                + label.map(name -> name + " (" + target + ")").orElse(target))
                .with("label", label)
                .with("scale", "none")
                .with("notes", notes);
    }

    /** Says which task was done, and why if that was a guess that may be wrong. */
    public void task(Task task, Optional<String> doubt) {
        doubt.ifPresent(text -> lines.put("Task", text));
        json.with("task", task).with("taskNote", doubt);
    }

    public void notes(String rows, List<String> found) {
        found.forEach(note -> notes.add("the " + rows + " rows have " + note));
        if (!notes.isEmpty()) {
            lines.put("Gaps", String.join("; ", notes));
        }
    }

    /** Replaces what was said of a sample of the training rows by what is now known of them all. */
    public void streamed(long rows, int sampled, List<String> gaps) {
        lines.computeIfPresent(
                "Data", (title, text) -> text.replaceFirst("^[\\d,]+ rows?", Wording.count(rows, "row")));
        notes.removeIf(note -> note.startsWith("the training rows"));
        lines.remove("Gaps");
        notes("training", gaps);
        add(
                        "Streamed",
                        "in blocks; a sample of " + Wording.count(sampled, "row")
                                + " settled the columns, the kernel and the features")
                .with("rows", rows)
                .with("sampledRows", sampled);
    }

    /** Shows the score on the sample of a file that was streamed, for want of any other. */
    public void onSample(Comparison<?> comparison, Model model, ScoringOptions options) {
        Score score = comparison.describe(model, options, ", which it was trained on; add --test for others");
        add("Sample", score.text()).with("sample", score.json());
    }

    /** States the unit of any columns of times. */
    public void times(List<Variable> times) {
        if (!times.isEmpty()) {
            add("Time", times.stream().map(Variable::toString).collect(Collectors.joining("; ")))
                    .with(
                            "timeUnit",
                            times.get(0).timeUnit().orElseThrow().name().toLowerCase(Locale.ROOT));
        }
    }

    /** Notes columns that were left out as identifiers. */
    public void leftOut(List<String> columns, String reason) {
        if (!columns.isEmpty()) {
            String names = Wording.listed(columns);
            notes.add("left out " + names + " as " + (columns.size() == 1 ? "an identifier" : "identifiers"));
            lines.merge("Left out", names + ": " + reason, (earlier, later) -> earlier + "\n" + later);
        }
    }

    public void warn(String message) {
        warnings.add(message);
    }

    void tuned(Selection<?, Double, ?> search, ScoringOptions options) {
        Trial<Double, ?> trial = search.best();
        Score best = Score.of(
                trial.score() instanceof ClassificationScore classes
                        ? options.decided(classes)
                        : Objects.requireNonNull(trial.score()));
        OptionalDouble value = valueOf(search);
        boolean plain = options.metric().isEmpty() && !options.favoursAClass();
        best.json()
                .with("candidates", search.trials().size())
                .with("metric", search.metric())
                .with("value", value);
        add(
                        "Tuned",
                        "the best of " + Wording.count(search.trials().size(), "candidate") + ", with "
                                + (plain
                                        ? best.text()
                                        : search.metric() + " " + Wording.rounded(value.orElseThrow(), 4))
                                + " in "
                                + Wording.count(trial.heldOut().evidence().size(), "fold"))
                .with("tuning", best.json());
    }

    private static <S> OptionalDouble valueOf(Selection<?, ?, S> search) {
        return search.metric().of(search.best().score());
    }

    /** Adds any class weights to the machine, which has been described. */
    @SuppressWarnings("unchecked") // The settings are an object.
    void classWeights(Map<Label, Double> weights) {
        if (!weights.isEmpty()) {
            lines.merge("Machine", ", class weights " + shown(weights), String::concat);
            ((Map<String, Object>) Objects.requireNonNull(json.get("settings"))).put("classWeights", weights);
        }
    }

    static String shown(Map<Label, Double> weights) {
        return Wording.brief(weights.entrySet().stream()
                .map(each -> each.getKey() + "=" + Wording.rounded(each.getValue(), 4))
                .collect(Collectors.joining(", ")));
    }

    /** Returns "class 'a'" or "the classes 'a', 'b'". */
    static String named(List<?> classes) {
        return (classes.size() == 1 ? "class " : "the classes ") + Wording.listed(classes);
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

    public void test(Comparison<?> comparison, Model model, Dataset<?> rows, ScoringOptions options) {
        test(comparison.describe(model, options, ""));
        comparison.warning(model, options, rows, "test").ifPresent(this::warn);
    }

    /** Takes a few words on how the folds were cut. */
    public void crossValidation(
            HeldOut<?, ?> result, Model model, Dataset<?> rows, MachineOptions options, String how) {
        int folds = result.evidence().size();
        Comparison<?> comparison = Comparison.of(result);
        Score score = comparison.describe(model, options.scoring, ", by " + folds + "-fold cross-validation" + how);
        List<?> unlearned = result.unlearnedClasses();
        score.json().with("folds", folds).with("seed", options.seed).with("converged", result.converged());
        add("Held out", score.text()).with("crossValidation", score.json());
        comparison.warning(model, options.scoring, rows, "held-out").ifPresent(this::warn);
        if (result.score() instanceof ClassificationScore classes) {
            score.json().put("unlearnedClasses", unlearned);
            warnOfRare(classes, unlearned, folds);
        }
    }

    private void warnOfRare(ClassificationScore score, List<?> unlearned, int folds) {
        if (!unlearned.isEmpty()) {
            warn(
                    "The folds couldn't validate " + named(unlearned)
                            + " fully: some fold had none of it to train on. The rows of it that such a fold held out count as wrong.");
        }
        Map<?, Long> counts =
                score.labels().stream().collect(Collectors.groupingBy(label -> label, Collectors.counting()));
        long least = Math.min(folds, Defaults.FOLDS);
        List<?> rare = score.classes().stream()
                .filter(label -> !unlearned.contains(label) && counts.getOrDefault(label, 0L) < least)
                .toList();
        if (!rare.isEmpty()) {
            warn("The folds held out fewer than " + least + " rows of " + named(rare)
                    + ", which is too few to validate a class.");
        }
    }

    public void skippedEvaluation() {
        lines.put("Held out", "nothing: there are too few rows, or too few of a second class, to cross-validate");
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
        if (suggestsAuto) {
            lines.put("Try", "--machine auto, which learns its own kernel and is usually more accurate on a table");
        }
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
