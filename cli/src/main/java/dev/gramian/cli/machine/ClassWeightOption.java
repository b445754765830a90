package dev.gramian.cli.machine;

import dev.gramian.cli.input.CommaLists;
import dev.gramian.cli.input.Label;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.machines.ClassWeights;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Reads {@code --class-weights}. */
final class ClassWeightOption {
    private static final List<String> BALANCED = List.of("balanced");

    private ClassWeightOption() {}

    static ClassWeights of(List<String> items, Set<Label> classes) {
        return items.equals(BALANCED) ? ClassWeights.balanced() : ClassWeights.of(named(items, classes));
    }

    static Map<Label, Double> named(List<String> items, Set<Label> classes) {
        Map<Label, Double> weights = new TreeMap<>();
        for (String item : items.equals(BALANCED) ? List.<String>of() : CommaLists.assignments(items)) {
            int split = Math.max(item.lastIndexOf('='), item.lastIndexOf(':'));
            double weight = Label.of(item.substring(split + 1).strip()).number();
            if (split < 0 || Double.isNaN(weight)) {
                throw new InvalidInputException(
                        "--class-weights takes 'balanced', or items such as spam=2.5, but has '" + item + "'.");
            }
            Label label = Label.among(classes, item.substring(0, split));
            if (weights.put(label, weight) != null) {
                throw new InvalidInputException("--class-weights names '" + label + "' twice.");
            }
        }
        return weights;
    }
}
