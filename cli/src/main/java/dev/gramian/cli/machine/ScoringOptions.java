package dev.gramian.cli.machine;

import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.Label;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.machines.ClassWeights;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.Metric;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a good prediction is: the metric, the class that matters, the threshold and the classes' weights. */
public final class ScoringOptions {
    private static final String TUNE = "tune";
    /** Classes are skewed if one has this many times the rows of another. */
    private static final double SKEW = 3;

    @Option(
            names = "--metric",
            paramLabel = "NAME",
            description =
                    "What tuning makes best, and the report shows: ${COMPLETION-CANDIDATES}. Default: accuracy or rmse.")
    private @Nullable MetricName metric;

    @Option(
            names = "--positive",
            paramLabel = "CLASS",
            description = "The class to look for. Default: the rarer of two.")
    private @Nullable String positiveName;

    @Option(
            names = "--threshold",
            paramLabel = "T|tune",
            description =
                    "Predict the positive class where its probability or score is at least T, or tune T on held-out rows.")
    private @Nullable String threshold;

    @Option(
            names = "--class-weights",
            paramLabel = "LIST",
            split = ",",
            description = "The cost of a mistake on each class: 'spam=2,ham=1', or 'balanced'.")
    private List<String> classWeights = new ArrayList<>();

    private Optional<Label> positive = Optional.empty();
    private Set<Label> known = Set.of();
    private boolean skewed;

    /** Checks the options against the training rows, and settles the positive class. */
    public void settle(Dataset<?> data) {
        Optional<SortedMap<Label, Double>> classes = Task.classes(data).map(Dataset.Labeled::classTotals);
        Task task = classes.isPresent() ? Task.CLASSIFICATION : Task.REGRESSION;
        String misfit = metric != null && metric.task() != task
                ? "--metric " + metric
                : classes.isPresent()
                        ? ""
                        : positiveName != null
                                ? "--positive"
                                : threshold != null ? "--threshold" : !classWeights.isEmpty() ? "--class-weights" : "";
        if (!misfit.isEmpty()) {
            throw new InvalidInputException(
                    misfit + " doesn't apply to " + task + ". Leave it out, or choose another --task or --machine.");
        }
        classes.ifPresent(this::settle);
    }

    private void settle(SortedMap<Label, Double> totals) {
        known = Set.copyOf(totals.keySet());
        ClassWeightOption.named(classWeights, known)
                .keySet()
                .forEach(label -> requireClass("--class-weights", label, totals.keySet()));
        double least = Collections.min(totals.values());
        skewed = Collections.max(totals.values()) >= SKEW * least;
        positive = positiveName != null
                ? Optional.of(requireClass("--positive", Label.among(known, positiveName), totals.keySet()))
                : Optional.of(
                                totals.values().stream()
                                                        .reduce((first, last) -> last)
                                                        .orElseThrow()
                                                == least
                                        ? totals.lastKey()
                                        : totals.firstKey())
                        .filter(label -> totals.size() == 2);
        if (threshold != null && totals.size() != 2) {
            throw new InvalidInputException("--threshold needs two classes, but there are " + totals.size()
                    + ". With more, use --class-weights.");
        }
        if (givenThreshold().isEmpty()
                && threshold != null
                && (metric == MetricName.RECALL || metric == MetricName.PRECISION)) {
            throw new InvalidInputException("A threshold that is tuned for " + metric + " alone flags "
                    + (metric == MetricName.RECALL ? "every row" : "almost no row")
                    + ". Use --metric f1, or leave --metric out and say what a miss costs with --class-weights.");
        }
    }

    private static Label requireClass(String option, Label label, Set<Label> classes) {
        if (!classes.contains(label)) {
            throw new InvalidInputException(option + " names '" + label + "', which is no class. "
                    + Wording.offer(
                            label.toString(),
                            classes.stream().map(Label::toString).toList()));
        }
        return label;
    }

    /** Returns the class that matters, unless there are more than two and none was named. */
    public Optional<Label> positive() {
        return positive;
    }

    Optional<MetricName> metric() {
        return Optional.ofNullable(metric);
    }

    ClassWeights classWeights() {
        return ClassWeightOption.of(classWeights, known);
    }

    /** Returns the weights that a report shows: those that were named, or all if they are balanced. */
    Map<Label, Double> shownWeights(Dataset<?> data) {
        return classWeights().equals(ClassWeights.balanced())
                ? classWeights().forData(Task.classes(data).orElseThrow())
                : ClassWeightOption.named(classWeights, known);
    }

    public boolean tunesThreshold() {
        return TUNE.equalsIgnoreCase(threshold);
    }

    boolean hasThreshold() {
        return threshold != null;
    }

    OptionalDouble givenThreshold() {
        if (threshold == null || threshold.equalsIgnoreCase(TUNE)) {
            return OptionalDouble.empty();
        }
        try {
            return OptionalDouble.of(
                    Wording.requireFinite("--threshold", new BigDecimal(threshold.strip()).doubleValue()));
        } catch (NumberFormatException e) {
            throw new InvalidInputException(
                    "--threshold takes a number such as 0.2, or 'tune', but has '" + threshold + "'.", e);
        }
    }

    /** Says whether the decisions give up plain accuracy on purpose. */
    boolean favoursAClass() {
        return threshold != null || !classWeights.isEmpty();
    }

    /** Says whether accuracy alone would hide too much. */
    boolean wantsDetail() {
        return skewed || positiveName != null || favoursAClass();
    }

    Metric<ClassificationScore> thresholdMetric() {
        return metric != null && metric.isOfDecisions()
                ? metric.ofClasses(positive)
                : Metric.accuracy(classWeights.isEmpty() ? ClassWeights.balanced() : classWeights());
    }

    /** Returns a candidate's held-out score under the threshold that it would be given. */
    ClassificationScore decided(ClassificationScore score) {
        Label label = positive.orElse(null);
        if (threshold == null || label == null) {
            return score;
        }
        OptionalDouble cut =
                givenThreshold().isPresent() ? givenThreshold() : score.bestThreshold(label, thresholdMetric());
        return cut.isPresent() ? score.atThreshold(label, cut.getAsDouble()).orElse(score) : score;
    }

    /** Returns what {@code --tune} compares classifiers by. */
    Metric<ClassificationScore> searchMetric() {
        if (threshold == null || (metric != null && !metric.isOfDecisions())) {
            return metric == null ? Metric.accuracy(classWeights()) : metric.ofClasses(positive);
        }
        Metric<ClassificationScore> plain = thresholdMetric();
        return Metric.maximizing(
                plain.toString(), score -> plain.of(decided(score)).orElse(Double.NaN));
    }

    /** Says whether {@code --tune} can't compare candidates by their plain scores. */
    boolean searchesProbabilities() {
        return metric == MetricName.LOG_LOSS || givenThreshold().isPresent();
    }
}
