package dev.gramian.io;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.io.internal.WrittenTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Rows that have a cell for each column. */
final class DenseSource implements RowSource {
    private static final Pattern INDEX = Pattern.compile("|Unnamed: 0|\\.\\.\\.1");

    private static final Pattern TOTAL = Pattern.compile("(grand )?(totals?|sum):?", Pattern.CASE_INSENSITIVE);

    /** Cells go to a column from several rows at a time, since the ends of many columns don't fit in the cache. */
    private static final int BATCH_ROWS = 16;

    /** A batch ends early at this many characters, because the memory limit doesn't see it until it is stored. */
    private static final int BATCH_TEXT = 1 << 18;

    private final String source;
    private final TableLayout layout;
    private final RowStream rows;

    /** The places of the cells that are kept. */
    private final int[] kept;

    private final List<String> notes;
    private final boolean indexed;
    private final Queue<Row> ahead = new ArrayDeque<>();
    private boolean started;
    private boolean totalIsAValue;
    private boolean commented;
    private boolean indexNoted;

    DenseSource(RowStream rows, TableLayout layout, String source) {
        this.source = source;
        this.layout = layout;
        this.rows = rows;
        List<String> names = layout.names();
        indexed = names.size() > 1 && INDEX.matcher(names.get(0)).matches();
        kept = IntStream.range(indexed ? 1 : 0, names.size())
                .filter(k -> !names.get(k).isEmpty())
                .toArray();
        notes = new ArrayList<>(layout.notes());
        Set<String> seen = new HashSet<>();
        for (int k : kept) {
            if (!seen.add(names.get(k))) {
                throw new InvalidInputException(
                        source + ", line " + layout.skipped() + ": two columns are named '" + Values.brief(names.get(k))
                                + "'. Rename one or, if that line is data, say so (TableFormat.withHeader(false)).");
            }
        }
    }

    @Override
    public Optional<Table> read(int mostRows, boolean spellings, TableMemoryLimit memory) {
        List<ColumnBuilder> columns = Stream.generate(() -> new ColumnBuilder(layout.notation(), spellings, memory))
                .limit(kept.length)
                .toList();
        LongStream.Builder lines = LongStream.builder();
        int count = 0;
        rows.parseNumbers(layout.notation().mark(), spellings);
        for (Row[] batch = nextBatch(mostRows); batch.length > 0; batch = nextBatch(mostRows - count)) {
            long[] bytes = new long[batch.length];
            for (int k = 0; k < kept.length; k++) {
                store(batch, kept[k], columns.get(k), bytes);
            }
            for (int i = 0; i < batch.length; i++) {
                memory.spend(Long.BYTES + bytes[i], batch[i].line());
                lines.add(batch[i].line());
                rows.recycle(batch[i]);
            }
            count += batch.length;
        }
        if (count == 0 && !started) {
            throw new InvalidInputException(source + (kept.length == 0 ? " is empty." : " has a header but no rows."));
        }
        List<String> warnings = Stream.concat(
                        layout.warnings().stream().filter(any -> !started), rows.takeWarnings().stream())
                .toList();
        started = true;
        long[] numbers = lines.build().toArray();
        List<String> fresh = List.copyOf(notes);
        notes.clear();
        return count == 0
                ? Optional.empty()
                : Optional.of(new Table(
                        source,
                        IntStream.range(0, kept.length)
                                .mapToObj(k -> columns.get(k)
                                        .build(source, layout.names().get(kept[k]), numbers))
                                .toList(),
                        List.of(),
                        fresh,
                        warnings));
    }

    private static void store(Row[] batch, int place, ColumnBuilder column, long[] bytes) {
        for (int i = 0; i < batch.length; i++) {
            bytes[i] += batch[i].addTo(column, place);
        }
    }

    private Row[] nextBatch(int mostRows) {
        List<Row> batch = new ArrayList<>();
        for (int length = 0; length < BATCH_TEXT && batch.size() < Math.min(mostRows, BATCH_ROWS); ) {
            Row row = next();
            if (row == null) {
                break;
            }
            check(row);
            batch.add(row);
            length += row.textLength();
        }
        return batch.toArray(new Row[0]);
    }

    /** Returns the next row of data. It looks ahead, so that a last row of totals is noted with the rows before it. */
    private @Nullable Row next() {
        for (Row row = ahead.size() < 3 ? nextUncommented() : null;
                row != null;
                row = ahead.size() < 3 ? nextUncommented() : null) {
            ahead.add(row);
        }
        Row row = ahead.poll();
        totalIsAValue |= row != null && isTotal(row);
        if (ahead.size() == 1 && !totalIsAValue && isTotal(ahead.element())) {
            notes.add("left out line " + ahead.remove().line() + " as a row of totals");
        }
        return row;
    }

    private @Nullable Row nextUncommented() {
        Row row = rows.next();
        for (;
                row != null
                        && Comments.isMarked(row)
                        && (!fits(row) || Comments.isComment(row, layout.numericFirstColumn()));
                row = rows.next()) {
            if (!commented) {
                notes.add("took line " + row.line() + ", and any like it, for a comment");
            }
            commented = true;
        }
        return row;
    }

    private boolean fits(Row row) {
        int width = layout.names().size();
        return kept.length > 0
                && row.width() > kept[kept.length - 1]
                && (row.width() <= width
                        || String.join("", row.cells().subList(width, row.width()))
                                .isEmpty());
    }

    private static boolean isTotal(Row row) {
        String first = row.isText(0) ? row.cell(0) : "";
        return !first.isEmpty() && first.charAt(0) > '9' && TOTAL.matcher(first).matches();
    }

    private void check(Row row) {
        List<String> names = layout.names();
        if (!fits(row)) {
            throw new InvalidInputException(
                    source + ", line " + row.line() + ": the row has "
                            + Numbers.count(row.width(), "cell") + ", but the table has " + names.size()
                            + ". Mend it, or give the delimiter (TableFormat.withDelimiter) or the lines above the table (TableFormat.withSkippedLines).");
        }
        if (indexed && !indexNoted && !row.cell(0).isEmpty()) {
            indexNoted = true;
            notes.add("left out the first column, which has no name, as an index"
                    + (WrittenTime.parse(row.cell(0)).isPresent() ? "; to use its dates, name it in the header" : ""));
        }
        for (int k = indexed ? 1 : 0; kept.length < names.size() && k < Math.min(names.size(), row.width()); k++) {
            if (names.get(k).isEmpty() && !row.cell(k).isEmpty()) {
                throw new InvalidInputException(source + ", line " + row.line() + ": cell " + (k + 1)
                        + " has a value, but its column has no name. Name it in the header.");
            }
        }
    }
}
