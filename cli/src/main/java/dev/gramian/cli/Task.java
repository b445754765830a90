package dev.gramian.cli;

import dev.gramian.core.execution.Execution;
import dev.gramian.io.Column;
import dev.gramian.machines.Model;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.CrossValidation;
import dev.gramian.machines.validation.HeldOut;
import dev.gramian.machines.validation.RegressionScore;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** A machine together with its kind of target: classes or numbers. */
interface Task {
    /** A score in words and as JSON. */
    record Score(String text, Map<String, Object> json) {}

    /** A model, and a way to score it on prepared rows against a column of labels. */
    record Fitted(Model model, BiFunction<List<double[]>, Column, Score> scorer) {}

    /** Fits the scaling and the kernel's default lengths to some raw rows. */
    @FunctionalInterface
    interface Preparer {
        PreparedKernel prepare(List<? extends double[]> raw, List<?> classes);
    }

    /** Returns the class of each training row, or none if the target is a number. */
    List<?> classes();

    MachineOptions.Machine machine();

    /** Returns a few words on the target. */
    String describe();

    /** Says whether the rows allow cross-validation in the default number of folds. */
    boolean allowsFolds();

    Fitted fit(PreparedKernel prepared, Execution execution);

    HeldOut<?, ?> crossValidate(CrossValidation folds, Preparer preparer, List<double[]> raw, Execution execution);

    static Score score(Object score) {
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
