package dev.gramian.cli.machine;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.Label;
import dev.gramian.cli.output.Json;
import dev.gramian.cli.output.Report;
import dev.gramian.hypernet.rules.ClassRule;
import dev.gramian.hypernet.rules.Condition;
import dev.gramian.hypernet.rules.HypernetClassifier;
import dev.gramian.hypernet.rules.HypernetRegressor;
import dev.gramian.hypernet.rules.Interaction;
import dev.gramian.hypernet.rules.NumberRule;
import dev.gramian.hypernet.rules.Rule;
import dev.gramian.hypernet.rules.RuleModel;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Model;
import dev.gramian.machines.decision.DecisionClassifier;
import dev.gramian.machines.variable.Variable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A hypernetwork's orders and strongest rules, in words and as JSON. */
public record RuleReport(RuleModel<?> model, List<? extends Rule> rules, boolean heldOut) {
    private static final int INTERACTIONS = 3;

    /** A weaker interaction isn't worth a line. */
    private static final double LEAST_INTERACTION = 0.005;

    public static RuleReport onTraining(RuleModel<?> model, int count) {
        return new RuleReport(model, model.rules(count), false);
    }

    @SuppressWarnings("unchecked") // The model was fitted to such rows and labels.
    public static RuleReport onHeldOut(RuleModel<?> model, int count, Dataset<?> rows) {
        List<double[]> inputs = (List<double[]>) rows.rows();
        return new RuleReport(
                model,
                rows instanceof Dataset.Numeric<?> numbers
                        ? ((HypernetRegressor) model).rules(count, inputs, numbers.targets())
                        : ((HypernetClassifier<Label>) model)
                                .rules(
                                        count,
                                        inputs,
                                        Task.classes(rows).orElseThrow().labels()),
                true);
    }

    /** Adds what the model makes of each variable and of pairs, on its training rows. */
    @SuppressWarnings("unchecked") // The model was fitted to such rows.
    public void addVariablesTo(Report report, Dataset<?> training) {
        if (model.edgeCount() == 0) {
            return;
        }
        List<double[]> rows = (List<double[]>) training.rows();
        report.relevance(model.relevance(rows));
        List<Interaction> pairs = model.interactions(rows, INTERACTIONS).stream()
                .filter(pair -> pair.share() >= LEAST_INTERACTION)
                .toList();
        report.add(
                        "Interact",
                        pairs.isEmpty()
                                ? "no pair of columns, to speak of"
                                : Report.table(pairs.stream()
                                        .map(pair -> List.of(
                                                Wording.brief(pair.first()) + " with " + Wording.brief(pair.second()),
                                                Wording.percent(pair.share())))
                                        .toList()))
                .with(
                        "interactions",
                        pairs.stream()
                                .map(pair -> Json.object("columns", List.of(pair.first(), pair.second()))
                                        .with("share", pair.share()))
                                .toList());
    }

    private Map<String, Double> intercepts() {
        Map<String, Double> intercepts = new LinkedHashMap<>();
        if (model instanceof HypernetClassifier<?> classifier) {
            double[] values = classifier.intercepts();
            // Only their differences matter.
            double least = DoubleStream.of(values).min().orElseThrow();
            IntStream.range(0, values.length)
                    .forEach(c ->
                            intercepts.put(String.valueOf(classifier.classes().get(c)), values[c] - least));
        }
        return intercepts;
    }

    /** The intercepts are shown only with all the rules, when the prediction can be worked out from the text. */
    private String rulesText(boolean shifted) {
        String list = ", measured on the " + (heldOut ? "held-out" : "training") + " rows:\n"
                + rules.stream().map(rule -> "  " + rule + "\n").collect(Collectors.joining());
        if (rules.size() < model.edgeCount()) {
            return "\nThe strongest rules" + list + "These are only a part of the model, which has "
                    + Wording.count(model.edgeCount(), "rule") + ". "
                    + (model.edgeCount() <= Defaults.READABLE_RULES
                            ? "--rules " + model.edgeCount() + " shows them all.\n"
                            : "For one that can be read whole, train with --edges 10; --sizes shows what that costs.\n");
        }
        return (rules.isEmpty() ? "\nIt has no rules.\n" : "\nAll the rules" + list) + startText(shifted) + ".\n";
    }

    private String startText(boolean shifted) {
        if (model instanceof HypernetRegressor regressor) {
            double least = rules.stream()
                    .mapToDouble(rule -> Math.abs(rule.weight()))
                    .min()
                    .orElse(Double.MAX_VALUE);
            return "A prediction starts at "
                    + Wording.rounded(regressor.intercept(), (int) Math.max(
                            4, Math.min(15, 3 + Math.log10(Math.abs(regressor.intercept()) / least))));
        }
        return (shifted
                        ? "The classes' total weights give their probabilities, and the threshold or the class weights then choose"
                        : "The class with the highest total weight wins")
                + ". They start at "
                + intercepts().entrySet().stream()
                        .map(each -> Wording.rounded(each.getValue(), 3) + " for " + Wording.brief(each.getKey()))
                        .collect(Collectors.joining(", "));
    }

    /** Adds the orders and the rules. The whole model shows whether a threshold or class weights choose the class. */
    public void addTo(Report report, Model whole) {
        report.orders(model.orderShares());
        report.json
                .with("rulesMeasuredOn", heldOut ? "test" : "training")
                .with("rules", rules.stream().map(RuleReport::json).toList())
                .with("ruleCount", model.edgeCount())
                .putAll(
                        model instanceof HypernetRegressor regressor
                                ? Json.object("intercept", regressor.intercept())
                                : Json.object("intercepts", intercepts()));
        report.footer(rules.isEmpty() && model.edgeCount() > 0 ? "" : rulesText(whole instanceof DecisionClassifier));
    }

    private static Map<String, Object> json(Rule rule) {
        Map<String, Object> json = Json.object("text", rule)
                .with(
                        "conditions",
                        rule.conditions().stream().map(RuleReport::json).toList())
                .with("weight", rule.weight())
                .with("support", rule.support())
                .with("rows", rule.rowCount());
        json.putAll(
                rule instanceof ClassRule<?> vote
                        ? Json.object("class", vote.label())
                                .with("precision", vote.precision())
                                .with("baseRate", vote.baseRate())
                        : Json.object("meanTarget", ((NumberRule) rule).meanTarget())
                                .with("overallMean", ((NumberRule) rule).overallMean()));
        return json;
    }

    private static Map<String, Object> json(Condition condition) {
        Variable variable = condition.variable();
        if (condition.levels().size() > 1) {
            return Json.object("column", variable.name())
                    .with("relation", "one_of")
                    .with("value", condition.levels());
        }
        Map<String, Object> json = Json.object("column", variable.name())
                .with("relation", condition.relation().name().toLowerCase(Locale.ROOT));
        if (condition.relation() != Condition.Relation.IS_MISSING) {
            json.put(
                    "value",
                    variable.isCategory() || variable.timeUnit().isPresent()
                            ? variable.format(condition.value())
                            : (Object) condition.value());
        }
        return json;
    }
}
