package dev.gramian.machines.pipeline;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.engine.Inputs;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.RegressionLearner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/**
 * Joins a preparation to a learner. Each fit prepares its own training rows, so that cross-validation leaks nothing
 * from a held-out fold.
 */
public final class Pipeline {
    private Pipeline() {}

    /**
     * {@return a learner of classes from raw rows}
     *
     * @param <S> the type of the raw rows
     * @param <T> the type of the prepared rows
     * @param preparation fitted first
     * @param learner fitted to the prepared rows
     */
    public static <S, T> ClassificationLearner<S> classification(
            Preparation<S, T> preparation, ClassificationLearner<T> learner) {
        return new ClassificationLearner<>() {
            @Override
            public <L extends Comparable<? super L>> Classifier<S, L> fit(
                    List<? extends S> rows, List<L> labels, Execution execution) {
                Function<S, T> prepare = preparation.fit(Collections.unmodifiableList(rows));
                return PipelineClassifier.of(prepare, learner.fit(prepareAll(prepare, rows), labels, execution));
            }
        };
    }

    /**
     * {@return a learner of numbers from raw rows}
     *
     * @param <S> the type of the raw rows
     * @param <T> the type of the prepared rows
     * @param preparation fitted first
     * @param learner fitted to the prepared rows
     */
    public static <S, T> RegressionLearner<S> regression(Preparation<S, T> preparation, RegressionLearner<T> learner) {
        return (rows, targets, execution) -> {
            Function<S, T> prepare = preparation.fit(Collections.unmodifiableList(rows));
            return PipelineRegressor.of(prepare, learner.fit(prepareAll(prepare, rows), targets, execution));
        };
    }

    static <S, T> List<T> prepareAll(Function<S, T> prepare, List<? extends S> rows) {
        List<T> prepared = new ArrayList<>(rows.size());
        for (S row : rows) {
            prepared.add(Inputs.located("Row", prepared.size(), row, prepare));
        }
        return prepared;
    }
}
