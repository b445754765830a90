package dev.gramian.kernels;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.Domain;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.expression.CatalogueEntry;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The closure rules are the proofs, so each is checked on operands of each validity. */
class DerivationsTest {
    private static String validity(Similarity<?> similarity) {
        return similarity instanceof Kernel
                ? "kernel"
                : similarity instanceof ConditionalKernel ? "conditional" : "none";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            linear + 1                                  | kernel      | a sum of kernels
            linear + power(1)                           | conditional | a sum of conditionally
            linear + sigmoid                            | none        | a sum with a term
            linear - 1                                  | none        | no rule makes a difference
            -linear                                     | none        | no rule makes a negation
            0*linear                                    | kernel      | a non-negative multiple
            2*power(1)                                  | conditional | a non-negative multiple
            2*sigmoid                                   | none        | a multiple of something
            linear*linear                               | kernel      | a product of kernels
            linear*power(1)                             | none        | no rule covers a product
            linear^0                                    | kernel      | a whole power of a kernel
            power(1)^2                                  | none        | no rule covers a power
            exp(linear)                                 | kernel      | the exponential of a kernel
            exp(log(beta=2))                            | kernel      | the exponential of a conditionally
            exp(sigmoid)                                | none        | the exponential of something
            normalize(linear)                           | kernel      | a kernel with its features scaled
            normalize(power(1))                         | none        | no rule covers normalising
            anchor(power(1), [1, -2])                   | kernel      | a conditionally positive definite kernel with its origin
            anchor(sigmoid, [1])                        | none        | anchoring something
            anova(1, kernels=[linear, 1])               | kernel      | a sum of products
            anova(1, kernels=[linear, power(1)])        | none        | no rule covers products
            over(sigmoid, linear)                       | none        | in the feature space of a kernel
            over(power(1), linear)                      | conditional | in the feature space of a kernel
            on(power(1), 0)                             | conditional | the same function
            3/4                                         | kernel      | constant
            4^0.5                                       | kernel      | constant
            """)
    void aRuleGivesItsValidityAndItsReason(String text, String validity, String reason) {
        Similarity<double[]> similarity = Kernels.parse(text);

        assertThat(validity(similarity)).isEqualTo(validity);
        assertThat(similarity.derivation().reason()).contains(reason);
        assertThat(Kernels.parse(similarity.expression().orElseThrow()).derivation())
                .hasToString(similarity.derivation().toString());
    }

    static List<CatalogueEntry> entries() {
        return Kernels.catalogue().entries();
    }

    @ParameterizedTest
    @MethodSource("entries")
    void anEntryDescribesItselfAndItsTheorem(CatalogueEntry entry) {
        assertThat(List.of(entry.formula(), entry.domain())).noneMatch(String::isBlank);
        assertThat(entry.examples()).isNotEmpty().allSatisfy(example -> {
            Class<?> type = entry.inputType() == Object.class ? double[].class : entry.inputType();
            Similarity<?> similarity = Kernels.catalogue().parse(example, type);
            assertThat(similarity.derivation().reason()).isNotBlank();
            assertThat(similarity.expression().orElseGet(similarity::toString))
                    .matches("(over\\()*" + entry.name() + "(\\(.*)?");
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            histogram                          | 1, 0       | 1, -1
            exp_chi2(1)                        | 1, 0       | -1, 1
            spherical(1)                       | 1, 1, 1    | 1, 1, 1, 1
            on(chi2, 1)                        | -1, 1      | 1, -1
            transform(chi2, [[1, -1]])         | 2, 1       | 1, 2
            """)
    void aDomainHoldsOneInputAndNotTheOther(String text, String inside, String outside) {
        Domain<double[]> domain = Kernels.parse(text).domain();
        Function<String, double[]> vector = cells -> Stream.of(cells.split(", ", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();

        assertThat(domain.contains(vector.apply(inside))).isTrue();
        assertThat(domain.contains(vector.apply(outside))).isFalse();
        assertThat(domain.rules()).containsExactly(domain.toString()).noneMatch(String::isBlank);
    }

    @Test
    void anAssumptionHidesItsPremisesAndKeepsItsLaw() {
        Kernel<double[]> assumed = Kernel.assume(
                "mine",
                Kernels.gaussian(1).scale(3).times(Kernels.cauchy(1).scale(2)).scale(5));

        assertThat(assumed.derivation().premises()).isEmpty();
        assertThat(assumed.spectralLaw().orElseThrow().mass()).isEqualTo(30);
        assertThat(assumed.domain()).hasToString("all inputs");
    }
}
