package dev.gramian.cli.machine;

import dev.gramian.cli.input.Label;
import dev.gramian.cli.output.Json;
import dev.gramian.cli.output.Report;
import dev.gramian.hypernet.rules.ClassRule;
import dev.gramian.hypernet.rules.Condition;
import dev.gramian.hypernet.rules.HypernetClassifier;
import dev.gramian.hypernet.rules.HypernetRegressor;
import dev.gramian.hypernet.rules.NumberRule;
import dev.gramian.hypernet.rules.Rule;
import dev.gramian.hypernet.rules.RuleModel;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.variable.Variable;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Collectors;

/** A hypernetwork's orders and strongest rules, in words and as JSON. */
public record RuleReport(SortedMap<Integer, Double> orders, List<? extends Rule> rules, boolean heldOut) {
    public static RuleReport onTraining(RuleModel<?> model, int count) {
        return new RuleReport(model.orderShares(), model.rules(count), false);
    }

    @SuppressWarnings("unchecked") // The model was fitted to such rows and labels.
    public static RuleReport onHeldOut(RuleModel<?> model, int count, Dataset<?> rows) {
        List<double[]> inputs = (List<double[]>) rows.rows();
        return new RuleReport(
                model.orderShares(),
                rows instanceof Dataset.Numeric<?> numbers
                        ? ((HypernetRegressor) model).rules(count, inputs, numbers.targets())
                        : ((HypernetClassifier<Label>) model)
                                .rules(
                                        count,
                                        inputs,
                                        Task.classes(rows).orElseThrow().labels()),
                true);
    }

    private String ordersText() {
        return orders.isEmpty()
                ? "none"
                : orders.entrySet().stream()
                        .filter(order -> order.getValue() >= 0.005)
                        .map(order -> order.getKey() + ": " + Math.round(100 * order.getValue()) + "%")
                        .collect(Collectors.joining(", "));
    }

    private String rulesText() {
        return "\nThe strongest rules, measured on the " + (heldOut ? "held-out" : "training") + " rows:\n"
                + rules.stream().map(rule -> "  " + rule + "\n").collect(Collectors.joining());
    }

    public void addTo(Report report) {
        report.add("Orders", ordersText())
                .with("orderShares", orders)
                .with("rulesMeasuredOn", heldOut ? "test" : "training")
                .with("rules", rules.stream().map(RuleReport::json).toList());
        report.footer(rules.isEmpty() ? "" : rulesText());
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
                        ? Json.object("class", vote.label()).with("precision", vote.precision())
                        : Json.object("meanTarget", ((NumberRule) rule).meanTarget()));
        return json;
    }

    private static Map<String, Object> json(Condition condition) {
        Variable variable = condition.variable();
        Map<String, Object> json = Json.object("column", variable.name())
                .with("relation", condition.relation().name().toLowerCase(Locale.ROOT));
        if (condition.relation() != Condition.Relation.IS_MISSING) {
            json.put(
                    "value",
                    variable.isCategory()
                            ? variable.levels().get((int) condition.value())
                            : (Object) condition.value());
        }
        return json;
    }
}
