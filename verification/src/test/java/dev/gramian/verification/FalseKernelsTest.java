package dev.gramian.verification;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.Similarity;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.kernels.Kernels;
import dev.gramian.verification.laws.KernelAssertions;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The search finds each false kernel unaided. {@code -Dgramian.seeds=10} runs more seeds than CI has time for. */
class FalseKernelsTest {
    private static final int SEEDS = Integer.getInteger("gramian.seeds", 1);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gaussian(sigma=1) - gaussian(sigma=2)                 | 1
            radial(exp(r^2))                                      | 1
            sigmoid                                               | 1
            dot((1 + s)^1.5)                                      | 1
            radial(exp(-r^3))                                     | 1
            power(beta=1)                                         | 1
            radial(-r^3)                                          | 1
            radial(max(0, 1.5 - r)^2/2 - 1.5*max(0, 0.5 - r)^2)   | 1
            box                                                   | 1
            histogram                                             | 1
            radial(exp(-2*sin(pi*r)^2))                           | 2
            wave(sigma=1)                                         | 4
            bessel(nu=0, sigma=1)                                 | 3
            circular(sigma=1)                                     | 3
            spherical(sigma=1)                                    | 4
            """)
    void isRefutedAtEveryScale(String expression, int dimension) {
        Similarity<double[]> plain =
                expression.equals("box") ? (x, z) -> Math.abs(x[0] - z[0]) <= 0.5 ? 1 : 0 : Kernels.parse(expression);
        Verifier<double[]> verifier = expression.equals("radial(-r^3)")
                ? Verifier.overVectors(dimension).conditional()
                : Verifier.overVectors(dimension);
        for (double scale : new double[] {0.01, 1, 100}) {
            Similarity<double[]> scaled = plain.<double[]>compose(
                            x -> Arrays.stream(x).map(v -> v / scale).toArray())
                    .scale(scale);
            // Outside its domain a kernel refuses to give values, so the witness is recomputed without that check.
            Evaluator<double[]> unchecked = Nodes.of(scaled).evaluator();
            for (int seed = 0; seed < SEEDS; seed++) {
                Witnesses.assertHolds(unchecked::apply, verifier.withSeed(seed).check(scaled));
            }
        }
    }

    @Test
    void theExponentialOfEditDistanceIsRefuted() {
        Similarity<String> edits = (a, b) -> Math.exp(-0.1 * Samples.editDistance(a, b));
        for (int seed = 0; seed < 10; seed++) {
            Verdict<String> verdict = Verifier.overStrings().withSeed(seed).check(edits);
            Witnesses.assertHolds(edits, verdict);
            KernelAssertions.assertThat(verdict).isRefutedOnAtMost(8);
            assertThatThrownBy(() -> KernelAssertions.assertThat(verdict).isNotRefuted())
                    .hasMessageContainingAll("u'Gu", "seed " + seed);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-6, 1e-4, 1e-2, 1, 1e2, 1e4, 1e6})
    void aGrowingExponentialIsRefutedOnTwoPoints(double gamma) {
        KernelAssertions.assertThat(Verifier.overVectors(3).check(Kernels.radial("exp(" + gamma + "*r^2)")))
                .isRefutedOnAtMost(2);
    }
}
