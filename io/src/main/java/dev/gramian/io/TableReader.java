package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.io.internal.FileErrors;
import java.io.Closeable;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/** Reads a table some rows at a time, in memory that doesn't grow with the file. It isn't thread-safe. */
public final class TableReader implements AutoCloseable {
    private static final int FEWEST_AT_ONCE = 256;

    private final String name;
    private final Closeable owned;
    private final Closeable content;
    private final RowSource source;
    private final Conventions conventions;
    private final long size;
    private long consumed;

    private TableReader(InputStream in, String name, TableFormat format, Closeable owned, long size) {
        this.name = name;
        conventions = format.conventions;
        InputStream counted = new FilterInputStream(in) {
            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = super.read(bytes, offset, length);
                consumed += Math.max(0, count);
                return count;
            }
        };
        this.owned = owned;
        try {
            PushbackInputStream bytes = Decoding.bytes(counted);
            content = bytes;
            boolean workbook = Decoding.isZip(bytes);
            // A workbook is read whole before its first row, so its size says nothing of the rows to come.
            this.size = workbook ? 0 : size;
            source = workbook
                    ? workbook(bytes, format)
                    : text(new GuardedReader(Decoding.open(bytes, name, format.encoding), name), format);
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    private RowSource text(GuardedReader lines, TableFormat format) {
        if (format.delimiter != null) {
            return DelimitedText.open(lines, format, name);
        }
        OtherFormats.refuseText(lines.start(), name);
        if (ArffSource.recognises(name, lines.start())) {
            return new ArffSource(lines, format, name);
        }
        return LibsvmSource.recognises(name, lines.start())
                ? new LibsvmSource(lines, name)
                : DelimitedText.open(lines, format, name);
    }

    private RowSource workbook(InputStream bytes, TableFormat format) throws IOException {
        try {
            return WorkbookRows.open(bytes, format, name);
        } catch (NoClassDefFoundError e) {
            throw new InvalidInputException(
                    name
                            + " is a workbook or another zip archive. To read .xlsx, add the library org.dhatim:fastexcel-reader. Or save the sheet as CSV.",
                    e);
        }
    }

    /**
     * {@return a reader of a file}
     *
     * @param file the file
     * @param format what is known of it
     * @throws InvalidInputException if it can't be read, or its layout is ambiguous
     */
    public static TableReader open(Path file, TableFormat format) {
        try {
            long size = Files.size(file);
            InputStream in = Files.newInputStream(file);
            try {
                return new TableReader(in, file.toString(), format, in, size);
            } catch (RuntimeException e) {
                in.close();
                throw e;
            }
        } catch (IOException e) {
            throw unreadable(file.toString(), e);
        }
    }

    /**
     * {@return a reader of a stream, which it never closes}
     *
     * @param in the bytes
     * @param source what to call them in messages
     * @param format what is known of them
     * @throws InvalidInputException if they can't be read, or their layout is ambiguous
     */
    public static TableReader open(InputStream in, String source, TableFormat format) {
        return new TableReader(in, source, format, () -> {}, 0);
    }

    private static InvalidInputException unreadable(String name, IOException e) {
        return new InvalidInputException(
                e instanceof CharacterCodingException
                        ? name
                                + " isn't all in one of UTF-8, UTF-16 and Windows-1252. Name its encoding (TableFormat.withEncoding)."
                        : e instanceof EOFException
                                ? name + " is a gzip file that has been cut short."
                                : FileErrors.reading(name, e),
                e);
    }

    /**
     * {@return the next rows, or nothing if there are no more} Their cells keep their exact text.
     *
     * @param mostRows at least 1
     * @throws InvalidInputException if a row is broken, or the table has none
     */
    public Optional<Table> next(int mostRows) {
        return read(Require.atLeast("The number of rows", mostRows, 1), true);
    }

    /**
     * {@return a uniform sample of all the rows that are left, in their own order} It reads to the end, and holds about twice as
     * many rows as it returns.
     *
     * @param rows how many to take, if there are that many
     * @param seed the seed of the choice
     * @throws InvalidInputException if a row is broken, or none is left
     */
    public Table sample(int rows, long seed) {
        return sample(rows, seed, Optional.empty());
    }

    /**
     * {@return a {@linkplain #sample(int, long) uniform sample}, followed by one row for each class that it lacks} A column with over
     * 1000 values isn't taken for one of classes.
     *
     * @param rows how many to take uniformly
     * @param seed the seed of the choice
     * @param label the column of classes
     * @throws InvalidInputException if there is no such column, a row is broken, or none is left
     */
    public Table sample(int rows, long seed, String label) {
        return sample(rows, seed, Optional.of(label));
    }

    private Table sample(int rows, long seed, Optional<String> label) {
        RowSample sample = new RowSample(Require.atLeast("The number of rows", rows, 1), seed, label);
        int step = Math.max(FEWEST_AT_ONCE, rows / 4);
        Optional<Table> part = read(step, false);
        if (part.isEmpty()) {
            throw new InvalidInputException(name + " has no rows left.");
        }
        for (; part.isPresent(); part = read(step, false)) {
            sample.add(part.get());
        }
        return sample.table();
    }

    Optional<Table> read(int mostRows, boolean spellings) {
        try {
            return source.read(
                            mostRows,
                            spellings,
                            new TableMemoryLimit(
                                    name,
                                    () -> mostRows < Integer.MAX_VALUE || size == 0 ? 1 : (double) consumed / size))
                    .map(table -> table.map(column -> column.under(conventions)));
        } catch (IOException e) {
            throw unreadable(name, e);
        } catch (UncheckedIOException e) {
            throw unreadable(name, Objects.requireNonNull(e.getCause()));
        }
    }

    @Override
    public void close() {
        try (owned) {
            content.close();
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }
}
