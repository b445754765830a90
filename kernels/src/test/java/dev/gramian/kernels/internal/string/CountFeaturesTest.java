package dev.gramian.kernels.internal.string;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.Gram;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.kernels.Kernels;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class CountFeaturesTest {
    /** "Aa" and "BB" have the same hash code. */
    @Test
    void substringsThatHashAlikeStayApart() {
        Gram gram = Kernels.spectrum(2).gram(List.of("Aa", "BBB"), List.of("BB", "Aa"));
        assertThat(gram.row(0)).containsExactly(0, 1);
        assertThat(gram.row(1)).containsExactly(2, 0);
    }

    @Test
    void rowsWithTooManySubstringsAreRefusedFromASample() {
        String text =
                new Random(1).ints(2000, 'a', 'z').mapToObj(Character::toString).collect(Collectors.joining());
        // Each row has about 2000 different substrings, and each of those takes over 8 bytes.
        List<String> rows = Collections.nCopies((int) (Execution.defaults().memoryBudget() / 16_000), text);
        assertThatThrownBy(() ->
                        Kernels.catalogue().parser(String.class).withRows(rows).parse("spectrum(length=12)"))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("smaller length");
    }
}
