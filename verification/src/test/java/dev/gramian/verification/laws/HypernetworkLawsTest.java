package dev.gramian.verification.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.Shape;
import dev.gramian.hypernet.BaseKernels;
import dev.gramian.hypernet.Estimate;
import dev.gramian.hypernet.Hyperedge;
import dev.gramian.hypernet.Hypernetwork;
import dev.gramian.hypernet.RandomizedKernel;
import dev.gramian.hypernet.memory.HypernetMemory;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.ridge.RidgeModel;
import dev.gramian.verification.Samples;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.LongFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The identities of hypernetwork kernels, each against a sum over every subset. */
class HypernetworkLawsTest {
    private static final double ROUNDING = 1e-11;

    /** Sums the products of the values over the subsets whose size is in a range. */
    private static double bruteForce(double[] values, int least, int most) {
        return IntStream.range(0, 1 << values.length)
                .filter(set -> Integer.bitCount(set) >= least && Integer.bitCount(set) <= most)
                .mapToDouble(set -> IntStream.range(0, values.length)
                        .filter(i -> (set >> i & 1) == 1)
                        .mapToDouble(i -> values[i])
                        .reduce(1, (a, b) -> a * b))
                .sum();
    }

    private static double[] products(double[]... vectors) {
        return IntStream.range(0, vectors[0].length)
                .mapToDouble(i -> Stream.of(vectors).mapToDouble(v -> v[i]).reduce(1, (a, b) -> a * b))
                .toArray();
    }

    private static void assertAll(double expected, double[] x, double[] z, List<Kernel<double[]>> kernels) {
        double tolerance = ROUNDING * (1 + Math.abs(expected));
        for (Kernel<double[]> k : kernels) {
            assertThat(k.apply(x, z)).as("%s", k).isCloseTo(expected, within(tolerance));
            assertThat(k.gram(List.of(x, z)).get(1, 0)).as("block of %s", k).isCloseTo(expected, within(tolerance));
            k.featureMap(Shape.ofDimension(x.length))
                    .ifPresent(map -> assertThat(Samples.dot(map.apply(x), map.apply(z)))
                            .as("map of %s", k)
                            .isCloseTo(expected, within(tolerance)));
        }
    }

    private static Kernel<double[]> listed(Hypernetwork<double[]> network, BaseKernels<double[]> bases) {
        return Hypernetwork.ofEdges(network.edges(), bases).kernel();
    }

    @Property(tries = 60, seed = "1")
    void completeIsAllSubsets(@ForAll @IntRange(min = 1, max = 7) int d, @ForAll long seed) {
        List<double[]> v = Samples.normal(3, d, new Random(seed));
        double[] a = products(v.get(2), v.get(2));
        BaseKernels<double[]> bases = BaseKernels.coordinates(d);
        Hypernetwork<double[]> complete = Hypernetwork.complete(bases);
        assertThat(complete.edges()).hasSize(1 << d);
        assertAll(
                bruteForce(products(v.get(0), v.get(1)), 0, d),
                v.get(0),
                v.get(1),
                List.of(complete.kernel(), listed(complete, bases), Kernels.allSubsets()));
        assertAll(
                bruteForce(products(v.get(0), v.get(1), a), 0, d),
                v.get(0),
                v.get(1),
                List.of(
                        complete.withVariableWeights(a).kernel(),
                        listed(complete.withVariableWeights(a), bases),
                        Kernels.allSubsets(a)));
    }

    @Property(tries = 60, seed = "2")
    void ordersAreAnova(
            @ForAll @IntRange(min = 1, max = 7) int d,
            @ForAll @IntRange(min = 1, max = 7) int order,
            @ForAll long seed) {
        int p = Math.min(order, d);
        List<double[]> v = Samples.normal(2, d, new Random(seed));
        double[] values = products(v.get(0), v.get(1));
        BaseKernels<double[]> bases = BaseKernels.coordinates(d);
        Hypernetwork<double[]> one = Hypernetwork.ofOrder(p, bases);
        Hypernetwork<double[]> upTo = Hypernetwork.upToOrder(p, bases);
        assertAll(
                bruteForce(values, p, p),
                v.get(0),
                v.get(1),
                List.of(one.kernel(), listed(one, bases), Kernels.anova(p)));
        assertAll(
                bruteForce(values, 0, p),
                v.get(0),
                v.get(1),
                List.of(
                        upTo.kernel().plus(Kernel.constant(1)),
                        listed(upTo, bases).plus(Kernel.constant(1)),
                        Kernels.anovaUpTo(p)));
        assertThat(upTo.edgeCount().intValue()).isEqualTo(upTo.edges().size()).isEqualTo((int) upTo.totalWeight());
    }

    @Property(tries = 40, seed = "3")
    void ordersOverAnyKernelsAreGeneralAnova(@ForAll @IntRange(max = 4) int p, @ForAll long seed) {
        List<double[]> v = Samples.normal(2, 2, new Random(seed));
        List<Kernel<double[]>> kernels =
                List.of(Kernels.gaussian(1), Kernels.linear(), Kernels.polynomial(2, 1), Kernels.laplacian(3));
        double[] values =
                kernels.stream().mapToDouble(k -> k.apply(v.get(0), v.get(1))).toArray();
        Hypernetwork<double[]> network = Hypernetwork.ofOrder(p, BaseKernels.of(kernels));
        assertAll(
                bruteForce(values, p, p),
                v.get(0),
                v.get(1),
                List.of(network.kernel(), listed(network, BaseKernels.of(kernels)), Kernels.anova(p, kernels)));
    }

    /** The estimates of many seeds have the true mean, within 4.5 of their standard errors, and the spread that they claim. */
    private static double assertUnbiased(
            LongFunction<RandomizedKernel<double[]>> draw, double[] x, double[] z, double truth) {
        int seeds = 400;
        List<Estimate> estimates = LongStream.range(0, seeds)
                .mapToObj(seed -> draw.apply(seed).estimate(x, z))
                .toList();
        double squares = estimates.stream()
                .mapToDouble(e -> Math.pow(e.value() - truth, 2))
                .average()
                .orElseThrow();
        assertThat(estimates.stream().mapToDouble(Estimate::value).average().orElseThrow())
                .isCloseTo(truth, within(4.5 * Math.sqrt(squares / seeds)));
        // A mean of 400 squares is within 4.5·√(2/400) = 32% of its expectation.
        assertThat(estimates.stream()
                        .mapToDouble(e -> Math.pow(e.standardError(), 2))
                        .average()
                        .orElseThrow())
                .isCloseTo(squares, withinPercentage(32));
        return Math.sqrt(squares);
    }

    private static double[] positive(int d, Random random) {
        return random.doubles(d, 0.3, 1.5).toArray();
    }

    @Property(tries = 4, seed = "4")
    void sampledNetworksAreUnbiasedAndConvergeAsTheRoot(@ForAll long seed) {
        Random random = new Random(seed);
        double[] x = positive(6, random);
        double[] z = positive(6, random);
        double[] a = positive(6, random);
        BaseKernels<double[]> bases = BaseKernels.coordinates(6);
        Map<Hypernetwork<double[]>, Double> truths = Map.of(
                Hypernetwork.ofOrder(3, bases), bruteForce(products(x, z), 3, 3),
                Hypernetwork.upToOrder(3, bases).withVariableWeights(a), bruteForce(products(x, z, a), 1, 3),
                Hypernetwork.complete(bases).withVariableWeights(a), bruteForce(products(x, z, a), 0, 6),
                Hypernetwork.ofEdges(
                                Hypernetwork.ofOrder(2, bases)
                                        .withVariableWeights(a)
                                        .edges(),
                                bases),
                        bruteForce(products(x, z, a), 2, 2));
        List<double[]> data = List.of(x, positive(6, random), new double[] {1, 0, 0, 2, 0, 1});
        truths.forEach((network, truth) -> {
            double few = assertUnbiased(s -> network.sample(25, s), x, z, truth);
            double many = assertUnbiased(s -> network.sample(400, s), x, z, truth);
            assertThat(few / many).isCloseTo(4, withinPercentage(23));
            assertUnbiased(s -> network.sampleFrom(data, 60, s), x, z, truth);
        });
    }

    /** Each edge's weight in a large sample is its weight in the network, to within the error of a count. */
    @Example
    void everyEdgeIsDrawnAtItsWeight() {
        double[] a = {0.5, 2, 1, 0, 3};
        Hypernetwork<double[]> network =
                Hypernetwork.upToOrder(3, BaseKernels.coordinates(5)).withVariableWeights(a);
        int count = 200_000;
        FeatureMap<double[]> map = network.sample(count, 0)
                .kernel()
                .featureMap(Shape.ofDimension(5))
                .orElseThrow();
        double[] roots = map.apply(new double[] {1, 1, 1, 1, 1});
        for (Hyperedge edge : network.edges()) {
            int at = map.names()
                    .indexOf(IntStream.of(edge.variables())
                            .mapToObj(i -> "x" + i)
                            .collect(Collectors.joining("*")));
            assertThat(at < 0 ? 0 : roots[at] * roots[at])
                    .isCloseTo(edge.weight(), within(4.5 * Math.sqrt(edge.weight() * network.totalWeight() / count)));
        }
    }

    @Example
    void sampledNetworksAreKernels() {
        Hypernetwork<double[]> network = Hypernetwork.upToOrder(2, BaseKernels.perColumn(Kernels.gaussian(1), 3));
        new Claim<>(network.sample(5, Long.MIN_VALUE + 1).kernel(), Generators.vectors(3), 0, 10)
                .holdsExcept("explicitMapEqualsKernel");
        new Claim<>(
                        network.sampleFrom(Samples.normal(5, 3, new Random(0)), 5, -1)
                                .kernel(),
                        Generators.vectors(3),
                        0,
                        10)
                .holdsExcept("explicitMapEqualsKernel");
        new Claim<>(
                        Hypernetwork.upToOrder(2, BaseKernels.of(List.of(Kernels.spectrum(1), Kernels.spectrum(2))))
                                .sample(6, 0)
                                .kernel(),
                        Generators.strings("ab", 5),
                        0,
                        10)
                .holdsExcept("gradientEqualsFiniteDifferences");
    }

    @Property(tries = 6, seed = "5")
    void theRandomizedPolynomialIsUnbiased(
            @ForAll @IntRange(min = 1, max = 4) int degree, @ForAll @IntRange(max = 2) int offset, @ForAll long seed) {
        Random random = new Random(seed);
        double[] x = positive(4, random);
        double[] z = positive(4, random);
        assertUnbiased(
                s -> RandomizedKernel.polynomial(4, degree, offset, 101, s),
                x,
                z,
                Math.pow(Samples.dot(x, z) + offset, degree));
    }

    @Example
    void anyFamilyOfFeaturesIsUnbiased() {
        double[] x = {0.3};
        double[] z = {1.1};
        assertUnbiased(
                s -> RandomizedKernel.<double[]>ofFamily(
                        random -> {
                            double frequency = random.nextGaussian();
                            double phase = 2 * Math.PI * random.nextDouble();
                            return v -> Math.cos(frequency * v[0] + phase);
                        },
                        2,
                        50,
                        s),
                x,
                z,
                Math.exp(-0.32));
        List<ToDoubleFunction<double[]>> features = List.of(v -> 1, v -> v[0], v -> v[0] * v[0]);
        assertUnbiased(
                s -> RandomizedKernel.ofFeatures(features, new double[] {1, 2, 3}, 50, s),
                x,
                z,
                1 + 2 * 0.33 + 3 * 0.33 * 0.33);
    }

    @Example
    void ridgeOnRandomMonomialsLearnsAPolynomial() {
        List<double[]> rows = Samples.normal(120, 4, new Random(0));
        double[] y = rows.stream()
                .mapToDouble(x -> 2 + x[0] - x[1] * x[2] + x[3] * x[3])
                .toArray();
        FeatureMap<double[]> map = RandomizedKernel.polynomial(4, 2, 1, 600, 0)
                .kernel()
                .featureMap(Shape.ofDimension(4))
                .orElseThrow();
        assertThat(Ridge.of(map).withLambda(1e-9).fit(rows, y).predict(new double[] {1, 2, 3, 4}))
                .isCloseTo(13, within(1e-6));
    }

    @Property(tries = 20, seed = "6")
    void aFullEdgeOverGaussiansIsAnRbfNetwork(@ForAll @IntRange(min = 1, max = 5) int d, @ForAll long seed) {
        Random random = new Random(seed);
        List<double[]> rows = Samples.normal(70, d, random);
        double[] y = Samples.targets(rows, random);
        double[] query = Samples.normal(1, d, random).get(0);
        double[] bumps = rows.stream()
                .mapToDouble(row -> Math.exp(-Samples.squaredDistance(row, query) / (2 * 1.5 * 1.5)))
                .toArray();
        Kernel<double[]> full = BaseKernels.perColumn(Kernels.gaussian(1.5), d)
                .microkernel(Hyperedge.of(IntStream.range(0, d).toArray()));
        RidgeModel<double[]> model = Ridge.of(full).withLambda(0.1).fit(rows, y);
        assertThat(model.coefficients())
                .containsExactly(
                        Ridge.of(Kernels.gaussian(1.5))
                                .withLambda(0.1)
                                .fit(rows, y)
                                .coefficients(),
                        within(1e-9));
        assertThat(model.predict(query))
                .isCloseTo(model.intercept() + Samples.dot(model.coefficients(), bumps), within(1e-10));
        assertThat(HypernetMemory.of()
                        .withOrders(d)
                        .withEdgesPerRow(1)
                        .withGradedMatch(1.5)
                        .fit(rows, y)
                        .predict(query))
                .isCloseTo(Samples.dot(y, bumps) / DoubleStream.of(bumps).sum(), within(1e-10));
    }
}
