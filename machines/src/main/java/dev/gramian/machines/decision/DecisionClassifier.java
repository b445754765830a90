package dev.gramian.machines.decision;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.ProbabilisticClassifier;
import dev.gramian.machines.internal.Labels;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import org.hipparchus.util.MathArrays;

/**
 * A classifier with its own rule for turning another's scores into a class: a threshold, or weights on the classes. The scores stay
 * as they are. If the other is a {@link ProbabilisticClassifier}, so is this. Instances are immutable.
 *
 * @param <T> the type of the inputs
 * @param <L> the type of the labels
 */
public sealed class DecisionClassifier<T, L> implements Classifier<T, L> {
    private final Classifier<T, L> model;
    private final Rule rule;

    private sealed interface Rule {}

    /** The model's own decision, where no threshold could be tuned. */
    private record Untuned() implements Rule {}

    private record Threshold(int positive, double value) implements Rule {}

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
    private record Weights(double[] values) implements Rule {}

    private DecisionClassifier(Classifier<T, L> model, Rule rule) {
        this.model = model;
        this.rule = rule;
    }

    private static <T, L> DecisionClassifier<T, L> of(Classifier<T, L> model, Rule rule) {
        Classifier<T, L> plain = model instanceof DecisionClassifier<T, L> ruled ? ruled.model : model;
        return plain instanceof ProbabilisticClassifier
                ? new Probabilistic<>(plain, rule)
                : new DecisionClassifier<>(plain, rule);
    }

    /**
     * {@return the classifier that predicts a class wherever its score is at least a threshold}
     *
     * @param <T> the type of the inputs
     * @param <L> the type of the labels
     * @param model of two classes
     * @param positive one of them
     * @param threshold finite, and from 0 to 1 if the scores are probabilities
     * @throws InvalidInputException if any of those is not so
     */
    public static <T, L> DecisionClassifier<T, L> of(Classifier<T, L> model, L positive, double threshold) {
        return atThreshold(
                model,
                positive,
                model instanceof ProbabilisticClassifier
                        ? Require.between("A threshold on a probability", threshold, 0, 1)
                        : Require.finite("The threshold", threshold));
    }

    /** A tuned threshold may lie just above 1. */
    static <T, L> DecisionClassifier<T, L> atThreshold(Classifier<T, L> model, Object positive, double threshold) {
        return of(model, new Threshold(placeOf(positive, model.classes()), threshold));
    }

    static <T, L> DecisionClassifier<T, L> untuned(Classifier<T, L> model) {
        return of(model, new Untuned());
    }

    static int placeOf(Object positive, List<?> classes) {
        if (classes.size() != 2 || !classes.contains(positive)) {
            throw new InvalidInputException("A threshold needs two classes, of which the "
                    + positive.getClass().getSimpleName() + " '" + positive + "' is one, but the classes are "
                    + Values.brief(classes.toString()) + ".");
        }
        return classes.indexOf(positive);
    }

    static <T, L> DecisionClassifier<T, L> weighted(Classifier<T, L> model, Map<L, Double> weights) {
        if (!(model instanceof ProbabilisticClassifier)) {
            throw new InvalidInputException(
                    "Class weights on a decision need probabilities, and this model has none. Give them to the learner, or apply them to the rows (ClassWeights.applyTo).");
        }
        return of(
                model,
                new Weights(model.classes().stream()
                        .mapToDouble(label -> weights.getOrDefault(label, 1.0))
                        .toArray()));
    }

    /** {@return the classifier whose scores these are} */
    public final Classifier<T, L> model() {
        return model;
    }

    /** {@return the threshold, if the rule is one} */
    public final OptionalDouble threshold() {
        return rule instanceof Threshold cut ? OptionalDouble.of(cut.value) : OptionalDouble.empty();
    }

    /** {@return the class that is predicted at or above the threshold, if there is one} */
    public final Optional<L> positive() {
        return rule instanceof Threshold cut ? Optional.of(classes().get(cut.positive)) : Optional.empty();
    }

    @Override
    public final L decide(double[] scores) {
        if (rule instanceof Threshold cut) {
            return classes().get(scores[cut.positive] >= cut.value ? cut.positive : 1 - cut.positive);
        }
        return rule instanceof Weights weights
                ? Labels.best(classes(), MathArrays.ebeMultiply(scores, weights.values))
                : model.decide(scores);
    }

    @Override
    public final List<L> classes() {
        return model.classes();
    }

    @Override
    public final double[] scores(T row) {
        return model.scores(row);
    }

    @Override
    public final double[][] scoresAll(List<? extends T> rows, Execution execution) {
        return model.scoresAll(rows, execution);
    }

    @Override
    public final InputSpace inputSpace() {
        return model.inputSpace();
    }

    @Override
    public final Evidence evidence() {
        return model.evidence();
    }

    @Override
    public final String toString() {
        return model
                + (rule instanceof Threshold cut
                        ? "; " + classes().get(cut.positive) + " from a score of " + Numbers.rounded(cut.value, 4)
                        : rule instanceof Weights ? "; with class weights" : "; the threshold is NOT tuned");
    }

    private static final class Probabilistic<T, L> extends DecisionClassifier<T, L>
            implements ProbabilisticClassifier<T, L> {
        Probabilistic(Classifier<T, L> model, Rule rule) {
            super(model, rule);
        }
    }

    static {
        Kinds.register(
                "decisionClassifier", DecisionClassifier.class, part -> part.store(), DecisionClassifier::restore);
    }

    private Archive store() {
        Archive archive = rule instanceof Threshold cut
                ? new Archive().put("positive", cut.positive).put("threshold", cut.value)
                : rule instanceof Weights weights ? new Archive().put("weights", weights.values) : new Archive();
        return archive.put("model", model);
    }

    private static <T, L> DecisionClassifier<T, L> restore(Archive archive) {
        Classifier<T, L> model = archive.part("model");
        if (archive.has("threshold")) {
            return atThreshold(
                    model,
                    Objects.requireNonNull(model.classes().get(archive.integer("positive"))),
                    archive.number("threshold"));
        }
        if (!archive.has("weights")) {
            return untuned(model);
        }
        Archive.require(archive.doubles("weights").length == model.classes().size(), "weights");
        return of(model, new Weights(archive.doubles("weights")));
    }
}
