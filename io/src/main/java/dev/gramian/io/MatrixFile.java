package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.io.internal.FileErrors;
import dev.gramian.io.internal.Npy;
import dev.gramian.io.internal.Spelling;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A square matrix that another program has saved, such as a Gram matrix from Python or R. The file is NumPy's {@code .npy},
 * or a table, with or without the names of its columns and rows.
 */
public final class MatrixFile {
    private final double[][] entries;
    private final boolean singlePrecision;

    private MatrixFile(String source, double[][] entries, boolean singlePrecision) {
        Require.rectangular(source, entries);
        if (entries.length != entries[0].length) {
            throw new InvalidInputException(source + " has " + Numbers.count(entries.length, "row") + " of "
                    + Numbers.count(entries[0].length, "number") + ", but a Gram matrix is square.");
        }
        this.entries = entries;
        this.singlePrecision = singlePrecision;
    }

    /**
     * {@return the matrix in a file}
     *
     * @param file read as NumPy's format if its name ends in {@code .npy}
     * @throws InvalidInputException if it can't be read, or isn't a square of finite numbers
     */
    public static MatrixFile read(Path file) {
        return read(file, TableFormat.detect());
    }

    /**
     * {@return the same as {@link #read(Path)}, with what is known of a table's format}
     *
     * @param file the file
     * @param format such as its delimiter
     */
    public static MatrixFile read(Path file, TableFormat format) {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".npy")) {
            return of(Table.read(file, withCells(format)));
        }
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            Npy.Matrix matrix = Npy.readMatrix(
                    in,
                    bytes -> Memory.require(
                            bytes / Double.BYTES,
                            Execution.defaults(),
                            "The matrix in " + file,
                            "Or save a part of it."));
            return new MatrixFile(file.toString(), matrix.rows(), matrix.single());
        } catch (IOException e) {
            throw new InvalidInputException(
                    FileErrors.reading(
                            file.toString(), e instanceof EOFException ? new IOException("it ends too soon") : e),
                    e);
        }
    }

    /**
     * {@return the matrix in a stream that holds a table}
     *
     * @param in the stream
     * @param source what messages call it
     * @param format such as its delimiter
     */
    public static MatrixFile read(InputStream in, String source, TableFormat format) {
        return of(Table.read(in, source, withCells(format)));
    }

    /** Names may be numbers, so the table is read with no header, and its shape then tells. */
    private static TableFormat withCells(TableFormat format) {
        return format.header == null ? format.withHeader(false) : format;
    }

    private static MatrixFile of(Table table) {
        List<Column> columns = table.columnNames().stream().map(table::column).toList();
        int height = table.rowCount();

        int width = columns.size();
        boolean corner = height == width && height > 1 && hasNamesBothWays(columns);
        boolean header =
                corner || (height == width + 1 && areNames(k -> columns.get(k).text(0), width));
        boolean rowNames = corner || (height > 1 && width == height + 1 && areNames(columns.get(0)::text, height));

        int[] rows = IntStream.range(header ? 1 : 0, height).toArray();
        double[][] entries = new double[rows.length][width - (rowNames ? 1 : 0)];
        for (int j = 0; j < entries[0].length; j++) {
            double[] numbers = columns.get(j + (rowNames ? 1 : 0)).select(rows).checkedNumbers();
            for (int i = 0; i < rows.length; i++) {
                entries[i][j] = numbers[i];
            }
        }
        return new MatrixFile(table.source(), entries, false);
    }

    /** A first cell that isn't a number may be a fault in the matrix, unless it is empty or a word. */
    private static boolean hasNamesBothWays(List<Column> columns) {
        String corner = columns.get(0).text(0);
        IntFunction<String> top = k -> columns.get(k + 1).text(0);
        IntFunction<String> side = k -> columns.get(0).text(k + 1);
        int count = columns.size() - 1;
        boolean sameIdentifiers = IntStream.range(0, count)
                .allMatch(
                        k -> top.apply(k).equals(side.apply(k)) && top.apply(k).matches("\\d+"));
        return !columns.get(0).isNumber(0)
                && (corner.isEmpty() || !Spelling.isMissingNumber(corner))
                && (sameIdentifiers || (areNames(top, count) && areNames(side, count)));
    }

    /** Names aren't numbers, unless they count from 0 or 1. */
    private static boolean areNames(IntFunction<String> cell, int count) {
        List<String> cells = IntStream.range(0, count).mapToObj(cell).toList();
        return cells.stream().noneMatch(NumberNotation::isNumber) || HeaderDetection.countsUp(cells);
    }

    /** {@return a copy of the rows} */
    public double[][] entries() {
        return Values.snapshot(entries);
    }

    /** {@return whether the file held floats, whose accuracy is about 1e-5} */
    public boolean isSinglePrecision() {
        return singlePrecision;
    }
}
