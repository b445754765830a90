package dev.gramian.kernels.internal.proof;

import dev.gramian.core.internal.runtime.Values;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * An inference and its finding, written down. Nothing is known of it until {@link Checker} has read it.
 *
 * @param from the numbers of earlier steps, counting from 1
 * @param expression the formula or the kernel that it is about
 */
public record Step(
        String rule, List<Integer> from, Map<String, String> parameters, String expression, Finding finding) {
    /** Returns the steps of a lemma, each after those that it rests on. */
    public static List<Step> of(Lemma lemma) {
        Map<Step, Integer> steps = new LinkedHashMap<>();
        add(lemma, steps, new IdentityHashMap<>());
        return List.copyOf(steps.keySet());
    }

    private static int add(Lemma lemma, Map<Step, Integer> steps, IdentityHashMap<Lemma, Integer> numbers) {
        Integer known = numbers.get(lemma);
        if (known != null) {
            return known;
        }
        Inference inference = lemma.inference();
        List<Integer> from = inference.premises().stream()
                .map(premise -> add(premise, steps, numbers))
                .toList();
        Step step = new Step(
                inference.rule().toString(),
                from,
                inference.parameters(),
                inference.subject().toString(),
                lemma.finding());
        int number = steps.computeIfAbsent(step, key -> steps.size() + 1);
        numbers.put(lemma, number);
        return number;
    }

    /** Returns a few lines for a reader: what it finds, and by which theorem. */
    public String describe(int number) {
        String premises = from.stream().map(String::valueOf).collect(Collectors.joining(", "));
        String values = parameters.entrySet().stream()
                .map(each -> each.getKey() + " = " + Values.brief(each.getValue()))
                .collect(Collectors.joining(", "));
        return number + ". " + Values.brief(expression) + " " + finding + ".\n"
                + ("Why: "
                                + InferenceRule.named(rule)
                                        .map(InferenceRule::theorem)
                                        .orElse(Values.brief(rule)) + "."
                                + (from.isEmpty()
                                        ? ""
                                        : " See " + (from.size() == 1 ? "step " : "steps ") + premises + ".")
                                + (values.isEmpty() ? "" : " Here " + values + "."))
                        .indent(String.valueOf(number).length() + 2)
                        .stripTrailing();
    }
}
