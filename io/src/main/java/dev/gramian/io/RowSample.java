package dev.gramian.io;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A uniform sample of a table that comes in parts. Each row draws a random key, and those with the least keys are kept. */
final class RowSample {
    private final int size;
    private final SplittableRandom random;
    private final List<Table> parts = new ArrayList<>();
    private DoubleStream.Builder keys = DoubleStream.builder();
    private long held;

    /** No row with a higher key can be among the least. */
    private double highest = 1;

    RowSample(int size, long seed) {
        this.size = size;
        random = new SplittableRandom(seed);
    }

    void add(Table part) {
        keep(part, random.doubles(part.rowCount()).toArray());
        if (held > 1.5 * size || parts.size() > size / 8) {
            table();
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

    /** Returns the sample of the parts so far, of which there is at least one. */
    Table table() {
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
