package dev.gramian.cli.machine;

import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.Label;
import dev.gramian.cli.output.Json;
import dev.gramian.cli.output.Report;
import dev.gramian.core.execution.Execution;
import dev.gramian.hypernet.rules.HypernetClassifier;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Model;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.auto.AutoClassifier;
import dev.gramian.machines.gp.GaussianProcessClassifier;
import dev.gramian.machines.svm.CalibratedSvmModel;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.HeldOut;
import dev.gramian.machines.validation.Metric;
import dev.gramian.machines.validation.RegressionScore;
import dev.gramian.machines.validation.Spread;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A model's score beside the baseline's, on the same rows.
 *
 * @param folds the cross-validation that they come from, if any
 */
public record Comparison<S>(S score, S baseline, Optional<HeldOut<?, S>> folds) {
    /** The recall of at most this many of the rarest classes is shown. */
    private static final int MOST_RECALLS = 3;

    /** One metric of the report. It has a key if the JSON holds it, and may be left out of the text. */
    private record Measure<S>(Metric<S> metric, Optional<String> key, boolean shown) {}

    public static <S> Comparison<S> of(HeldOut<?, S> folds) {
        return new Comparison<>(folds.score(), folds.baseline(), Optional.of(folds));
    }

    /** Scores a model on prepared rows, against the baseline of its training rows. */
    @SuppressWarnings("unchecked") // The model was fitted to such rows and labels.
    public static <T> Comparison<?> of(Model model, Dataset<T> rows, Dataset<T> training, Execution execution) {
        if (rows instanceof Dataset.Numeric<T> numbers) {
            return new Comparison<>(
                    RegressionScore.of((Regressor<T>) model, numbers, execution),
                    RegressionScore.ofBaseline((Dataset.Numeric<T>) training, numbers),
                    Optional.empty());
        }
        Dataset.Labeled<T, Label> classes = Task.classes(rows).orElseThrow();
        return new Comparison<>(
                ClassificationScore.of((Classifier<T, Label>) model, classes, execution),
                ClassificationScore.ofBaseline(Task.classes(training).orElseThrow(), classes),
                Optional.empty());
    }

    /** Returns the headline, and under it a table of the metrics. */
    Score describe(Model model, ScoringOptions options, String method) {
        Score headline = headline(model);
        Json.Fields ofBaseline = Json.object();
        Json.Fields spread = Json.object();
        List<List<String>> table =
                new ArrayList<>(List.of(List.of("", "model", "baseline", folds.isPresent() ? "sd of folds" : "")));
        for (Measure<S> measure : measures(model, options)) {
            Metric<S> metric = measure.metric;
            Supplier<Optional<Spread>> over = () -> folds.flatMap(heldOut -> heldOut.spread(metric));
            measure.key.ifPresent(key -> {
                headline.json().putIfAbsent(key, Json.later(() -> metric.of(score)));
                ofBaseline.put(key, Json.later(() -> metric.of(baseline)));
                spread.put(
                        key,
                        Json.later(() -> over.get()
                                .map(found -> Json.object("mean", found.mean())
                                        .with("sd", found.deviation())
                                        .with("folds", found.folds()))));
            });
            if (measure.shown) {
                table.add(List.of(
                        Wording.brief(metric.toString()),
                        cell(metric.of(score)),
                        cell(metric.of(baseline)),
                        folds.isEmpty()
                                ? ""
                                : over.get()
                                        .map(found -> Wording.rounded(found.deviation(), 2))
                                        .orElse("undefined")));
            }
        }
        headline.json()
                .with("baseline", ofBaseline)
                .with("beatsBaseline", shortfalls(model, options).isEmpty());
        folds.ifPresent(heldOut -> headline.json().put("spread", spread));
        return new Score(headline.text() + method + "\n" + Report.table(table), headline.json());
    }

    private static String cell(OptionalDouble value) {
        return value.isPresent() ? Wording.rounded(value.getAsDouble(), 4) : "undefined";
    }

    private Score headline(Model model) {
        Score plain = Score.of(Objects.requireNonNull(score));
        if (score instanceof RegressionScore numbers) {
            OptionalDouble covered = numbers.coverage();
            return covered.isEmpty()
                    ? plain
                    : plain.and(
                            "coverage",
                            covered,
                            "the 95% bands cover " + Wording.rounded(100 * covered.getAsDouble(), 3) + "%");
        }
        ClassificationScore classes = (ClassificationScore) score;
        Set<?> known = Set.copyOf(((Classifier<?, ?>) model).classes());
        List<?> strange = classes.labels().stream()
                .filter(label -> !known.contains(label))
                .toList();
        long unseen = strange.size();
        return folds.isPresent()
                ? plain.withClasses(classes)
                : plain.withClasses(classes)
                        .and(
                                "rowsOfUnseenClasses",
                                unseen,
                                unseen == 0
                                        ? ""
                                        : Wording.count(unseen, "row") + " of classes that training never saw: "
                                                + Wording.listed(strange.stream()
                                                        .distinct()
                                                        .toList()));
    }

    /** The shares of a vote are often exactly 0, so their log loss would say nothing. */
    private static boolean hasLogLoss(Model model, ScoringOptions options) {
        Model plain = FittedModel.withoutDecisionRule(model);
        return plain instanceof CalibratedSvmModel
                || plain instanceof HypernetClassifier
                || plain instanceof AutoClassifier
                || plain instanceof GaussianProcessClassifier
                || options.metric().equals(Optional.of(MetricName.LOG_LOSS));
    }

    @SuppressWarnings("unchecked") // The metric is of the score's own type.
    private Metric<S> metric(MetricName name, Optional<Label> positive) {
        return (Metric<S>) (score instanceof RegressionScore ? name.ofNumbers() : name.ofClasses(positive));
    }

    private List<Measure<S>> measures(Model model, ScoringOptions options) {
        Task task = score instanceof RegressionScore ? Task.REGRESSION : Task.CLASSIFICATION;
        List<Measure<S>> measures = new ArrayList<>();
        for (MetricName name : MetricName.values()) {
            if (name.task() != task || (name == MetricName.LOG_LOSS && !hasLogLoss(model, options))) {
                continue;
            }
            boolean shown = switch (name) {
                case RECALL, PRECISION, F1, AVERAGE_PRECISION ->
                    options.wantsDetail() && options.positive().isPresent();
                case BALANCED_ACCURACY, AUC -> options.wantsDetail();
                default -> true;
            };
            measures.add(new Measure<>(
                    metric(name, options.positive()),
                    Optional.of(name.key()),
                    shown || options.metric().equals(Optional.of(name))));
            if (name == MetricName.RECALL
                    && options.wantsDetail()
                    && options.positive().isEmpty()
                    && score instanceof ClassificationScore classes) {
                classes.classes().stream()
                        .filter(label -> classes.support(label) > 0)
                        .sorted(Comparator.comparingDouble(classes::support))
                        .limit(MOST_RECALLS)
                        .forEach(label -> measures.add(
                                new Measure<>(metric(name, Optional.of((Label) label)), Optional.empty(), true)));
            }
        }
        return measures;
    }

    /** Returns each metric that the model should win by and doesn't, with both values. */
    private List<String> shortfalls(Model model, ScoringOptions options) {
        Stream<MetricName> judges = score instanceof RegressionScore
                ? Stream.of(
                        options.metric().filter(name -> name == MetricName.MAE).orElse(MetricName.RMSE))
                : Stream.of(
                                options.metric()
                                        .or(() -> Optional.of(MetricName.ACCURACY)
                                                .filter(name -> !options.favoursAClass() || classesScored() == 1)),
                                Optional.of(MetricName.BALANCED_ACCURACY).filter(name -> classesScored() > 1),
                                Optional.of(MetricName.LOG_LOSS).filter(name -> hasLogLoss(model, options)))
                        .flatMap(Optional::stream)
                        .distinct();
        return judges.map(name -> metric(name, options.positive()))
                .filter(metric -> metric.of(baseline).isPresent()
                        && metric.of(score).isPresent()
                        && !metric.isBetter(score, baseline))
                .map(metric ->
                        "its " + metric + " is " + cell(metric.of(score)) + ", against " + cell(metric.of(baseline)))
                .toList();
    }

    private long classesScored() {
        ClassificationScore classes = (ClassificationScore) Objects.requireNonNull(score);
        return classes.classes().stream()
                .filter(label -> classes.support(label) > 0)
                .count();
    }

    /** Returns a warning if the model does no better than the baseline, or than luck would, on some rows of some name. */
    public Optional<String> warning(Model model, ScoringOptions options, Dataset<?> rows, String name) {
        String rival = " the baseline (" + (score instanceof RegressionScore ? "the mean" : "the commonest class")
                + ") on the " + name + " rows";
        List<String> shortfalls = shortfalls(model, options);
        if (!shortfalls.isEmpty()) {
            return Optional.of("The model does no better than" + rival + ": " + String.join("; ", shortfalls) + "."
                    + (options.wantsDetail()
                                    && !options.favoursAClass()
                                    && shortfalls.stream().anyMatch(text -> text.contains("accuracy"))
                            ? " For skewed classes, try --class-weights balanced."
                            : ""));
        }
        // The rows of a group may be no more evidence than one.
        long independent =
                rows.groups().map(groups -> groups.stream().distinct().count()).orElse((long) rows.rowCount());
        return Optional.of("The model is so little better than" + rival + " that it could be luck.")
                .filter(text -> couldBeLuck(independent));
    }

    /** On n rows, luck gives a correlation with the truth of up to about 2/√n. A correlation above a half always counts. */
    private boolean couldBeLuck(long rows) {
        double correlation;
        if (score instanceof RegressionScore numbers && baseline instanceof RegressionScore mean) {
            double share = numbers.rmse() / mean.rmse();
            correlation = Math.sqrt(1 - share * share);
        } else {
            double chance = 1.0 / classesScored();
            correlation = (((ClassificationScore) Objects.requireNonNull(score)).balancedAccuracy() - chance)
                    / Math.sqrt(chance * (1 - chance));
        }
        return correlation > 0 && correlation < Math.min(0.5, 2 / Math.sqrt((double) rows));
    }
}
