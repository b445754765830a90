package dev.gramian.kernels.internal.proof;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.kernels.internal.symbolic.Budget;
import dev.gramian.kernels.internal.symbolic.FormulaReader;
import dev.gramian.kernels.internal.symbolic.Undecided;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Checks written steps: it applies each one's rule afresh, and compares the finding with the one that is written. */
public final class Checker {
    /** It is several times what a search may spend on one inference, so that what was found can be checked. */
    static final long BUDGET = 8_000_000;

    private static final int MOST_STEPS = 1000;

    private Checker() {}

    /**
     * Returns the lemma of the last step, which must be about the kernel.
     *
     * @throws Undecided with the step and the reason, if any step doesn't hold or isn't used
     */
    public static Lemma check(Node<?> kernel, List<Step> steps) {
        Undecided.unless(
                !steps.isEmpty() && steps.size() <= MOST_STEPS, "there must be from 1 to " + MOST_STEPS + " steps");
        Map<String, Node<?>> parts = new HashMap<>();
        kernel.visit(part -> parts.putIfAbsent(part.toString(), part));
        List<Lemma> lemmas = new ArrayList<>();
        Lemma last = Budget.within(BUDGET, () -> {
            for (Step step : steps) {
                try {
                    lemmas.add(check(step, lemmas, parts));
                } catch (Undecided | InvalidInputException e) {
                    String reason =
                            String.valueOf(e.getMessage()).lines().findFirst().orElse("");
                    throw new Undecided("step " + (lemmas.size() + 1) + " fails, because " + reason);
                }
            }
            return lemmas.get(lemmas.size() - 1);
        });
        Undecided.unless(
                steps.stream().flatMap(step -> step.from().stream()).distinct().count() == steps.size() - 1,
                "a step isn't used");
        Undecided.unless(
                last.inference().subject() instanceof Node<?> subject
                        && subject.toString().equals(kernel.toString()),
                "the last step isn't about the kernel");
        return last;
    }

    private static Lemma check(Step step, List<Lemma> earlier, Map<String, Node<?>> parts) {
        InferenceRule rule = InferenceRule.named(step.rule())
                .orElseThrow(() -> new Undecided("there is no rule '" + Values.brief(step.rule()) + "'"));
        Undecided.unless(
                step.from().stream().allMatch(number -> number >= 1 && number <= earlier.size()),
                "it rests on a step that doesn't come before it");
        List<Lemma> premises =
                step.from().stream().map(number -> earlier.get(number - 1)).toList();
        Object subject = rule.isAboutKernels() ? parts.get(step.expression()) : FormulaReader.read(step.expression());
        if (subject == null) {
            throw new Undecided("it is about something that isn't part of the kernel");
        }
        Lemma lemma = Lemma.of(new Inference(rule, subject, step.finding().property(), premises, step.parameters()));
        Undecided.unless(lemma.finding().equals(step.finding()), "its rule shows that it " + lemma.finding());
        return lemma;
    }
}
