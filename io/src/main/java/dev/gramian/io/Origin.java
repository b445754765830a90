package dev.gramian.io;

import java.util.stream.IntStream;

/**
 * Where a table's rows came from, for messages.
 *
 * @param unit what the numbers count: lines, or rows
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
record Origin(String source, String unit, long[] numbers) {
    String of(int row) {
        return unit + " " + numbers[row];
    }

    Origin select(int[] rows) {
        return new Origin(
                source, unit, IntStream.of(rows).mapToLong(row -> numbers[row]).toArray());
    }
}
