package dev.gramian.machines.validation;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.RowErrors;
import dev.gramian.core.internal.runtime.Subset;
import dev.gramian.machines.ClassWeights;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.pipeline.ClassificationPipeline;
import dev.gramian.machines.pipeline.Preparation;
import dev.gramian.machines.pipeline.RegressionPipeline;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A cross-validated search over kernels and a machine's settings. Instances are immutable.
 *
 * <p>Each fold fits its own preparation and makes its own kernels. Its distances or inner products are computed once,
 * and serve all the neighbouring kernels in the list that differ only in a length or a scale, under every setting. That
 * needs {@code 8n²} bytes; beyond a third of the memory budget, each candidate computes its own.
 *
 * @param <R> the type of the raw rows
 * @param <T> the type of the prepared rows
 * @param <K> the class of the kernels
 */
public final class GridSearch<R, T, K extends ConditionalKernel<T>> {
    private final Preparation<R, T> preparation;
    private final BiFunction<List<T>, List<?>, List<K>> kernels;
    private final CrossValidation validation;

    private GridSearch(
            Preparation<R, T> preparation, BiFunction<List<T>, List<?>, List<K>> kernels, CrossValidation validation) {
        this.preparation = preparation;
        this.kernels = kernels;
        this.validation = validation;
    }

    /**
     * {@return a search over given kernels, on rows as they are, in 5 folds with a seed of 0}
     *
     * @param <T> the type of the inputs
     * @param <K> the class of the kernels
     * @param kernels at least one
     */
    public static <T, K extends ConditionalKernel<T>> GridSearch<T, T, K> of(List<K> kernels) {
        List<K> copy = List.copyOf(kernels);
        return of(rows -> Function.identity(), (rows, labels) -> copy);
    }

    /**
     * {@return a search over kernels that depend on the data, in 5 folds with a seed of 0}
     *
     * @param <R> the type of the raw rows
     * @param <T> the type of the prepared rows
     * @param <K> the class of the kernels
     * @param preparation fitted to each fold's training rows
     * @param kernels makes the same number of kernels, such as multiples of the median distance, from any prepared
     *     training rows and their labels, which are none in regression
     */
    public static <R, T, K extends ConditionalKernel<T>> GridSearch<R, T, K> of(
            Preparation<R, T> preparation, BiFunction<List<T>, List<?>, List<K>> kernels) {
        return new GridSearch<>(preparation, kernels, CrossValidation.of(5));
    }

    /**
     * {@return this search with other folds}
     *
     * @param validation the folds, which all the candidates share
     */
    public GridSearch<R, T, K> withValidation(CrossValidation validation) {
        return new GridSearch<>(preparation, kernels, Objects.requireNonNull(validation, "validation"));
    }

    /**
     * {@return every candidate's score, computed with the default execution}
     *
     * @param <P> the type of the machine's settings
     * @param <L> the type of the labels
     * @param settings at least one, such as costs
     * @param machine makes a learner from a kernel and a setting
     * @param rows the raw inputs
     * @param labels one for each row
     */
    public <P, L extends Comparable<? super L>>
            Selection<ClassificationLearner<R>, P, ClassificationScore> selectClassifier(
                    List<P> settings,
                    BiFunction<K, P, ClassificationLearner<T>> machine,
                    List<? extends R> rows,
                    List<L> labels) {
        return selectClassifier(settings, machine, rows, labels, Execution.defaults());
    }

    /**
     * {@return every candidate's score, and the most accurate} If the learners all have the same class weights, the accuracy is weighted by them.
     *
     * @param <P> the type of the machine's settings
     * @param <L> the type of the labels
     * @param settings at least one, such as costs
     * @param machine makes a learner from a kernel and a setting
     * @param rows the raw inputs
     * @param labels one for each row
     * @param execution how to run
     * @throws InvalidInputException if there are no candidates, or a fold can't be fitted
     */
    public <P, L extends Comparable<? super L>>
            Selection<ClassificationLearner<R>, P, ClassificationScore> selectClassifier(
                    List<P> settings,
                    BiFunction<K, P, ClassificationLearner<T>> machine,
                    List<? extends R> rows,
                    List<L> labels,
                    Execution execution) {
        return select(settings, machine, Dataset.of(rows, labels), Metric::accuracy, execution);
    }

    /**
     * {@return every candidate's score, and the best by a metric, computed with the default execution}
     *
     * @param <P> the type of the machine's settings
     * @param <L> the type of the labels
     * @param settings at least one, such as costs
     * @param machine makes a learner from a kernel and a setting
     * @param data the raw rows
     * @param metric measured on all of a candidate's held-out predictions together
     */
    public <P, L extends Comparable<? super L>>
            Selection<ClassificationLearner<R>, P, ClassificationScore> selectClassifier(
                    List<P> settings,
                    BiFunction<K, P, ClassificationLearner<T>> machine,
                    Dataset.Labeled<? extends R, L> data,
                    Metric<ClassificationScore> metric) {
        return selectClassifier(settings, machine, data, metric, Execution.defaults());
    }

    /**
     * {@return every candidate's score, and the best by a metric}
     *
     * @param <P> the type of the machine's settings
     * @param <L> the type of the labels
     * @param settings at least one, such as costs
     * @param machine makes a learner from a kernel and a setting
     * @param data the raw rows
     * @param metric measured on all of a candidate's held-out predictions together
     * @param execution how to run
     * @throws InvalidInputException if there are no candidates, a fold can't be fitted, or the metric is undefined for them all
     */
    public <P, L extends Comparable<? super L>>
            Selection<ClassificationLearner<R>, P, ClassificationScore> selectClassifier(
                    List<P> settings,
                    BiFunction<K, P, ClassificationLearner<T>> machine,
                    Dataset.Labeled<? extends R, L> data,
                    Metric<ClassificationScore> metric,
                    Execution execution) {
        return select(settings, machine, data, weights -> metric, execution);
    }

    /** Takes the metric for the class weights that all the learners have, which are none if they differ. */
    private <P, L extends Comparable<? super L>> Selection<ClassificationLearner<R>, P, ClassificationScore> select(
            List<P> settings,
            BiFunction<K, P, ClassificationLearner<T>> machine,
            Dataset.Labeled<? extends R, L> data,
            Function<ClassWeights, Metric<ClassificationScore>> metric,
            Execution execution) {
        Set<ClassWeights> seen = new HashSet<>();
        List<Trial<P, ClassificationScore>> trials = run(
                new Task.Classes<T, L>(data),
                settings,
                machine.andThen(learner -> {
                    seen.add(learner.classWeights());
                    return learner;
                }),
                data,
                execution);
        ClassWeights weights = seen.size() == 1 ? seen.iterator().next() : ClassWeights.none();
        return new Selection<>(trials, metric.apply(weights), best -> classifier(machine, best, weights));
    }

    private <P> ClassificationLearner<R> classifier(
            BiFunction<K, P, ClassificationLearner<T>> machine, Trial<P, ?> best, ClassWeights weights) {
        return ClassificationPipeline.of(preparation, new ClassificationLearner<T>() {
            @Override
            public <L extends Comparable<? super L>> Classifier<T, L> fit(
                    List<? extends T> rows, List<L> labels, Execution execution) {
                return fit(Dataset.of(rows, labels), execution);
            }

            @Override
            public <L extends Comparable<? super L>> Classifier<T, L> fit(
                    Dataset.Labeled<? extends T, L> data, Execution execution) {
                return machine.apply(kernelsFor(data).get(best.kernelIndex()), best.setting())
                        .fit(data, execution);
            }

            @Override
            public ClassWeights classWeights() {
                return weights;
            }
        });
    }

    /**
     * {@return every candidate's error, computed with the default execution}
     *
     * @param <P> the type of the machine's settings
     * @param settings at least one, such as penalties
     * @param machine makes a learner from a kernel and a setting
     * @param rows the raw inputs
     * @param targets one for each row
     */
    public <P> Selection<RegressionLearner<R>, P, RegressionScore> selectRegressor(
            List<P> settings,
            BiFunction<K, P, RegressionLearner<T>> machine,
            List<? extends R> rows,
            double[] targets) {
        return selectRegressor(settings, machine, rows, targets, Execution.defaults());
    }

    /**
     * {@return every candidate's error, and the best}
     *
     * @param <P> the type of the machine's settings
     * @param settings at least one, such as penalties
     * @param machine makes a learner from a kernel and a setting
     * @param rows the raw inputs
     * @param targets one for each row
     * @param execution how to run
     * @throws InvalidInputException if there are no candidates, or a fold can't be fitted
     */
    public <P> Selection<RegressionLearner<R>, P, RegressionScore> selectRegressor(
            List<P> settings,
            BiFunction<K, P, RegressionLearner<T>> machine,
            List<? extends R> rows,
            double[] targets,
            Execution execution) {
        return selectRegressor(settings, machine, Dataset.of(rows, targets), Metric.rmse(), execution);
    }

    /**
     * {@return every candidate's score, and the best by a metric, computed with the default execution}
     *
     * @param <P> the type of the machine's settings
     * @param settings at least one, such as penalties
     * @param machine makes a learner from a kernel and a setting
     * @param data the raw rows
     * @param metric measured on all of a candidate's held-out predictions together
     */
    public <P> Selection<RegressionLearner<R>, P, RegressionScore> selectRegressor(
            List<P> settings,
            BiFunction<K, P, RegressionLearner<T>> machine,
            Dataset.Numeric<? extends R> data,
            Metric<RegressionScore> metric) {
        return selectRegressor(settings, machine, data, metric, Execution.defaults());
    }

    /**
     * {@return every candidate's score, and the best by a metric}
     *
     * @param <P> the type of the machine's settings
     * @param settings at least one, such as penalties
     * @param machine makes a learner from a kernel and a setting
     * @param data the raw rows
     * @param metric measured on all of a candidate's held-out predictions together
     * @param execution how to run
     * @throws InvalidInputException if there are no candidates, a fold can't be fitted, or the metric is undefined for them all
     */
    public <P> Selection<RegressionLearner<R>, P, RegressionScore> selectRegressor(
            List<P> settings,
            BiFunction<K, P, RegressionLearner<T>> machine,
            Dataset.Numeric<? extends R> data,
            Metric<RegressionScore> metric,
            Execution execution) {
        List<Trial<P, RegressionScore>> trials = run(new Task.Quantities<T>(data), settings, machine, data, execution);
        return new Selection<>(trials, metric, best -> regressor(machine, best));
    }

    private <P> RegressionLearner<R> regressor(BiFunction<K, P, RegressionLearner<T>> machine, Trial<P, ?> best) {
        return RegressionPipeline.of(preparation, new RegressionLearner<T>() {
            @Override
            public Regressor<T> fit(List<? extends T> rows, double[] targets, Execution execution) {
                return fit(Dataset.of(rows, targets), execution);
            }

            @Override
            public Regressor<T> fit(Dataset.Numeric<? extends T> data, Execution execution) {
                return machine.apply(kernelsFor(data).get(best.kernelIndex()), best.setting())
                        .fit(data, execution);
            }
        });
    }

    private List<K> kernelsFor(Dataset<? extends T> training) {
        Dataset<? extends T> repeated = training.withRepeatedRows();
        List<K> candidates = kernels.apply(
                Subset.frozen(repeated.rows()),
                repeated instanceof Dataset.Labeled<?, ?> labeled ? labeled.labels() : List.of());
        Require.atLeast("The number of kernels", candidates.size(), 1);
        return candidates;
    }

    private <A, P, V, S> List<Trial<P, S>> run(
            Task<A, T, V, S> task,
            List<P> settings,
            BiFunction<K, P, A> machine,
            Dataset<? extends R> data,
            Execution execution) {
        int each = Require.atLeast("The number of settings", settings.size(), 1);
        Function<Split, FoldRunner.Candidates<A, T>> plan = split -> {
            Function<R, T> prepare = preparation.fitTo(data.select(split.training()));
            List<T> all = IntStream.range(0, data.rowCount())
                    .mapToObj(i -> RowErrors.<R, T>located("Row", i, data.rows().get(i), prepare))
                    .toList();
            List<K> candidates = kernelsFor(data.withRows(all).select(split.training()));
            SharedGram<T> shared = new SharedGram<>(all, ProgressMeter.silence(execution));
            return new FoldRunner.Candidates<>(
                    all,
                    candidates.size() * each,
                    c -> machine.apply(shared.share(candidates.get(c / each)), settings.get(c % each)),
                    each);
        };
        List<HeldOut<V, S>> results = FoldRunner.run(task, validation.splits(data), plan, "Searching", execution);
        return IntStream.range(0, results.size())
                .mapToObj(c -> new Trial<>(c / each, settings.get(c % each), results.get(c)))
                .toList();
    }
}
