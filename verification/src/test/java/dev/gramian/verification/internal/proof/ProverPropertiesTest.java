package dev.gramian.verification.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.Similarity;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.kernels.Kernels;
import dev.gramian.kernels.internal.proof.Finding;
import dev.gramian.kernels.internal.proof.KernelFormula;
import dev.gramian.kernels.internal.proof.Property;
import dev.gramian.kernels.internal.proof.SeriesRules;
import dev.gramian.kernels.internal.symbolic.Enclosure;
import dev.gramian.kernels.internal.symbolic.FormulaReader;
import dev.gramian.kernels.internal.symbolic.Undecided;
import dev.gramian.verification.internal.search.GuidedSearch;
import dev.gramian.verification.internal.witness.DefinitenessClaim;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded properties. {@code -Dgramian.seeds=10} runs more than CI has time for. */
class ProverPropertiesTest {
    static LongStream seeds() {
        return LongStream.range(0, Integer.getInteger("gramian.seeds", 1))
                .map(k -> k + Long.getLong("gramian.seed", 0));
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static String formula(Random random, int depth) {
        if (depth > 0 && random.nextInt(3) > 0) {
            return pick(
                            random,
                            "(A + B)",
                            "(A - 0.1*B)",
                            "(A - 0.6*B)",
                            "A*B",
                            "(A)^0.5",
                            "exp(A)",
                            "1/(3 - A)",
                            "log(1 + A)")
                    .replace("A", formula(random, depth - 1))
                    .replace("B", formula(random, depth - 1));
        }
        return pick(
                        random,
                        "exp(-X^P)",
                        "(1 + X^P)^-Q",
                        "max(1 - X, 0)^(P + Q)",
                        "cos(X)",
                        "(sin(X)/X)",
                        "(1 + Q*X)*exp(-X)",
                        "(1 - Q*X^2)*exp(-X^2)",
                        "max(1 - X, 0)^4*(1 + (2 + P)*X)",
                        "exp(-X)*cos(Q*X)",
                        "(1 - (X^P/(1 + X^P))^Q)")
                .replace("X", pick(random, "r", "(2*r)", "(r/3)"))
                .replace("P", pick(random, "0.5", "1", "1.5", "2", "2", "2.5"))
                .replace("Q", pick(random, "0.25", "0.5", "1", "1.5"));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void whateverIsProvedSurvivesTheNumericalSearch(long seed) {
        Random random = new Random(seed);
        int proved = 0;
        for (int trial = 0; trial < 16; trial++) {
            String kernel = "radial(" + formula(random, 1 + trial % 2) + ")";
            Finding found = Claims.finding(kernel, 2);
            assertThat(found.refutes(found.holdsUpTo()))
                    .as("%s is both proved and refuted", kernel)
                    .isFalse();
            if (found.holdsUpTo() > 0) {
                // The search is told that it fails in the greatest dimension, and looks there as it would for a real
                // fault.
                int dimension = Math.min(found.holdsUpTo(), 6);
                DefinitenessClaim<double[]> claim =
                        new DefinitenessClaim<>(Nodes.of(Kernels.parse(kernel)).evaluator(), 1e-10, false);
                assertThat(GuidedSearch.find(
                                claim, seed, dimension, new Finding(Property.POSITIVE, dimension - 1, dimension), 0))
                        .as(kernel)
                        .isEmpty();
                proved++;
            }
        }
        assertThat(proved).isPositive();
    }

    /** Each has its threshold in d dimensions, as a formula in d, and the direction in which it then fails. */
    private static final List<List<String>> SHARP = List.of(
            List.of("radial(max(1 - X, 0)^T)", "(D + 1)/2", "-"),
            List.of("radial(max(1 - X, 0)^T*(1 + T*X))", "(D + 5)/2", "-"),
            List.of("radial((1 - T*X^2)*exp(-X^2))", "2/D", "+"),
            List.of("radial((1 - T*X)*exp(-X))", "1/D", "+"),
            List.of("radial(exp(-X^2) - T*exp(-X^2/4))", "2^-D", "+"),
            List.of("radial(exp(-X) - T*exp(-X/3))", "3^-D", "+"),
            List.of("radial(exp(-X/3) - T*exp(-X))", "1/3", "+"),
            List.of("radial(exp(-X^T))", "2", "+"),
            List.of("radial((1 + T*X)*exp(-X))", "1", "+"),
            List.of("bessel(nu=T, sigma=2)", "D/2", "-"),
            List.of("dot(exp(s) - T*s^D)", "1/F", "+"));

    @ParameterizedTest
    @MethodSource("seeds")
    void eachSharpRuleProvesAtItsThresholdAndRefutesJustPastIt(long seed) {
        Random random = new Random(seed);
        for (List<String> rule : SHARP) {
            int d = random.nextInt(1, 7);
            int dimension = rule.get(0).startsWith("bessel") ? d + 2 : d;
            String scaled = rule.get(0).replace("X", "(r*" + random.nextInt(1, 30) + "/7)");
            UnaryOperator<String> at = threshold -> scaled.replace("T", "(" + threshold + ")")
                    .replace("D", String.valueOf(d))
                    .replace("F", String.valueOf(IntStream.rangeClosed(1, d).reduce(1, (a, b) -> a * b)));
            String past = at.apply("(" + rule.get(1) + ")*(1 " + rule.get(2) + " 1e-6)");

            assertThat(Claims.finding(at.apply(rule.get(1)), dimension).holdsUpTo())
                    .as(at.apply(rule.get(1)))
                    .isGreaterThanOrEqualTo(dimension);
            assertThat(Claims.finding(past, dimension).refutes(dimension))
                    .as(past)
                    .isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            radial(exp(-r)*cos(T*r)) | 1 | 1.000001 | 2
            radial(exp(-T*r)*cos(r)) | sqrt(3) | 1.73205 | 3
            linear - T*transform(linear, [[1, 2]]) | 0.2 | 0.200001 | 2
            on(cauchy(sigma=2), 3)^T*exp(on(power(beta=2), 0, 1, 2)*on(cauchy(sigma=2), 3)) | 1.5 | 1.499999 | 4
            """)
    void soDoTheRulesWithoutAFreeDimension(String kernel, String threshold, String past, int dimension) {
        assertThat(Claims.finding(kernel.replace("T", threshold), dimension).holdsUpTo())
                .isGreaterThanOrEqualTo(dimension);
        assertThat(Claims.finding(kernel.replace("T", past), dimension).refutes(dimension))
                .isTrue();
    }

    /** The formula that a proof reads must be the one that is computed. */
    @Test
    void eachCatalogueFormulaHasItsKernelsValues() {
        List<String> compared = new ArrayList<>();
        Kernels.catalogue().entries().stream()
                .filter(entry -> entry.inputType() == double[].class)
                .flatMap(entry -> entry.examples().stream())
                .forEach(example -> {
                    Similarity<double[]> kernel = Kernels.parse(example);
                    for (double z : new double[] {0.25, 0.75, 1.5, 5}) {
                        KernelFormula.profile(Nodes.of(kernel))
                                .map(formula -> formula.variables().contains("s")
                                        ? SeriesRules.at(formula, FormulaReader.number(z / 2))
                                        : formula.at(FormulaReader.number(Math.abs(z - 0.5))))
                                .flatMap(value -> Undecided.attempt(() -> Enclosure.estimate(value)))
                                .ifPresent(value -> {
                                    assertThat(value)
                                            .as(example)
                                            .isCloseTo(
                                                    kernel.apply(new double[] {0.5}, new double[] {z}), within(1e-12));
                                    compared.add(example);
                                });
                    }
                });
        assertThat(Set.copyOf(compared)).hasSizeGreaterThan(24);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "radial((1 + r)^1000000*exp(-r))",
                "dot((1 + s)^1000000 - s^2)",
                "radial(exp(-r^1e300))",
                "radial(2^(10^15) - r)",
                "radial(cos(1e300*r + 1e200)^64)"
            })
    void aHugeProblemEndsWithinTheBudget(String kernel) {
        assertThat(Claims.finding(kernel, 2).holdsUpTo()).isLessThan(2);
    }
}
