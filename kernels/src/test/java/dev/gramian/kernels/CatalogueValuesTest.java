package dev.gramian.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.Shape;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.ExpressionException;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.kernels.tree.Tree;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogueValuesTest {
    private static final double[] X = {0.5, 2};
    private static final double[] Z = {1.25, 1};

    /** The values are mpmath's, at 40 digits. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            matern(nu=0.5, sigma=1) | 0.2865047968601901
            matern(nu=1.5, sigma=1) | 0.3631677653854018
            matern(nu=2.5, sigma=2) | 0.753621357598761
            matern(nu=3.5, sigma=1) | 0.4062390692624089
            matern(nu=0.01, sigma=1) | 0.036738009171511425
            matern(nu=0.3, sigma=1000000.0) | 0.9997649034188986
            matern(nu=0.3, sigma=100000000000000.0) | 0.9999999962739703
            matern(nu=1, sigma=1) | 0.3372838448170872
            matern(nu=0.8, sigma=0.05) | 6.475402750567636e-14
            matern(nu=40, sigma=1) | 0.4524544054610018
            matern(nu=5000, sigma=1) | 0.457789773542684
            bessel(nu=0, sigma=1) | 0.6459060852712852
            bessel(nu=0, sigma=0.2) | 0.21309005307666065
            bessel(nu=5.551115123125783e-17, sigma=0.3125) | -0.39714980986384735
            bessel(nu=1e-300, sigma=0.3125) | -0.39714980986384735
            bessel(nu=0, sigma=0.01) | 0.008592254203333595
            bessel(nu=0, sigma=1e-05) | 0.00010083566365229429
            bessel(nu=0.3, sigma=0.1) | 0.02793564010123212
            bessel(nu=4, sigma=0.06) | -2.259741463625207e-06
            bessel(nu=30, sigma=0.03) | 4.1514919788087485e-09
            bessel(nu=30, sigma=0.001) | -5.661088584352696e-54
            on(bessel(nu=-0.25, sigma=0.1), 0) | 0.3416597224460032
            on(bessel(nu=-0.25, sigma=0.01), 0) | 0.19620961276468762
            rational_quadratic(alpha=0.75, sigma=2) | 0.8406484122326566
            cauchy(sigma=2) | 0.7191011235955056
            periodic(period=3, sigma=0.5) | 4.5399929762484854e-05
            circular(sigma=2) | 0.25959719810717025
            circular(sigma=1) | 0.0
            spherical(sigma=2) | 0.1845703125
            askey(nu=1.5, sigma=2) | 0.22963966338592295
            wendland(smoothness=1, dimension=3, sigma=4) | 0.5026588439941406
            wendland(smoothness=2, dimension=2, sigma=4) | 0.42388545993405086
            wendland(smoothness=3, dimension=7, sigma=4) | 0.23414868590215931
            powered_exponential(alpha=1.5, sigma=2) | 0.6101161778841739
            generalized_cauchy(alpha=0.5, beta=3, sigma=2) | 0.030342616503619232
            wave(sigma=2) | 0.9361556367047394
            wavelet(sigma=2) | 0.417748274536909
            bspline(degree=1, sigma=2) | 0.3125
            bspline(degree=3, sigma=2) | 0.2646959092881944
            bspline(degree=15, sigma=2) | 0.10170574815547315
            chi2 | 2.0476190476190474
            exp_chi2(gamma=2) | 0.269948572722522
            histogram | 1.5
            cosine | 0.7954317200324987
            tanimoto | 0.6268656716417911
            arc_cosine(order=0) | 0.792755842900092
            arc_cosine(order=1) | 2.717603859980323
            arc_cosine(order=2) | 24.572153768945412
            all_subsets | 4.875
            all_subsets(weights=[2, 0.5]) | 4.5
            anova(degree=2) | 1.25
            anova(degree=3) | 0.0
            anova_up_to(degree=1) | 3.625
            anova(degree=2, kernels=[linear, 2, 3]) | 19.125
            power(beta=0.5) | -1.118033988749895
            log(beta=1.5) | -0.8744442485516514
            sigmoid(scale=0.5, offset=-1) | 0.3027097293321085
            radial(max(0, 1 - r/2)^2*cos(pi*r)) | -0.09943689110435824
            dot((1 + s)^1.5) | 6.901794377189167
            """)
    void pairAndBlockMatchMpmath(String expression, double expected) {
        Similarity<double[]> kernel = Kernels.parse(expression);
        double tolerance = 1e-13 * Math.max(1, Math.abs(expected));
        assertThat(kernel.apply(X, Z)).isCloseTo(expected, within(tolerance));
        assertThat(kernel.gram(List.of(X, Z)).get(0, 1)).isCloseTo(expected, within(tolerance));
    }

    @Test
    void thePitfallsOfOtherLibrariesAreAvoided() {
        double[] zero = {0};
        double[] one = {1};
        assertThat(Kernels.matern(2.5, 1).apply(zero, one)).isCloseTo(0.5239941088318203, within(2e-16));
        assertThat(Kernels.matern(1.5, 1).gradient(zero, one).get("matern.sigma"))
                .isCloseTo(0.5307636, within(1e-7));
        assertThat(Kernels.periodic(1, 1)
                        .gram(List.of(new double[2], new double[] {1, 0}, new double[] {0, 1e12}))
                        .row(0))
                .containsOnly(1);
        assertThat(Kernels.expChi2(1)
                        .gram(List.of(new double[] {0, 1, 3}, new double[] {0, 3, 1}))
                        .get(0, 1))
                .isCloseTo(Math.exp(-2), within(1e-16));
        assertThat(Kernels.tanimoto().apply(zero, zero)).isEqualTo(1);
        assertThat(Kernels.arcCosine(0)
                        .gram(List.of(new double[] {1, 0}, new double[] {1, 1e-9}))
                        .get(0, 1))
                .isCloseTo(1 - 1e-9 / Math.PI, within(2e-16));
    }

    @Test
    void theBayesianKernelUsesSmoothedTablesAndThePrior() {
        Kernel<double[]> kernel = Kernels.bayesian(
                List.of(new double[] {0}, new double[] {0}, new double[] {1}, new double[] {1}),
                List.of("a", "a", "a", "b"),
                2);
        // The prior is (3/4, 1/4), and the posteriors (7/8, 1/8) and (5/8, 3/8).
        assertThat(kernel.apply(new double[] {0}, new double[] {1})).isEqualTo(38.0 / 64);
        assertThat(kernel.apply(new double[] {0}, new double[] {9})).isEqualTo(22.0 / 32);
    }

    @Test
    void stringKernelsCount() {
        assertThat(Kernels.spectrum(3).apply("statistics", "computation")).isEqualTo(2);
        assertThat(Kernels.spectrum(1).apply("\uD83D\uDE00", "\uD83D\uDE01\uD83D\uDE00"))
                .isEqualTo(1);
        assertThat(Kernels.mismatch(3, 1, "ACGT")
                        .gram(List.of("ACG", "ACT", "ATT", "TTT"))
                        .row(0))
                .containsExactly(10, 4, 2, 0);
        assertThat(Kernels.subsequence(2, 0.5).gram(List.of("cat", "car")).row(0))
                .containsExactly(0.140625, 0.0625);
    }

    @Test
    void theSpectrumOfPromotersMatchesTheReference() throws IOException {
        List<String> rows = Files.readAllLines(Path.of("../examples/data/promoters.csv")).subList(1, 4).stream()
                .map(line -> line.substring(0, line.indexOf(',')))
                .toList();
        assertThat(Kernels.spectrum(4).gram(rows).row(0)).containsExactly(80, 17, 22);
    }

    @Test
    void treeKernelsCountAtAnyDepth() {
        Tree tree = Tree.parse("( (VP (V brought)\n (NP (D a) (N cat))))");
        assertThat(tree).hasToString("(VP (V brought) (NP (D a) (N cat)))");
        assertThat(Kernels.subtree(1).apply(tree, tree)).isEqualTo(5);
        assertThat(Kernels.subsetTree(1).apply(tree, tree)).isEqualTo(17);
        String deep = IntStream.range(0, 50_000).mapToObj(i -> "(n" + i + " ").collect(Collectors.joining()) + "a"
                + ")".repeat(50_000);
        assertThat(Tree.parse(deep)).isEqualTo(Tree.parse(deep));
        assertThat(Kernels.subtree(1).apply(Tree.parse(deep), Tree.parse(deep))).isEqualTo(50_000);
    }

    @ParameterizedTest
    @CsvSource({"(A (B b), never closed", "(A a)), goes on", "(A () b), no label", "), closes nothing", "'', empty"})
    void aBrokenTreeIsExplained(String text, String message) {
        assertThatThrownBy(() -> Tree.parse(text))
                .isInstanceOf(ExpressionException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            power(beta=3)                       | at most 2
            bspline(degree=2, sigma=1)          | odd
            arc_cosine(order=3)                 | from 0 to 2
            all_subsets(weights=[1])            | has 1 weight
            circular(sigma=1)                   | at most 2 dimensions, but the input has 3
            exp(2*on(bessel(0, 1), 0, 1, 2))    | at most 2 dimensions
            over(wave(sigma=1), linear)         | dense vectors only
            over(gaussian(1), chi2) + 1         | no coordinate is negative
            spectrum(length=2)                  | takes strings
            radial(exp(-s))                     | Expected r
            """)
    void whatIsOutsideADomainNamesTheRule(String expression, String rule) {
        assertThatThrownBy(() -> Kernels.parse(expression).gram(List.of(new double[] {1, -1, 2})))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining(rule);
    }

    @Test
    void aLetterOutsideTheAlphabetIsNamed() {
        assertThatThrownBy(() -> Kernels.mismatch(2, 1, "AC").gram(List.of("AC", "AN")))
                .hasMessageContainingAll("Row 1", "'N'");
    }

    @Test
    void mapsHaveNamedCoordinates() {
        FeatureMap<double[]> subsets =
                Kernels.allSubsets().featureMap(Shape.ofDimension(3)).orElseThrow();
        assertThat(subsets.names()).containsExactly("1", "x0", "x1", "x2", "x0*x1", "x0*x2", "x1*x2", "x0*x1*x2");
        assertThat(subsets.apply(new double[] {2, 3, 5})).containsExactly(1, 2, 3, 5, 6, 10, 15, 30);
        assertThat(Kernels.allSubsets().featureCount(Shape.ofDimension(200))).hasValue(BigInteger.TWO.pow(200));
        assertThat(Kernels.anova(5).featureCount(Shape.ofDimension(52))).hasValue(BigInteger.valueOf(2_598_960));
        assertThat(Kernels.histogram()
                        .featureMap(Shape.ofRows(List.of(new double[] {2})))
                        .orElseThrow()
                        .names())
                .containsExactly("x0>=1", "x0>=2");
        assertThat(Kernels.spectrum(2)
                        .featureMap(Shape.ofRows(List.of("abab")))
                        .orElseThrow()
                        .apply("abab"))
                .containsExactly(2, 1);
        assertThat(FeatureMaps.powers(2).kernel().apply(2.0, 3.0)).isEqualTo(43);
    }

    @Test
    void theTaylorMapIsTheGaussiansSeriesCutOff() {
        double s = 2.625 / 4;
        assertThat(FeatureMaps.gaussianTaylor(2, 2, 2).kernel().apply(X, Z))
                .isCloseTo(Math.exp(-6.8125 / 8) * (1 + s + s * s / 2), within(1e-15));
        assertThat(FeatureMaps.gaussianTaylor(2, 2, 20).kernel().apply(X, Z))
                .isCloseTo(Math.exp(-1.5625 / 8), within(1e-14));
    }

    @Test
    void manyCoordinatesAndScatteredIndicesAgreeWithPairs() {
        Random random = new Random(0);
        List<double[]> dense =
                Stream.generate(() -> random.doubles(9).toArray()).limit(3).toList();
        int[] indices = random.ints(60, 0, Integer.MAX_VALUE).toArray();
        List<SparseVector> sparse = Stream.generate(() -> SparseVector.of(
                        indices, random.doubles(60).map(Math::rint).toArray()))
                .limit(3)
                .toList();

        for (String text : List.of("laplacian_l1(3)", "exp_chi2(0.2)", "chi2", "histogram", "gaussian(3)")) {
            assertThat(Kernels.parse(text).gram(dense).get(1, 2))
                    .isCloseTo(Kernels.parse(text).apply(dense.get(1), dense.get(2)), within(1e-14));
            Similarity<SparseVector> kernel = Kernels.catalogue().parse(text, SparseVector.class);
            assertThat(kernel.gram(sparse).get(1, 2))
                    .isCloseTo(kernel.apply(sparse.get(1), sparse.get(2)), within(1e-14));
        }
    }

    @Test
    void theWavesSlopeNearZeroFollowsItsClosedForm() {
        double t = 0.009;

        assertThat(Kernels.wave(1).gradient(new double[] {0}, new double[] {t}).get("wave.sigma"))
                .isCloseTo(Math.sin(t) / t - Math.cos(t), within(4e-16));
    }
}
