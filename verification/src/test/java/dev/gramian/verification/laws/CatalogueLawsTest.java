package dev.gramian.verification.laws;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.ExpressionException;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.expression.Catalogue;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.hypernet.Hypernetwork;
import dev.gramian.kernels.Kernels;
import dev.gramian.kernels.tree.Tree;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.RandomGenerator;
import net.jqwik.api.sessions.JqwikSession;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every law on every example of every catalogue entry. The block law runs on both engines. */
class CatalogueLawsTest {
    private static final Catalogue CATALOGUE = Hypernetwork.catalogue();
    private static final long SEED = Long.getLong("gramian.seed", 0);
    private static final Map<String, String> SKIPPED = new HashMap<>();

    @BeforeEach
    void allowArbitraries() {
        JqwikSession.start();
    }

    @AfterEach
    void forgetArbitraries() {
        JqwikSession.finish();
    }

    @BeforeAll
    static void readWhatIsSkipped() throws IOException, URISyntaxException {
        for (String line : Files.readAllLines(
                Path.of(CatalogueLawsTest.class.getResource("skipped.txt").toURI()))) {
            if (!line.startsWith("#")) {
                int colon = line.lastIndexOf(':');
                SKIPPED.put(line.substring(0, colon), line.substring(colon + 1).strip());
            }
        }
    }

    private static <T> void check(String example, Class<T> type, Arbitrary<T> inputs) {
        String entry = CATALOGUE.entries().stream()
                .filter(each -> each.examples().contains(example))
                .findFirst()
                .orElseThrow()
                .name();
        String skipped = SKIPPED.getOrDefault(example, SKIPPED.getOrDefault(entry, ""));
        assertThat(String.join(" ", new Claim<>(CATALOGUE.parse(example, type), inputs, SEED, 10).run()))
                .as("the laws that don't apply to %s, as skipped.txt has them", example)
                .isEqualTo(skipped);
    }

    private static Stream<String> examples(Class<?>... types) {
        return CATALOGUE.entries().stream()
                .filter(entry -> List.of(types).contains(entry.inputType()))
                .flatMap(entry -> entry.examples().stream());
    }

    static Stream<String> denseKernel() {
        return examples(double[].class, Object.class);
    }

    static Stream<String> sparseKernel() {
        return denseKernel().filter(example -> {
            try {
                CATALOGUE.parse(example, SparseVector.class);
                return true;
            } catch (ExpressionException denseOnly) {
                assertThat(denseOnly).hasMessageContaining("dense vectors");
                return false;
            }
        });
    }

    static Stream<String> stringKernel() {
        return examples(String.class);
    }

    static Stream<String> treeKernel() {
        return examples(Tree.class);
    }

    static IntStream randomComposition() {
        return IntStream.range(0, 60);
    }

    private static boolean takes(Similarity<double[]> kernel, double... input) {
        try {
            return Double.isFinite(kernel.apply(input, input));
        } catch (InvalidInputException e) {
            return false;
        }
    }

    @Test
    void everyEntryHasExamplesOfAKnownType() {
        assertThat(CATALOGUE.entries()).allSatisfy(entry -> {
            assertThat(entry.examples()).isNotEmpty().allMatch(example -> example.startsWith(entry.name()));
            assertThat(entry.inputType()).isIn(double[].class, Object.class, String.class, Tree.class);
        });
        assertThat(sparseKernel()).hasSizeGreaterThan(20);
    }

    @ParameterizedTest
    @MethodSource
    void denseKernel(String example) {
        Similarity<double[]> kernel = CATALOGUE.parse(example, double[].class);
        check(example, double[].class, Generators.histograms(2));
        if (takes(kernel, -1, -1)) {
            check(
                    example,
                    double[].class,
                    Arbitraries.oneOf(
                            Generators.vectors(2), Generators.nearDuplicates(2), Generators.vectorsAtManyScales(2)));
            check(example, double[].class, Generators.farFromOrigin(2));
        }
        if (takes(kernel, new double[64])) {
            // Wide enough for the native path.
            Arbitrary<double[]> wide = Generators.vectors(64)
                    .map(x -> Arrays.stream(x).map(v -> Math.abs(v) / 8).toArray());
            new Claim<>(kernel, wide, 0, 2).pairEqualsBlockEqualsDiagonal();
        }
    }

    @ParameterizedTest
    @MethodSource
    void sparseKernel(String example) {
        check(example, SparseVector.class, Generators.histograms(6).map(SparseVector::fromDense));
    }

    @ParameterizedTest
    @MethodSource
    void stringKernel(String example) {
        check(example, String.class, Generators.strings("abc", 9));
    }

    @ParameterizedTest
    @MethodSource
    void treeKernel(String example) {
        check(example, Tree.class, Generators.trees(3));
    }

    @Test
    void aRadialKernelOverStrings() {
        new Claim<>(
                        Kernels.matern(
                                1.5,
                                2,
                                InnerProductSpace.of(Kernels.subsequence(2, 0.7).normalize())),
                        Generators.strings("ab\uD83D\uDE00", 6),
                        SEED,
                        10)
                .holdsExcept("explicitMapEqualsKernel");
    }

    @ParameterizedTest
    @MethodSource
    void randomComposition(int number) {
        RandomGenerator<String> expressions = Generators.kernelExpressions(2, 3).generator(1000);
        Kernel<double[]> kernel = Kernels.parseKernel(expressions
                .next(new Random(new SplittableRandom(60 * SEED + number).nextLong()))
                .value());
        // Whether it has a map or hyperparameters depends on the parts that were drawn.
        assertThat(new Claim<>(kernel, Generators.vectors(2).map(x -> new double[] {x[0] / 2, x[1] / 2}), 0, 8).run())
                .as("%s", kernel)
                .isSubsetOf("explicitMapEqualsKernel", "gradientEqualsFiniteDifferences");
    }
}
