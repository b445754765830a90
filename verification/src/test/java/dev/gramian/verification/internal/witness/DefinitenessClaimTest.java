package dev.gramian.verification.internal.witness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.gramian.core.internal.bridge.Nodes;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefinitenessClaimTest {
    private static final double ACCURACY = 1e-6;

    private static DefinitenessClaim<Integer> subject(boolean conditional, double[]... matrix) {
        return new DefinitenessClaim<>(Nodes.<Integer>of((i, j) -> matrix[i][j]).evaluator(), ACCURACY, conditional);
    }

    private static Optional<Counterexample<Integer>> examine(boolean conditional, double[]... matrix) {
        DefinitenessClaim<Integer> subject = subject(conditional, matrix);
        return subject.examine(
                subject.sample(IntStream.range(0, matrix.length).boxed().toList()));
    }

    /** For u = (1/a, -1/b), u'Gu = -2e, and errors in the four entries can explain 4 times the accuracy. */
    @ParameterizedTest
    @CsvSource({"1, 1", "1e-60, 1e-60", "1e40, 1e-40", "3, 700"})
    void aFormIsCertifiedJustBeyondWhatErrorsCanExplain(double a, double b) {
        DoubleFunction<Optional<Counterexample<Integer>>> withExcess =
                e -> examine(false, new double[] {a * a, a * b * (1 + e)}, new double[] {a * b * (1 + e), b * b});

        assertThat(withExcess.apply(1.99 * ACCURACY)).isEmpty();
        assertThat(withExcess.apply(2.01 * ACCURACY).orElseThrow().strength())
                .isCloseTo(1.005 * ACCURACY, withinPercentage(0.01));
    }

    @Test
    void anAsymmetryIsCertifiedJustBeyondTwoErrors() {
        assertThat(examine(false, new double[] {4, 1}, new double[] {1 + 7.9 * ACCURACY, 4}))
                .isEmpty();
        assertThat(examine(false, new double[] {4, 1}, new double[] {1 + 8.1 * ACCURACY, 4})
                        .orElseThrow()
                        .isAsymmetry())
                .isTrue();
    }

    @Test
    void theWorstAsymmetryIsReported() {
        Counterexample<Integer> finding = examine(
                        false, new double[] {9, 1, 5}, new double[] {0, 9, 2}, new double[] {0, 0, 9})
                .orElseThrow();

        assertThat(finding.sample().points()).containsExactly(0, 2);
        assertThat(finding.value()).isEqualTo(5);
    }

    @Test
    void theSumsOwnRoundingIsAllowedFor() {
        for (int ulps : new int[] {6, 10}) {
            DefinitenessClaim<Integer> exact = new DefinitenessClaim<>(
                    Nodes.<Integer>of((i, j) -> i.equals(j) ? 1 : 1 + ulps * 0x1p-52)
                            .evaluator(),
                    1e-20,
                    false);

            assertThat(exact.certify(exact.sample(List.of(0, 1)), new double[] {1, -1})
                            .isPresent())
                    .isEqualTo(ulps > 8);
        }
    }

    @Test
    void whatUnderflowsProvesNothing() {
        assertThat(examine(false, new double[] {-1e-305})).isEmpty();
        assertThat(examine(false, new double[] {-1e-290})).isPresent();
    }

    @Test
    void thePointsWithMostFaultsAreLeftOut() {
        double nan = Double.NaN;
        DefinitenessClaim<Integer> subject = subject(
                false,
                new double[] {1, nan, nan, 0},
                new double[] {0, 1, 0, 0},
                new double[] {0, 0, 1, 0},
                new double[] {0, 0, 0, nan});

        assertThat(subject.sample(List.of(0, 1, 2)).points()).containsExactly(1, 2);
        assertThat(subject.sample(List.of(2, 1, 0, 3)).points()).containsExactly(2, 1);
        assertThat(subject.sample(List.of(0, 1)).points()).containsExactly(0);
    }

    @Test
    void aConditionalWitnessIsTheBalancedDirectionThatFails() {
        // -|x - z|^3 on 0, 1, 2. Adding f(x) + f(z) changes no balanced form.
        double[] f = {-30, 4, 100};
        double[][] matrix = new double[3][3];
        for (int e = 0; e < 9; e++) {
            matrix[e / 3][e % 3] = -Math.pow(Math.abs(e / 3 - e % 3), 3) + f[e / 3] + f[e % 3];
        }
        Counterexample<Integer> finding = examine(true, matrix).orElseThrow();

        assertThat(DoubleStream.of(finding.weights()).sum()).isZero();
        assertThat(finding.value()).isNegative();
        assertThat(examine(true, new double[] {-60, -27}, new double[] {-27, 8}))
                .isEmpty();
        assertThat(examine(true, new double[] {0, 1}, new double[] {1, 0})
                        .orElseThrow()
                        .weights())
                .containsExactlyInAnyOrder(1, -1);
    }

    @Test
    void weightsBecomeWholeAndKeepTheirBalance() {
        assertThat(CandidateWeights.whole(new double[] {-0.5, 1, 0.26}, 4, false))
                .containsExactly(2, -4, -1);
        assertThat(CandidateWeights.whole(new double[] {11, 8, 11}, 2, true)).containsExactly(1, -2, 1);
        assertThat(CandidateWeights.whole(new double[] {2, 2, 2, -3, -3}, 1, true))
                .containsExactly(1, 1, 1, -1, -2);
        assertThat(CandidateWeights.whole(new double[] {3, 3}, 5, true)).containsExactly(0, 0);
    }

    @Test
    void theConditionalProposalIsTheLeastEigenvectorAmongBalancedWeights() {
        // 9 I - 3 w w', with w = (1, -2, 1), plus f(x) + f(z) with f = (1, -3, 1) and a constant.
        double[] w = {1, -2, 1};
        double[] f = {1, -3, 1};
        DefinitenessClaim<Integer> subject = new DefinitenessClaim<>(
                Nodes.<Integer>of((i, j) -> (i.equals(j) ? 9 : 0) - 3 * w[i] * w[j] + f[i] + f[j] - 1000)
                        .evaluator(),
                ACCURACY,
                true);
        double[] u = CandidateWeights.mostNegative(subject.sample(List.of(0, 1, 2)), ACCURACY, true)
                .orElseThrow();

        assertThat(DoubleStream.of(u).map(weight -> -2 * weight / u[1]).toArray())
                .containsExactly(w, within(1e-9));
    }

    @Test
    void aPointMattersByItsWeightTimesItsLength() {
        DefinitenessClaim<Integer> subject =
                subject(false, new double[] {1, 0, 0}, new double[] {0, 100, 0}, new double[] {0, 0, 1});

        assertThat(CandidateWeights.byImportance(
                        new Counterexample<>(subject.sample(List.of(0, 1, 2)), new double[] {2, 0.5, -3}, 1)))
                .containsExactly(1, 2, 0);
    }
}
