package dev.gramian.cli.machine;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.Label;
import dev.gramian.core.execution.Execution;
import dev.gramian.io.Column;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Model;
import dev.gramian.machines.RegressionLearner;
import java.util.Locale;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** What a machine is to predict from its label. */
public enum Task {
    CLASSIFICATION,
    REGRESSION;

    /** More different numbers than this are no classes. */
    private static final int MOST_CLASSES = 1000;

    /** Returns the task that a label suggests. */
    public static Task of(Column label) {
        return Defaults.isClassLabel(label) ? CLASSIFICATION : REGRESSION;
    }

    /** Reads a label as this task's targets of some rows. */
    public <T> Dataset<T> read(Dataset<T> rows, Column label) {
        return this == CLASSIFICATION ? rows.withLabels(Label.all(label)) : rows.withTargets(label.numbers());
    }

    /** Says why this task was guessed from a label that could as well be of the other kind. */
    public Optional<String> doubt(Column label) {
        if (label.holdsTimes()) {
            return Optional.of(
                    this + ", since '" + label.name()
                            + "' holds dates, and each is taken as a class. To predict a time, give it as a number, such as the days until then");
        }
        if (label.isCategorical()
                || label.numberCount() < label.size()
                || DoubleStream.of(label.numbers()).anyMatch(value -> value != Math.rint(value))) {
            return Optional.empty();
        }
        long distinct = DoubleStream.of(label.numbers()).distinct().count();
        return Optional.of(this + ", since '" + label.name() + "' has " + Wording.count(distinct)
                        + " different whole numbers. "
                        + (this == CLASSIFICATION
                                ? "If they are quantities, add --task regression"
                                : "If they are classes, add --task classification"))
                .filter(text ->
                        this == CLASSIFICATION ? distinct > 2 : distinct <= Math.min(MOST_CLASSES, label.size() / 2));
    }

    /** Returns a command's data set as one of classes, if it is. */
    @SuppressWarnings("unchecked") // A command's classes are all labels.
    public static <T> Optional<Dataset.Labeled<T, Label>> classes(Dataset<T> data) {
        return data instanceof Dataset.Labeled<T, ?> labeled
                ? Optional.of((Dataset.Labeled<T, Label>) labeled)
                : Optional.empty();
    }

    /** Fits whichever of two learners suits a data set. */
    static <T> Model fit(
            Dataset<T> data,
            Supplier<ClassificationLearner<T>> forClasses,
            Supplier<RegressionLearner<T>> forNumbers,
            Execution execution) {
        return data instanceof Dataset.Numeric<T> numbers
                ? forNumbers.get().fit(numbers, execution)
                : forClasses.get().fit(classes(data).orElseThrow(), execution);
    }

    /** Says whether a data set has the rows for cross-validation in the default number of folds. */
    public static boolean allowsFolds(Dataset<?> data) {
        return data.rowCount() >= Defaults.FOLDS
                && classes(data)
                        .map(labeled -> counts(labeled).values().stream()
                                        .filter(count -> count >= 2)
                                        .count()
                                >= 2)
                        .orElse(data instanceof Dataset.Numeric);
    }

    /** Returns the number of rows of each class. */
    static SortedMap<Label, Long> counts(Dataset.Labeled<?, Label> data) {
        return new TreeMap<>(
                data.labels().stream().collect(Collectors.groupingBy(label -> label, Collectors.counting())));
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
