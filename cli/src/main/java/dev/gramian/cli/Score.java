package dev.gramian.cli;

import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.RegressionScore;
import java.util.Map;

/** A score in words and as JSON. */
record Score(String text, Map<String, Object> json) {
    static Score of(Object score) {
        if (score instanceof ClassificationScore classes) {
            return new Score(
                    score.toString(),
                    Json.object("rows", classes.rows(), "correct", classes.correct(), "accuracy", classes.accuracy()));
        }
        RegressionScore numbers = (RegressionScore) score;
        return new Score(
                score.toString(), Json.object("rows", numbers.rows(), "rmse", numbers.rmse(), "r2", numbers.r2()));
    }
}
