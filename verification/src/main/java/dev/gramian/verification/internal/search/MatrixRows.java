package dev.gramian.verification.internal.search;

import dev.gramian.core.internal.runtime.Numbers;
import java.util.List;
import java.util.stream.IntStream;

/** The row numbers of a precomputed matrix. */
public final class MatrixRows extends SampleSet<Integer> {
    private final int size;

    public MatrixRows(int size) {
        super(IntStream.range(0, size).boxed().toList(), row -> List.of());
        this.size = size;
    }

    @Override
    public String description() {
        return "its " + Numbers.count(size, "row");
    }
}
