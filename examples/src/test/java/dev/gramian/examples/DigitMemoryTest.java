package dev.gramian.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class DigitMemoryTest {
    @Test
    void highOrdersReachNearestNeighboursAndRecallBeatsGuessing() {
        Output output = Output.of(DigitMemory::run);

        assertThat(output.after("best 3:")).isEqualTo(output.after("neighbours:"));
        assertThat(output.after("Order 24:"))
                .isGreaterThan(output.after("Order 3:"))
                .isCloseTo(output.after("neighbours:"), within(10.0));
        assertThat(output.after("rightly:")).isGreaterThan(output.after("nothing shown:") + 3);
    }
}
