package dev.gramian.cli.input;

import dev.gramian.cli.console.Wording;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.io.TableFormat;
import dev.gramian.io.TableReader;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Enumeration;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rows of {@code --grid}, as the text of a table that is made as it is read. */
public final class PredictionGrid {
    private static final Pattern AXIS = Pattern.compile("(.+)=([^=]+)");
    private static final long MOST_ROWS = 100_000_000;

    record Axis(String name, long count, LongFunction<String> cell) {}

    private final List<Axis> axes;

    public PredictionGrid(List<String> items) {
        axes = CommaLists.assignments(items).stream().map(PredictionGrid::axis).toList();
        Wording.requireBetween(
                "The number of rows in --grid",
                axes.stream().mapToDouble(Axis::count).reduce(1, (a, b) -> a * b),
                1,
                MOST_ROWS);
    }

    /** Steps are decimal, so 0.1 three times is 0.3, and the end is reached exactly if it is on the grid. */
    private static Axis axis(String item) {
        Matcher parts = AXIS.matcher(item);
        Optional<Axis> times = parts.matches()
                ? TimeRange.axis(parts.group(1).strip(), parts.group(2).strip())
                : Optional.empty();
        if (times.isPresent()) {
            return times.get();
        }
        String[] range = parts.matches() ? parts.group(2).split(":", -1) : new String[0];
        if (range.length == 1) {
            return new Axis(parts.group(1).strip(), 1, k -> range[0]);
        }
        if (range.length != 3
                || !Stream.of(range)
                        .allMatch(number -> number.matches("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,2})?"))) {
            throw new InvalidInputException(
                    "--grid takes COLUMN=FROM:TO:STEP or COLUMN=VALUE, such as x=0:10:0.25 or date=2025-01:2026-12:1month, but has '"
                            + item + "'.");
        }
        BigDecimal from = new BigDecimal(range[0]);
        BigDecimal step = new BigDecimal(range[2]);
        BigDecimal span = new BigDecimal(range[1]).subtract(from);
        if (step.signum() == 0 || span.signum() * step.signum() < 0) {
            throw new InvalidInputException(
                    "--grid's step must lead from its start to its end, but doesn't in '" + item + "'.");
        }
        return new Axis(
                parts.group(1).strip(),
                span.divideToIntegralValue(step)
                                .min(BigDecimal.valueOf(MOST_ROWS))
                                .longValue()
                        + 1,
                k -> from.add(step.multiply(BigDecimal.valueOf(k)))
                        .stripTrailingZeros()
                        .toPlainString());
    }

    public List<String> names() {
        return axes.stream().map(Axis::name).toList();
    }

    @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing else.
    public TableReader open() {
        long rows = axes.stream().mapToLong(Axis::count).reduce(1, (a, b) -> a * b);
        Enumeration<InputStream> lines = new Enumeration<>() {
            private long row = -1;

            @Override
            public boolean hasMoreElements() {
                return row < rows;
            }

            @Override
            public InputStream nextElement() {
                List<String> cells = row++ < 0 ? names() : cells(row - 1);
                return new ByteArrayInputStream(cells.stream()
                        .map(cell -> '"' + cell.replace("\"", "\"\"") + '"')
                        .collect(Collectors.joining(",", "", "\n"))
                        .getBytes(StandardCharsets.UTF_8));
            }
        };
        return TableReader.open(
                new SequenceInputStream(lines),
                "--grid",
                TableFormat.detect()
                        .withEncoding(StandardCharsets.UTF_8)
                        .withDelimiter(',')
                        .withDecimalMark('.')
                        .withHeader(true)
                        .withSkippedLines(0));
    }

    /** The last axis changes fastest. */
    private List<String> cells(long row) {
        String[] cells = new String[axes.size()];
        long rest = row;
        for (int k = cells.length - 1; k >= 0; k--) {
            cells[k] = axes.get(k).cell.apply(rest % axes.get(k).count);
            rest /= axes.get(k).count;
        }
        return List.of(cells);
    }
}
