package dev.gramian.cli.machine;

import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.Label;
import dev.gramian.cli.output.Json;
import dev.gramian.core.execution.Execution;
import dev.gramian.hypernet.rules.HypernetClassifier;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.ProbabilisticRegressor;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.svm.CalibratedSvmModel;
import dev.gramian.machines.svm.OneClassSvmModel;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.Metrics;
import dev.gramian.machines.validation.RegressionScore;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A score in words and as JSON. */
public record Score(String text, Map<String, Object> json) {

    static Score of(Object score) {
        if (score instanceof ClassificationScore classes) {
            return new Score(
                    score.toString(),
                    Json.object("rows", classes.rowCount())
                            .with("correct", classes.correct())
                            .with("accuracy", classes.accuracy()));
        }
        RegressionScore numbers = (RegressionScore) score;
        return new Score(
                score.toString(),
                Json.object("rows", numbers.rowCount())
                        .with("rmse", numbers.rmse())
                        .with("r2", numbers.r2()));
    }

    static <T> Score ofClasses(Classifier<T, Label> model, List<T> rows, List<Label> labels, Execution execution) {
        double[][] scores = model.scoresAll(rows, execution);
        Score score = of(ClassificationScore.of(
                labels,
                Stream.of(scores)
                        .map(row -> Classifier.best(model.classes(), row))
                        .toList()));
        long unseen = labels.stream()
                .filter(label -> Collections.binarySearch(model.classes(), label) < 0)
                .count();
        // The shares of a vote are often exactly 0, so their log loss would say nothing.
        if (model instanceof CalibratedSvmModel || model instanceof HypernetClassifier) {
            OptionalDouble loss = Metrics.logLoss(labels, model.classes(), scores);
            score = score.and(
                    "logLoss", loss, loss.isPresent() ? "log loss " + Wording.rounded(loss.getAsDouble(), 3) : "");
        }
        return score.and(
                "rowsOfUnseenClasses",
                unseen,
                unseen == 0 ? "" : Wording.count(unseen, "row") + " of classes that training never saw");
    }

    static <T> Score ofNumbers(Regressor<T> model, List<T> rows, double[] targets, Execution execution) {
        Score score = of(RegressionScore.of(targets, model.predictAll(rows, execution)));
        if (!(model instanceof ProbabilisticRegressor<T> uncertain)) {
            return score;
        }
        double covered = Metrics.coverage(uncertain, rows, targets, execution);
        return score.and("coverage", covered, "the 95% bands cover " + Wording.rounded(100 * covered, 3) + "%");
    }

    static <T> Score ofOutliers(OneClassSvmModel<T> model, List<T> rows, Execution execution) {
        long outliers = DoubleStream.of(model.scoreAll(rows, execution))
                .filter(score -> score < model.threshold())
                .count();
        return new Score(
                Wording.count(outliers, "outlier") + " in " + Wording.count(rows.size(), "row"),
                Json.object("rows", rows.size()).with("outliers", outliers));
    }

    private Score and(String key, Object value, String words) {
        json.put(key, value);
        return words.isEmpty() ? this : new Score(text + "; " + words, json);
    }
}
