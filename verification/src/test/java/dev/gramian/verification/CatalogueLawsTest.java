package dev.gramian.verification;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.ExpressionException;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.hypernet.Hypernetwork;
import dev.gramian.kernels.Kernels;
import dev.gramian.kernels.tree.Tree;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.assertj.core.api.SoftAssertions;

/** Every law on every example of every catalogue entry. The block law runs on both engines. */
class CatalogueLawsTest {
    private final SoftAssertions softly = new SoftAssertions();

    private <T> void check(Similarity<T> subject, Arbitrary<T> inputs) {
        softly.assertThatCode(new Claim<>(subject, inputs, Long.getLong("gramian.seed", 0), 10)::runAll)
                .doesNotThrowAnyException();
    }

    private static <T> List<Similarity<T>> examples(Class<T> type) {
        return Hypernetwork.catalogue().entries().stream()
                .filter(entry ->
                        entry.inputType() == type || (entry.inputType() == Object.class && type == double[].class))
                .flatMap(entry -> entry.examples().stream())
                .map(example -> Hypernetwork.catalogue().parse(example, type))
                .toList();
    }

    private static boolean takes(Similarity<double[]> kernel, double... input) {
        try {
            return Double.isFinite(kernel.apply(input, input));
        } catch (InvalidInputException e) {
            return false;
        }
    }

    @Example
    void everyEntryHasExamplesOfAKnownType() {
        assertThat(Hypernetwork.catalogue().entries()).allSatisfy(entry -> {
            assertThat(entry.examples()).isNotEmpty().allMatch(example -> example.startsWith(entry.name()));
            assertThat(entry.inputType()).isIn(double[].class, Object.class, String.class, Tree.class);
        });
    }

    @Example
    void vectorKernels() {
        for (Similarity<double[]> kernel : examples(double[].class)) {
            check(kernel, Generators.histograms(2));
            if (takes(kernel, -1, -1)) {
                check(
                        kernel,
                        Arbitraries.oneOf(
                                Generators.vectors(2),
                                Generators.nearDuplicates(2),
                                Generators.vectorsAtManyScales(2)));
                check(kernel, Generators.farFromOrigin(2));
            }
            if (takes(kernel, new double[64])) {
                // Wide enough for the native path.
                Arbitrary<double[]> wide = Generators.vectors(64)
                        .map(x -> Arrays.stream(x).map(v -> Math.abs(v) / 8).toArray());
                softly.assertThatCode(new Claim<>(kernel, wide, 0, 2)::pairEqualsBlockEqualsDiagonal)
                        .as("%s", kernel)
                        .doesNotThrowAnyException();
            }
        }
        softly.assertAll();
    }

    @Example
    void sparseKernels() {
        int checked = 0;
        for (Similarity<double[]> dense : examples(double[].class)) {
            try {
                check(
                        Hypernetwork.catalogue().parse(dense.toString(), SparseVector.class),
                        Generators.histograms(6).map(SparseVector::fromDense));
                checked++;
            } catch (ExpressionException denseOnly) {
                assertThat(denseOnly).hasMessageContaining("dense vectors");
            }
        }
        assertThat(checked).isGreaterThan(20);
        softly.assertAll();
    }

    @Example
    void stringAndTreeKernels() {
        examples(String.class).forEach(kernel -> check(kernel, Generators.strings("abc", 9)));
        examples(Tree.class).forEach(kernel -> check(kernel, Generators.trees(3)));
        check(
                Kernels.matern(
                        1.5, 2, InnerProductSpace.of(Kernels.subsequence(2, 0.7).normalize())),
                Generators.strings("ab\uD83D\uDE00", 6));
        softly.assertAll();
    }

    @Provide
    Arbitrary<String> expressions() {
        return Generators.kernelExpressions(2, 3);
    }

    @Property(tries = 60, seed = "1", shrinking = net.jqwik.api.ShrinkingMode.OFF)
    void randomCompositions(@ForAll("expressions") String expression) {
        Similarity<double[]> kernel = Kernels.parse(expression);
        assertThat(kernel).isInstanceOf(Kernel.class);
        new Claim<>(kernel, Generators.vectors(2).map(x -> new double[] {x[0] / 2, x[1] / 2}), 0, 8).runAll();
    }
}
