package dev.gramian.cli;

import dev.gramian.hypernet.rules.ClassRule;
import dev.gramian.hypernet.rules.HypernetClassifier;
import dev.gramian.hypernet.rules.HypernetRegressor;
import dev.gramian.hypernet.rules.NumberRule;
import dev.gramian.hypernet.rules.Rule;
import dev.gramian.hypernet.rules.RuleModel;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Collectors;

/** A hypernetwork's orders and strongest rules, in words and as JSON. */
record RuleReport(SortedMap<Integer, Double> orders, List<? extends Rule> rules, boolean heldOut) {
    static RuleReport onTraining(RuleModel<?> model, int count) {
        return new RuleReport(model.orders(), model.rules(count), false);
    }

    @SuppressWarnings("unchecked") // The model was fitted to such rows and labels.
    static RuleReport onHeldOut(RuleModel<?> model, int count, List<?> rows, Target target) {
        List<double[]> inputs = (List<double[]>) rows;
        return new RuleReport(
                model.orders(),
                target instanceof Target.Quantities numbers
                        ? ((HypernetRegressor) model).rules(count, inputs, numbers.values())
                        : ((HypernetClassifier<Label>) model).rules(count, inputs, target.labels()),
                true);
    }

    String ordersText() {
        return orders.isEmpty()
                ? "none"
                : orders.entrySet().stream()
                        .filter(order -> order.getValue() >= 0.005)
                        .map(order -> order.getKey() + ": " + Math.round(100 * order.getValue()) + "%")
                        .collect(Collectors.joining(", "));
    }

    String rulesText() {
        return "\nThe strongest rules, measured on the " + (heldOut ? "held-out" : "training") + " rows:\n"
                + rules.stream().map(rule -> "  " + rule + "\n").collect(Collectors.joining());
    }

    Map<String, Object> json() {
        return Json.object(
                "orders",
                orders,
                "rulesMeasuredOn",
                heldOut ? "test" : "training",
                "rules",
                rules.stream().map(RuleReport::json).toList());
    }

    private static Map<String, Object> json(Rule rule) {
        Map<String, Object> json = Json.object(
                "text",
                rule,
                "conditions",
                rule.conditions(),
                "weight",
                rule.weight(),
                "support",
                rule.support(),
                "rows",
                rule.rows());
        json.putAll(
                rule instanceof ClassRule<?> vote
                        ? Json.object("label", vote.label(), "precision", vote.precision())
                        : Json.object("meanTarget", ((NumberRule) rule).meanTarget()));
        return json;
    }
}
