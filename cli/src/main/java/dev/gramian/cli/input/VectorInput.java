package dev.gramian.cli.input;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.Terminal;
import dev.gramian.cli.console.Wording;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.expression.KernelParser;
import dev.gramian.core.internal.runtime.ComputedRows;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.io.Column;
import dev.gramian.io.Schema;
import dev.gramian.io.Table;
import dev.gramian.machines.pipeline.Encoder;
import dev.gramian.machines.variable.Variable;
import dev.gramian.verification.Verifier;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Columns of numbers, times and categories, with missing values. */
public record VectorInput(Schema schema) implements Input<double[]> {
    /** Up to this many coordinates in all, dense rows cost too little to matter. */
    private static final long MOST_DENSE = 1 << 21;

    /** A stored entry of a sparse vector takes about as long as this many of a dense one. */
    private static final int SPARSE_COST = 8;

    /** While a row and its table are both held, their headers, line number and label take about this many doubles. */
    private static final int BESIDE_TABLE = 6;

    /** Later the table is gone, and the row's targets, folds and predictions take about this many. */
    private static final int BESIDE_FOLDS = 15;

    /** A kernel and its model keep about this many more copies of the rows, or at least of those that are landmarks. */
    private static final double KERNEL_COPIES = 2;

    /** In more dimensions than this, a search of all vectors takes too long for an error message. */
    private static final int MOST_SEARCHED = 1000;

    /** In a table of at most so many columns, a number of so many digits that starts with 0 may be a code. */
    private static final int MOST_CHECKED = 200;

    private static final int CODE_DIGITS = 4;

    @Override
    public int columnCount() {
        return schema.variables().size();
    }

    @Override
    public List<double[]> read(Table table) {
        return schema.rows(table);
    }

    @Override
    public List<Variable> times() {
        return schema.variables().stream()
                .filter(variable -> variable.timeUnit().isPresent())
                .toList();
    }

    @Override
    public List<String> doubts(Table table) {
        return schema.warnings(table);
    }

    @Override
    public void count(List<double[]> raw, MissingValueCounts gaps) {
        gaps.count(schema.variables(), raw);
    }

    @Override
    public void warn(Table table, Terminal terminal, Predicate<String> mayBeIdentifier) {
        schema.variables().stream()
                .filter(Variable::isCategory)
                .flatMap(variable -> ColumnWarnings.lookAlikes(variable.name(), variable.levels()).stream())
                .forEach(terminal::warn);
        schema.variables().stream()
                .filter(variable ->
                        !variable.isCategory() && variable.timeUnit().isEmpty() && columnCount() <= MOST_CHECKED)
                .flatMap(variable -> ColumnWarnings.lostZeros(table.column(variable.name()), CODE_DIGITS).stream())
                .forEach(terminal::warn);
        // A lone column that counts up is more likely a time.
        schema.variables().stream()
                .filter(variable -> mayBeIdentifier.test(variable.name()) && columnCount() > 1)
                .flatMap(variable -> ColumnWarnings.identifier(table.column(variable.name())).stream())
                .forEach(terminal::warn);
    }

    /** Returns the same columns, with each category's levels extended by those of another table. */
    public VectorInput withLevelsOf(Table table) {
        Schema wider = Schema.of(schema.variables().stream()
                .map(variable -> variable.isCategory() ? extended(variable, table) : variable)
                .toList());
        return new VectorInput(schema.dateOrder().map(wider::withDateOrder).orElse(wider));
    }

    private static Variable extended(Variable category, Table table) {
        Column column = table.column(category.name());
        if (column.missingCount() == column.size()) {
            return category;
        }
        List<String> name = List.of(category.name());
        List<String> more = Schema.infer(table, name, name).variables().get(0).levels();
        return Variable.category(
                category.name(),
                Stream.concat(category.levels().stream(), more.stream())
                        .distinct()
                        .toList());
    }

    /** Returns the number of prepared coordinates. */
    public int width() {
        return schema.variables().stream()
                .mapToInt(variable -> Math.max(1, variable.levels().size()))
                .sum();
    }

    /** Returns the name of the column with the most levels. */
    String widest() {
        return Collections.max(
                        schema.variables(),
                        Comparator.comparingInt(variable -> variable.levels().size()))
                .name();
    }

    /** The choice doesn't depend on the heap, so a command saves the same model on any machine. */
    @Override
    public Input<?> compact(String expression, Table table, int otherRows) {
        double rows = table.rowCount();
        if ((rows + otherRows) * width() <= MOST_DENSE) {
            return this;
        }
        double entries = rows * columnCount()
                + schema.variables().stream()
                        .mapToDouble(variable ->
                                (double) table.column(variable.name()).missingCount()
                                        * variable.levels().size())
                        .sum();
        if (SPARSE_COST * entries > rows * width()) {
            return this;
        }
        CompactInput compact = new CompactInput(this);
        try {
            compact.parse(expression, List.of(SparseVector.fromDense(1), SparseVector.fromDense(2)), List.of(0, 1));
            return compact;
        } catch (InvalidInputException e) {
            // The kernel needs dense vectors. Any other fault in it is met again there.
            return this;
        }
    }

    @Override
    public void requireRoom(long rows) {
        Memory.require(
                (double) rows * Math.max(2 * columnCount() + BESIDE_TABLE, columnCount() + BESIDE_FOLDS)
                        + KERNEL_COPIES * Math.min(rows, Defaults.FEATURES) * columnCount(),
                Execution.defaults(),
                "Working on " + Wording.count(rows, "row") + " of " + Wording.count(columnCount(), "column"),
                "Or use fewer rows.");
    }

    /** Rows that would take much of the memory are prepared each time that they are read, and aren't kept. */
    @Override
    public List<double[]> prepareAll(List<? extends double[]> raw, UnaryOperator<double[]> preparation) {
        Execution execution = Execution.defaults();
        double doubles = raw.size() * (width() + 3.0);
        if (width() > columnCount()) {
            // A kernel keeps a copy of its own.
            Memory.require(
                    2 * doubles,
                    execution,
                    "One-hot encoding " + Wording.count(raw.size(), "row") + " as "
                            + Wording.count(width(), "dense coordinate"),
                    "Or leave out '" + widest() + "' with --ignore.");
        }
        if (doubles * Double.BYTES < execution.memoryBudget() / 8.0) {
            return Input.super.prepareAll(raw, preparation);
        }
        return new ComputedRows<>(raw.size(), row -> preparation.apply(raw.get(row)));
    }

    /** Returns the name of the column behind each prepared coordinate. */
    private List<String> sourceNames() {
        return schema.variables().stream()
                .flatMap(variable ->
                        Collections.nCopies(Math.max(1, variable.levels().size()), variable.name()).stream())
                .toList();
    }

    /** Returns a name for each prepared coordinate: a number's column, or a category's column and level. */
    public List<String> coordinateNames() {
        return schema.variables().stream()
                .flatMap(variable -> variable.isCategory()
                        ? variable.levels().stream().map(level -> variable.name() + "=" + level)
                        : Stream.of(variable.name()))
                .toList();
    }

    @Override
    public Encoder fitPreparation(List<? extends double[]> raw, InputOptions.Scale scale) {
        return scale == InputOptions.Scale.STANDARD
                ? Encoder.fitStandardizing(schema.variables(), raw)
                : Encoder.fit(schema.variables(), raw);
    }

    @Override
    public KernelParser<double[]> parser() {
        return Defaults.CATALOGUE.parser(double[].class).withColumnNames(sourceNames());
    }

    @Override
    public Verifier<double[]> verifier(List<double[]> prepared) {
        return prepared.get(0).length > MOST_SEARCHED
                ? Input.super.verifier(prepared)
                : Verifier.overVectors(prepared.get(0).length);
    }
}
