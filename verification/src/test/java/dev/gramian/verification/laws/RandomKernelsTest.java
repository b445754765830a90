package dev.gramian.verification.laws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.core.Similarity;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.kernels.Kernels;
import dev.gramian.verification.Verifier;
import dev.gramian.verification.Witnesses;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.RandomGenerator;

/** {@code -Dgramian.compositions=10000} runs more compositions than CI has time for. */
class RandomKernelsTest {
    private final Random random = new Random(Long.getLong("gramian.seed", 0));

    private List<double[]> draw(Arbitrary<double[]> inputs, int count) {
        RandomGenerator<double[]> generator = inputs.generator(1000, true);
        return Stream.generate(() -> generator.next(random).value())
                .limit(count)
                .toList();
    }

    @Example
    void validCompositionsRaiseNoAlarmOnBadlyConditionedInputs() {
        RandomGenerator<String> expressions = Generators.kernelExpressions(2, 4).generator(1000);
        List<Arbitrary<double[]>> kinds = List.of(
                Generators.vectors(2),
                Generators.nearDuplicates(2),
                Generators.vectorsAtManyScales(2),
                Generators.farFromOrigin(2));
        for (int trial = 0; trial < Integer.getInteger("gramian.compositions", 300); trial++) {
            String expression = expressions.next(random).value();
            Similarity<double[]> kernel = Kernels.parse(expression);
            Similarity<double[]> other = Kernels.parse(expressions.next(random).value());
            Evaluator<double[]> hidden = Nodes.of(kernel).evaluator();
            for (Arbitrary<double[]> kind : kinds) {
                List<double[]> points = draw(kind, 14);
                assertNoAlarm(kernel, points, expression);
                assertNoAlarm(kernel.plus(other).minus(other), points, expression);
                // Anchoring and distances in a kernel's own space cancel, which a black box would hide.
                if (!expression.contains("anchor")
                        && !expression.contains("over(gaussian")
                        && !expression.contains("over(laplacian")) {
                    assertNoAlarm(hidden::apply, points, expression);
                }
            }
        }
    }

    @Example
    void aDifferenceIsRefutedOnceASampleShowsItClearlyNegative() {
        RandomGenerator<String> expressions = Generators.kernelExpressions(2, 2).generator(1000);
        for (int trial = 0; trial < 40; trial++) {
            Similarity<double[]> first = Kernels.parse(expressions.next(random).value());
            Similarity<double[]> second = Kernels.parse(expressions.next(random).value());
            List<double[]> points = draw(Generators.vectors(2).map(x -> new double[] {x[0] / 2, x[1] / 2}), 8);
            Similarity<double[]> difference = DoubleStream.iterate(1e-6, scale -> 2 * scale)
                    .limit(200)
                    .mapToObj(scale -> first.minus(second.scale(scale)))
                    .filter(candidate -> {
                        double[] spectrum = candidate.gram(points).eigenvalues();
                        return spectrum[0]
                                < -0.01
                                        * Arrays.stream(first.diagonal(points))
                                                .max()
                                                .orElseThrow();
                    })
                    .findFirst()
                    .orElseThrow();
            Witnesses.assertHolds(
                    difference, Verifier.overVectors(2).withSeed(trial).check(difference));
        }
    }

    private static void assertNoAlarm(Similarity<double[]> kernel, List<double[]> points, String expression) {
        try {
            KernelAssertions.assertThat(kernel, points).as(expression).isNotRefuted();
        } catch (NumericalException e) { // A deep composition may overflow on every point.
            assertThat(e).as(expression).hasMessageContaining("couldn't be evaluated");
        }
    }
}
