package dev.gramian.verification;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.kernels.Kernels;
import dev.gramian.verification.laws.KernelAssertions;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictTest {
    private static final List<Integer> PAIR = List.of(0, 1);

    private static Verdict<Integer> check(double[][] matrix) {
        return Verifier.overSample(PAIR).withSeed(5).withAccuracy(1e-8).check(Similarity.precomputed(matrix));
    }

    @Test
    void aRefutationShowsAllThatIsNeededToRecomputeIt() {
        Verdict<Integer> verdict = check(new double[][] {{1, 2.5}, {2.5, 1}});

        assertThat(verdict.toString()).isEqualTo("""
                Refuted: <2 by 2 matrix> is not positive semi-definite on a sample of 2 rows.

                  point   u    G
                  0       1    1     2.5
                  1       -1   2.5   1

                  u'Gu = -3 < 0

                This holds if each value is right to 1e-8 of its scale.""");
        assertThat(verdict)
                .extracting(
                        Verdict::isProved,
                        Verdict::isRefuted,
                        Verdict::seed,
                        Verdict::accuracy,
                        Verdict::claim,
                        Verdict::notes)
                .containsExactly(false, true, 5L, 1e-8, "positive semi-definite on a sample of 2 rows", List.of());
        assertThat(verdict.witness().orElseThrow().isAsymmetry()).isFalse();
    }

    @Test
    void anAsymmetryHasNoWeights() {
        assertThat(check(new double[][] {{9, 2}, {3, 9}})
                        .witness()
                        .orElseThrow()
                        .toString())
                .isEqualTo("""
                point      G
                0          9   2
                1          3   9

                k(x, z) - k(z, x) = -1, but a kernel is symmetric.""");
    }

    @Test
    void anUnrefutedClaimSaysWhatWasTried() {
        Verdict<Integer> verdict = check(new double[][] {{1, 1}, {1, 1}});

        assertThat(verdict.toString())
                .startsWith("Unrefuted: ")
                .contains("This is not a proof.\n\n  <2 by 2 matrix>: ")
                .contains("\n\nTried 1 subset.\n", "singular within the accuracy of 1e-8");
        assertThat(verdict.isProved()).isFalse();
    }

    @Test
    void aProofShowsItsDerivation() {
        Kernel<double[]> kernel = Kernels.linear().pow(2);
        Verdict<double[]> verdict = Verifier.overVectors(1).conditional().check(kernel);

        assertThat(verdict.toString())
                .startsWith(
                        "Proved: linear^2 is conditionally positive definite on vectors of 1 dimension.\n\n  linear^2: ")
                .contains("\n    linear: ");
        assertThat(verdict.derivation().subject()).isEqualTo("linear^2");
    }

    /** With 1 on the diagonal and -1/(n - 1.5) off it, every n points are a witness and no fewer are. */
    @ParameterizedTest
    @CsvSource({"6, true, 0", "7, false, 0", "40, false, 0", "43, false, 3"})
    void aLargeWitnessIsPrintedInPart(int n, boolean withMatrix, int left) {
        Similarity<Integer> simplex = (i, j) -> i.equals(j) ? 1 : -1 / (n - 1.5);
        Witness<Integer> witness = Verifier.overSample(
                        IntStream.range(0, n).boxed().toList())
                .check(simplex)
                .witness()
                .orElseThrow();
        List<String> lines = witness.toString().lines().toList();

        assertThat(witness.weights()).hasSize(n).containsOnly(1);
        assertThat(lines.get(0)).isEqualTo(withMatrix ? "point   u   G" : "point   u");
        assertThat(lines.get(n - left)).matches((n - left - 1) + " +1" + (withMatrix ? "( +\\S+){6}" : ""));
        assertThat(lines.get(n - left + 1)).isEqualTo(left == 0 ? "" : "... and 3 more points");
    }

    @Test
    void eachAssertionPassesOnItsOwnVerdictAlone() {
        Verdict<Integer> refuted = check(new double[][] {{1, 2}, {2, 1}});
        Verdict<Integer> unrefuted = check(new double[][] {{1, 1}, {1, 1}});

        KernelAssertions.assertThat(Verifier.overVectors(1).check(Kernels.linear()))
                .isProved()
                .isNotRefuted();
        KernelAssertions.assertThat(refuted).isRefuted().isRefutedOnAtMost(2).isNotNull();
        KernelAssertions.assertThat(unrefuted).isNotRefuted().isNotNull();
        assertThatThrownBy(KernelAssertions.assertThat(unrefuted)::isProved)
                .hasMessageStartingWith("Expected a proof, but the verdict, with seed 5");
        assertThatThrownBy(KernelAssertions.assertThat(unrefuted)::isRefuted)
                .hasMessageStartingWith("Expected a counterexample,");
        assertThatThrownBy(() -> KernelAssertions.assertThat(refuted).isRefutedOnAtMost(1))
                .hasMessageContaining("at most 1 point");
        assertThatThrownBy(
                        KernelAssertions.assertThat(Similarity.precomputed(new double[][] {{-1}}), List.of(0))
                                ::isNotRefuted)
                .hasMessageContaining("u'Gu = -1");
    }
}
