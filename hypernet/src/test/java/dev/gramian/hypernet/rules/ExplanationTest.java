package dev.gramian.hypernet.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.error.InvalidInputException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExplanationTest {
    /** All 16 rows of four bits, 8 times each, so that the variables are exactly independent. */
    private static final List<double[]> ROWS = IntStream.range(0, 128)
            .mapToObj(
                    i -> IntStream.range(0, 4).mapToDouble(bit -> i >> bit & 1).toArray())
            .toList();

    private static final double[] TARGETS =
            ROWS.stream().mapToDouble(x -> 10 + 3 * x[0] + 4 * x[1] * x[2]).toArray();
    private static final HypernetRegressor MODEL = HypernetLearner.of().fit(ROWS, TARGETS);

    /** Returns half the change in a function when one bit is flipped, which is the function less its mean over that bit. */
    private static ToDoubleFunction<double[]> centred(ToDoubleFunction<double[]> function, int bit) {
        return x -> {
            double[] flipped = x.clone();
            flipped[bit] = 1 - x[bit];
            return (function.applyAsDouble(x) - function.applyAsDouble(flipped)) / 2;
        };
    }

    private static double variance(ToDoubleFunction<double[]> function) {
        double mean = ROWS.stream().mapToDouble(function).average().orElseThrow();
        return ROWS.stream()
                .mapToDouble(function)
                .map(value -> (value - mean) * (value - mean))
                .average()
                .orElseThrow();
    }

    @Test
    void sharesAndInteractionsEqualBruteForce() {
        double[] effects = IntStream.range(0, 4)
                .mapToDouble(bit -> variance(centred(MODEL::predict, bit)))
                .toArray();
        assertThat(effects).containsExactly(new double[] {2.25, 2, 2, 0}, within(0.1));
        assertThat(MODEL.relevance(ROWS))
                .hasSize(4)
                .isSortedAccordingTo(Comparator.comparingDouble(each -> -each.share()))
                .allSatisfy(each -> assertThat(each.share())
                        .isCloseTo(
                                effects[each.column().charAt(1) - '0']
                                        / DoubleStream.of(effects).sum(),
                                within(1e-12)));
        Interaction first = MODEL.interactions(ROWS, 1).get(0);
        assertThat(List.of(first.first(), first.second())).containsExactlyInAnyOrder("x1", "x2");
        assertThat(first.share())
                .isCloseTo(variance(centred(centred(MODEL::predict, 1), 2)) / variance(MODEL::predict), within(1e-12));
    }

    @Test
    void contributionsAddUpToANumber() {
        for (double[] row : ROWS.subList(0, 16)) {
            Contributions<NumberRule> terms = MODEL.contributions(row, 2);
            assertThat(terms.intercept() + DoubleStream.of(terms.amounts()).sum() + terms.remainder())
                    .isCloseTo(MODEL.predict(row), within(1e-10));
            assertThat(terms.rules().size() + terms.otherRuleCount())
                    .isEqualTo(MODEL.explain(row, Integer.MAX_VALUE).size());
        }
        assertThat(MODEL.rules(1).get(0).overallMean()).isCloseTo(12.5, within(1e-12));
    }

    @Test
    void contributionsAddUpToTheLogOddsAgainstTheRunnerUp() {
        List<String> labels =
                ROWS.stream().map(x -> x[0] == 1 ? "a" : x[1] == 1 ? "b" : "c").toList();
        HypernetClassifier<String> model = HypernetLearner.of().fit(ROWS, labels);
        for (double[] row : ROWS.subList(0, 16)) {
            double[] sorted = DoubleStream.of(model.probabilities(row)).sorted().toArray();
            assertThat(model.contributions(row, 3).total()).isCloseTo(Math.log(sorted[2] / sorted[1]), within(1e-10));
        }
        assertThat(model.contributions(ROWS.get(1), "c", 0).total()).isNegative();
        assertThatThrownBy(() -> model.contributions(ROWS.get(1), "d", 0)).hasMessageContaining("none of the classes");
        assertThat(model.rules(50))
                .allSatisfy(rule ->
                        assertThat(rule.baseRate()).isEqualTo(rule.label().equals("a") ? 0.5 : 0.25));
        assertThat(model.rules(50, ROWS.subList(0, 2), labels.subList(0, 2)))
                .allSatisfy(rule ->
                        assertThat(rule.baseRate()).isEqualTo(rule.label().equals("b") ? 0 : 0.5));
    }

    @Test
    void anUnfitLabelIsRefusedByName() {
        List<double[]> rows = ROWS.subList(0, 2);
        HypernetClassifier<String> model = HypernetLearner.of().fit(rows, List.of("a", "b"));
        assertThatThrownBy(() -> model.explain(rows.get(0), "z", 1))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("z is none of the classes");
        assertThatThrownBy(() -> model.rules(1, rows, Arrays.asList("a", null)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("label of row 1 is null");
    }
}
