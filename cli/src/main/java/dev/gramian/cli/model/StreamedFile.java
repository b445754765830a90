package dev.gramian.cli.model;

import dev.gramian.cli.console.Terminal;
import dev.gramian.cli.input.Input;
import dev.gramian.cli.input.MissingValueCounts;
import dev.gramian.cli.input.VectorInput;
import dev.gramian.cli.machine.MachineKind;
import dev.gramian.cli.machine.MachineOptions;
import dev.gramian.cli.machine.RowBlocks;
import dev.gramian.cli.machine.TrainingReport;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.io.Column;
import dev.gramian.io.Table;
import dev.gramian.io.TableReader;
import dev.gramian.machines.Dataset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A training file that is read in passes and never held. The first pass takes a sample, which settles the columns, the scaling, the
 * kernel and the features. The second gives all the rows in blocks.
 */
final class StreamedFile {
    private static final int MOST_SAMPLED = 50_000;
    private static final int MOST_IN_A_BLOCK = 1 << 16;

    /** The memory that is allowed for a cell: its text, its number, and its copies as a raw and a prepared row. */
    private static final int CELL_BYTES = 256;

    /** A row's own objects take as much as this many cells. */
    private static final int ROW_CELLS = 4;

    /** The first rows show how many cells a row has. */
    private static final int FIRST_ROWS = 100;

    private final Path file;
    private final MachineOptions options;
    private final Terminal terminal;
    private final Execution execution;
    private MissingValueCounts gaps = new MissingValueCounts();

    private int sampled;
    private long rows;
    private long unlabelled;
    private boolean missingWords;

    StreamedFile(Path file, MachineOptions options, Terminal terminal, Execution execution) {
        this.file = file;
        this.options = options;
        this.terminal = terminal;
        this.execution = execution;
    }

    /** Returns why a command can't stream a file, if it can't. */
    static Optional<String> obstacle(Path file, MachineOptions options, Predicate<String> wasGiven) {
        if (options.approximation == null || (options.kind != null && options.kind != MachineKind.RIDGE)) {
            return Optional.of(
                    "Only ridge with --approximate, such as --approximate nystroem, can read a file in blocks.");
        }
        if (Terminal.isStandard(file) || (Files.exists(file) && !Files.isRegularFile(file))) {
            return Optional.of("A file is read in blocks twice, so it can't be a pipe. Save the rows first.");
        }
        return Stream.of("--folds", "--holdout-last", "--group", "--order-by")
                .filter(wasGiven)
                .findFirst()
                .or(() -> Optional.of("--threshold tune").filter(any -> options.scoring.tunesThreshold()))
                .map(option -> "A file that is read in blocks can't take " + option
                        + ". Leave that out, and score the model with --test.");
    }

    Table sample(Function<Table, Column> label) {
        int count;
        String name;
        try (TableReader reader = terminal.open(file, options.inputs.format)) {
            Table first = reader.next(FIRST_ROWS).orElseThrow();
            name = label.apply(first).name();
            count = Math.max(options.featureCount(), fitting(cells(first), MOST_SAMPLED));
        }
        try (TableReader reader = terminal.open(file, options.inputs.format)) {
            Table sample = reader.sample(count, options.seed, name);
            terminal.mention(sample);
            sampled = sample.rowCount();
            return sample;
        }
    }

    /** A long text counts as several cells. */
    private static double cells(Table table) {
        return (table.isSparse()
                        ? table.sparseRows().stream()
                                .mapToInt(SparseVector::nonZeroCount)
                                .average()
                                .orElseThrow()
                        : 0)
                + table.columnNames().stream()
                        .mapToDouble(name -> 1
                                + table.column(name).cells().stream()
                                                .limit(FIRST_ROWS)
                                                .mapToInt(String::length)
                                                .average()
                                                .orElseThrow()
                                        / 32)
                        .sum();
    }

    private int fitting(double cells, int most) {
        return (int) Math.max(1, Math.min(most, execution.memoryBudget() / (CELL_BYTES * (cells + ROW_CELLS))));
    }

    /**
     * Returns all the rows that have a label and a weight.
     *
     * @param read makes a data set of some such rows
     */
    <T> RowBlocks blocks(
            Input<T> input, Table sample, String label, DatasetOptions roles, Function<Table, Dataset<T>> read) {
        int size = fitting(
                Math.max(cells(sample), input instanceof VectorInput vectors ? vectors.width() / 4.0 : 0),
                MOST_IN_A_BLOCK);
        return sink -> {
            gaps = new MissingValueCounts();
            rows = 0;
            unlabelled = 0;
            try (TableReader reader = terminal.open(file, options.inputs.format)) {
                for (Optional<Table> part = reader.next(size); part.isPresent(); part = reader.next(size)) {
                    int missing = part.get().column(label).missingCount();
                    unlabelled += missing;
                    missingWords |= missing > 0
                            && TrainCommand.hasMissingWord(part.get().column(label));
                    part.filter(table -> missing < table.rowCount())
                            .map(table -> table.whereKnown(label))
                            .filter(roles::hasWeight)
                            .map(read)
                            .ifPresent(block -> {
                                input.count(block.rows(), gaps);

                                rows += block.rowCount();
                                sink.accept(block);
                            });
                }
            }
        };
    }

    /** Puts the counts of the whole file in place of the sample's. */
    void describe(TrainingReport report, String label) {
        report.streamed(rows, sampled, gaps.notes());
        if (unlabelled > 0) {
            terminal.warn(TrainCommand.leftOut(unlabelled, file.toString(), label, missingWords));
        }
    }
}
