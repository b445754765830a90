package dev.gramian.verification.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.CustomSimilarity;
import dev.gramian.core.FeatureMap;
import dev.gramian.core.Similarity;
import dev.gramian.core.space.HilbertSpace;
import dev.gramian.core.space.NormedSpace;
import dev.gramian.core.space.Spaces;
import dev.gramian.kernels.Kernels;
import dev.gramian.verification.Samples;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;

/** Each fault is caught by its own law. */
class PlantedFaultsTest {
    private static final Arbitrary<double[]> PLANE = Generators.vectors(2);

    private static <T> Claim<T> claim(Similarity<T> subject, Arbitrary<T> inputs) {
        return new Claim<>(subject, inputs, 7, 40);
    }

    private static void assertFails(Runnable law, String... words) {
        assertThatThrownBy(law::run)
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("seed 7")
                .hasMessageContainingAll(words);
    }

    @Example
    void anAsymmetricFunction() {
        assertFails(claim((x, z) -> x[0] * z[1], PLANE)::symmetry, "symmetry", "k(x, z) - k(z, x)");
    }

    @Example
    void anUnweightedPolynomialMap() {
        FeatureMap<double[]> bare = FeatureMap.of(List.of("1", "a", "b", "aa", "ab", "bb"), x ->
                new double[] {1, x[0], x[1], x[0] * x[0], x[0] * x[1], x[1] * x[1]});
        Claim<double[]> claim = claim(
                CustomSimilarity.<double[]>of(
                                "square", (p, x, z) -> Kernels.polynomial(2, 1).apply(x, z))
                        .withFeatureMap(p -> bare)
                        .build(),
                PLANE);
        assertFails(claim::explicitMapEqualsKernel, "explicit map = kernel", "x0 = (0, 0)");
        claim.positiveSemiDefinite(Claim.reporter(new ArrayList<>()));
    }

    @Example
    void aWrongGradient() {
        DoubleFunction<Claim<double[]>> withFactor = factor -> claim(
                CustomSimilarity.<double[]>of("bump", (p, x, z) -> Math.exp(-p.get("rate") * Math.abs(x[0] - z[0])))
                        .withHyperparameter(
                                "rate",
                                2,
                                (p, x, z) -> -factor
                                        * Math.abs(x[0] - z[0])
                                        * Math.exp(-p.get("rate") * Math.abs(x[0] - z[0])))
                        .build(),
                PLANE);
        withFactor.apply(1).gradientEqualsFiniteDifferences();
        for (double factor : new double[] {1.001, 0, -1, 1e6}) {
            assertFails(withFactor.apply(factor)::gradientEqualsFiniteDifferences, "bump.rate");
        }
    }

    @Example
    void aBlockPathThatDisagrees() {
        Similarity<double[]> inFloats = CustomSimilarity.<double[]>of("product", (p, x, z) -> x[0] * z[0])
                .withBlock((p, rows, columns) -> rows.stream()
                        .map(x -> columns.stream()
                                .mapToDouble(z -> (float) (x[0] * z[0]))
                                .toArray())
                        .toArray(double[][]::new))
                .build();
        assertFails(claim(inFloats, PLANE)::pairEqualsBlockEqualsDiagonal, "pair = block");
    }

    @Example
    void aPeriodicKernelOnTheNorm() {
        Claim<double[]> claim = claim(Kernels.radial("exp(-2*sin(pi*r)^2)"), PLANE);
        claim.symmetry();
        claim.cauchySchwarz();
        assertFails(() -> claim.positiveSemiDefinite(Claim.reporter(new ArrayList<>())), "point", "u'Gu = -");
    }

    @Example
    void theExponentialOfEditDistanceOnRandomStrings() {
        for (int[] lengths : new int[][] {{0, 255}, {8, 20}, {12, 12}}) {
            Arbitrary<String> words = Arbitraries.strings()
                    .withCharRange('a', 'z')
                    .ofMinLength(lengths[0])
                    .ofMaxLength(lengths[1]);
            assertFails(
                    () -> claim((a, b) -> Math.exp(-0.1 * Samples.editDistance(a, b)), words)
                            .positiveSemiDefinite(Claim.reporter(new ArrayList<>())),
                    "u'Gu = -");
        }
    }

    @Example
    void aNegativeKernelAndAZeroOverZero() {
        Claim<double[]> negative = claim(Kernels.linear().negate(), PLANE);
        assertFails(negative::cauchySchwarz, "Cauchy-Schwarz");
        assertFails(negative::innerProductAxioms, "inner-product");
        assertFails(negative::closedUnderTheConditionalRules, "closure");
        assertFails(negative::closedUnderTheKernelRules, "closure");
        assertFails(
                claim((x, z) -> 2 * x[0] * z[0] / (x[0] + z[0]), Generators.histograms(1))::everyPairHasAValue, "NaN");
    }

    @Example
    void weakEvidenceIsReported() {
        List<String> notes = new ArrayList<>();
        claim((Integer x, Integer z) -> x.equals(z) ? 1.0 : 0.0, Arbitraries.integers())
                .positiveSemiDefinite(Claim.reporter(notes));
        assertThat(notes).singleElement().asString().contains("weak");
    }

    @Example
    void theParallelogramLawFailsOutsideL2() {
        HilbertSpace<double[]> l2 = Spaces.l2();
        HilbertSpace<double[]> l1 = pretend(Spaces.lp(1), l2);
        HilbertSpaceLaws<double[]> laws = new HilbertSpaceLaws<>() {
            @Override
            public HilbertSpace<double[]> space() {
                return l1;
            }

            @Override
            public Arbitrary<double[]> elements() {
                return PLANE;
            }
        };
        laws.triangleInequality();
        assertThatThrownBy(laws::parallelogramLaw).hasMessageContaining("parallelogram");
    }

    private static HilbertSpace<double[]> pretend(NormedSpace<double[]> norm, HilbertSpace<double[]> rest) {
        return new HilbertSpace<>() {
            @Override
            public double innerProduct(double[] u, double[] v) {
                return rest.innerProduct(u, v);
            }

            @Override
            public double[] add(double[] u, double[] v) {
                return rest.add(u, v);
            }

            @Override
            public double[] scale(double factor, double[] v) {
                return rest.scale(factor, v);
            }

            @Override
            public double norm(double[] v) {
                return norm.norm(v);
            }
        };
    }
}
