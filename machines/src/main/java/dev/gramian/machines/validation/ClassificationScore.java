package dev.gramian.machines.validation;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Subset;
import dev.gramian.machines.ClassWeights;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.ProbabilisticClassifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Predicted classes, measured against the true ones. Every measure but {@link #rowCount} and {@link #correct} counts a row by its
 * weight. One that is undefined is empty: for example the recall of a class that no row has, or an AUC where there are no scores.
 * A measure that names no class is the mean over the classes for which it is defined. Instances are immutable.
 *
 * <p>The scores of different models can't be ranked together. So in a cross-validation, AUC and average precision are means over the
 * folds, unless no fold has both a class and the rest.
 */
public final class ClassificationScore {
    /** The least probability that the log loss counts, as in scikit-learn. */
    private static final double LEAST_PROBABILITY = Math.ulp(1.0);

    private final ClassPredictions rows;
    private final ConfusionMatrix confusion;

    /** The folds that the rows come from, or none if one model scored them all. */
    private final List<ClassificationScore> folds;

    /** For each row, its place among those of the folds in turn. */
    private final int[] order;

    private ClassificationScore(ClassPredictions rows) {
        this(rows, List.of(), new int[0]);
    }

    private ClassificationScore(ClassPredictions rows, List<ClassificationScore> folds, int[] order) {
        this.rows = rows;
        this.folds = folds;
        this.order = order;
        confusion = new ConfusionMatrix(rows);
    }

    /** Joins some folds, and puts their rows in a given order. */
    static ClassificationScore pool(List<ClassificationScore> folds, int[] order) {
        return new ClassificationScore(
                ClassPredictions.pool(folds.stream().map(fold -> fold.rows).toList(), order), folds, order);
    }

    /**
     * {@return the score of some predictions}
     *
     * @param <L> the type of the labels
     * @param labels the true labels, at least one
     * @param predictions one for each
     * @throws InvalidInputException if the counts differ
     */
    public static <L> ClassificationScore of(List<L> labels, List<L> predictions) {
        Require.oneEach(labels.size(), predictions.size(), "prediction");
        return new ClassificationScore(new ClassPredictions(
                Subset.frozen(labels), Subset.frozen(predictions), Vectors.ones(labels.size()), Map.of(), Map.of()));
    }

    /**
     * {@return the score of a model, computed with the default execution}
     *
     * @param <T> the type of the inputs
     * @param <L> the type of the labels
     * @param model the model
     * @param data rows that it wasn't fitted to
     */
    public static <T, L extends Comparable<? super L>> ClassificationScore of(
            Classifier<T, L> model, Dataset.Labeled<? extends T, L> data) {
        return of(model, data, Execution.defaults());
    }

    /**
     * {@return the score of a model's predictions, its scores and any probabilities}
     *
     * @param <T> the type of the inputs
     * @param <L> the type of the labels
     * @param model the model
     * @param data rows that it wasn't fitted to
     * @param execution how to run
     */
    public static <T, L extends Comparable<? super L>> ClassificationScore of(
            Classifier<T, L> model, Dataset.Labeled<? extends T, L> data, Execution execution) {
        double[][] scores = model.scoresAll(data.rows(), execution);
        List<L> predictions = predictsByScores(model)
                ? Stream.of(scores).map(model::decide).toList()
                : model.predictAll(data.rows(), execution);
        ClassificationScore score = of(data.labels(), predictions).withWeights(data.weights());
        // A user's model may have scores that are of no use but to itself, and its predictions still count.
        if (!ClassPredictions.areFit(scores, model.classes().size(), false)) {
            return score;
        }
        return model instanceof ProbabilisticClassifier
                        && ClassPredictions.areFit(scores, model.classes().size(), true)
                ? score.withProbabilities(model.classes(), scores)
                : score.withScores(model.classes(), scores);
    }

    /** A user's classifier may predict in a way of its own. */
    private static boolean predictsByScores(Classifier<?, ?> model) {
        try {
            return model.getClass()
                            .getMethod("predictAll", List.class, Execution.class)
                            .getDeclaringClass()
                    == Classifier.class;
        } catch (NoSuchMethodException e) {
            throw new LinkageError("Every classifier has predictAll.", e);
        }
    }

    /**
     * {@return the score of having no model} It predicts the commonest training class, gives each class its training share as its
     * probability, and ranks all rows alike.
     *
     * @param <L> the type of the labels
     * @param training the rows that a model would be fitted to
     * @param test the rows to score
     */
    public static <L extends Comparable<? super L>> ClassificationScore ofBaseline(
            Dataset.Labeled<?, L> training, Dataset.Labeled<?, L> test) {
        SortedMap<L, Double> totals = training.classTotals();
        double all = totals.values().stream().mapToDouble(Double::doubleValue).sum();
        double[] alike = new double[test.rowCount()];
        Map<Object, double[]> scores = new LinkedHashMap<>();
        Map<Object, double[]> shares = new LinkedHashMap<>();
        totals.forEach((label, total) -> {
            scores.put(label, alike);
            shares.put(
                    label,
                    DoubleStream.generate(() -> total / all)
                            .limit(test.rowCount())
                            .toArray());
        });
        L commonest =
                Collections.max(totals.entrySet(), Map.Entry.comparingByValue()).getKey();
        return new ClassificationScore(new ClassPredictions(
                test.labels(), Collections.nCopies(test.rowCount(), commonest), test.weights(), scores, shares));
    }

    /**
     * {@return this score with a weight on each row}
     *
     * @param weights as for {@link Dataset#withWeights}
     */
    public ClassificationScore withWeights(double[] weights) {
        double[] checked = Dataset.of(rows.labels()).withWeights(weights).weights();
        double[] byFold = new double[order.length];
        IntStream.range(0, order.length).forEach(row -> byFold[order[row]] = checked[row]);
        List<ClassificationScore> weighted = new ArrayList<>();
        int from = 0;
        for (ClassificationScore fold : folds) {
            weighted.add(new ClassificationScore(
                    fold.rows.withWeights(Arrays.copyOfRange(byFold, from, from + fold.rowCount()))));
            from += fold.rowCount();
        }
        return new ClassificationScore(rows.withWeights(checked), weighted, order);
    }

    /**
     * {@return this score with the scores behind the predictions, which AUC and average precision need}
     *
     * @param classes a model's classes
     * @param scores for each row, a score for each class: the higher, the more likely
     * @throws InvalidInputException if the counts differ, or a score is NaN
     */
    public ClassificationScore withScores(List<?> classes, double[][] scores) {
        return with(ClassPredictions.byClass(rowCount(), classes, scores, false), Map.of());
    }

    /**
     * {@return this score with probabilities, which also serve as the scores}
     *
     * @param classes a model's classes
     * @param probabilities for each row, the probability of each class
     * @throws InvalidInputException if the counts differ, or a probability is outside 0 to 1
     */
    public ClassificationScore withProbabilities(List<?> classes, double[][] probabilities) {
        Map<Object, double[]> columns = ClassPredictions.byClass(rowCount(), classes, probabilities, true);
        return with(columns, columns);
    }

    ClassificationScore with(Map<Object, double[]> scores, Map<Object, double[]> probabilities) {
        return new ClassificationScore(
                new ClassPredictions(rows.labels(), rows.predicted(), rows.weights(), scores, probabilities));
    }

    /** {@return the true label of each row} */
    public List<?> labels() {
        return rows.labels();
    }

    /** {@return the predicted label of each row} */
    public List<?> predictions() {
        return rows.predicted();
    }

    /** {@return the weight of each row} */
    public double[] weights() {
        return rows.weights().clone();
    }

    /**
     * {@return a class's score on each row, if it has any}
     *
     * @param label the class
     */
    public Optional<double[]> scores(Object label) {
        return Optional.ofNullable(rows.scores().get(label)).map(double[]::clone);
    }

    /**
     * {@return a class's probability on each row, if it has any}
     *
     * @param label the class
     */
    public Optional<double[]> probabilities(Object label) {
        return Optional.ofNullable(rows.probabilities().get(label)).map(double[]::clone);
    }

    /** {@return the number of rows} */
    public int rowCount() {
        return rows.weights().length;
    }

    /** {@return the number that were predicted rightly} */
    public int correct() {
        return (int) IntStream.range(0, rowCount())
                .filter(row -> rows.labels().get(row).equals(rows.predicted().get(row)))
                .count();
    }

    /** {@return the classes that are true of any row or were predicted for any, in their natural order} */
    public List<?> classes() {
        return confusion.classes();
    }

    /** {@return the confusion matrix} Entry (i, j) is the weight of the rows of the i-th of the {@link #classes} that were called the j-th. */
    public double[][] confusion() {
        List<Object> classes = confusion.classes();
        return classes.stream()
                .map(label -> classes.stream()
                        .mapToDouble(called -> confusion.cell(label, called))
                        .toArray())
                .toArray(double[][]::new);
    }

    /**
     * {@return the weight of the rows of one class that were called another, or the same}
     *
     * @param label the true class
     * @param prediction the predicted class
     */
    public double confusion(Object label, Object prediction) {
        return confusion.cell(label, prediction);
    }

    /**
     * {@return the weight of the rows of a class}
     *
     * @param label the class
     */
    public double support(Object label) {
        return confusion.actual(label);
    }

    /** {@return the share that were predicted rightly, from 0 to 1} */
    public double accuracy() {
        return weightedAccuracy(ClassWeights.none());
    }

    /** {@return the mean recall of the classes that the rows have} Always guessing one of {@code k} classes scores {@code 1/k}. */
    public double balancedAccuracy() {
        return recall().orElseThrow();
    }

    /** Returns the accuracy when each row also counts by the weight of its class. */
    double weightedAccuracy(ClassWeights weights) {
        double right = 0;
        double all = 0;
        for (Map.Entry<Object, Double> each :
                weights.forTotals(confusion.actual()).entrySet()) {
            right += each.getValue() * confusion.cell(each.getKey(), each.getKey());
            all += each.getValue() * support(each.getKey());
        }
        return right / all;
    }

    /**
     * {@return the share of the rows called a class that are of it}
     *
     * @param label the class
     */
    public OptionalDouble precision(Object label) {
        return ratio(confusion.cell(label, label), confusion.predicted(label));
    }

    /** {@return the mean precision of the classes} */
    public OptionalDouble precision() {
        return mean(this::precision);
    }

    /**
     * {@return the share of a class's rows that were found}
     *
     * @param label the class
     */
    public OptionalDouble recall(Object label) {
        return ratio(confusion.cell(label, label), support(label));
    }

    /** {@return the mean recall of the classes} */
    public OptionalDouble recall() {
        return mean(this::recall);
    }

    /**
     * {@return the harmonic mean of a class's precision and recall} It is 0 if the class is true or predicted, but never both.
     *
     * @param label the class
     */
    public OptionalDouble f1(Object label) {
        return ratio(2 * confusion.cell(label, label), support(label) + confusion.predicted(label));
    }

    /** {@return the mean F1 of the classes} */
    public OptionalDouble f1() {
        return mean(this::f1);
    }

    /**
     * {@return the area under a class's ROC curve} That is the chance that one of its rows scores higher than another row, with a tie
     * counting half.
     *
     * @param label the class
     */
    public OptionalDouble auc(Object label) {
        return byFold(label, ThresholdCurve::auc, () -> curve(label));
    }

    /** {@return the mean AUC of the classes, each against the rest} */
    public OptionalDouble auc() {
        return mean(this::auc);
    }

    /**
     * {@return a class's precision, averaged over the thresholds by the recall that each one adds}
     *
     * @param label the class
     */
    public OptionalDouble averagePrecision(Object label) {
        return byFold(label, ThresholdCurve::averagePrecision, () -> ranking(label));
    }

    /** {@return the mean of the classes' average precisions} */
    public OptionalDouble averagePrecision() {
        return mean(this::averagePrecision);
    }

    /**
     * {@return the mean of minus the logarithm of the probability of each row's label} A probability below 2⁻⁵² counts as that.
     * A row is left out if the model that scored it has no probability for its class.
     */
    public OptionalDouble logLoss() {
        DoubleStream.Builder losses = DoubleStream.builder();
        DoubleStream.Builder counted = DoubleStream.builder();
        for (ClassificationScore part : folds.isEmpty() || rows.probabilities().isEmpty() ? List.of(this) : folds) {
            for (int row = 0; row < part.rowCount(); row++) {
                double[] own = part.rows.probabilities().get(part.rows.labels().get(row));
                if (own != null) {
                    counted.add(part.rows.weights()[row]);
                    losses.add(-part.rows.weights()[row] * Math.log(Math.max(own[row], LEAST_PROBABILITY)));
                }
            }
        }
        return ratio(losses.build().sum() + 0.0, counted.build().sum());
    }

    /**
     * {@return how a class's score fares at every threshold, if it has scores and some rows are of it and some not}
     *
     * @param label the class
     */
    public Optional<ThresholdCurve> curve(Object label) {
        return ranking(label).filter(curve -> curve.negatives() > 0);
    }

    private OptionalDouble byFold(
            Object label, ToDoubleFunction<ThresholdCurve> measure, Supplier<Optional<ThresholdCurve>> together) {
        OptionalDouble mean = folds.stream()
                .flatMap(fold -> fold.curve(label).stream())
                .mapToDouble(measure)
                .average();
        return mean.isPresent()
                ? mean
                : together.get().stream().mapToDouble(measure).findAny();
    }

    private Optional<ThresholdCurve> ranking(Object label) {
        return Optional.ofNullable(rows.scores().get(label))
                .filter(scores -> support(label) > 0)
                .map(scores -> new ThresholdCurve(
                        scores, row -> label.equals(rows.labels().get(row)), rows.weights()));
    }

    /**
     * {@return the threshold on a class's score at which a metric is best on these rows} It is empty unless the rows are of two
     * classes, there are scores, and the metric can be worked out from the confusion matrix.
     *
     * @param positive the class that is predicted at or above the threshold
     * @param metric what to make best
     */
    public OptionalDouble bestThreshold(Object positive, Metric<ClassificationScore> metric) {
        Optional<ThresholdCurve> curve = curve(positive);
        Object negative = otherThan(positive).orElse(null);
        if (negative == null || curve.isEmpty()) {
            return OptionalDouble.empty();
        }
        List<Object> labels = List.of(positive, positive, negative, negative);
        List<Object> called = List.of(positive, negative, positive, negative);
        return curve.get()
                .best(cells -> metric.loss(
                        new ClassificationScore(new ClassPredictions(labels, called, cells, Map.of(), Map.of()))));
    }

    /**
     * {@return the score that the same rows would have under a threshold} It is empty unless there are two classes, with scores.
     *
     * @param positive the class that is predicted where its score is at least the threshold
     * @param threshold the threshold
     */
    public Optional<ClassificationScore> atThreshold(Object positive, double threshold) {
        Require.finite("The threshold", threshold);
        return otherThan(positive)
                .flatMap(negative -> scores(positive)
                        .map(scores -> new ClassificationScore(
                                new ClassPredictions(
                                        rows.labels(),
                                        DoubleStream.of(scores)
                                                .mapToObj(score -> score >= threshold ? positive : negative)
                                                .toList(),
                                        rows.weights(),
                                        rows.scores(),
                                        rows.probabilities()),
                                folds,
                                order)));
    }

    /** Returns the other class, if there is just one. */
    private Optional<Object> otherThan(Object label) {
        List<Object> others = Stream.concat(confusion.actual().keySet().stream(), rows.scores().keySet().stream())
                .distinct()
                .filter(other -> !other.equals(label))
                .toList();
        return others.size() == 1 ? Optional.of(others.get(0)) : Optional.empty();
    }

    /**
     * {@return the rows in bins of equal width by their probability of a class} Empty bins are left out, and there are none if the
     * class has no probabilities.
     *
     * @param label the class
     * @param bins from 1 to 1000
     */
    public List<CalibrationBin> calibration(Object label, int bins) {
        double[][] sums = new double[(int) Require.between("The number of bins", bins, 1, 1000)][3];
        double[] probabilities = rows.probabilities().getOrDefault(label, new double[0]);
        for (int row = 0; row < probabilities.length; row++) {
            double[] bin = sums[Math.max(0, (int) Math.ceil(probabilities[row] * bins) - 1)];
            double weight = rows.weights()[row];
            bin[0] += weight * probabilities[row];
            bin[1] += label.equals(rows.labels().get(row)) ? weight : 0;
            bin[2] += weight;
        }
        return Stream.of(sums)
                .filter(bin -> bin[2] > 0)
                .map(bin -> new CalibrationBin(bin[0] / bin[2], bin[1] / bin[2], bin[2]))
                .toList();
    }

    private OptionalDouble mean(Function<Object, OptionalDouble> measure) {
        return confusion.classes().stream()
                .flatMapToDouble(label -> measure.apply(label).stream())
                .average();
    }

    private static OptionalDouble ratio(double part, double whole) {
        return whole > 0 ? OptionalDouble.of(part / whole) : OptionalDouble.empty();
    }

    @Override
    public String toString() {
        boolean weighted = DoubleStream.of(rows.weights()).anyMatch(weight -> weight != 1);
        return Numbers.count(correct()) + " of " + Numbers.count(rowCount()) + " right ("
                + Numbers.rounded(100 * accuracy(), 4) + (weighted ? "% by weight)" : "%)");
    }
}
