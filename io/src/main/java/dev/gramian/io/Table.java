package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Suggestions;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.io.internal.JavaValues;
import dev.gramian.io.internal.Spelling;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An immutable table of named columns. Errors about its cells give the file, the line and the column. */
public final class Table {
    private final String source;
    private final List<Column> columns;
    private final Map<String, Column> byName;
    private final List<SparseVector> sparseRows;
    private final List<String> notes;
    private final List<String> warnings;

    Table(
            String source,
            List<Column> columns,
            List<SparseVector> sparseRows,
            List<String> notes,
            List<String> warnings) {
        this.warnings = warnings;
        this.sparseRows = List.copyOf(sparseRows);
        this.notes = notes;
        this.source = source;
        this.columns = List.copyOf(columns);
        byName = columns.stream().collect(Collectors.toMap(Column::name, column -> column));
    }

    /**
     * {@return the table in a file, whose format is worked out from its start}
     *
     * @param file delimited text, ARFF, an .xlsx workbook or LIBSVM's format, gzipped or not
     * @throws InvalidInputException if it can't be read, is empty, is ambiguous, or has a broken row
     * @throws TooLargeException if it needs more than a quarter of the heap
     */
    public static Table read(Path file) {
        return read(file, TableFormat.detect());
    }

    /**
     * {@return the table in a file} It fails as {@link #read(Path)} does.
     *
     * @param file delimited text, ARFF, an .xlsx workbook or LIBSVM's format, gzipped or not
     * @param format what is known of it
     */
    public static Table read(Path file, TableFormat format) {
        return whole(TableReader.open(file, format));
    }

    /**
     * {@return the table in a stream} It is read as a {@linkplain #read(Path) file} is, and left open.
     *
     * @param in the bytes
     * @param source what to call them in messages
     */
    public static Table read(InputStream in, String source) {
        return read(in, source, TableFormat.detect());
    }

    /**
     * {@return the table in a stream, which is left open}
     *
     * @param in the bytes
     * @param source what to call them in messages
     * @param format what is known of them
     */
    public static Table read(InputStream in, String source, TableFormat format) {
        return whole(TableReader.open(in, source, format));
    }

    /** {@return a builder of a table from columns in memory} */
    public static TableBuilder builder() {
        return new TableBuilder();
    }

    /**
     * {@return the table of some maps} It has a column for each key, in the order in which they are first met. A key that a
     * map lacks is a missing value.
     *
     * @param rows at least one, with values as {@link TableBuilder#add(String, List)} takes them
     */
    public static Table ofMaps(List<? extends Map<String, ?>> rows) {
        Require.atLeast("The number of rows", rows.size(), 1);
        TableBuilder builder = builder();
        rows.stream()
                .flatMap(row -> row.keySet().stream())
                .distinct()
                .forEach(name -> builder.add(
                        name, rows.stream().map(row -> row.get(name)).toList()));
        return builder.build();
    }

    /**
     * {@return the table of some records, with a column for each component}
     *
     * @param rows at least one, with values as {@link TableBuilder#add(String, List)} takes them
     */
    public static Table ofRecords(List<? extends Record> rows) {
        return ofMaps(rows.stream().map(JavaValues::components).toList());
    }

    private static Table whole(TableReader reader) {
        try (reader) {
            return reader.read(Integer.MAX_VALUE, false).orElseThrow();
        }
    }

    /** {@return whether it is in LIBSVM's format} It then has {@link #sparseRows}, and one column, named {@code label}. */
    public boolean isSparse() {
        return !sparseRows.isEmpty();
    }

    /**
     * {@return the features of a table in LIBSVM's format, with their indices as they were written}
     *
     * @throws InvalidInputException if it is in another format
     */
    public List<SparseVector> sparseRows() {
        if (!isSparse()) {
            throw new InvalidInputException(source + " isn't in LIBSVM's format.");
        }
        return sparseRows;
    }

    /** {@return what the reader left out, such as a title or an index, in a few words each} */
    public List<String> notes() {
        return notes;
    }

    /** {@return sentences on what the reader had to guess} */
    public List<String> warnings() {
        return warnings;
    }

    /** {@return the order of day and month that its format gives, or else that its dates show} */
    public Optional<DateOrder> dateOrder() {
        return Optional.ofNullable(columns.get(0).conventions().dateOrder())
                .or(() -> columns.stream()
                        .filter(Column::holdsTimes)
                        .flatMap(column -> TimeColumns.order(column).stream())
                        .findFirst());
    }

    /**
     * {@return this table with an order of day and month, unless its format gave one} So a test file can be read as the
     * training file was.
     *
     * @param order the order
     */
    public Table withDateOrder(DateOrder order) {
        return map(column -> column.under(Conventions.NONE.withDateOrder(order)));
    }

    /** {@return the name of the file or stream} */
    public String source() {
        return source;
    }

    /** {@return the number of rows, which is at least 1} */
    public int rowCount() {
        return columns.get(0).size();
    }

    /** {@return the names of the columns, in order} */
    public List<String> columnNames() {
        return columns.stream().map(Column::name).toList();
    }

    /**
     * {@return the names of the other columns, in order}
     *
     * @param names those to leave out, such as the label's
     * @throws InvalidInputException if one is no column
     */
    public List<String> columnNamesExcept(String... names) {
        Set<Column> left = Stream.of(names).map(this::column).collect(Collectors.toSet());
        return columns.stream()
                .filter(column -> !left.contains(column))
                .map(Column::name)
                .toList();
    }

    /**
     * {@return whether {@link #column} would find a column}
     *
     * @param name the name
     */
    public boolean hasColumn(String name) {
        return find(name).isPresent();
    }

    /**
     * {@return the column with a name or, failing that, the only one that has it in another letter case}
     *
     * @param name the name
     * @throws InvalidInputException if there is none
     */
    public Column column(String name) {
        return find(name)
                .orElseThrow(() -> new InvalidInputException(
                        source + " has no column '" + name + "'. " + Suggestions.offer(name, columnNames())));
    }

    private Optional<Column> find(String name) {
        Column exact = byName.get(name);
        if (exact != null) {
            return Optional.of(exact);
        }
        List<Column> matches = columns.stream()
                .filter(column -> key(column.name()).equals(key(name))
                        || (inMemory() && JavaValues.haveSameLetters(column.name(), name)))
                .toList();
        return matches.stream().filter(column -> matches.size() == 1).findFirst();
    }

    /** A record's component can't have a name such as {@code Body Mass (g)}. */
    private boolean inMemory() {
        return source.equals(TableBuilder.SOURCE);
    }

    /** NumPy writes a header as a comment, so its first name follows a #. */
    private static String key(String name) {
        return Spelling.folded(name.startsWith("# ") ? name.substring(2) : name);
    }

    /**
     * {@return one vector for each row, made of some columns}
     *
     * @param names the columns, in the order of the coordinates
     * @throws InvalidInputException if one is missing, or has a cell that isn't a number
     */
    public List<double[]> vectors(List<String> names) {
        return transpose(
                names.stream().map(name -> column(name).checkedNumbers()).toArray(double[][]::new));
    }

    Table map(UnaryOperator<Column> change) {
        return new Table(source, columns.stream().map(change).toList(), sparseRows, notes, warnings);
    }

    List<double[]> transpose(double[][] byColumn) {
        double[][] rows = new double[rowCount()][byColumn.length];
        for (int from = 0; from < rows.length; from += 64) {
            int to = Math.min(rows.length, from + 64);
            for (int k = 0; k < byColumn.length; k++) {
                for (int i = from; i < to; i++) {
                    rows[i][k] = byColumn[k][i];
                }
            }
        }
        return List.of(rows);
    }

    /**
     * {@return the rows in which a column has a value}
     *
     * @param name the column
     * @throws InvalidInputException if there is no such column, or it has no values
     */
    public Table whereKnown(String name) {
        int[] rows = column(name).knownRows();
        if (rows.length == 0) {
            throw new InvalidInputException(column(name).place() + " has no values.");
        }
        return select(rows);
    }

    /** Returns the parts of one table end to end. */
    static Table concat(List<Table> parts) {
        return new Table(
                parts.get(0).source,
                IntStream.range(0, parts.get(0).columns.size())
                        .mapToObj(k -> Column.concat(
                                parts.stream().map(part -> part.columns.get(k)).toList()))
                        .toList(),
                parts.stream().flatMap(part -> part.sparseRows.stream()).toList(),
                parts.stream().flatMap(part -> part.notes.stream()).toList(),
                parts.stream().flatMap(part -> part.warnings.stream()).toList());
    }

    Table withoutRemarks() {
        return new Table(source, columns, sparseRows, List.of(), List.of());
    }

    /** Takes some rows in their own order. */
    Table select(int[] rows) {
        return rows.length == rowCount()
                ? this
                : new Table(
                        source,
                        columns.stream().map(column -> column.select(rows)).toList(),
                        isSparse()
                                ? IntStream.of(rows).mapToObj(sparseRows::get).toList()
                                : List.of(),
                        notes,
                        warnings);
    }
}
