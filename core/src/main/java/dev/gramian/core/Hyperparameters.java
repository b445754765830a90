package dev.gramian.core;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.evaluation.Batch;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.runtime.Suggestions;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.core.parameter.Hyperparameter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Lists, replaces and differentiates by the hyperparameters of a whole kernel, by walking its tree of nodes. */
final class Hyperparameters {
    private Hyperparameters() {}

    /** Lists them from the root down. A part of a kind that has been met before gets a number, as in {@code gaussian#2}. */
    static List<Hyperparameter> all(Node<?> root) {
        List<Hyperparameter> all = new ArrayList<>();
        Map<String, Integer> owners = new HashMap<>();
        root.visit(node -> {
            List<Hyperparameter> own = node.parameters();
            if (!own.isEmpty()) {
                String owner = own.get(0).name().split("\\.", -1)[0];
                int number = owners.merge(owner, 1, Integer::sum);
                String numbered = number > 1 ? owner + "#" + number : owner;
                own.forEach(parameter ->
                        all.add(parameter.withName(numbered + parameter.name().substring(owner.length()))));
            }
        });
        return List.copyOf(all);
    }

    static Map<String, Double> values(Node<?> root) {
        Map<String, Double> values = new LinkedHashMap<>();
        all(root).forEach(parameter -> values.put(parameter.name(), parameter.value()));
        return Collections.unmodifiableMap(values);
    }

    static <T> Node<T> replace(Node<T> root, Map<String, Double> changes) {
        Map<String, Double> values = new LinkedHashMap<>(values(root));
        changes.forEach((name, value) -> {
            if (values.replace(name, value) == null) {
                throw new InvalidInputException(Values.brief(root.toString()) + " has no hyperparameter '" + name
                        + "'. " + Suggestions.offer(name, values.keySet()));
            }
        });
        return root.rebuild(
                values.values().stream().mapToDouble(Double::doubleValue).iterator());
    }

    static <T> Map<String, Double> gradient(Node<T> root, T x, T z) {
        Inputs.apply(root, x, z);
        double[] sums = new double[root.evaluator().parameterCount()];
        Batch row = root.evaluator().prepare(List.of(x));
        row.addGradient(root.evaluator().prepare(List.of(z)), Tile.of(1), sums, 0, new Workspace(Execution.defaults()));
        Map<String, Double> gradient = new LinkedHashMap<>();
        for (String name : values(root).keySet()) {
            double derivative = sums[gradient.size()];
            if (!Double.isFinite(derivative)) {
                throw new NumericalException("The derivative of " + Values.brief(root.toString()) + " by " + name
                        + " is " + derivative + " on " + Inputs.describePair(x, z) + ".");
            }
            gradient.put(name, derivative);
        }
        return Collections.unmodifiableMap(gradient);
    }
}
