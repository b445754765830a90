package dev.gramian.machines;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Subset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Rows, with what else is known of each: a weight, a group and a time. A {@link Labeled} data set also has classes, and a
 * {@link Numeric} one has numbers to predict. Instances are immutable, but the rows themselves aren't copied.
 *
 * <p>Groups and times say how rows may be held out. Cross-validation follows them, and so does any choice that a learner makes
 * on held-out rows of its own.
 *
 * @param <T> the type of the rows
 */
public sealed class Dataset<T> {
    /** Whole weights are repeated exactly up to this many rows in all. */
    private static final int MOST_REPEATED = 100_000;

    private static final int MEAN_REPEATS = 10;

    private final List<T> rows;
    private final RowAttributes attributes;

    private Dataset(List<? extends T> rows, RowAttributes attributes) {
        if (rows.isEmpty()) {
            throw new InvalidInputException("There are no rows.");
        }
        this.rows = Subset.frozen(rows);
        this.attributes = attributes;
    }

    /**
     * {@return rows with nothing to predict}
     *
     * @param <T> the type of the rows
     * @param rows at least one
     */
    public static <T> Dataset<T> of(List<? extends T> rows) {
        return new Dataset<>(rows, RowAttributes.NONE);
    }

    /**
     * {@return rows with their classes}
     *
     * @param <T> the type of the rows
     * @param <L> the type of the labels
     * @param rows at least one
     * @param labels one for each row
     * @throws InvalidInputException if the counts differ, or a label is null or NaN
     */
    public static <T, L extends Comparable<? super L>> Labeled<T, L> of(List<? extends T> rows, List<L> labels) {
        return Dataset.<T>of(rows).withLabels(labels);
    }

    /**
     * {@return rows with a number to predict for each}
     *
     * @param <T> the type of the rows
     * @param rows at least one
     * @param targets one for each row
     * @throws InvalidInputException if the counts differ, or a target isn't finite
     */
    public static <T> Numeric<T> of(List<? extends T> rows, double[] targets) {
        return Dataset.<T>of(rows).withTargets(targets);
    }

    /** {@return the rows} */
    public final List<T> rows() {
        return rows;
    }

    /** {@return the number of rows} */
    public final int rowCount() {
        return rows.size();
    }

    /** {@return the weight of each row, which is 1 unless it was given} */
    public final double[] weights() {
        double[] weights = attributes.weights();
        return weights == null ? Vectors.ones(rowCount()) : weights.clone();
    }

    /** {@return whether any row's weight isn't 1} */
    public final boolean isWeighted() {
        double[] weights = attributes.weights();
        return weights != null && DoubleStream.of(weights).anyMatch(weight -> weight != 1);
    }

    /** {@return the group of each row, if groups were given} */
    public final Optional<List<?>> groups() {
        return Optional.ofNullable(attributes.groups());
    }

    /** {@return the time of each row, if times were given} */
    public final Optional<double[]> times() {
        return Optional.ofNullable(attributes.times()).map(double[]::clone);
    }

    /**
     * {@return these rows with classes to predict}
     *
     * @param <L> the type of the labels
     * @param labels one for each row
     * @throws InvalidInputException if the counts differ, or a label is null or NaN
     */
    public final <L extends Comparable<? super L>> Labeled<T, L> withLabels(List<L> labels) {
        return new Labeled<>(rows, Subset.frozen(Require.labels(rowCount(), labels)), attributes);
    }

    /**
     * {@return these rows with numbers to predict}
     *
     * @param targets one for each row
     * @throws InvalidInputException if the counts differ, or a target isn't finite
     */
    public final Numeric<T> withTargets(double[] targets) {
        return new Numeric<>(rows, Require.finiteEach(rowCount(), targets, "target"), attributes);
    }

    /**
     * {@return this data set with weights} A weight of 2 counts as the row twice, and 0 leaves it out.
     *
     * @param weights one for each row, finite, at least 0, and not all 0
     * @throws InvalidInputException if they aren't; the message names the row
     */
    public Dataset<T> withWeights(double[] weights) {
        return with(rows, attributes.withWeights(rowCount(), weights));
    }

    /**
     * {@return this data set with groups, such as patients, whose rows are held out together}
     *
     * @param groups one for each row, compared by {@code equals}
     * @throws InvalidInputException if the counts differ, or one is null
     */
    public Dataset<T> withGroups(List<?> groups) {
        return with(rows, attributes.withGroups(rowCount(), groups));
    }

    /**
     * {@return this data set with a time for each row, so that only earlier rows predict later ones}
     *
     * @param times one for each row, in any unit; they needn't be sorted or distinct
     * @throws InvalidInputException if the counts differ, or one isn't finite
     */
    public Dataset<T> withTimes(double[] times) {
        return with(rows, attributes.withTimes(rowCount(), times));
    }

    /**
     * {@return this data set with other rows in the places of its own, such as prepared ones}
     *
     * @param <U> their type
     * @param others one for each row
     * @throws InvalidInputException if the counts differ
     */
    public <U> Dataset<U> withRows(List<? extends U> others) {
        Require.oneEach(rowCount(), others.size(), "new row");
        return with(others, attributes);
    }

    /**
     * {@return some of the rows, with all that is known of them}
     *
     * @param numbers the rows' numbers, from 0, in the order that they should have
     * @throws InvalidInputException if there are none, one is out of range, or all their weights are 0
     */
    public Dataset<T> select(int[] numbers) {
        int[] copy = numbers.clone();
        Require.atLeast("The number of selected rows", copy.length, 1);
        for (int number : copy) {
            if (number < 0 || number >= rowCount()) {
                Require.between("A row's number", number, 0, rowCount() - 1);
            }
        }
        return picked(copy, attributes.select(copy));
    }

    /** {@return the rows whose weight isn't 0} */
    public Dataset<T> withoutZeroWeights() {
        double[] weights = weights();
        int[] kept =
                IntStream.range(0, rowCount()).filter(row -> weights[row] > 0).toArray();
        return kept.length == rowCount() ? this : select(kept);
    }

    /**
     * {@return unweighted rows that are repeated in place of their weights, for a step that takes none} Whole weights are the
     * numbers of copies, up to 100,000 rows or ten times as many as there are. Otherwise the copies are in proportion: ten for the
     * mean weight, and at least one for any weight above 0. Don't cross-validate the result, since a row's
     * copies would fall on both sides of a fold.
     */
    public Dataset<T> withRepeatedRows() {
        if (!isWeighted()) {
            return this;
        }
        double[] weights = weights();
        double total = DoubleStream.of(weights).sum();
        double room = (double) MEAN_REPEATS * rowCount();
        boolean exact = total <= Math.max(MOST_REPEATED, room)
                && DoubleStream.of(weights).allMatch(weight -> weight == Math.rint(weight));
        int[] copies = IntStream.range(0, rowCount())
                .filter(row -> weights[row] > 0)
                .flatMap(row -> IntStream.generate(() -> row)
                        .limit(Math.max(1, Math.round(exact ? weights[row] : weights[row] / total * room))))
                .toArray();
        return picked(copies, attributes.withoutWeights().select(copies));
    }

    final void requireUnweighted(Object learner) {
        if (isWeighted()) {
            Class<?> type = learner.getClass();
            throw new InvalidInputException("The rows have weights, but "
                    + (type.isSynthetic() || type.isAnonymousClass() ? "the learner" : type.getSimpleName())
                    + " takes none. Use a learner that does, or repeat the rows (Dataset.withRepeatedRows).");
        }
    }

    <U> Dataset<U> with(List<? extends U> others, RowAttributes known) {
        return new Dataset<>(others, known);
    }

    Dataset<T> picked(int[] numbers, RowAttributes known) {
        return new Dataset<>(Subset.of(rows, numbers), known);
    }

    @Override
    public final String toString() {
        return Numbers.count(rowCount(), "row")
                + (isWeighted() ? ", weighted" : "")
                + (attributes.groups() == null ? "" : ", in groups")
                + (attributes.times() == null ? "" : ", in order of time");
    }

    /**
     * Rows with their classes.
     *
     * @param <T> the type of the rows
     * @param <L> the type of the labels
     */
    @SuppressWarnings("unchecked") // A copy has the labels of the data set that made it.
    public static final class Labeled<T, L extends Comparable<? super L>> extends Dataset<T> {
        private final List<L> labels;

        private Labeled(List<? extends T> rows, List<L> labels, RowAttributes attributes) {
            super(rows, attributes);
            this.labels = labels;
        }

        /** {@return the label of each row} */
        public List<L> labels() {
            return labels;
        }

        /** {@return each class that has any weight, in order, with the total weight of its rows} */
        public SortedMap<L, Double> classTotals() {
            double[] weights = weights();
            Map<L, Double> totals = new HashMap<>();
            for (int row = 0; row < weights.length; row++) {
                if (weights[row] > 0) {
                    totals.merge(labels.get(row), weights[row], Double::sum);
                }
            }
            return new TreeMap<>(totals);
        }

        @Override
        public Labeled<T, L> withWeights(double[] weights) {
            return (Labeled<T, L>) super.withWeights(weights);
        }

        @Override
        public Labeled<T, L> withGroups(List<?> groups) {
            return (Labeled<T, L>) super.withGroups(groups);
        }

        @Override
        public Labeled<T, L> withTimes(double[] times) {
            return (Labeled<T, L>) super.withTimes(times);
        }

        @Override
        public <U> Labeled<U, L> withRows(List<? extends U> others) {
            return (Labeled<U, L>) super.<U>withRows(others);
        }

        @Override
        public Labeled<T, L> select(int[] numbers) {
            return (Labeled<T, L>) super.select(numbers);
        }

        @Override
        public Labeled<T, L> withoutZeroWeights() {
            return (Labeled<T, L>) super.withoutZeroWeights();
        }

        @Override
        public Labeled<T, L> withRepeatedRows() {
            return (Labeled<T, L>) super.withRepeatedRows();
        }

        @Override
        <U> Labeled<U, L> with(List<? extends U> others, RowAttributes known) {
            return new Labeled<>(others, labels, known);
        }

        @Override
        Labeled<T, L> picked(int[] numbers, RowAttributes known) {
            return new Labeled<>(Subset.of(rows(), numbers), Subset.of(labels, numbers), known);
        }
    }

    /**
     * Rows with a number to predict for each.
     *
     * @param <T> the type of the rows
     */
    public static final class Numeric<T> extends Dataset<T> {
        private final double[] targets;

        private Numeric(List<? extends T> rows, double[] targets, RowAttributes attributes) {
            super(rows, attributes);
            this.targets = targets;
        }

        /** {@return the target of each row} */
        public double[] targets() {
            return targets.clone();
        }

        @Override
        public Numeric<T> withWeights(double[] weights) {
            return (Numeric<T>) super.withWeights(weights);
        }

        @Override
        public Numeric<T> withGroups(List<?> groups) {
            return (Numeric<T>) super.withGroups(groups);
        }

        @Override
        public Numeric<T> withTimes(double[] times) {
            return (Numeric<T>) super.withTimes(times);
        }

        @Override
        public <U> Numeric<U> withRows(List<? extends U> others) {
            return (Numeric<U>) super.<U>withRows(others);
        }

        @Override
        public Numeric<T> select(int[] numbers) {
            return (Numeric<T>) super.select(numbers);
        }

        @Override
        public Numeric<T> withoutZeroWeights() {
            return (Numeric<T>) super.withoutZeroWeights();
        }

        @Override
        public Numeric<T> withRepeatedRows() {
            return (Numeric<T>) super.withRepeatedRows();
        }

        @Override
        <U> Numeric<U> with(List<? extends U> others, RowAttributes known) {
            return new Numeric<>(others, targets, known);
        }

        @Override
        Numeric<T> picked(int[] numbers, RowAttributes known) {
            return new Numeric<>(Subset.of(rows(), numbers), Vectors.pick(targets, numbers), known);
        }
    }
}
