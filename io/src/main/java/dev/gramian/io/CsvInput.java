package dev.gramian.io;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.check.Numbers;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Reads CSV into columns. */
final class CsvInput {
    /** A last line that is added to every file. The parser lets an unclosed quote swallow all that follows, this too. */
    private static final String END = "\u0000end\u0000";

    private final String source;
    private final List<String> names = new ArrayList<>();
    private final List<ColumnBuilder> columns = new ArrayList<>();
    private final LongStream.Builder lines = LongStream.builder();

    private CsvInput(String source) {
        this.source = source;
    }

    static List<Column> read(InputStream in, String source) {
        CsvInput input = new CsvInput(source);
        InputStream kept = new FilterInputStream(in) {
            @Override
            public void close() {}
        };
        InputStream ended =
                new SequenceInputStream(kept, new ByteArrayInputStream(("\n" + END).getBytes(StandardCharsets.UTF_8)));
        try (BufferedReader text =
                new BufferedReader(new InputStreamReader(ended, StandardCharsets.UTF_8.newDecoder()))) {
            text.mark(1);
            if (text.read() != '\uFEFF') {
                text.reset();
            }
            CsvReader.builder()
                    .allowExtraFields(true)
                    .allowMissingFields(true)
                    .ofCsvRecord(text)
                    .forEach(input::add);
        } catch (IOException | UncheckedIOException | CsvParseException e) {
            Throwable cause = e.getCause() == null ? e : e.getCause();
            throw new InvalidInputException(
                    cause instanceof CharacterCodingException
                            ? source + " isn't UTF-8 text. Save it as CSV in UTF-8."
                            : source + " can't be read: " + cause.getMessage(),
                    e);
        }
        return input.finish();
    }

    private void add(CsvRecord record) {
        int count = record.getFieldCount();
        String last = record.getField(count - 1);
        if (last.endsWith(END) && !last.equals(END)) {
            throw new InvalidInputException(
                    source + ", line " + record.getStartingLineNumber() + ": a quote is never closed.");
        }
        if (last.equals(END) || (last.isBlank() && record.getFields().stream().allMatch(String::isBlank))) {
            return;
        }
        if (names.isEmpty() && start(record)) {
            return;
        }
        if (count != names.size()) {
            throw new InvalidInputException(source + ", line " + record.getStartingLineNumber() + ": the row has "
                    + Numbers.count(count, "cell") + ", but the first has " + names.size()
                    + ". Cells must be separated by commas.");
        }
        for (int k = 0; k < count; k++) {
            columns.get(k).add(record.getField(k).strip());
        }
        lines.add(record.getStartingLineNumber());
    }

    /** Names the columns, and says whether the first row was a header. */
    private boolean start(CsvRecord first) {
        boolean header = first.getFields().stream().anyMatch(cell -> Double.isNaN(Decimals.parse(cell.strip())));
        Set<String> seen = new HashSet<>();
        for (String cell : first.getFields()) {
            String name = header ? cell.strip() : Integer.toString(names.size());
            if (!seen.add(name)) {
                throw new InvalidInputException(
                        source + ", line " + first.getStartingLineNumber() + ": two columns are named '" + name + "'.");
            }
            names.add(name);
            columns.add(new ColumnBuilder());
        }
        return header;
    }

    private List<Column> finish() {
        long[] numbers = lines.build().toArray();
        if (numbers.length == 0) {
            throw new InvalidInputException(source + (names.isEmpty() ? " is empty." : " has a header but no rows."));
        }
        return IntStream.range(0, names.size())
                .mapToObj(k -> columns.get(k).build(source, names.get(k), numbers))
                .toList();
    }
}
