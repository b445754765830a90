package dev.gramian.verification.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.CustomSimilarity;
import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.space.HilbertSpace;
import dev.gramian.kernels.Kernels;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.RandomDistribution;

/** What a law says when it fails, can't be checked or doesn't apply. */
class LawReportsTest {
    private static final Arbitrary<double[]> LINE = Generators.vectors(1);

    private static <T> Claim<T> claim(Similarity<T> subject, Arbitrary<T> inputs) {
        return new Claim<>(subject, inputs, 3, 20);
    }

    private static Arbitrary<Integer> upTo(int most) {
        return Arbitraries.integers().between(0, most);
    }

    @Example
    void failingInputsAreShrunkAndListed() {
        assertThatThrownBy(claim((Integer i, Integer j) -> i > 40 && j <= 40 ? 2.0 : 1.0, upTo(1000))::symmetry)
                .hasMessageStartingWith("The law of symmetry fails, with seed 3.")
                .hasMessageContainingAll(" = 41", "x0 = ", "x2 = ", " = 0");
    }

    @Example
    void aFaultThatDoesNotRecurIsCalledThat() {
        AtomicInteger calls = new AtomicInteger();

        assertThatThrownBy(() -> new SeededInputs<>(JqwikLaws.generator(upTo(9)), 3, 5)
                        .forAll(
                                "chance",
                                1,
                                inputs -> calls.incrementAndGet() == 5 ? Optional.of("once") : Optional.empty()))
                .hasMessageContaining("isn't deterministic");
    }

    @Example
    void aLawThatNeverRanFails() {
        assertThatThrownBy(claim(Kernel.<Integer>constant(1000).exp(), upTo(9))::symmetry)
                .hasMessageContaining("couldn't be checked");
        assertThatThrownBy(claim((Integer i, Integer j) -> Double.POSITIVE_INFINITY, upTo(9))::symmetry)
                .hasMessageContaining("couldn't be checked");
    }

    @Example
    void inputsOutsideTheDomainAreTheGeneratorsFault() {
        Claim<double[]> claim = claim(Kernels.histogram(), LINE);

        assertThatThrownBy(claim::symmetry)
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("negative");
        assertThatThrownBy(() -> claim.positiveSemiDefinite(Claim.reporter(new ArrayList<>())))
                .isInstanceOf(InvalidInputException.class);
    }

    @Example
    void aLawThatDoesNotApplySaysWhy() {
        Claim<double[]> bare = claim((x, z) -> 1, LINE);

        assertThatThrownBy(bare::explicitMapEqualsKernel)
                .isInstanceOf(SkipHook.NotApplicable.class)
                .hasMessageContaining("no feature map");
        assertThatThrownBy(bare::gradientEqualsFiniteDifferences).hasMessageContaining("no hyperparameters");
        assertThatThrownBy(bare::textRoundTrips).hasMessageContaining("no text form");
        assertThatThrownBy(claim(Kernels.linear().pow(17), Generators.vectors(2))::explicitMapEqualsKernel)
                .hasMessageContaining("100,000");
        assertThatCode(claim(Kernels.linear(1), LINE)::explicitMapEqualsKernel).doesNotThrowAnyException();
    }

    @Example
    void aNameThatParsesToAnotherKernelBreaksTheRoundTrip() {
        Function<String, Claim<double[]>> named = name ->
                claim(CustomSimilarity.<double[]>of(name, (p, x, z) -> 7).build(), LINE);

        assertThatThrownBy(named.apply("linear")::textRoundTrips)
                .hasMessageContainingAll("text round trip", "On x0 and x0, k = 7.0, but the parsed linear = 0.0");
        assertThatThrownBy(named.apply("gaussian")::textRoundTrips)
                .hasMessageContainingAll("text round trip", "needs sigma");
        assertThatThrownBy(named.apply("mine")::textRoundTrips)
                .isInstanceOf(SkipHook.NotApplicable.class)
                .hasMessageContaining("Override catalogue()");
    }

    @Example
    void aBlockPathThatFailsOnlyWhenLargeIsCaught() {
        Similarity<Integer> subject = CustomSimilarity.<Integer>of("one", (p, i, j) -> 1)
                .withBlock((p, rows, columns) -> rows.stream()
                        .map(i -> columns.stream()
                                .mapToDouble(j -> rows.size() > 8 ? 1 + 1e-11 : 1)
                                .toArray())
                        .toArray(double[][]::new))
                .build();

        assertThatThrownBy(claim(subject, upTo(9))::pairEqualsBlockEqualsDiagonal)
                .hasMessageContaining("In a block of 80");
    }

    @Example
    void theConditionalLawIgnoresAShiftAndNothingElse() {
        List<String> notes = new ArrayList<>();
        claim((Integer i, Integer j) -> -5.0 - Math.abs(i - j), upTo(9))
                .conditionallyPositiveDefinite(Claim.reporter(notes));

        assertThat(notes).isEmpty();
        assertThatThrownBy(() -> claim((Integer i, Integer j) -> 5.0 + Math.abs(i - j), upTo(9))
                        .conditionallyPositiveDefinite(Claim.reporter(notes)))
                .hasMessageContaining("conditional positive definiteness");
    }

    @Example
    void theFeatureSpaceNeedsSymmetryAndBlocksThatAgree() {
        Similarity<Integer> twoFaced = CustomSimilarity.<Integer>of("one", (p, i, j) -> 1 + 1e-8)
                .withBlock((p, rows, columns) -> rows.stream()
                        .map(i -> columns.stream().mapToDouble(j -> 1).toArray())
                        .toArray(double[][]::new))
                .build();

        assertThatThrownBy(claim(twoFaced, upTo(9))::reproducingProperty).hasMessageContaining("reproducing");
        assertThatThrownBy(claim((i, j) -> i.equals(j) ? 9 : i < j ? 1 : 1 + 1e-6, upTo(9))::innerProductAxioms)
                .hasMessageContaining("<2f + h, h>");
    }

    private record Space(DoubleUnaryOperator length, DoubleBinaryOperator product)
            implements HilbertSpace<Double>, HilbertSpaceLaws<Double> {
        @Override
        public HilbertSpace<Double> space() {
            return this;
        }

        @Override
        public Arbitrary<Double> elements() {
            return LINE.map(x -> 1e6 * x[0]);
        }

        @Override
        public Double add(Double u, Double v) {
            return u + v;
        }

        @Override
        public Double scale(double factor, Double v) {
            return factor * v;
        }

        @Override
        public double norm(Double v) {
            return length.applyAsDouble(v);
        }

        @Override
        public double innerProduct(Double u, Double v) {
            return product.applyAsDouble(u, v);
        }
    }

    @Example
    void aSlightFaultBreaksEachLawOfASpace() {
        Space convex = new Space(v -> Math.pow(Math.abs(v), 1 + 1e-8), (u, v) -> u * v);
        Space affine = new Space(Math::abs, (u, v) -> u * v + 1e4);

        assertThatThrownBy(convex::homogeneity).hasMessageContaining("homogeneity");
        assertThatThrownBy(convex::triangleInequality).hasMessageContaining("triangle");
        assertThatThrownBy(convex::parallelogramLaw).hasMessageContaining("parallelogram");
        assertThatThrownBy(convex::symmetricAndLinear).hasMessageContaining("|w|^2");
        assertThatThrownBy(affine::symmetricAndLinear).hasMessageContaining("<2u + v, w>");
    }

    @Example
    void aFaultAmongSmallInputsIsFoundThroughShrinking() {
        Arbitrary<Long> huge = Arbitraries.longs()
                .between(0, Long.MAX_VALUE)
                .withDistribution(RandomDistribution.uniform())
                .withoutEdgeCases();

        assertThatThrownBy(() -> claim((Long i, Long j) -> Math.abs(i - j) <= 1 ? 1.0 : 0.0, huge)
                        .positiveSemiDefinite(Claim.reporter(new ArrayList<>())))
                .hasMessageContaining("u'Gu = -");
    }

    @Example
    void aBrokenClosureNamesItsRule() {
        Claim<Integer> claim = claim((i, j) -> Math.abs(i - j) <= 1 ? 1 : 0, upTo(3));

        assertThatThrownBy(claim::closedUnderTheKernelRules).hasMessageContainingAll("For k (k + 1): ", "u'Gu = -");
        assertThatThrownBy(claim((Integer i, Integer j) -> i.equals(j) ? 1.0 : 2.0, upTo(3))::cauchySchwarz)
                .hasMessageContaining("u'Gu = -2 < 0");
    }

    @Example
    void theTolerancesOfTheLawsFollowTheKernelsScale() {
        for (double unit : new double[] {1e-9, 1e9}) {
            Function<Double, Claim<Integer>> offBy = error -> claim(
                    CustomSimilarity.<Integer>of("square", (p, i, j) -> p.get("a") * p.get("a"))
                            .withHyperparameter("a", unit, (p, i, j) -> 2 * p.get("a") * (1 + 1e6 * error))
                            .withBlock((p, rows, columns) -> rows.stream()
                                    .map(i -> columns.stream()
                                            .mapToDouble(j -> unit * unit * (1 + error))
                                            .toArray())
                                    .toArray(double[][]::new))
                            .withFeatureMap(p -> FeatureMap.of(List.of("a"), i -> new double[] {unit * (1 + error)}))
                            .build(),
                    upTo(3));
            Claim<Integer> sound = offBy.apply(1e-15);
            Claim<Integer> faulty = offBy.apply(1e-9);

            sound.pairEqualsBlockEqualsDiagonal();
            sound.explicitMapEqualsKernel();
            sound.gradientEqualsFiniteDifferences();
            assertThatThrownBy(faulty::pairEqualsBlockEqualsDiagonal).hasMessageContaining("x4 = 0");
            assertThatThrownBy(faulty::explicitMapEqualsKernel).hasMessageContaining("explicit map");
            assertThatThrownBy(faulty::gradientEqualsFiniteDifferences).hasMessageContaining("square.a");
        }
    }
}
