package dev.gramian.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.error.NumericalException;
import dev.gramian.core.expression.Catalogue;
import dev.gramian.core.expression.CatalogueEntry;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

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
        assertThatThrownBy(() -> catalogue.with(catalogue.entries().get(0))).hasMessageContaining("already has");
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
