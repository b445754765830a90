package dev.gramian.verification;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.Kernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.kernels.Certificate;
import dev.gramian.kernels.Kernels;
import dev.gramian.kernels.internal.proof.Property;
import dev.gramian.verification.internal.proof.Prover;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CertificateTest {
    private static final String WENDLAND = "radial(max(1-r,0)^4*(4*r+1))";

    private static Certificate certificate(String kernel, int dimension) {
        return Verifier.overVectors(dimension)
                .check(Kernels.parse(kernel))
                .certificate()
                .orElseThrow();
    }

    @SuppressWarnings("unchecked")
    private static Map<String, Object> part(Object map, String key) {
        return (Map<String, Object>) ((Map<String, Object>) map).get(key);
    }

    @SuppressWarnings("unchecked")
    private static List<Map<String, Object>> steps(Map<String, Object> map) {
        map.put("steps", new ArrayList<>((List<?>) map.get("steps")));
        return (List<Map<String, Object>>) map.get("steps");
    }

    private static void assertRejected(Certificate certificate, String what, Consumer<Map<String, Object>> change) {
        Map<String, Object> map = certificate.toMap();
        change.accept(map);
        assertThat(Certificate.fromMap(map).fault())
                .as("%s: %s", certificate.kernel(), what)
                .isPresent();
    }

    /** Each kernel is at its threshold, and its neighbour just past it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            radial(max(1 - r, 0)^1.5)                    | 2 | 1.5  | 1.49
            radial(max(1 - r, 0)^4.5*(4.5*r + 1))        | 4 | 4.5  | 4.49
            radial((1 - 0.25*r)*exp(-r))                 | 4 | 0.25 | 0.251
            radial(exp(-r^1.75)*cos(r))                  | 1 | 1.75 | 2.01
            radial(1 - (r^2/(1 + r^2))^0.75)             | 3 | 0.75 | 1.01
            gaussian(sigma=1) - 0.0625*gaussian(sigma=2) | 4 | 0.0625 | 0.0626
            dot(exp(s) - 0.5*s^2)                        | 1 | 0.5  | 0.51
            over(dot(1/(1 - 0.875*s)), cosine)           | 2 | 0.875 | 1.01
            2*on(radial(max(1 - r, 0)^1.5), 0, 1) + linear | 3 | 1.5 | 1.49
            """)
    void anyChangeToAProofIsRejected(String kernel, int dimension, String threshold, String past) {
        Certificate certificate = certificate(kernel, dimension);
        assertThat(certificate.fault()).isEmpty();

        assertRejected(certificate, "another kernel", map -> map.put("kernel", kernel.replace(threshold, past)));
        assertRejected(
                certificate, "the opposite verdict", map -> part(map, "claim").put("verdict", "refuted"));
        assertRejected(certificate, "the threshold passed throughout", map -> {
            map.put("kernel", kernel.replace(threshold, past));
            for (Map<String, Object> step : steps(map)) {
                Stream.of("parameters", "conclusion")
                        .forEach(key -> part(step, key)
                                .replaceAll((name, value) ->
                                        value instanceof String text ? text.replace(threshold, past) : value));
            }
        });
        for (int k = 0; k < steps(certificate.toMap()).size(); k++) {
            int index = k;
            Map<String, Object> step = steps(certificate.toMap()).get(k);
            assertRejected(certificate, "no step " + k, map -> steps(map).remove(index));
            assertRejected(
                    certificate, "step " + k + " twice", map -> steps(map).add(index, step));
            assertRejected(
                    certificate,
                    "another subject in step " + k,
                    map -> part(steps(map).get(index), "conclusion")
                            .compute("expression", (key, text) -> "-(" + text + ") - r"));
            if (!((List<?>) step.get("from")).isEmpty()) {
                assertRejected(
                        certificate,
                        "no premises in step " + k,
                        map -> steps(map).get(index).put("from", List.of()));
            }
            if (part(step, "conclusion").get("holdsUpTo") instanceof Integer most) {
                assertRejected(
                        certificate,
                        "a greater dimension in step " + k,
                        map -> part(steps(map).get(index), "conclusion").put("holdsUpTo", most + 1));
            }
            for (String name : part(step, "parameters").keySet()) {
                // A refutation may have other places than the one that it names.
                if (!List.of("w", "r", "n").contains(name)) {
                    assertRejected(
                            certificate,
                            name + " moved",
                            map -> part(steps(map).get(index), "parameters")
                                    .compute(name, (key, text) -> text + " + 1"));
                }
            }
        }
    }

    @Test
    void aClaimMustFollowFromTheSteps() {
        Certificate certificate = certificate(WENDLAND, 3);
        assertRejected(certificate, "4 dimensions", map -> part(map, "claim").put("dimension", 4));
        assertRejected(certificate, "every dimension", map -> part(map, "claim").put("dimension", "all"));
        assertRejected(certificate, "strings", map -> part(map, "claim").put("inputs", "strings"));
        assertRejected(
                certificate("anchor(radial(-r), [0, 0])", 2),
                "a dimension that it refuses",
                map -> part(map, "claim").put("dimension", "all"));

        Certificate histogram = Verifier.overNonNegativeVectors(2)
                .check(Kernels.parse("histogram + radial(exp(-r))"))
                .certificate()
                .orElseThrow();
        assertThat(histogram.fault()).isEmpty();
        assertRejected(histogram, "negative inputs", map -> part(map, "claim").put("inputs", "vectors"));
    }

    /** The other term makes up for the first on a line. */
    @Test
    void aRuleForRadialFormulasDoesNotRefuteASumWithAnotherKernel() {
        Map<String, Object> map = certificate("radial(exp(-r^4))", 1).toMap();
        String sum = "radial(exp(-r^4)) + 100*laplacian_l1(sigma=1)";
        map.put("kernel", sum);
        part(steps(map).get(0), "conclusion").put("expression", "exp(-r^4) + 100*k1");
        part(steps(map).get(1), "conclusion").put("expression", sum);

        assertThat(Certificate.fromMap(map).fault())
                .hasValueSatisfying(fault -> assertThat(fault).contains("distance alone"));
    }

    @ParameterizedTest
    @CsvSource({
        "radial(exp(-r)*(2 - r)), bochner, 1",
        "radial(exp(-r)*(1 - 2*r)), frequency, 1",
        "radial(exp(-r^2) - 1e-6), limit, 1"
    })
    void aRuleForRadialFormulasTakesNoOtherVariable(String kernel, String rule, int dimension) {
        Map<String, Object> map = certificate(kernel, dimension).toMap();
        assertThat(steps(map).get(0)).containsEntry("rule", rule);
        part(steps(map).get(0), "conclusion").compute("expression", (key, text) -> "(" + text + ")*(2 - s)");
        assertThat(Certificate.fromMap(map).fault())
                .hasValueSatisfying(fault -> assertThat(fault).contains("step 1", "distance alone"));
    }

    @ParameterizedTest
    @CsvSource({
        "radial(exp(-r)*(1 - exp(-1/r)^r))",
        "radial(exp(-r)*(1 - exp(-1/(r - 1)^2)^((r - 1)^2)))",
        "dot(exp(-1/s^2)^(s^2))"
    })
    void aFormulaThatJumpsWhereItsNormalFormDoesNotIsNotProved(String kernel) {
        assertThat(Prover.decide(Nodes.of(Kernels.parse(kernel)), Property.POSITIVE, 1)
                        .map(lemma -> lemma.finding().holdsUpTo())
                        .orElse(0))
                .isZero();
    }

    @Test
    void aFormulaOfThousandsOfTermsGetsAVerdict() {
        String terms = IntStream.range(1, 4500)
                .mapToObj(k -> "exp(-" + k + "*r^1." + k + ")")
                .collect(Collectors.joining("+"));

        assertThat(Verifier.overVectors(2).check(Kernels.radial(terms)).notes())
                .contains("The search was cut short, since the expression is long.");
    }

    @Test
    void aWitnessIsCheckedInIntervalArithmetic() {
        Certificate certificate = certificate("radial(cos(r) - 0.001*cos(2*r))", 1);
        assertThat(certificate.toString()).contains("interval arithmetic");
        assertThat(certificate.fault()).isEmpty();

        Map<String, Object> map = certificate.toMap();
        String valid = "radial(cos(r) + 0.001*cos(2*r))";
        map.put("kernel", valid);
        part(steps(map).get(0), "conclusion").put("expression", valid);
        assertThat(Certificate.fromMap(map).fault())
                .hasValueSatisfying(fault -> assertThat(fault).contains("isn't negative"));
    }

    @Test
    void aMalformedCertificateNamesItsEntry() {
        Map<String, Object> map = certificate(WENDLAND, 3).toMap();
        steps(map).get(1).put("from", "first");
        assertThatThrownBy(() -> Certificate.fromMap(map))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("'steps[1].from' must be a list");
        assertThatThrownBy(() -> Certificate.fromMap(Map.of())).hasMessageContaining("'format' is missing");
    }

    @Test
    void aProvedFormulaIsAKernelOnItsDomain() {
        Verdict<double[]> verdict =
                Verifier.overVectors(2).check(Kernels.parse("2*" + WENDLAND + " + gaussian(sigma=3)"));
        Kernel<double[]> kernel = verdict.kernel().orElseThrow();

        assertThat(verdict.greatestDimension()).hasValue(3);
        assertThat(kernel.derivation().isProof()).isTrue();
        assertThat(kernel.hyperparameters()).containsOnlyKeys("scale", "gaussian.sigma");
        assertThat(kernel.apply(new double[3], new double[] {0, 0.5, 0}))
                .isCloseTo(2 * 3.0 / 16 + Math.exp(-0.25 / 18), within(1e-15));
        assertThatThrownBy(() -> kernel.apply(new double[4], new double[4]))
                .hasMessageContaining("at most 3 dimensions");
        assertThat(Kernels.parseKernel(kernel.expression().orElseThrow())
                        .domain()
                        .rules())
                .containsExactly("at most 3 dimensions");
        assertThatThrownBy(() -> Kernels.parse(kernel.expression().orElseThrow().replace("4*r + 1", "5*r + 1")))
                .hasMessageContaining("doesn't hold");
    }

    /** Tuning one of them could take the difference past its threshold. */
    @Test
    void theNumbersThatAProofIsAboutAreNoHyperparameters() {
        Kernel<double[]> kernel = Verifier.overVectors(2)
                .check(Kernels.parse("gaussian(sigma=1) - 0.25*gaussian(sigma=2)"))
                .kernel()
                .orElseThrow()
                .scale(3);

        assertThat(kernel.gradient(new double[2], new double[2])).containsExactly(Map.entry("scale", 0.75));
    }

    @Test
    void aFormulaWithinCodeIsProvedWithoutACertificate() {
        Verdict<String> verdict = Verifier.overStrings()
                .check(Kernels.radial("exp(-r^1.5)").compose((String text) -> new double[] {text.length()}));

        assertThat(verdict.kernel()).isPresent();
        assertThat(verdict.certificate()).isEmpty();
    }
}
