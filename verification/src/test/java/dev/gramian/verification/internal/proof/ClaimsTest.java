package dev.gramian.verification.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.kernels.Kernels;
import dev.gramian.kernels.internal.proof.Finding;
import dev.gramian.kernels.internal.proof.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The truths in both files are model-labelled from published theorems. */
class ClaimsTest {
    @ParameterizedTest
    @CsvFileSource(
            resources = {"../../claims.tsv", "../../more-claims.tsv"},
            delimiter = '\t',
            numLinesToSkip = 1)
    void isDecidedRightly(String kernel, String dimensions, String truth) {
        int dimension = Claims.dimension(dimensions);
        Finding found = Claims.finding(kernel, dimension);

        assertThat(found.holdsUpTo() >= dimension).as("proved").isEqualTo(truth.equals("valid"));
        assertThat(found.refutes(found.holdsUpTo()))
                .as("both proved and refuted")
                .isFalse();
        if (truth.equals("invalid") && !found.refutes(dimension)) {
            assertThat(Claims.verifier(dimension).check(Kernels.parse(kernel)).certificate())
                    .hasValueSatisfying(
                            certificate -> assertThat(certificate.fault()).isEmpty());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            radial(-r^1.3 + 7)               | all | 0
            radial(-r^2.01)                  | 0   | 1
            radial(-log(1 + r^2) - sqrt(r))  | all | 0
            radial(cos(r) - 5)               | 1   | 0
            radial(max(1 - r, 0)^2)          | 3   | 4
            dot(exp(s) - 9)                  | all | 0
            power(beta=1) - power(beta=2)    | 0   | 0
            """)
    void aConditionalClaimIsDecidedRightly(String kernel, String holdsUpTo, int failsFrom) {
        Finding found = Prover.decide(Nodes.of(Kernels.parse(kernel)), Property.CONDITIONAL, 2)
                .map(lemma -> lemma.about(Property.CONDITIONAL))
                .orElse(new Finding(Property.CONDITIONAL, 0, 0));

        assertThat(found.holdsUpTo()).isEqualTo(Claims.dimension(holdsUpTo));
        assertThat(failsFrom == 0 || found.failsFrom() == failsFrom).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "radial(exp(-r^2)*sqrt(1 - r)^2/(1 - r))", "radial(exp(-r^2)*abs(sin(r))/sin(r))", "radial(1/r)",
                        "dot(sqrt(s)^2)",
                "dot(1/(1 - s))", "over(dot(1/(1 - s)), cosine)", "over(dot(1/(1 - 0.5*s)), 3*gaussian(sigma=1))",
                        "2*sigmoid - sigmoid",
                "2*assume(sigmoid) - assume(sigmoid)", "on(radial(max(1 - r, 0)), 0, 1)", "(linear^0.5)^2"
            })
    void algebraDoesNotHideAFault(String kernel) {
        assertThat(Claims.finding(kernel, 2).holdsUpTo()).isZero();
    }
}
