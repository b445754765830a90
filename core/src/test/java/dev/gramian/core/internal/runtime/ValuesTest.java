package dev.gramian.core.internal.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ValuesTest {
    @Test
    void aSnapshotSharesNoArrayAtAnyDepth() {
        int[][] nested = {{1, 2}, null};
        int[][] copy = Values.snapshot(nested);
        nested[0][0] = 9;

        assertThat(Values.describe(copy)).isEqualTo("[[1, 2], null]");
    }

    @Test
    void inputsAreDescribedBriefly() {
        assertThat(Stream.of(new double[] {1, 0.5}, "a b", 7).map(Values::describe))
                .containsExactly("(1, 0.5)", "\"a b\"", "7");
        assertThat(Values.brief("x".repeat(160))).isEqualTo("x".repeat(160));
        assertThat(Values.brief("x".repeat(161))).isEqualTo("x".repeat(157) + "...");
    }
}
