package dev.gramian.cli.machine;

import dev.gramian.cli.console.Wording;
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

    static void requireKnown(List<String> items, Target.Classes target) {
        Set<Label> classes = target.counts().keySet();
        for (Label label : parse(items.equals(BALANCED) ? List.of() : items).keySet()) {
            if (!classes.contains(label)) {
                throw new InvalidInputException("--class-weights names '" + label + "', which is no class. "
                        + Wording.offer(
                                label.toString(),
                                classes.stream().map(Label::toString).toList()));
            }
        }
    }

    /** Returns the weights of the classes that some rows have. A fold may lack a rare one. */
    static Map<Label, Double> of(List<String> items, Target.Classes target) {
        if (items.equals(BALANCED)) {
            return ClassWeights.balanced(target.labels());
        }
        Map<Label, Double> weights = parse(items);
        weights.keySet().retainAll(target.counts().keySet());
        return weights;
    }

    private static Map<Label, Double> parse(List<String> items) {
        Map<Label, Double> weights = new TreeMap<>();
        for (String item : CommaLists.assignments(items)) {
            int split = Math.max(item.lastIndexOf('='), item.lastIndexOf(':'));
            double weight = Label.of(item.substring(split + 1).strip()).number();
            if (split < 0 || Double.isNaN(weight)) {
                throw new InvalidInputException(
                        "--class-weights takes 'balanced', or items such as spam=2.5, but has '" + item + "'.");
            }
            Label label = Label.of(item.substring(0, split).strip());
            if (weights.put(label, weight) != null) {
                throw new InvalidInputException("--class-weights names '" + label + "' twice.");
            }
        }
        return weights;
    }
}
