package dev.gramian.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.gramian.core.error.NumericalException;
import dev.gramian.core.expression.Catalogue;
import dev.gramian.core.expression.CatalogueEntry;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CustomSimilarityTest {
    private static final CustomSimilarity<Double> SCALED = CustomSimilarity.<Double>of(
                    "scaled", (p, x, z) -> p.get("a") * x * z)
            .withHyperparameter("a", 4, (p, x, z) -> x * z)
            .withFeatureMap(p -> FeatureMap.of(List.of("x"), x -> new double[] {Math.sqrt(p.get("a")) * x}));

    @Test
    void itsCapabilitiesPassThroughTheAlgebra() {
        Kernel<Double> kernel =
                Kernel.assume("mine", SCALED.build()).pow(2).withHyperparameters(Map.of("scaled.a", 9.0));
        assertThat(kernel.apply(1.0, 2.0)).isEqualTo(18 * 18);
        assertThat(kernel.gradient(1.0, 2.0)).containsExactly(Map.entry("scaled.a", 2.0 * 18 * 2));
        assertThat(kernel.featureMap(Shape.ofRows(List.of(1.0))).orElseThrow().apply(2.0))
                .containsExactly(36);
        assertThat(kernel.expression()).hasValue("assume(scaled(a=9), \"mine\")^2");
    }

    @Test
    void itsBlockPathIsUsedAndItsShapeChecked() {
        assertThat(SCALED.withBlock((p, rows, columns) -> new double[][] {{7}})
                        .build()
                        .gram(List.of(1.0))
                        .get(0, 0))
                .isEqualTo(7);
        assertThatThrownBy(() -> SCALED.withBlock((p, rows, columns) -> new double[1][1])
                        .build()
                        .gram(List.of(1.0, 2.0)))
                .hasMessageContaining("asked for a matrix of 2 by 2");
    }

    @Test
    void aCatalogueCanSupplyItByName() {
        Catalogue catalogue = Catalogue.empty()
                .with(CatalogueEntry.of(
                                "scaled",
                                Double.class,
                                given -> SCALED.build().withHyperparameters(Map.of("scaled.a", given.number("a"))))
                        .withParameter("a", "a factor"));
        assertThat(catalogue
                        .parse("2*assume(scaled(a=3), 'mine') + 1", Double.class)
                        .apply(1.0, 5.0))
                .isEqualTo(31);
        assertThatThrownBy(() -> catalogue.parse("scaled(a=3)", String.class))
                .hasMessageContaining("takes inputs of type Double, not strings");
    }

    @Test
    void anEntryReplacesAnyOfItsNameButNoRule() {
        Catalogue catalogue = Catalogue.empty()
                .with(CatalogueEntry.ofAnyType("mine", given -> Kernel.constant(1)))
                .with(CatalogueEntry.ofAnyType("mine", given -> Kernel.constant(2)));
        assertThat(catalogue.parse("mine", String.class).apply("a", "b")).isEqualTo(2);
        assertThatThrownBy(() -> catalogue.with(CatalogueEntry.ofAnyType("exp", given -> Kernel.constant(1))))
                .hasMessageContaining("closure rule");
    }

    @Test
    void anAssumptionDoesNotGrowWhenItsTextIsReadBack() {
        Kernel<Double> kernel = Kernel.assume("mine", SCALED.build());
        Catalogue catalogue = Catalogue.empty()
                .with(CatalogueEntry.of("scaled", Double.class, given -> kernel).withParameter("a", ""));
        assertThat(catalogue.parse(kernel.toString(), Double.class)).hasToString("assume(scaled(a=4), \"mine\")");
        assertThat(Kernel.assume("mine", ConditionalKernel.assume("mine", SCALED.build()))
                        .derivation()
                        .reason())
                .contains("semi-definite");
        assertThat(Kernel.assume("other", kernel).derivation().assumptions()).containsExactly("other", "mine");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1e-4, -0.7, 3})
    void aDerivativeThatIsNotGivenComesFromDifferences(double rate) {
        Similarity<Double> decay = CustomSimilarity.<Double>of(
                        "decay", (p, x, z) -> p.get("height") * Math.exp(-p.get("rate") * Math.abs(x - z)))
                .withHyperparameter("rate", 1)
                .withHyperparameter("height", 5)
                .build()
                .withHyperparameters(Map.of("decay.rate", rate));
        assertThat(decay.gradient(1.0, 3.0).get("decay.rate"))
                .isCloseTo(-10 * Math.exp(-2 * rate), withinPercentage(1e-4));
        assertThat(decay.gradient(1.0, 3.0).get("decay.height")).isCloseTo(Math.exp(-2 * rate), withinPercentage(1e-7));
    }

    @Test
    void aMisspeltOrRepeatedHyperparameterIsNamed() {
        CustomSimilarity<Double> typo =
                CustomSimilarity.<Double>of("bump", (p, x, z) -> p.get("widht")).withHyperparameter("width", 1);
        assertThatThrownBy(() -> typo.build().apply(0.0, 0.0))
                .hasMessage("bump has no hyperparameter 'widht'. Did you mean 'width'?");
        assertThatThrownBy(() -> typo.withHyperparameter("width", 2)).hasMessageContaining("already has");
    }

    @Test
    void aPlainSimilarityComputesBothTriangles() {
        Gram gram = Similarity.precomputed(new double[][] {{1, 2}, {3, 4}}).gram(List.of(1, 0));
        assertThat(gram.toArray()).isDeepEqualTo(new double[][] {{4, 3}, {2, 1}});
        assertThatThrownBy(() -> Similarity.precomputed(new double[][] {{1}}).gram(List.of(0, 1)))
                .hasMessageContaining("Row 1");
    }

    @Test
    void aLambdaThatGivesNaNIsReported() {
        Similarity<Double> root = (x, z) -> Math.sqrt(x * z);
        assertThatThrownBy(() -> root.gram(List.of(1.0, 2.0, -1.0)))
                .isInstanceOf(NumericalException.class)
                .hasMessageContaining("NaN")
                .hasMessageContaining("rows 0 and 2");
    }
}
