package dev.gramian.cli.machine;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.Input;
import dev.gramian.cli.input.Label;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.io.Column;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Model;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.pipeline.PipelineClassifier;
import dev.gramian.machines.pipeline.PipelineRegressor;
import dev.gramian.machines.svm.OneClassSvmModel;
import dev.gramian.machines.validation.CrossValidation;
import dev.gramian.machines.validation.HeldOut;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a machine is to predict for each of some rows. */
public sealed interface Target {
    /** Reads the same kind of target from another file's column. */
    Target like(Supplier<Column> column);

    /** Returns the targets of some of the rows. */
    Target select(int[] rows);

    /** Returns a few words on it. */
    String describe();

    /** Says whether the rows allow cross-validation in the default number of folds. */
    boolean allowsFolds();

    /** Returns the class of each row, or none if it has no classes. */
    default List<Label> labels() {
        return List.of();
    }

    /** Scores a model of this kind of target on prepared rows. */
    <T> Score score(Model model, List<T> rows, Execution execution);

    /** Fits each fold's raw rows from the start, preparation and all. */
    <T> HeldOut<?, ?> crossValidate(
            CrossValidation folds, Machine machine, Input<T> input, List<T> raw, Execution execution);

    record Classes(List<Label> labels) implements Target {
        @Override
        public Target like(Supplier<Column> column) {
            return new Classes(Label.all(column.get()));
        }

        @Override
        public Target select(int[] rows) {
            return new Classes(IntStream.of(rows).mapToObj(labels::get).toList());
        }

        SortedMap<Label, Long> counts() {
            return labels.stream().collect(Collectors.groupingBy(label -> label, TreeMap::new, Collectors.counting()));
        }

        @Override
        public String describe() {
            return Wording.count(counts().size(), "class");
        }

        @Override
        public boolean allowsFolds() {
            return labels.size() >= Defaults.FOLDS
                    && counts().values().stream().filter(count -> count >= 2).count() >= 2;
        }

        @Override
        @SuppressWarnings("unchecked") // The model was fitted to such rows and labels.
        public <T> Score score(Model model, List<T> rows, Execution execution) {
            return Score.ofClasses((Classifier<T, Label>) model, rows, labels, execution);
        }

        @Override
        public <T> HeldOut<?, ?> crossValidate(
                CrossValidation folds, Machine machine, Input<T> input, List<T> raw, Execution execution) {
            ClassificationLearner<T> eachFold = new ClassificationLearner<>() {
                @Override
                @SuppressWarnings("unchecked") // A fold's labels are some of these.
                public <L extends Comparable<? super L>> Classifier<T, L> fit(
                        List<? extends T> rows, List<L> some, Execution settings) {
                    FittedModel<T> fitted = machine.fit(input, rows, new Classes((List<Label>) some), settings);
                    return PipelineClassifier.of(fitted.preparation(), (Classifier<T, L>) fitted.model());
                }
            };
            return folds.evaluate(eachFold, raw, labels, execution);
        }
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
    record Quantities(double[] values) implements Target {
        @Override
        public Target like(Supplier<Column> column) {
            return new Quantities(column.get().numbers());
        }

        @Override
        public Target select(int[] rows) {
            return new Quantities(
                    IntStream.of(rows).mapToDouble(row -> values[row]).toArray());
        }

        @Override
        public String describe() {
            return "a number";
        }

        @Override
        public boolean allowsFolds() {
            return values.length >= Defaults.FOLDS;
        }

        @Override
        @SuppressWarnings("unchecked") // The model was fitted to such rows.
        public <T> Score score(Model model, List<T> rows, Execution execution) {
            return Score.ofNumbers((Regressor<T>) model, rows, values, execution);
        }

        @Override
        @SuppressWarnings("unchecked") // The model was fitted to such rows.
        public <T> HeldOut<?, ?> crossValidate(
                CrossValidation folds, Machine machine, Input<T> input, List<T> raw, Execution execution) {
            RegressionLearner<T> eachFold = (rows, some, settings) -> {
                FittedModel<T> fitted = machine.fit(input, rows, new Quantities(some), settings);
                return PipelineRegressor.of(fitted.preparation(), (Regressor<T>) fitted.model());
            };
            return folds.evaluate(eachFold, raw, values, execution);
        }
    }

    /** No target: the machine says which rows are outliers. */
    record Outliers() implements Target {
        @Override
        public Target like(Supplier<Column> column) {
            return this;
        }

        @Override
        public Target select(int[] rows) {
            return this;
        }

        @Override
        public String describe() {
            return "outliers";
        }

        @Override
        public boolean allowsFolds() {
            return false;
        }

        @Override
        @SuppressWarnings("unchecked") // The model was fitted to such rows.
        public <T> Score score(Model model, List<T> rows, Execution execution) {
            return Score.ofOutliers((OneClassSvmModel<T>) model, rows, execution);
        }

        @Override
        public <T> HeldOut<?, ?> crossValidate(
                CrossValidation folds, Machine machine, Input<T> input, List<T> raw, Execution execution) {
            throw new InvalidInputException(
                    "--folds doesn't apply to the machine one-class, which has no labels to score.");
        }
    }

    /** Fits whichever of two learners suits this target. */
    default <T> Model fit(
            ClassificationLearner<T> forClasses,
            RegressionLearner<T> forNumbers,
            List<? extends T> rows,
            Execution execution) {
        return this instanceof Quantities numbers
                ? forNumbers.fit(rows, numbers.values, execution)
                : forClasses.fit(rows, labels(), execution);
    }
}
