package dev.gramian.cli.model;

import dev.gramian.cli.console.Terminal;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.ColumnWarnings;
import dev.gramian.cli.input.InputOptions;
import dev.gramian.cli.machine.TrainingReport;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.io.Column;
import dev.gramian.io.Table;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.validation.Split;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that name the columns with each row's weight, group and time. */
final class DatasetOptions {
    /** A mean weight outside this range is more likely a share or a population than a count of rows. */
    private static final double LEAST_MEAN = 0.1;

    private static final double MOST_MEAN = 20;

    @Option(
            names = "--weights",
            paramLabel = "COLUMN",
            description = "How many rows each row counts as, in the fit and the scores.")
    private @Nullable String weights;

    @Option(
            names = "--group",
            paramLabel = "COLUMN",
            description = "Hold the rows of each group, such as a patient, out together.")
    private @Nullable String group;

    @Option(
            names = "--order-by",
            paramLabel = "COLUMN",
            description = "Numbers or dates. Validate forward in time: only earlier rows predict later ones.")
    private @Nullable String order;

    /** Returns the columns that are no inputs. The time is an input. */
    Stream<String> used(Table table, Optional<String> label) {
        for (Map.Entry<String, Optional<String>> role : List.of(
                Map.entry("--weights", Optional.ofNullable(weights)),
                Map.entry("--group", Optional.ofNullable(group)),
                Map.entry("--order-by", Optional.ofNullable(order)))) {
            if (role.getValue().isPresent()
                    && role.getValue().map(name -> table.column(name).name()).equals(label)) {
                throw new InvalidInputException(
                        role.getKey() + " and --label both name the column '" + label.orElseThrow() + "'.");
            }
        }
        return Stream.concat(Stream.ofNullable(weights), Stream.ofNullable(group));
    }

    boolean isTime(Table table, String column) {
        return order != null && table.column(order).name().equals(column);
    }

    <T> Dataset<T> read(List<T> rows, Table table, InputOptions inputs) {
        Dataset<T> data = Dataset.of(rows);
        data = weights == null ? data : data.withWeights(table.column(weights).weights());
        data = group == null
                ? data
                : data.withGroups(inputs.column(table, group).groups());
        return order == null ? data : data.withTimes(table.column(order).times());
    }

    /** Reads a test file, which needn't have these columns. */
    <T> Dataset<T> readTest(List<T> rows, Table table, Dataset<T> training, InputOptions inputs, Terminal terminal) {
        DatasetOptions present = new DatasetOptions();
        present.weights = weights != null && table.hasColumn(weights) ? weights : null;
        // A gap in these is no reason to refuse the file. Leaks are then sought among the other rows.
        present.group = isWhole(table, group) ? group : null;
        present.order = isWhole(table, order) ? order : null;
        if (weights != null && present.weights == null) {
            terminal.warn(table.source() + " has no column '" + weights + "', so its rows all count alike.");
        }
        withoutGaps(table, group)
                .map(known -> Dataset.of(known.cells())
                        .withGroups(inputs.column(table.whereKnown(known.name()), known.name())
                                .groups()))
                .ifPresent(test -> leaks(training, test).forEach(terminal::warn));
        withoutGaps(table, order)
                .map(known -> Dataset.of(known.cells()).withTimes(known.times()))
                .ifPresent(test -> leaks(training, test).forEach(terminal::warn));
        return present.read(rows, table, inputs);
    }

    /** Returns the known cells of a column that has some, and some gaps. */
    private static Optional<Column> withoutGaps(Table table, @Nullable String column) {
        return Optional.ofNullable(column)
                .filter(table::hasColumn)
                .map(table::column)
                .filter(all -> all.missingCount() > 0 && all.missingCount() < all.size())
                .map(all -> table.whereKnown(all.name()).column(all.name()));
    }

    private static boolean isWhole(Table table, @Nullable String column) {
        return column != null && table.hasColumn(column) && table.column(column).missingCount() == 0;
    }

    /** Says whether any row of a table counts. */
    boolean hasWeight(Table table) {
        return weights == null
                || DoubleStream.of(table.column(weights).numbers()).anyMatch(weight -> weight != 0);
    }

    void warn(Table table, InputOptions inputs, Terminal terminal) {
        Stream.ofNullable(group)
                .flatMap(name -> ColumnWarnings.merged(inputs.column(table, name)).stream())
                .forEach(terminal::warn);
    }

    /** Refuses groups or times that are too few for some number of folds. */
    void requireEnough(Dataset<?> data, String source, int folds) {
        long times = data.times()
                .map(values -> DoubleStream.of(values).distinct().count())
                .orElse(Long.MAX_VALUE);
        long groups =
                data.groups().map(names -> names.stream().distinct().count()).orElse(Long.MAX_VALUE);
        if (groups < Math.max(2, data.times().isPresent() ? 2 : folds)) {
            throw tooFew(
                    source, group, Wording.count(groups, "group"), data.rowCount(), Math.max(2, folds), folds, groups);
        }
        if (times <= folds) {
            throw tooFew(
                    source,
                    order,
                    Wording.count(times, "different time"),
                    data.rowCount(),
                    folds + 1,
                    folds,
                    times - 1);
        }
    }

    private static InvalidInputException tooFew(
            String source, @Nullable String column, String found, int rows, int least, int folds, long most) {
        return new InvalidInputException(source + ": column '" + column + "' has " + found + " in its "
                + Wording.count(rows, "training row") + ", but "
                + (folds > 1 ? folds + " folds need" : "holding any out needs") + " at least " + least + "."
                + (most >= 2 ? " Add --folds " + most + "." : ""));
    }

    /** Returns a warning if groups and times together leave the folds little to train on. Times alone leave half the rows. */
    Optional<String> starved(Dataset<?> data, List<Split> splits) {
        long mean = Math.round(splits.stream()
                .mapToInt(split -> split.training().length)
                .average()
                .orElseThrow());
        return Optional.of(
                        "The folds train on only " + Wording.count(mean, "row")
                                + " each, because the other earlier rows are of groups that they hold out. To predict the same groups at later times, give --order-by alone. To predict new groups, give --group alone.")
                .filter(text -> group != null && order != null && mean < data.rowCount() / 4);
    }

    /** Returns warnings of test rows that the training rows give away. */
    Stream<String> leaks(Dataset<?> training, Dataset<?> test) {
        Set<?> trained = Set.copyOf(training.groups().orElse(List.of()));
        long shared = test.groups().orElse(List.of()).stream()
                .distinct()
                .filter(trained::contains)
                .count();
        double last =
                DoubleStream.of(training.times().orElse(new double[0])).max().orElse(Double.NEGATIVE_INFINITY);
        long early = DoubleStream.of(test.times().orElse(new double[0]))
                .filter(time -> time <= last)
                .count();
        return Stream.of(
                        shared == 0
                                ? ""
                                : "The training and the test rows share " + Wording.count(shared, "group") + " of '"
                                        + group + "', so the test score may flatter the model.",
                        early == 0
                                ? ""
                                : "By '" + order + "', the model was trained on rows as late as "
                                        + Wording.count(early, "test row") + ", so the test score may flatter it.")
                .filter(text -> !text.isEmpty());
    }

    /** Returns a warning if the weights' scale would upset a machine to which it matters. */
    Optional<String> oddScale(Dataset<?> data) {
        double mean = DoubleStream.of(data.weights()).average().orElseThrow();
        return Optional.of(
                        "A weight counts as that many rows, and the mean of '" + weights + "' is "
                                + Wording.rounded(mean, 3)
                                + ". That changes what --cost or --neighbors means. If only their ratios matter, divide the weights by their mean.")
                .filter(text -> mean < LEAST_MEAN || mean > MOST_MEAN);
    }

    /** Says in a few words how the folds are cut, if not at random. */
    String folds() {
        return (order == null ? "" : ", forward in '" + order + "'")
                + (group == null ? "" : ", keeping each '" + group + "' together");
    }

    void describe(TrainingReport report) {
        report.lines.merge("Data", weights == null ? "" : "; weighted by " + weights, String::concat);
        report.lines.merge(
                "Data",
                (group == null ? "" : "; grouped by " + group) + (order == null ? "" : "; ordered by " + order),
                String::concat);
        report.json
                .with("weights", Optional.ofNullable(weights))
                .with("group", Optional.ofNullable(group))
                .with("orderBy", Optional.ofNullable(order));
    }
}
