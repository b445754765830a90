package dev.gramian.machines.validation;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The weight of the rows of each true class that were given each predicted class. It keeps only the cells that aren't 0. */
final class ConfusionMatrix {
    private final Map<Object, Map<Object, Double>> cells = new LinkedHashMap<>();
    private final Map<Object, Double> actual = new LinkedHashMap<>();
    private final Map<Object, Double> predicted = new LinkedHashMap<>();

    ConfusionMatrix(ClassPredictions rows) {
        for (int row = 0; row < rows.weights().length; row++) {
            Object label = rows.labels().get(row);
            Object prediction = rows.predicted().get(row);
            double weight = rows.weights()[row];
            if (weight > 0) {
                cells.computeIfAbsent(label, key -> new HashMap<>()).merge(prediction, weight, Double::sum);
                actual.merge(label, weight, Double::sum);
                predicted.merge(prediction, weight, Double::sum);
            }
        }
    }

    /** Returns the true and the predicted classes, in their natural order if they have one. */
    @SuppressWarnings("unchecked") // They are comparable, and all of one class.
    List<Object> classes() {
        List<Object> all = Stream.concat(actual.keySet().stream(), predicted.keySet().stream())
                .distinct()
                .toList();
        boolean comparable = all.get(0) instanceof Comparable
                && all.stream().allMatch(all.get(0).getClass()::isInstance);
        return comparable
                ? all.stream()
                        .sorted((a, b) -> ((Comparable<Object>) a).compareTo(b))
                        .toList()
                : all;
    }

    double cell(Object label, Object prediction) {
        return cells.getOrDefault(label, Map.of()).getOrDefault(prediction, 0.0);
    }

    /** Returns the weight of each true class. */
    Map<Object, Double> actual() {
        return actual;
    }

    double actual(Object label) {
        return actual.getOrDefault(label, 0.0);
    }

    double predicted(Object label) {
        return predicted.getOrDefault(label, 0.0);
    }
}
