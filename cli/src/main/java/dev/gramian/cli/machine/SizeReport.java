package dev.gramian.cli.machine;

import dev.gramian.cli.console.Wording;
import dev.gramian.cli.output.Json;
import dev.gramian.cli.output.Report;
import dev.gramian.hypernet.rules.RuleModel;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.RegressionScore;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The held-out error of hypernetworks of several sizes, from which a user can pick one. */
public record SizeReport(String measure, List<Size> sizes) {
    private static final List<Integer> LIMITS = List.of(10, 30, 100);

    /** A number of rules, and the error with them. */
    public record Size(int rules, double error) {}

    /**
     * Scores each size that is below a fitted model's, and adds that model last.
     *
     * @param score the model's own held-out score
     * @param scorer fits a machine, and scores it on the same held-out rows
     */
    public static SizeReport of(
            MachineOptions options, RuleModel<?> model, Object score, Function<Machine, Object> scorer) {
        List<Size> sizes = new ArrayList<>();
        LIMITS.stream()
                .filter(limit -> limit < model.edgeCount())
                .forEach(limit -> sizes.add(new Size(
                        limit,
                        error(scorer.apply(
                                ThresholdedMachine.ifAsked(new HypernetMachine(options, limit), options))))));
        sizes.add(new Size(model.edgeCount(), error(score)));
        return new SizeReport(score instanceof RegressionScore ? "RMSE" : "error rate", sizes);
    }

    private static double error(Object score) {
        return score instanceof RegressionScore numbers ? numbers.rmse() : 1 - ((ClassificationScore) score).accuracy();
    }

    public void addTo(Report report) {
        List<List<String>> table = new ArrayList<>(List.of(List.of("rules", measure)));
        sizes.forEach(size -> table.add(List.of(Wording.count(size.rules), Wording.rounded(size.error, 4))));
        report.add("Sizes", Report.table(table))
                .with(
                        "sizes",
                        sizes.stream()
                                .map(size -> Json.object("edges", size.rules).with("error", size.error))
                                .toList());
    }
}
