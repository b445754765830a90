package dev.gramian.io;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Numbers;
import java.io.Reader;
import java.util.Arrays;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Splits text into rows of cells. */
final class RowReader {
    static final int MOST_COLUMNS = 100_000;

    private final Iterator<CsvRecord> records;
    private final String source;
    private final long skipped;
    private long line;

    RowReader(Reader text, char delimiter, long skipped, String source) {
        this.source = source;
        this.skipped = skipped;
        records = CsvReader.builder()
                .fieldSeparator(delimiter)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(true)
                .maxBufferSize(2 * GuardedReader.LONGEST)
                .build(
                        CsvRecordHandler.of(limits -> limits.maxFields(MOST_COLUMNS)
                                .maxFieldSize(GuardedReader.LONGEST)
                                .maxRecordSize(2 * GuardedReader.LONGEST)),
                        text)
                .iterator();
    }

    /** Returns the next row, or null at the end. */
    @Nullable
    Row next() {
        try {
            while (records.hasNext()) {
                Row row = read(records.next());
                if (row != null) {
                    return row;
                }
            }
            return null;
        } catch (CsvParseException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            if (cause instanceof InvalidInputException known) {
                throw known;
            }
            String problem = String.valueOf(cause.getMessage());
            throw new InvalidInputException(
                    source + ", in the row from line " + (Math.max(line, skipped) + 1) + ": "
                            + (problem.contains("imum")
                                    ? "a quote is never closed, or a row has more than "
                                            + Numbers.count(MOST_COLUMNS, "cell") + "."
                                    : "a quoted cell goes on after its closing quote. Within quotes, a quote must be doubled."),
                    e);
        }
    }

    private @Nullable Row read(CsvRecord record) {
        line = record.getStartingLineNumber();
        String last = record.getField(record.getFieldCount() - 1);
        if (last.endsWith(GuardedReader.END) && !last.equals(GuardedReader.END)) {
            throw new InvalidInputException(source + ", line " + line + ": a quote is never closed.");
        }
        String[] cells = new String[record.getFieldCount()];
        boolean blank = true;
        for (int k = 0; k < cells.length; k++) {
            cells[k] = Row.strip(record.getField(k));
            blank &= cells[k].isEmpty();
        }
        return blank || line <= skipped || last.equals(GuardedReader.END) ? null : new Row(line, Arrays.asList(cells));
    }
}
