package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.internal.runtime.Suggestions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** The rows of one sheet of an .xlsx workbook. A row's line is its number in the sheet. */
final class WorkbookRows implements RowStream {
    private static final int SAMPLE_ROWS = 200;
    private static final int SAMPLE_CELLS = 1 << 16;
    private static final int MOST_COLUMNS = 16_384;

    private final WorkbookArchive archive;
    private final String source;
    private final WorkbookCells cells = new WorkbookCells();
    private final Queue<Row> sample = new ArrayDeque<>();
    private Iterator<org.dhatim.fastexcel.reader.Row> rows = Collections.emptyIterator();
    private long line;
    private long places;
    private boolean warned;

    /** The width of the table, to which a row is filled with empty cells. */
    private int width;

    private WorkbookRows(WorkbookArchive archive, String source) {
        this.archive = archive;
        this.source = source;
    }

    static RowSource open(InputStream in, TableFormat format, String source) throws IOException {
        WorkbookRows rows = new WorkbookRows(new WorkbookArchive(in, source), source);
        Optional<String> note = rows.guarded(() -> rows.findSheet(format));
        TableLayout layout = TableLayout.of(
                List.copyOf(rows.sample),
                '\t',
                format.decimalMark == null ? format.withDecimalMark('.') : format,
                source);
        rows.sample.removeIf(row -> row.line() <= layout.skipped());
        return new DenseSource(
                rows,
                new TableLayout(
                        format.decimalMark == null ? NumberNotation.PLAIN : layout.notation(),
                        layout.skipped(),
                        layout.names(),
                        layout.numericFirstColumn(),
                        Stream.concat(note.stream(), layout.notes().stream()).toList(),
                        List.of()),
                source);
    }

    /** Samples the sheet that is named, or else the first one that is visible and has cells. Returns any note on that choice. */
    private Optional<String> findSheet(TableFormat format) throws IOException {
        // It is all in memory, so there is nothing to close.
        ReadableWorkbook workbook = new ReadableWorkbook(
                new ByteArrayInputStream(archive.bytes), new ReadingOptions(archive.has("styles.xml"), false));
        List<Sheet> sheets = workbook.getSheets()
                .filter(sheet -> format.sheet == null
                        ? sheet.getVisibility() == SheetVisibility.VISIBLE
                        : sheet.getName().equalsIgnoreCase(format.sheet))
                .toList();
        if (sheets.isEmpty() && format.sheet != null) {
            throw new InvalidInputException("there is no sheet '" + format.sheet + "'. "
                    + Suggestions.offer(
                            format.sheet,
                            workbook.getSheets().map(Sheet::getName).toList()));
        }
        for (Sheet sheet : sheets) {
            rows = sheet.openStream().iterator();
            takeSample(Objects.requireNonNullElse(format.skippedLines, 0));
            if (!sample.isEmpty()) {
                return Optional.of("read the sheet '" + sheet.getName()
                                + "'; another can be named (TableFormat.withSheet)")
                        .filter(any -> sheets.size() > 1);
            }
        }
        return Optional.empty();
    }

    private void takeSample(int skipped) {
        for (int count = 0; sample.size() < SAMPLE_ROWS && (count < SAMPLE_CELLS || sample.size() < 3); ) {
            Row row = read();
            if (row == null) {
                break;
            }
            if (row.line() > skipped) {
                sample.add(row);
                count += row.width();
            }
        }
        width = sample.stream().mapToInt(Row::width).max().orElse(0);
        sample.forEach(this::fill);
    }

    @Override
    public @Nullable Row next() {
        return sample.isEmpty() ? guarded(() -> Optional.ofNullable(read())).orElse(null) : sample.remove();
    }

    @Override
    public List<String> takeWarnings() {
        List<String> warnings =
                cells.warning(source).filter(any -> !warned).stream().toList();
        warned |= !warnings.isEmpty();
        return warnings;
    }

    private @Nullable Row read() {
        while (rows.hasNext()) {
            org.dhatim.fastexcel.reader.Row written = rows.next();
            line = Math.max(line + 1, written.getRowNum());
            if (written.getCellCount() > MOST_COLUMNS) {
                throw new InvalidInputException("a cell lies beyond a sheet's last column.");
            }
            // The parser makes a place for each cell up to a row's last, so a few bytes can cost it much time.
            places += written.getCellCount();
            if (places > archive.limit) {
                throw archive.tooLarge();
            }
            Row row = new Row();
            row.begin(line);
            int count = written.getCellCount();
            while (count > 0
                    && written.getOptionalCell(count - 1)
                            .filter(cell -> cell.getValue() != null || cell.getFormula() != null)
                            .isEmpty()) {
                count--;
            }
            for (int k = 0; k < count; k++) {
                cells.add(written.getCell(k), row);
            }
            if (!row.isBlank()) {
                fill(row);
                return row;
            }
        }
        return null;
    }

    private void fill(Row row) {
        while (row.width() < width) {
            row.addText("", Double.NaN);
        }
    }

    private interface Parsing<R> {
        R run() throws IOException;
    }

    /** The parser throws whatever a malformed part happens to cause, and makes room for whatever a cell's address claims. */
    private <R> R guarded(Parsing<R> parsing) {
        try {
            return parsing.run();
        } catch (TooLargeException e) {
            throw e;
        } catch (InvalidInputException e) {
            throw new InvalidInputException(source + (line == 0 ? "" : ", row " + line) + ": " + e.getMessage(), e);
        } catch (IOException | RuntimeException e) {
            throw new InvalidInputException(
                    source + (line == 0 ? ", before its first row" : ", after row " + line)
                            + ": the workbook is damaged, or isn't in the usual form of .xlsx. Save it again, or as CSV.",
                    e);
        } catch (OutOfMemoryError e) {
            rows = Collections.emptyIterator();
            throw archive.tooLarge();
        }
    }
}
