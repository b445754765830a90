package dev.gramian.machines.auto;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.internal.Labels;
import dev.gramian.machines.internal.MixedRows;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.Metric;
import dev.gramian.machines.validation.RegressionScore;
import dev.gramian.machines.variable.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A learner for tables that needs no settings. It scales the columns, learns how much each one counts, tries ridge and SVMs under those
 * metrics on held-out rows, and blends the best. Every kernel that it uses is proved.
 *
 * <p>A row may hold numbers, categories and missing values, as {@link Variable} describes. The rows' groups and times decide which are held
 * out, and only the ratios of their weights matter. Instances are immutable.
 */
public final class AutoLearner implements ClassificationLearner<double[]>, RegressionLearner<double[]> {
    private final List<Variable> variables;
    private final long seed;
    private final boolean findsIdentifiers;
    private final Optional<Metric<ClassificationScore>> classMetric;
    private final Optional<Metric<RegressionScore>> numberMetric;

    private AutoLearner(
            List<Variable> variables,
            long seed,
            boolean findsIdentifiers,
            Optional<Metric<ClassificationScore>> classMetric,
            Optional<Metric<RegressionScore>> numberMetric) {
        this.variables = variables;
        this.seed = seed;
        this.findsIdentifiers = findsIdentifiers;
        this.classMetric = classMetric;
        this.numberMetric = numberMetric;
    }

    /** {@return the learner for rows of numbers, which it calls {@code x0}, {@code x1} and so on} */
    public static AutoLearner of() {
        return new AutoLearner(List.of(), 0, true, Optional.empty(), Optional.empty());
    }

    /**
     * {@return the learner for rows of named numbers and categories}
     *
     * @param variables one for each value of a row
     * @throws InvalidInputException if there are none, or two have one name
     */
    public static AutoLearner of(List<Variable> variables) {
        Require.atLeast("The number of variables", variables.size(), 1);
        if (variables.stream().map(Variable::name).distinct().count() < variables.size()) {
            throw new InvalidInputException("Each variable needs a name of its own, but they are "
                    + Values.brief(
                            variables.stream().map(Variable::name).toList().toString()) + ".");
        }
        return new AutoLearner(List.copyOf(variables), 0, true, Optional.empty(), Optional.empty());
    }

    /**
     * {@return this learner with another seed for the rows that it holds out and samples}
     *
     * @param seed 0 by default
     */
    public AutoLearner withSeed(long seed) {
        return new AutoLearner(variables, seed, findsIdentifiers, classMetric, numberMetric);
    }

    /** {@return this learner, taking no column for an identifier} Use it if a true input counts up from row to row, as a dose may. */
    public AutoLearner withAllColumns() {
        return new AutoLearner(variables, seed, false, classMetric, numberMetric);
    }

    /**
     * {@return this learner with a metric for classes} On the held-out rows, the metric chooses between the blend and each machine alone,
     * and how far the decisions should favour the rare classes. By default the blend has the least log loss.
     *
     * @param metric such as {@link Metric#balancedAccuracy}
     */
    public AutoLearner withClassificationMetric(Metric<ClassificationScore> metric) {
        return new AutoLearner(variables, seed, findsIdentifiers, Optional.of(metric), numberMetric);
    }

    /**
     * {@return this learner with a metric for numbers} On the held-out rows, the metric chooses between the blend and each machine alone.
     * By default the blend has the least squared error.
     *
     * @param metric such as {@link Metric#mae}
     */
    public AutoLearner withRegressionMetric(Metric<RegressionScore> metric) {
        return new AutoLearner(variables, seed, findsIdentifiers, classMetric, Optional.of(metric));
    }

    @Override
    public <L extends Comparable<? super L>> AutoClassifier<L> fit(List<? extends double[]> rows, List<L> labels) {
        return fit(rows, labels, Execution.defaults());
    }

    @Override
    public <L extends Comparable<? super L>> AutoClassifier<L> fit(
            List<? extends double[]> rows, List<L> labels, Execution execution) {
        return fit(Dataset.of(rows, labels), execution);
    }

    @Override
    public <L extends Comparable<? super L>> AutoClassifier<L> fit(Dataset.Labeled<? extends double[], L> data) {
        return fit(data, Execution.defaults());
    }

    @Override
    public <L extends Comparable<? super L>> AutoClassifier<L> fit(
            Dataset.Labeled<? extends double[], L> data, Execution execution) {
        List<Variable> columns = MixedRows.orNumbers(variables, data.rows().get(0));
        Dataset.Labeled<double[], L> counted = data.withRows(Arrays.asList(MixedRows.checked(columns, data.rows())))
                .withoutZeroWeights();
        Labels<L> coded = new Labels<>(counted.rowCount(), counted.labels());
        Memory.require(
                4.0 * coded.classes().size() * counted.rowCount(),
                execution,
                "Learning " + Numbers.count(coded.classes().size(), "class"),
                "If the labels are quantities, use regression.");
        classMetric.ifPresent(metric -> requireDefined(metric, coded.classes()));
        ClassResponse response = new ClassResponse(coded.classes(), coded.codes(), classMetric);
        TableSurvey survey = new TableSurvey(
                columns, counted, IntStream.of(coded.codes()).asDoubleStream().toArray(), findsIdentifiers);
        BlendSearch.Result result = new BlendSearch(survey, response, seed, execution).run();
        return new AutoClassifier<>(
                survey, result, coded.classes(), response.decision(result.blend(), result.outputs(), result.held()));
    }

    /** A metric that can't score even perfect predictions names a class that isn't there. */
    private static void requireDefined(Metric<ClassificationScore> metric, List<?> classes) {
        List<Object> labels = List.copyOf(classes);
        double[][] certain = new double[labels.size()][labels.size()];
        IntStream.range(0, labels.size()).forEach(c -> certain[c][c] = 1);
        if (metric.of(ClassificationScore.of(labels, labels).withProbabilities(labels, certain))
                .isEmpty()) {
            throw new InvalidInputException("The " + metric + " is undefined on these rows, whose classes are "
                    + Values.brief(labels.toString()) + ".");
        }
    }

    @Override
    public AutoRegressor fit(List<? extends double[]> rows, double[] targets) {
        return fit(rows, targets, Execution.defaults());
    }

    @Override
    public AutoRegressor fit(List<? extends double[]> rows, double[] targets, Execution execution) {
        return fit(Dataset.of(rows, targets), execution);
    }

    @Override
    public AutoRegressor fit(Dataset.Numeric<? extends double[]> data) {
        return fit(data, Execution.defaults());
    }

    @Override
    public AutoRegressor fit(Dataset.Numeric<? extends double[]> data, Execution execution) {
        List<Variable> columns = MixedRows.orNumbers(variables, data.rows().get(0));
        Dataset.Numeric<double[]> counted = data.withRows(Arrays.asList(MixedRows.checked(columns, data.rows())))
                .withoutZeroWeights();
        TargetScale scale = TargetScale.of(counted.targets());
        TableSurvey survey = new TableSurvey(columns, counted, counted.targets(), findsIdentifiers);
        return new AutoRegressor(
                survey,
                new BlendSearch(survey, new NumberResponse(counted.targets(), scale, numberMetric), seed, execution)
                        .run(),
                scale);
    }
}
