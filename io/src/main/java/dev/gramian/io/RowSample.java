package dev.gramian.io;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A uniform sample of a table that comes in parts. Each row draws a random key, and those with the least keys are kept. */
final class RowSample {
    private static final int MOST_CLASSES = 1000;

    private final int size;
    private final SplittableRandom random;
    private final List<Table> parts = new ArrayList<>();
    private DoubleStream.Builder keys = DoubleStream.builder();
    private long held;

    /** No row with a higher key can be among the least. */
    private double highest = 1;

    /** The first row with each value of a column, until it has too many values to be a label of classes. */
    private final Map<String, Table> firsts = new LinkedHashMap<>();

    private final Optional<String> label;

    RowSample(int size, long seed, Optional<String> label) {
        this.label = label;
        this.size = size;
        random = new SplittableRandom(seed);
    }

    void add(Table part) {
        label.map(part::column).ifPresent(column -> {
            for (int row = 0; row < column.size() && firsts.size() <= MOST_CLASSES; row++) {
                int first = row;
                firsts.computeIfAbsent(
                        column.level(row), any -> part.select(new int[] {first}).withoutRemarks());
            }
        });
        keep(part, random.doubles(part.rowCount()).toArray());
        if (held > 1.5 * size || parts.size() > size / 8) {
            uniform();
        }
    }

    private void keep(Table part, double[] drawn) {
        int[] rows = IntStream.range(0, drawn.length)
                .filter(row -> drawn[row] <= highest)
                .toArray();
        IntStream.of(rows).forEach(row -> keys.add(drawn[row]));
        parts.add(part.select(rows));
        held += rows.length;
    }

    /** Returns the sample of the parts so far, of which there is at least one, and then a row of each class that it lacks. */
    Table table() {
        Table sample = uniform();
        if (label.isEmpty() || firsts.size() > MOST_CLASSES) {
            return sample;
        }
        Column column = sample.column(label.get());
        Map<String, Table> lacking = new LinkedHashMap<>(firsts);
        IntStream.range(0, column.size()).mapToObj(column::level).forEach(lacking::remove);
        return Table.concat(
                Stream.concat(Stream.of(sample), lacking.values().stream()).toList());
    }

    private Table uniform() {
        Table all = Table.concat(parts);
        double[] drawn = keys.build().toArray();
        highest = DoubleStream.of(drawn).sorted().skip(size - 1).findFirst().orElse(highest);
        parts.clear();
        keys = DoubleStream.builder();
        held = 0;
        keep(all, drawn);
        return parts.get(0);
    }
}
