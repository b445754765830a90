package dev.gramian.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.CustomSimilarity;
import dev.gramian.core.FeatureMap;
import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Nystroem;
import dev.gramian.core.Shape;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.kernels.tree.Tree;
import java.util.Collections;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {
    private static final List<double[]> ROWS = List.of(new double[] {1}, new double[] {2}, new double[] {3});
    private static final Execution TINY = Execution.defaults().withMemoryBudget(16);

    private static void assertRefused(ThrowingCallable call, String... words) {
        assertThatThrownBy(call).isInstanceOf(InvalidInputException.class).hasMessageContainingAll(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            on(linear, 2)                           | 2
            transform(linear, [[1, 2, 3]])          | 3
            transform(linear, [[1, 2], [3]])        | 2 entries in row 0 but 1 in row 1
            anchor(chi2, [1, -1])                   | The anchor is outside the domain
            power(beta=0)                           | above 0
            linear(offset=[1])                      | Expected a number
            """)
    void aKernelThatDoesNotFitIsRefused(String text, String message) {
        assertRefused(() -> Kernels.parse(text).apply(new double[2], new double[2]), message);
    }

    @Test
    void aBadNumberIsNamedWithItsPlace() {
        double[] bad = {1, Double.NaN};

        assertRefused(() -> Similarity.precomputed(new double[][] {{1, 2}, bad}), "at row 1 and column 1", "NaN");
        assertRefused(() -> Similarity.precomputed(new double[2][2]).apply(0, 2), "rows 0 to 1");
        assertRefused(() -> Kernels.parse("on(linear, 1)").apply(bad, bad), "Coordinate 1", "NaN");
        assertRefused(() -> InnerProductSpace.dense().medianDistance(List.of(new double[2], bad)), "Row 1");
        assertRefused(
                () -> Kernels.histogram().featureMap(Shape.ofRows(List.<double[]>of(new double[] {-1}))),
                "Row 0",
                "negative");
        assertRefused(() -> Nystroem.of(Kernels.histogram(), ROWS).featureMap().apply(new double[] {-1}), "negative");
        assertRefused(
                () -> FeatureMaps.fourier(Kernels.gaussian(1), 1, 2, 0).applyAll(List.<double[]>of(new double[2])),
                "length 2");
        assertRefused(() -> Kernels.subsequence(2, 0), "above 0");
    }

    @Test
    void aLawIsSampledOnlyInDimensionsThatTheKernelTakes() {
        assertRefused(
                () -> Kernels.parseKernel("on(gaussian(1), 2)")
                        .spectralLaw()
                        .orElseThrow()
                        .sample(1, 2, 0),
                "2");
        assertRefused(
                () -> Kernels.parseKernel("transform(gaussian(1), [[1]])")
                        .spectralLaw()
                        .orElseThrow()
                        .sample(1, 2, 0),
                "2");
    }

    @Test
    void aMapThatMisbehavesIsRefused() {
        FeatureMap<Integer> sparse =
                FeatureMap.ofSparse(1 << 25, i -> "f" + i, i -> SparseVector.of(new int[] {i}, new double[] {1e200}));
        FeatureMap<Double> inverse = FeatureMap.of(List.of("one", "inverse"), x -> new double[] {1, 1 / x});

        assertThat(List.of(sparse.isSparse(), inverse.isSparse())).containsExactly(true, false);
        assertRefused(() -> sparse.applySparse(1 << 25), "index 33554432");
        assertRefused(() -> sparse.apply(0), "33,554,432 coordinates", "can be listed");
        assertThat(inverse.applyAll(List.of(2.0, 4.0))).isDeepEqualTo(new double[][] {{1, 0.5}, {1, 0.25}});
        assertThatThrownBy(() -> inverse.applyAll(List.of(1.0, 0.0)))
                .hasMessageStartingWith("Row 1: Feature inverse is Infinity");
        assertThatThrownBy(() -> sparse.kernel()
                        .scale(1e300)
                        .featureMap(Shape.ofRows(List.of(0)))
                        .orElseThrow()
                        .applySparse(3))
                .isInstanceOf(NumericalException.class);
    }

    @Test
    void workThatIsTooLargeIsRefusedWithItsSize() {
        List<double[]> many = Collections.nCopies(50_000, new double[1]);

        assertRefused(() -> Kernels.linear().gram(ROWS, ROWS, TINY), "3 by 3 needs 72 bytes");
        assertRefused(() -> Kernels.linear().gram(many), "2,500,000,000 entries (20 GB)");
        assertRefused(
                () -> FeatureMap.identity(2).applyAll(Collections.nCopies(3, new double[2]), TINY), "needs 48 bytes");
        assertRefused(() -> Nystroem.uniform(Kernels.linear(), ROWS, 2, 0, TINY), "needs 48 bytes");
        assertRefused(() -> Nystroem.pivoted(Kernels.linear(), ROWS, 2, 0, TINY), "needs 64 bytes");
        assertRefused(
                () -> FeatureMaps.fourier(Kernels.gaussian(1), 1_000_000, 1_000_000, 0), "needs 8 TB", "Fastfood");
        assertRefused(() -> Kernels.allSubsets().featureMap(Shape.ofDimension(70)), "about 2^70");
        assertRefused(() -> Kernels.linear().pow(10_000_000).featureCount(Shape.ofDimension(4)), "even to count");
        assertRefused(() -> Kernels.mismatch(20, 10, "abcd").featureMap(Shape.ofRows(List.of("a".repeat(20)))), "list");
    }

    @Test
    void aLongExpressionIsQuotedAroundItsFault() {
        assertRefused(
                () -> Kernels.parse("1 + ".repeat(30) + "?" + " + 1".repeat(30)),
                "\n  ..." + "1 + ".repeat(10) + "?" + " + 1".repeat(9) + " + ...\n" + " ".repeat(45) + "^");
    }

    @Test
    void theWrongKindOfInputComesWithTheRemedy() {
        assertRefused(
                () -> Kernels.catalogue().parse("gaussian(1)", String.class),
                "takes dense vectors, not strings",
                "over(gaussian(...), KERNEL)");
        assertRefused(
                () -> Kernels.catalogue().parse("anchor(subtree(1), 'a')", Tree.class),
                "only for dense vectors and strings");
        assertRefused(() -> CustomSimilarity.of("my kernel", (p, x, z) -> 1), "can't be a name");
        assertRefused(() -> Tree.of("a b", List.of()), "white space");
    }
}
