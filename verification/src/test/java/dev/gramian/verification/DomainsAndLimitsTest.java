package dev.gramian.verification;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.Kernel;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.kernels.Kernels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Verdicts that depend on a domain, or on a value that is only a limit. */
class DomainsAndLimitsTest {
    @Test
    void refusingLongVectorsDoesNotWidenADomain() {
        Kernel<double[]> kernel = Kernels.circular(1).weighted(x -> {
            Require.between("The length", x.length, 1, 10);
            return 1;
        });

        assertThat(Verifier.overVectors().check(kernel).isProved()).isFalse();
        assertThat(Verifier.overVectors(2).check(kernel).isProved()).isTrue();
    }

    @Test
    void aBoundOnTheDimensionIsNotRounded() {
        assertThat(Kernels.bessel(-1e-17, 1).domain().rules()).containsExactly("at most 1 dimension");
    }

    @ParameterizedTest
    @ValueSource(strings = {"anchor(circular(sigma=1), [0, 0])", "transform(gaussian(sigma=1), [[1, 2]])"})
    void aFixedDimensionIsTheOneClaimed(String kernel) {
        Verdict<double[]> verdict = Verifier.overVectors().check(Kernels.parse(kernel));

        assertThat(verdict.isProved()).isTrue();
        assertThat(verdict.claim()).endsWith("vectors of 2 dimensions");
        assertThat(verdict.greatestDimension()).hasValue(2);
    }

    @Test
    void aKnownLimitIsRefutedByItsTheorem() {
        Verdict<double[]> verdict = Verifier.overVectors().check(Kernels.spherical(2));

        assertThat(verdict.toString()).contains("Refuted", "up to 3 dimensions, and not in 4", "Euclid's hat");
    }

    @Test
    void theSearchTakesTheLimitAtZero() {
        Witnesses.assertHolds(
                Kernels.radial("r^2*log(r)"), Verifier.overVectors(2).search(Kernels.radial("r^2*log(r)")));
        Witnesses.assertHolds(
                Kernels.radial("sin(r)/r"), Verifier.overVectors(4).search(Kernels.radial("sin(r)/r")));
    }

    @Test
    void aSearchThatEvaluatedNothingIsAnError() {
        assertThatThrownBy(() -> Verifier.overVectors(1).check(Kernels.radial("1/r")))
                .isInstanceOf(NumericalException.class)
                .hasMessageContaining("couldn't be evaluated");
    }
}
