package dev.gramian.verification.laws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.kernels.Kernels;
import dev.gramian.verification.Verifier;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;

/** A generator that lost its hard cases would let every law pass. */
class GeneratorsTest {
    private static <T> List<T> draw(Arbitrary<T> arbitrary) {
        return SeededInputs.values(new SeededInputs<>(JqwikLaws.generator(arbitrary), 0, 1).draw(400));
    }

    private static DoubleSummaryStatistics range(Arbitrary<double[]> vectors, ToDoubleFunction<double[]> measure) {
        return draw(vectors).stream().mapToDouble(measure).summaryStatistics();
    }

    @Example
    void vectorsSpanTheirRanges() {
        assertThat(range(Generators.vectors(2), x -> x[1]))
                .extracting("min", "max")
                .containsExactly(-3.0, 3.0);
        assertThat(range(Generators.farFromOrigin(2), x -> x[1] - 1.7e9))
                .extracting("min", "max")
                .containsExactly(-3.0, 3.0);
        assertThat(range(Generators.histograms(2), x -> x[1]))
                .extracting("min", "max")
                .containsExactly(0.0, 12.0);
        assertThat(draw(Generators.vectorsAtManyScales(1)))
                .allMatch(x -> Math.abs(x[0]) <= 3e6)
                .anyMatch(x -> x[0] > 1e6)
                .anyMatch(x -> x[0] > 0 && x[0] < 1e-6);
    }

    @Example
    void nearDuplicatesFormThreeTightClusters() {
        List<double[]> points = draw(Generators.nearDuplicates(2));

        assertThat(points.stream()
                        .map(x -> Math.round(x[0] * 10) + " " + Math.round(x[1] * 10))
                        .distinct())
                .containsExactlyInAnyOrder("8 9", "9 -8", "1 -3");
        assertThat(points).anyMatch(x -> x[0] != Math.sin(1) && Math.abs(x[0] - Math.sin(1)) < 1e-12);
    }

    @Example
    void stringsAndTreesReachTheirLimits() {
        assertThat(draw(Generators.strings("ab", 2)).stream().distinct())
                .containsExactlyInAnyOrder("", "a", "b", "aa", "ab", "ba", "bb");
        // Three leaves, and two labels over one or two of them.
        assertThat(draw(Generators.trees(1)).stream().distinct()).hasSize(3 + 2 * (3 + 9));
    }

    @Example
    void expressionsUseTheRulesAndAreAllProved() {
        List<String> expressions = draw(Generators.kernelExpressions(3, 1));

        assertThat(String.join("\n", expressions))
                .contains(", 2, 1, 0)", "[0.5, 0.5, 0.5]", ") + (", ")*(", "exp(power(", "spherical")
                .doesNotContain("circular", "histogram");
        assertThat(expressions)
                .allMatch(text ->
                        Verifier.overVectors(3).check(Kernels.parse(text)).isProved());
        assertThat(draw(Generators.kernelExpressions(3, 0))).noneMatch(text -> text.contains("normalize"));
    }
}
