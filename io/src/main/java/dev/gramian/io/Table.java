package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.check.Suggestions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** An immutable table of named columns. Errors about its cells give the file, the line and the column. */
public final class Table {
    private final String source;
    private final List<Column> columns;
    private final Map<String, Column> byName;

    Table(String source, List<Column> columns) {
        this.source = source;
        this.columns = List.copyOf(columns);
        byName = columns.stream().collect(Collectors.toMap(Column::name, column -> column));
    }

    /**
     * {@return the table in a CSV file} The file is UTF-8, with commas between cells. If its first row is all numbers
     * it has no header, and the columns are named by their numbers from 0.
     *
     * @param file the file
     * @throws InvalidInputException if it can't be read, is empty, or has a row of another length or an unclosed quote
     */
    public static Table read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        } catch (NoSuchFileException e) {
            throw new InvalidInputException(file + ": there is no such file.", e);
        } catch (AccessDeniedException e) {
            throw new InvalidInputException(file + ": permission to read it is denied.", e);
        } catch (IOException e) {
            throw new InvalidInputException(file + " can't be read: " + e.getMessage(), e);
        }
    }

    /**
     * {@return the table in a stream} It is read as a {@linkplain #read(Path) file} is, and left open.
     *
     * @param in the bytes
     * @param source what to call them in messages
     */
    public static Table read(InputStream in, String source) {
        return new Table(source, CsvInput.read(in, source));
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
     * {@return the column with a name or, failing that, the only one that has it in another letter case}
     *
     * @param name the name
     * @throws InvalidInputException if there is none
     */
    public Column column(String name) {
        Column exact = byName.get(name);
        if (exact != null) {
            return exact;
        }
        List<Column> matches = columns.stream()
                .filter(column -> column.name().equalsIgnoreCase(name))
                .toList();
        return matches.stream()
                .filter(column -> matches.size() == 1)
                .findFirst()
                .orElseThrow(() -> new InvalidInputException(
                        source + " has no column '" + name + "'. " + Suggestions.offer(name, columnNames())));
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
}
