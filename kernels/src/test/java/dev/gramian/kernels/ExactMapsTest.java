package dev.gramian.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Shape;
import dev.gramian.core.Similarity;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.kernels.tree.Tree;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExactMapsTest {
    private static <T> void assertMapIsKernel(String text, Class<T> type, List<T> rows) {
        Similarity<T> kernel = Kernels.catalogue()
                .parser(type)
                .withRows(rows)
                .withLabels(List.of("a", "b", "a"))
                .parse(text);
        FeatureMap<T> map = kernel.featureMap(Shape.ofRows(rows)).orElseThrow();
        double[][] images = map.applyAll(rows);

        assertThat(kernel.featureCount(Shape.ofRows(rows))).hasValue(BigInteger.valueOf(map.dimension()));
        assertThat(map.names()).doesNotHaveDuplicates().noneMatch(String::isBlank);
        for (int i = 0; i < 3; i++) {
            assertThat(map.applySparse(rows.get(i)).toDense(map.dimension())).containsExactly(images[i], within(0.0));
            for (int j = 0; j < 3; j++) {
                assertThat(Loops.dot(images[i], images[j], map.dimension()))
                        .isCloseTo(kernel.apply(rows.get(i), rows.get(j)), within(1e-10));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "histogram",
                "bayesian(smoothing=1)",
                "polynomial(0)",
                "polynomial(1, 2)",
                "anova(2)",
                "anova_up_to(3)",
                "3*linear*on(linear(1), 2)",
                "anchor(polynomial(2), [1, 0, -1])",
                "anova(2, kernels=[linear, 2, on(histogram, 0)])",
                "anova_up_to(2, kernels=[linear, on(linear, 1), 3])",
                "transform(cosine, [[1, 2, 3], [0, 1, 0]])"
            })
    void onVectors(String text) {
        assertMapIsKernel(
                text, double[].class, List.of(new double[] {1, 0, 3}, new double[] {2, 2, 1}, new double[] {0, 2, 3}));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "subsequence(2, 0.5)",
                "subsequence(4, 0.9)",
                "anchor(spectrum(2), 'abb')",
                "mismatch(3, 1, 'abc')",
                "mismatch(5, 3, 'abcd')",
                "mismatch(6, 2, 'abcde')"
            })
    void onStrings(String text) {
        assertMapIsKernel(text, String.class, List.of("abcabcba", "bcca", "cabbcaccab"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"subtree(0.5)", "subset_tree(0.7)"})
    void onTrees(String text) {
        assertMapIsKernel(
                text,
                Tree.class,
                Stream.of("(A (B a) B (C (B a) (B b)))", "(A (B a) (B b) (C (B a) (B b)))", "(C B (B b))")
                        .map(Tree::parse)
                        .toList());
    }

    @Test
    void aWordThatTheSampleLacksHasNoCoordinate() {
        assertThat(Kernels.spectrum(1)
                        .featureMap(Shape.ofRows(List.of("ab")))
                        .orElseThrow()
                        .apply("bcb"))
                .containsExactly(0, 2);
    }

    @Test
    void fixedMapsNameTheirCoordinates() {
        assertThat(FeatureMaps.powers(2).names()).containsExactly("1", "x", "x^2");
        assertThat(FeatureMap.identity(2).names()).containsExactly("x0", "x1");
        assertThat(FeatureMaps.fourier(Kernels.gaussian(1), 1, 5, 0).names())
                .containsExactly("cos0", "cos1", "sin0", "sin1", "cas2");
    }
}
