package dev.gramian.verification;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.kernels.Kernels;
import dev.gramian.verification.internal.witness.Counterexample;
import dev.gramian.verification.internal.witness.DefinitenessClaim;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerifierTest {

    @Test
    void aDerivationWithNoAssumptionIsAProof() {
        Kernel<double[]> kernel =
                Kernels.gaussian(2).plus(Kernels.polynomial(3, 1).scale(0.5));
        assertThat(Verifier.overVectors(3).check(kernel).isProved()).isTrue();
        assertThat(Verifier.overVectors().conditional().check(kernel).isProved())
                .isTrue();
        assertThat(Verifier.overVectors(1).search(kernel).status()).isEqualTo(Verdict.Status.UNREFUTED);
        assertThat(Verifier.overVectors(1).check(Kernel.assume("mine", kernel)).status())
                .isEqualTo(Verdict.Status.UNREFUTED);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-6, 0.01, 1, 100, 1e6})
    void aDifferenceOfGaussiansHasATwoPointWitnessAtAnyScale(double sigma) {
        Similarity<double[]> doubtful = Kernels.gaussian(sigma).minus(Kernels.gaussian(2 * sigma));
        for (int seed = 0; seed < 10; seed++) {
            Verdict<double[]> verdict = Verifier.overVectors(2).withSeed(seed).check(doubtful);
            Witnesses.assertHolds(doubtful, verdict);
            assertThat(verdict.witness().orElseThrow().weights()).containsExactly(1, 1);
        }
    }

    @Test
    void aFalseAssumptionIsRefuted() {
        Kernel<double[]> assumed = Kernel.assume("sigmoid", (x, z) -> Math.tanh(x[0] * z[0]));
        Witnesses.assertHolds(assumed, Verifier.overVectors(1).check(assumed));
    }

    @Test
    void anAsymmetryIsRefutedOnTwoPoints() {
        Similarity<double[]> lopsided = (x, z) -> Math.exp(-Math.abs(x[0] - z[0])) + 1e-6 * x[0];
        Witness<double[]> witness =
                Verifier.overVectors(1).check(lopsided).witness().orElseThrow();
        List<double[]> points = witness.points();
        assertThat(witness.isAsymmetry()).isTrue();
        assertThat(witness.value())
                .isNotZero()
                .isEqualTo(lopsided.apply(points.get(0), points.get(1)) - lopsided.apply(points.get(1), points.get(0)));
    }

    @Test
    void aConditionalWitnessSumsToExactlyZero() {
        Similarity<double[]> cube = (x, z) -> -Math.pow(Math.abs(x[0] - z[0]), 3);
        Verdict<double[]> verdict = Verifier.overVectors(1).conditional().check(cube);
        Witnesses.assertHolds(cube, verdict);
        assertThat(Arrays.stream(verdict.witness().orElseThrow().weights())
                        .mapToObj(BigDecimal::new)
                        .reduce(BigDecimal.ZERO, BigDecimal::add))
                .isZero();
        Similarity<double[]> distance = (x, z) -> -Math.abs(x[0] - z[0]);
        Witnesses.assertHolds(distance, Verifier.overVectors(1).check(distance));
        assertThat(Verifier.overVectors(1).conditional().check(distance).isRefuted())
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2*gaussian(sigma=1) - gaussian(sigma=1)",
                "(gaussian(sigma=1) + 1e12*polynomial(degree=3)) - 1e12*polynomial(degree=3)",
                "anchor(gaussian(sigma=1e5), [0, 0])",
                "over(laplacian(sigma=1), polynomial(degree=2))",
                "normalize((linear + 1e8) - 1e8)",
                "exp(linear) - 1",
                "linear - linear"
            })
    void cancellationRaisesNoAlarm(String expression) {
        assertThat(Verifier.overVectors(2).search(Kernels.parse(expression)).witness())
                .isEmpty();
    }

    @Test
    void nearlyEqualWeightsAreBalancedInOnePass() {
        DefinitenessClaim<Double> subject =
                new DefinitenessClaim<>(Nodes.<Double>of((x, z) -> -x * z).evaluator(), 1e-10, true);
        Counterexample<Double> finding = subject.certify(
                        subject.sample(List.of(1.0, 2.0, 4.0)), new double[] {1, 1, Math.nextUp(1.0)})
                .orElseThrow();
        assertThat(Arrays.stream(finding.weights()).sum()).isZero();
    }

    @Test
    void theOwnerOfFloatCodeCanSetTheAccuracy() {
        Similarity<double[]> floats = (x, z) -> (float) Math.exp(-(x[0] - z[0]) * (x[0] - z[0]));
        assertThat(Verifier.overVectors(1).check(floats).isRefuted()).isTrue();
        assertThat(Verifier.overVectors(1).withAccuracy(1e-6).check(floats).isRefuted())
                .isFalse();
    }

    @Test
    void whatCannotBeEvaluatedIsReportedAndNotRefuted() {
        Verdict<double[]> verdict = Verifier.overVectors(1).check((x, z) -> Math.sqrt(x[0]) * Math.sqrt(z[0]));
        assertThat(verdict.status()).isEqualTo(Verdict.Status.UNREFUTED);
        assertThat(verdict.notes()).anyMatch(note -> note.contains("couldn't be evaluated"));
    }

    @Test
    void aSampleOfAnyTypeIsSearchedAndWeakEvidenceIsAdmitted() {
        Similarity<Integer> box = (x, z) -> Math.abs(x - z) <= 1 ? 1 : 0;
        List<Integer> apart = List.of(0, 10, 20, 30);
        assertThat(Verifier.overSample(apart, List::of).check(box).notes()).anyMatch(note -> note.contains("weak"));
        Verdict<Integer> verdict =
                Verifier.overSample(apart, x -> List.of(x - 1, x + 1)).check(box);
        Witnesses.assertHolds(box, verdict);
        assertThat(verdict.witness().orElseThrow().points()).hasSize(3);
    }

    /** Shrinking a witness mustn't hold one candidate for each coordinate, which here would take over 2 GB. */
    @Test
    void aWitnessOfManyDimensionsIsShrunk() {
        Verdict<double[]> verdict =
                Verifier.overVectors(12_000).check(Kernels.parse("gaussian(sigma=1) - gaussian(sigma=2)"));
        assertThat(verdict.witness().orElseThrow().points())
                .hasSize(2)
                .allMatch(point -> DoubleStream.of(point).filter(x -> x != 0).count() <= 1);
    }
}
