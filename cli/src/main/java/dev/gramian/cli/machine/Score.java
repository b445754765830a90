package dev.gramian.cli.machine;

import dev.gramian.cli.console.Wording;
import dev.gramian.cli.output.Json;
import dev.gramian.core.execution.Execution;
import dev.gramian.machines.svm.OneClassSvmModel;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.RegressionScore;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** A score in words and as JSON. */
public record Score(String text, Json.Fields json) {
    /** The confusion matrix of more classes than this would be too large to read or to hold. */
    private static final int MOST_CONFUSED = 1000;

    /** Returns the headline of a classifier's or a regressor's score. */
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

    /** Adds the confusion matrix and each class's measures to the JSON. They are worked out only if it is printed. */
    Score withClasses(ClassificationScore score) {
        List<?> classes = score.classes();
        json.with(
                        "confusion",
                        Json.later(() -> classes.size() > MOST_CONFUSED
                                ? Optional.empty()
                                : Stream.of(score.confusion())
                                        .map(row -> DoubleStream.of(row).mapToObj(Score::count))))
                .with("classes", Json.later(() -> {
                    Json.Fields each = Json.object();
                    classes.forEach(label -> each.put(
                            label.toString(),
                            Json.object("precision", score.precision(label))
                                    .with("recall", score.recall(label))
                                    .with("f1", score.f1(label))
                                    .with("support", count(score.support(label)))));
                    return each;
                }));
        return this;
    }

    private static Object count(double weight) {
        return weight == (int) weight ? (Object) (int) weight : (Object) weight;
    }

    public static <T> Score ofOutliers(OneClassSvmModel<T> model, List<T> rows, Execution execution) {
        long outliers = DoubleStream.of(model.scoreAll(rows, execution))
                .filter(score -> score < model.threshold())
                .count();
        return new Score(
                Wording.count(outliers, "outlier") + " in " + Wording.count(rows.size(), "row"),
                Json.object("rows", rows.size()).with("outliers", outliers));
    }

    Score and(String key, Object value, String words) {
        json.put(key, value);
        return words.isEmpty() ? this : new Score(text + "; " + words, json);
    }
}
