package dev.gramian.hypernet.internal.match;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.core.execution.Execution;
import dev.gramian.machines.variable.Variable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BitSlicedRowsTest {
    /** The columns have 2 to 257 bins, so both digits run through all their values, and some fresh rows lie outside. */
    @Test
    void everyConditionMatchesAsItDoesRowByRow() {
        Random random = new Random(0);
        int[] distinct = {3, 16, 17, 32, 33, 1000, 4};
        List<Variable> variables = IntStream.range(0, 7)
                .mapToObj(v -> v < 6 ? Variable.number("x" + v) : Variable.category("c", List.of("p", "q", "r", "s")))
                .toList();
        double[][] rows = Stream.generate(() -> IntStream.of(distinct)
                        .mapToDouble(count -> random.nextInt(9) == 0 ? Double.NaN : random.nextInt(count))
                        .toArray())
                .limit(900)
                .toArray(double[][]::new);
        ConditionIndex index = new ConditionIndex(variables, Arrays.copyOfRange(rows, 100, 900), Execution.defaults());
        rows[0][6] = Variable.OTHER;
        BitSlicedRows block = BitSlicedRows.block(index, rows, 0);
        List<boolean[]> met =
                Stream.of(rows).limit(block.count()).map(index::met).toList();
        long[] set = block.newSet();
        for (int condition = 0; condition < index.conditionCount(); condition++) {
            for (Edge edge : List.of(
                    new Edge(new int[] {condition}, 0),
                    new Edge(new int[] {condition % index.global(6, 0), index.global(6, 1), index.global(6, 3)}, 0))) {
                block.match(edge, set);
                assertThat(BitSet.valueOf(set).stream().toArray())
                        .isEqualTo(IntStream.range(0, met.size())
                                .filter(i -> index.matches(edge, met.get(i)))
                                .toArray());
            }
        }
    }
}
