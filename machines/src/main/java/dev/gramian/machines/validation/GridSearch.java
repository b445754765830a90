package dev.gramian.machines.validation;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.RowErrors;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.internal.Folds;
import dev.gramian.machines.internal.smo.WarmStart;
import dev.gramian.machines.pipeline.PipelineClassifier;
import dev.gramian.machines.pipeline.PipelineRegressor;
import dev.gramian.machines.pipeline.Preparation;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
     * {@return every candidate's accuracy, computed with the default execution}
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
     * {@return every candidate's accuracy, and the best}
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
        List<Trial<P, ClassificationScore>> trials = run(
                Task.<T, L>ofLabels(rows.size(), labels, execution),
                settings,
                machine,
                rows,
                new ArrayList<>(labels),
                execution);
        return new Selection<>(trials, score -> -score.accuracy(), best -> new ClassificationLearner<R>() {
            @Override
            public <M extends Comparable<? super M>> Classifier<R, M> fit(
                    List<? extends R> raw, List<M> classes, Execution how) {
                Function<R, T> prepare = preparation.fit(Collections.unmodifiableList(raw));
                List<T> prepared = raw.stream().map(prepare).toList();
                K kernel = kernels.apply(prepared, classes).get(best.kernelIndex());
                return PipelineClassifier.of(
                        prepare, machine.apply(kernel, best.setting()).fit(prepared, classes, how));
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
        List<Trial<P, RegressionScore>> trials =
                run(Task.<T>ofTargets(rows.size(), targets, execution), settings, machine, rows, List.of(), execution);
        return new Selection<>(trials, RegressionScore::rmse, best -> (raw, values, how) -> {
            Function<R, T> prepare = preparation.fit(Collections.unmodifiableList(raw));
            List<T> prepared = raw.stream().map(prepare).toList();
            K kernel = kernels.apply(prepared, List.of()).get(best.kernelIndex());
            return PipelineRegressor.of(
                    prepare, machine.apply(kernel, best.setting()).fit(prepared, values, how));
        });
    }

    private <A, P, V, S> List<Trial<P, S>> run(
            Task<A, T, V, S> task,
            List<P> settings,
            BiFunction<K, P, A> machine,
            List<? extends R> rows,
            List<?> labels,
            Execution execution) {
        Require.atLeast("The number of settings", settings.size(), 1);
        List<R> raw = new ArrayList<>(rows);
        Folds folds = validation.deal(task.strata(), raw.size());
        List<List<V>> predictions = new ArrayList<>();
        BitSet unconverged = new BitSet();
        Map<Integer, WarmStart> byKernel = new HashMap<>();
        ProgressMeter meter = new ProgressMeter(execution, "Searching", 100L * folds.count());
        for (int f = 0; f < folds.count(); f++) {
            int[] training = folds.training(f);
            int[] held = folds.held(f);
            Function<R, T> prepare = preparation.fit(Folds.pick(raw, training));
            List<T> all = IntStream.range(0, raw.size())
                    .mapToObj(i -> RowErrors.located("Row", i, raw.get(i), prepare))
                    .toList();
            List<K> candidates =
                    kernels.apply(Folds.pick(all, training), labels.isEmpty() ? labels : Folds.pick(labels, training));
            int count = Require.atLeast("The number of kernels", candidates.size(), 1) * settings.size();
            while (f == 0 && predictions.size() < count) {
                predictions.add(new ArrayList<>(Collections.nCopies(raw.size(), null)));
            }
            Require.that(
                    count == predictions.size(), "The number of kernels in each fold", "the same", candidates.size());
            SharedGram<T> shared = new SharedGram<>(all, ProgressMeter.silence(execution));
            WarmStart start = new WarmStart();
            for (int c = 0; c < count; c++) {
                // A kernel's first setting starts from the last fold, and each later one from the setting before.
                if (c % settings.size() == 0) {
                    start = byKernel.computeIfAbsent(c, first -> new WarmStart());
                } else if (c % settings.size() == 1) {
                    start = start.branch();
                }
                A learner = machine.apply(
                        shared.share(candidates.get(c / settings.size())), settings.get(c % settings.size()));
                Evidence evidence = task.run(learner, all, training, held, start, predictions.get(c));
                unconverged.set(c, unconverged.get(c) || !evidence.converged());
                meter.advanceTo(100L * f + 100L * (c + 1) / count);
            }
        }
        return IntStream.range(0, predictions.size())
                .mapToObj(c -> new Trial<>(
                        c / settings.size(),
                        settings.get(c % settings.size()),
                        task.score().apply(predictions.get(c)),
                        !unconverged.get(c)))
                .toList();
    }
}
