package dev.gramian.core.internal.evaluation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.gramian.core.Similarity;
import dev.gramian.core.internal.bridge.Nodes;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A refutation is sound only if a rule's error scale covers all that its operands' errors can do. */
class ErrorScalesTest {
    private static final double ACCURACY = 1e-7;
    private static final double[][] A = {{9, -5}, {-5, 4}};
    private static final double[][] B = {{3, 7}, {7, 0.25}};

    private record Rule(String name, BinaryOperator<Similarity<Integer>> of) {
        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Rule> rules() {
        return Stream.of(
                new Rule("a - b", Similarity::minus),
                new Rule("a b", Similarity::times),
                new Rule("5 (a - b)", (a, b) -> a.minus(b).scale(5)),
                new Rule("a^3", (a, b) -> a.pow(3)),
                new Rule("b^-1.5", (a, b) -> b.pow(-1.5)),
                new Rule("exp(a)", (a, b) -> a.exp()),
                new Rule("normalised a", (a, b) -> a.normalize()),
                new Rule("normalised a + b", (a, b) -> a.plus(b).normalize()),
                new Rule("a - b, reversed", (a, b) -> a.minus(b).compose(i -> 1 - i)));
    }

    /** Moves each of the three entries by its scale, up or down as a bit says. */
    private static Similarity<Integer> moved(double[][] matrix, int bits) {
        return (i, j) -> matrix[i][j]
                + ((bits >> (i + j) & 1) == 0 ? ACCURACY : -ACCURACY)
                        * Math.max(Math.abs(matrix[i][j]), Math.sqrt(matrix[i][i] * matrix[j][j]));
    }

    @ParameterizedTest
    @MethodSource("rules")
    void theScaleIsTheWorstThatCanHappen(Rule rule) {
        Similarity<Integer> exact = rule.of.apply(Similarity.precomputed(A), Similarity.precomputed(B));
        GramEstimate estimates = Nodes.of(exact).evaluator().estimate(List.of(0, 1), ACCURACY);

        for (int entry = 0; entry < 4; entry++) {
            int i = entry / 2;
            int j = entry % 2;
            double worst = IntStream.range(0, 64)
                    .mapToDouble(bits -> Math.abs(
                            rule.of.apply(moved(A, bits), moved(B, bits >> 3)).apply(i, j) - exact.apply(i, j)))
                    .max()
                    .orElseThrow();
            double own =
                    Math.max(Math.abs(exact.apply(i, j)), Math.sqrt(Math.abs(exact.apply(i, i) * exact.apply(j, j))));

            assertThat(estimates.value(i, j)).isEqualTo(exact.apply(i, j));
            assertThat(estimates.scale(i, j)).isCloseTo(Math.max(own, worst / ACCURACY), withinPercentage(1e-3));
        }
    }

    @Test
    void anAnchoredEntryCarriesItsFourTerms() {
        GramEstimate estimates =
                Nodes.of(Similarity.precomputed(A).anchor(1)).evaluator().estimate(List.of(0), ACCURACY);

        assertThat(estimates.value(0, 0)).isEqualTo(9 + 5 + 5 + 4);
        assertThat(estimates.scale(0, 0)).isEqualTo(9 + 6 + 6 + 4);
    }

    @Test
    void aProductOfTwoCancelledValuesKeepsTheProductOfTheirErrors() {
        Similarity<Integer> zero = Similarity.precomputed(A).minus(Similarity.precomputed(A));

        assertThat(Nodes.of(zero.times(zero))
                        .evaluator()
                        .estimate(List.of(0), ACCURACY)
                        .scale(0, 0))
                .isCloseTo(18 * 18 * ACCURACY, withinPercentage(1e-6));
    }

    @Test
    void aSumOfProductsCarriesEachFactor() {
        List<Evaluator<Integer>> bases = Stream.of(A, B)
                .map(matrix -> Nodes.of(Similarity.precomputed(matrix)).evaluator())
                .toList();
        GramEstimate estimates = GramEstimate.sumOfProducts(
                bases, k -> k.applyAsDouble(0) * k.applyAsDouble(1), List.of(0, 1), ACCURACY);

        assertThat(estimates.value(0, 1)).isEqualTo(-35);
        assertThat(estimates.scale(0, 1)).isCloseTo(6 * 7 + 5 * 7, withinPercentage(1e-3));
    }

    @Test
    void aSpreadLooksBothWaysButNotOutsideTheDomain() {
        assertThat(GramEstimate.spread(x -> x * x, 3, 1)).isEqualTo(7);
        assertThat(GramEstimate.spread(x -> x * x, -3, 1)).isEqualTo(7);
        assertThat(GramEstimate.spread(Math::sqrt, 0, 4)).isEqualTo(2);
        assertThat(GramEstimate.spread(x -> Math.sqrt(-x), 0, 4)).isEqualTo(2);
    }
}
