package dev.gramian.verification.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.gramian.core.Similarity;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.kernels.Kernels;
import dev.gramian.kernels.tree.Tree;
import dev.gramian.verification.Samples;
import dev.gramian.verification.internal.witness.Counterexample;
import dev.gramian.verification.internal.witness.DefinitenessClaim;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each stage of the search, alone. In a whole search another stage would hide its failure. */
class StagesTest {
    private static <T> Search<T> search(Similarity<T> similarity, boolean conditional) {
        return new Search<>(new DefinitenessClaim<>(Nodes.of(similarity).evaluator(), 1e-10, conditional), 0);
    }

    private static Similarity<double[]> radial(DoubleUnaryOperator profile) {
        return (x, z) -> profile.applyAsDouble(Math.sqrt(Samples.squaredDistance(x, z)));
    }

    private static <T> Set<T> asked(InputSet<T> inputs) {
        Set<T> asked = new LinkedHashSet<>();
        inputs.explore(search(
                (x, z) -> {
                    asked.add(x);
                    return 1;
                },
                false));
        return asked;
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-9, 0.3, 7e8})
    void theLengthIsWhereHalfTheChangeHasHappened(double sigma) {
        assertThat(LengthScaleSearch.find(search(Kernels.laplacian(sigma).scale(5), false), 3))
                .isCloseTo(sigma * Math.log(2), withinPercentage(0.03));
        assertThat(LengthScaleSearch.find(search(radial(r -> Math.min(r, sigma)), false), 2))
                .isCloseTo(sigma / 2, withinPercentage(0.03));
        assertThat(LengthScaleSearch.find(search(Kernels.linear(sigma), false), 2))
                .isCloseTo(Math.sqrt(sigma / 2), withinPercentage(0.03));
    }

    @ParameterizedTest
    @ValueSource(strings = {"linear", "3", "power(beta=1)", "exp(linear) - 1"})
    void whatHasNoLengthOfItsOwnGetsOne(String expression) {
        assertThat(LengthScaleSearch.find(search(Kernels.parse(expression), false), 2))
                .isEqualTo(1);
    }

    @Test
    void aGridHasRoundCoordinatesOnItsFirstAxes() {
        Lattice grid = new Lattice(2, 4, 3);
        List<double[]> points = grid.points(0.1);

        assertThat(points)
                .hasSize(16)
                .startsWith(new double[3], new double[] {0.1, 0, 0})
                .endsWith(new double[] {0.3, 0.3, 0});
        assertThat(List.of(grid.step(7, 0), grid.step(7, 1))).containsExactly(3, 1);
        assertThat(Lattice.spacings(10, 0.9, 2).toArray()).containsExactly(28.3, 20, 14.1, 10);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            radial(exp(-r^2.01))        | 1 | false | true
            radial(exp(-r^2.01) + 1)    | 1 | true  | true
            1e-9*radial(max(0, 1 - r))  | 2 | false | true
            radial(max(0, 1 - r))       | 1 | false | false
            gaussian(sigma=1) - 0.5     | 1 | true  | false
            radial(exp(-r^3))*exp(linear) | 1 | false | false
            """)
    void wavesFindANegativeFrequencyOfAStationaryKernel(
            String expression, int rank, boolean conditional, boolean found) {
        Search<double[]> search = search(Kernels.parse(expression), conditional);
        SpectralSearch.explore(search, rank, 3, 0.8);

        assertThat(search.counterexample().isPresent()).isEqualTo(found);
    }

    @Test
    void aStageStopsAtAClearFindingAndOtherwiseKeepsTheStrongest() {
        Search<Double> search = search((x, z) -> x.equals(z) ? 1 : 1 + x + z, false);
        search.stage("pair", () -> Stream.of(1e-4, 1e-3, 1e-5).map(excess -> List.of(0.0, excess)));
        search.stage("later pair", () -> Stream.of(List.of(0.0, 5.0)));
        Search<Double> clear = search((x, z) -> x.equals(z) ? 1 : 1 + x + z, false);
        clear.stage("pair", () -> Stream.of(1e-4, 1.0, 5.0).map(excess -> List.of(0.0, excess)));

        assertThat(search.counterexample().orElseThrow().sample().points()).containsExactly(0.0, 1e-3);
        assertThat(search.account()).containsExactly("Tried 3 pairs.");
        assertThat(clear.counterexample().orElseThrow().sample().points()).containsExactly(0.0, 1.0);
    }

    @Test
    void theAccountCountsWhatCouldNotBeEvaluated() {
        Search<Double> search =
                search((x, z) -> x == 0 ? Require.positive("x", x) : x.equals(z) ? Math.sqrt(x) : 0.1, false);
        search.stage("set", () -> Stream.of(List.of(1.0, 1.0, 4.0), List.of(-1.0), List.of(0.0)));

        assertThat(search.account())
                .containsExactly(
                        "Tried 3 sets.",
                        "It couldn't be evaluated at some points of 2 of those: x must be positive and finite, but is 0.",
                        "The evidence is weak: no two distinct inputs were alike enough for a fault to show.");
    }

    @Test
    void cloudsCoverManyScalesAndStarsEveryAxis() {
        Set<double[]> asked = Collections.newSetFromMap(new IdentityHashMap<>());
        Search<double[]> search = search(
                (x, z) -> {
                    asked.add(x);
                    return 1;
                },
                false);
        new VectorSet(2, false).exploreClouds(search, 1000);
        Set<Integer> octaves = asked.stream()
                .map(x -> Math.getExponent(Math.hypot(x[0], x[1]) / 1000))
                .collect(Collectors.toSet());

        assertThat(octaves).containsAll(IntStream.rangeClosed(-24, 24).boxed().toList());
        assertThat(asked.stream().map(Values::describe).filter(text -> text.length() < 12))
                .contains("(125, 0)", "(-8000, 0)", "(0, 1000)", "(0, -1000)");
    }

    @Test
    void stringsAreListedShortestFirstAndThenDrawn() {
        assertThat(StringSet.shortest(List.of("a", "b"), 6)).containsExactly("a", "b", "aa", "ab", "ba");
        assertThat(asked(new StringSet("abcd")))
                .contains("bbbbbbb", "cccc", "ddd")
                .anyMatch(word -> word.length() > 20);
        assertThat(StringSet.deletions(List.of("ab", "c\uD83D\uDE00")).toList())
                .containsExactly(
                        List.of("b", "\uD83D\uDE00"),
                        List.of("a", "c"),
                        List.of("b", "c\uD83D\uDE00"),
                        List.of("a", "c\uD83D\uDE00"),
                        List.of("ab", "\uD83D\uDE00"),
                        List.of("ab", "c"));
    }

    @Test
    void treesVaryInLabelsWidthAndDepth() {
        assertThat(asked(new SmallTrees()).stream().map(Tree::toString))
                .contains("(A a)", "(B b)", "(A a b)")
                .anyMatch(text -> text.matches("(\\(. ){3}.*"))
                .noneMatch(text -> text.matches("(\\(. ){4}.*"));
    }

    @Test
    void editsOfGeneratedStringsKeepToTheirLengthsAndLetters() {
        List<String> generated = List.of("abcdef", "ghijklm", "zzzzzz");
        GeneratedSet<String> set = new GeneratedSet<>(generated, List.of("yyyyyy"), word -> List.of());

        assertThat(asked(set))
                .contains("yyyyyy")
                .hasSizeGreaterThan(50)
                .allMatch(word -> word.matches("[a-f]{6,7}|[g-m]{6,7}|y+|z+"));
        assertThat(set.simpler(List.of("abcdefg")).toList())
                .isNotEmpty()
                .allMatch(words -> words.get(0).length() == 6);
        assertThat(set.simpler(List.of("abcdef"))).isEmpty();
        assertThat(asked(new GeneratedSet<>(generated, List.of(), word -> List.of("x"))))
                .containsExactly("abcdef", "ghijklm", "zzzzzz", "x");
    }

    @Test
    void generatedVectorsAreDrawnTogetherWithinTheirHull() {
        List<double[]> generated =
                IntStream.range(0, 10).mapToObj(i -> new double[] {10.0 + i}).toList();
        GeneratedSet<double[]> set = new GeneratedSet<>(generated, List.of(), x -> List.of());
        List<Double> asked = asked(set).stream().map(x -> x[0]).toList();

        assertThat(asked)
                .allMatch(x -> x >= 10 && x <= 19)
                .anyMatch(x -> x != Math.rint(x) && Math.abs(x - Math.rint(x)) < 1e-7)
                .anyMatch(x -> Math.abs(x - Math.rint(x)) > 0.1);
        assertThat(set.simpler(List.<double[]>of(new double[] {18.76}))
                        .map(points -> points.get(0)[0])
                        .distinct())
                .containsExactlyInAnyOrder(19.0, 18.8);
    }

    @Test
    void roundingsAreAlwaysShorter() {
        List<String> simpler = RoundedVectors.of(List.of(new double[] {0.125, 0}, new double[] {-2.5, 1}))
                .map(points -> Values.describe(points.get(0)) + Values.describe(points.get(1)))
                .toList();

        assertThat(simpler)
                .contains(
                        "(0, 0)(-2, 1)",
                        "(0.1, 0)(-2.5, 1)",
                        "(0, 0)(-2.6, 1)",
                        "(0, 0)(0, 1)",
                        "(0.125, 0)(-2.5, 0)",
                        "(0.125, 0)(2.5, 1)",
                        "(1, 0)(-2.5, 1)")
                .doesNotContain("(0.125, 0)(-2.5, 1)", "(0.125, 0)(-2.5, 2)");
        assertThat(RoundedVectors.of(List.<double[]>of(new double[] {2}))
                        .map(points -> points.get(0)[0])
                        .distinct())
                .containsExactlyInAnyOrder(0.0, 1.0);
    }

    @Test
    void aWitnessAmongHundredsOfPointsShrinksToTheTwoThatMatter() {
        DefinitenessClaim<Integer> subject = search(
                        (Integer i, Integer j) -> i.equals(j) ? 1.0 : i * j == 17 * 131 ? 1.5 : 0.001, false)
                .claim();
        Counterexample<Integer> small = Shrinker.shrink(
                subject,
                subject.examine(subject.sample(IntStream.range(0, 140).boxed().toList()))
                        .orElseThrow());

        assertThat(small.sample().points()).containsExactly(17, 131);
        assertThat(small.weights()).containsExactly(1, -1);
    }

    private static <T> String tried(InputSet<T> inputs, Similarity<T> similarity) {
        Search<T> search = search(similarity, false);
        inputs.explore(search);
        return search.account().get(0);
    }

    @Test
    void aSearchThatFindsNothingHasRunEveryStage() {
        assertThat(tried(new VectorSet(1, false), (x, z) -> 1))
                .matches("Tried 222 clouds, 49 stars, \\d+ wave grids, \\d+ grids.");
        assertThat(tried(new StringSet("ab"), (x, z) -> 1))
                .isEqualTo("Tried 3 lists, 60 neighbourhoods, 20 random sets.");
    }

    @Test
    void aConditionalWaveHasWeightsThatSumToZero() {
        // The constant is the most negative frequency, but it doesn't count.
        Search<double[]> search = search(Kernels.radial("exp(-r^3) - 5"), true);
        SpectralSearch.explore(search, 1, 1, 0.8);

        assertThat(DoubleStream.of(search.counterexample().orElseThrow().weights())
                        .sum())
                .isZero();
    }

    @Test
    void aClusterIsTheRowsNearestToItsCentre() {
        // Each of 50 groups of 40 fails only as a whole, which no random subset holds.
        Search<Integer> search = search(
                (Integer i, Integer j) -> i.equals(j)
                        ? 1.0
                        : i % 50 != j % 50 ? 0.0 : (i / 50 + j / 50) % 2 == 0 ? 0.1 : 0.1 + 0.9 / 19.5,
                false);
        new SampleSet<>(IntStream.range(0, 2000).boxed().toList(), x -> List.of()).explore(search);

        assertThat(search.counterexample()).isPresent();
    }

    @Test
    void aNeighbourhoodReachesSeveralStepsAndRepeatsNothing() {
        assertThat(asked(new SampleSet<>(List.of(0), x -> List.of(x - 1, x + 1))))
                .containsAll(IntStream.rangeClosed(-47, 47).boxed().toList());
    }
}
