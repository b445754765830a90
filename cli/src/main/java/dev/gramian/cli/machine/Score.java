package dev.gramian.cli.machine;

import dev.gramian.cli.input.Label;
import dev.gramian.cli.output.Json;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.hypernet.rules.HypernetClassifier;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.gp.GaussianProcessModel;
import dev.gramian.machines.svm.CalibratedSvmModel;
import dev.gramian.machines.svm.OneClassSvmModel;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.RegressionScore;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A score in words and as JSON. */
public record Score(String text, Map<String, Object> json) {
    private static final double NORMAL_95 = 1.959963984540054;

    static Score of(Object score) {
        if (score instanceof ClassificationScore classes) {
            return new Score(
                    score.toString(),
                    Json.object(
                            "rows", classes.rowCount(), "correct", classes.correct(), "accuracy", classes.accuracy()));
        }
        RegressionScore numbers = (RegressionScore) score;
        return new Score(
                score.toString(), Json.object("rows", numbers.rowCount(), "rmse", numbers.rmse(), "r2", numbers.r2()));
    }

    /** Returns the half-width of a normal 95% interval. */
    public static double band(double variance) {
        return NORMAL_95 * Math.sqrt(variance);
    }

    static <T> Score ofClasses(Classifier<T, Label> model, List<T> rows, List<Label> labels, Execution execution) {
        double[][] scores = model.scoresAll(rows, execution);
        Score score = of(ClassificationScore.of(
                labels, Stream.of(scores).map(model::classOf).toList()));
        int[] codes = labels.stream()
                .mapToInt(label -> Collections.binarySearch(model.classes(), label))
                .toArray();
        long unseen = IntStream.of(codes).filter(code -> code < 0).count();
        // The shares of a vote are often exactly 0, so their log loss would say nothing.
        if (model instanceof CalibratedSvmModel || model instanceof HypernetClassifier) {
            OptionalDouble loss = IntStream.range(0, codes.length)
                    .filter(i -> codes[i] >= 0)
                    .mapToDouble(i -> -Math.log(Math.max(scores[i][codes[i]], Double.MIN_NORMAL)))
                    .average();
            score = score.and(
                    "logLoss", loss, loss.isPresent() ? "log loss " + Numbers.rounded(loss.getAsDouble(), 3) : "");
        }
        return score.and(
                "rowsOfUnseenClasses",
                unseen,
                unseen == 0 ? "" : Numbers.count(unseen, "row") + " of classes that training never saw");
    }

    static <T> Score ofNumbers(Regressor<T> model, List<T> rows, double[] targets, Execution execution) {
        double[] predictions = model.predictAll(rows, execution);
        Score score = of(RegressionScore.of(targets, predictions));
        if (!(model instanceof GaussianProcessModel<T> process)) {
            return score;
        }
        double[] variances = process.varianceAll(rows, execution);
        double covered = IntStream.range(0, targets.length)
                        .filter(i -> Math.abs(targets[i] - predictions[i]) <= band(variances[i] + process.noise()))
                        .count()
                / (double) targets.length;
        return score.and("coverage", covered, "the 95% bands cover " + Numbers.rounded(100 * covered, 3) + "%");
    }

    static <T> Score ofOutliers(OneClassSvmModel<T> model, List<T> rows, Execution execution) {
        long outliers = DoubleStream.of(model.scoreAll(rows, execution))
                .filter(score -> score < model.threshold())
                .count();
        return new Score(
                Numbers.count(outliers, "outlier") + " in " + Numbers.count(rows.size(), "row"),
                Json.object("rows", rows.size(), "outliers", outliers));
    }

    private Score and(String key, Object value, String words) {
        json.put(key, value);
        return words.isEmpty() ? this : new Score(text + "; " + words, json);
    }
}
