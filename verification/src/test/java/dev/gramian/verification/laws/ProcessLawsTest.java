package dev.gramian.verification.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.Kernel;
import dev.gramian.core.Nystroem;
import dev.gramian.kernels.FeatureMaps;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.gp.GaussianProcess;
import dev.gramian.machines.gp.GaussianProcessClassificationLearner;
import dev.gramian.machines.gp.GaussianProcessModel;
import dev.gramian.machines.gp.Tuning;
import dev.gramian.verification.Samples;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The identities of a length for each coordinate, of adding rows, and of the sparse process. */
class ProcessLawsTest {
    private static final List<String> RADIAL = List.of(
            "gaussian(",
            "laplacian(",
            "laplacian_l1(",
            "cauchy(",
            "matern(nu=1.5, ",
            "matern(nu=2.5, ",
            "matern(nu=0.8, ",
            "rational_quadratic(alpha=2, ",
            "spherical(",
            "wave(",
            "askey(nu=3, ",
            "wendland(1, 3, ",
            "powered_exponential(1.5, ",
            "generalized_cauchy(1, 2, ");

    private static Stream<String> radial() {
        return RADIAL.stream();
    }

    private static IntStream seeds() {
        return IntStream.range(0, 8);
    }

    @ParameterizedTest
    @MethodSource("radial")
    void equalLengthsGiveThePlainKernel(String start) {
        List<double[]> rows = Samples.normal(20, 3, new Random(0));
        Kernel<double[]> plain = Kernels.parseKernel(start + "sigma=2.5)");
        Kernel<double[]> lengths = Kernels.parseKernel(start + "sigma=[2.5, 2.5, 2.5])");
        for (double[] row : rows) {
            assertThat(lengths.apply(row, rows.get(0))).isCloseTo(plain.apply(row, rows.get(0)), within(1e-13));
        }
        assertThat(lengths.spectralLaw().isPresent())
                .isEqualTo(plain.spectralLaw().isPresent());
        assertThat(lengths.domain().contains(new double[3])).isTrue();
    }

    /** The laws include the gradient against finite differences, and the text's round trip. */
    @TestFactory
    Stream<DynamicNode> kernelsWithLengthsKeepTheLaws() {
        return DynamicLaws.<double[]>on(random -> random.doubles(3, -1, 1).toArray())
                .withTries(3)
                .kernels(Stream.concat(
                                Stream.of(
                                                "gaussian(",
                                                "laplacian_l1(",
                                                "matern(nu=1.5, ",
                                                "matern(nu=2.5, ",
                                                "rational_quadratic(alpha=2, ",
                                                "wendland(1, 3, ")
                                        .map(start -> start + "sigma=[1, 3, 0.5])"),
                                Stream.of(
                                        "2*ard(gaussian(gamma=2), names=[\"a\", \"b\"], widths=[2, 1]) + linear",
                                        "ard(polynomial(degree=2), lengths=[1, 2, 3])"))
                        .map(Kernels::parseKernel)
                        .toList());
    }

    @Test
    void randomFeaturesFollowTheLengths() {
        Kernel<double[]> kernel = Kernels.ard(Kernels.matern(1.5, 1), 0.3, 5);
        double[] x = {0.2, 3};
        assertThat(FeatureMaps.fourier(kernel, 2, 40_000, 0).kernel().apply(x, new double[2]))
                .isCloseTo(kernel.apply(x, new double[2]), within(0.02));
    }

    private static void assertSame(
            GaussianProcessModel<double[]> model, GaussianProcessModel<double[]> other, List<double[]> queries) {
        assertThat(model.predictAll(queries)).containsExactly(other.predictAll(queries), within(1e-7));
        assertThat(model.varianceAll(queries)).containsExactly(other.varianceAll(queries), within(1e-7));
        assertThat(model.logMarginalLikelihood()).isCloseTo(other.logMarginalLikelihood(), within(1e-6));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void addingRowsEqualsRefitting(int seed) {
        Random random = new Random(seed);
        List<double[]> rows = Samples.normal(30, 3, random);
        double[] y = Samples.targets(rows, random);
        double[] known = random.doubles(30).toArray();
        int first = 1 + random.nextInt(20);
        Dataset.Numeric<double[]> data = Dataset.of(rows, y)
                .withWeights(IntStream.range(0, 30)
                        .mapToDouble(i -> i < first ? 1 + i % 3 : 1)
                        .toArray());
        GaussianProcess<double[]> process =
                GaussianProcess.of(Kernels.matern(1.5, 2)).withNoise(0.1).withCentering(seed % 2 == 0);
        GaussianProcessModel<double[]> grown = process.fit(
                        data.select(IntStream.range(0, first).toArray()), Arrays.copyOf(known, first))
                .withAddedRows(
                        rows.subList(first, 29), Arrays.copyOfRange(y, first, 29), Arrays.copyOfRange(known, first, 29))
                .withAddedRows(rows.subList(29, 30), new double[] {y[29]}, new double[] {known[29]});
        assertSame(grown, process.fit(data, known), Samples.normal(9, 3, random));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theSparseProcessIsBelowTheExactOneAndEqualsItOnEveryRow(int seed) {
        Random random = new Random(seed);
        List<double[]> rows = Samples.normal(25, 3, random);
        Dataset.Numeric<double[]> data = Dataset.of(rows, Samples.targets(rows, random));
        double[] known = random.doubles(25, 0, 1e-9 + seed % 2).toArray();
        Kernel<double[]> kernel = Kernels.ard(
                        Kernels.matern(2.5, 1), random.doubles(3, 0.5, 3).toArray())
                .scale(2);
        GaussianProcessModel<double[]> exact =
                GaussianProcess.of(kernel).withNoise(0.1).fit(data, known);
        assertSame(
                GaussianProcess.sparse(Nystroem.of(kernel, rows)).withNoise(0.1).fit(data, known),
                exact,
                Samples.normal(9, 3, random));
        double previous = Double.NEGATIVE_INFINITY;
        for (int count : new int[] {1, 5, 24}) {
            GaussianProcessModel<double[]> sparse = GaussianProcess.sparse(Nystroem.of(kernel, rows.subList(0, count)))
                    .withNoise(0.1)
                    .fit(data, known);
            assertThat(sparse.logMarginalLikelihood()).isBetween(previous, exact.logMarginalLikelihood());
            assertThat(sparse.variance(new double[] {99, 99, 99})).isCloseTo(2, within(1e-9));
            previous = sparse.logMarginalLikelihood();
        }
    }

    /** Tuning follows the analytic gradients, so where it stops, finite differences must find the likelihood flat too. */
    @ParameterizedTest
    @ValueSource(strings = {"exact", "sparse", "classes"})
    void tuningStopsWhereFiniteDifferencesAreFlat(String kind) {
        Random random = new Random(0);
        List<double[]> rows = Samples.normal(80, 2, random);
        double[] y = rows.stream()
                .mapToDouble(x -> Math.sin(2 * x[0]) * Math.cos(x[1]) + 0.3 * random.nextGaussian())
                .toArray();
        List<Boolean> signs = DoubleStream.of(y).mapToObj(value -> value > 0).toList();
        Function<Kernel<double[]>, GaussianProcess<double[]>> process = k -> (kind.equals("exact")
                        ? GaussianProcess.of(k)
                        : GaussianProcess.sparse(Nystroem.of(k, rows.subList(0, 15))))
                .withNoise(0.1);
        Kernel<double[]> start = Kernels.ard(Kernels.matern(2.5, 1), 1, 1).scale(1);
        Kernel<double[]> tuned = kind.equals("classes")
                ? GaussianProcessClassificationLearner.of(start)
                        .withTuning(Tuning.defaults())
                        .fit(rows, signs)
                        .kernel()
                : process.apply(start)
                        .withTuning(Tuning.defaults().withFixed(Tuning.NOISE))
                        .fit(rows, y)
                        .kernel();
        ToDoubleFunction<Kernel<double[]>> likelihood = k -> kind.equals("classes")
                ? GaussianProcessClassificationLearner.of(k).fit(rows, signs).logMarginalLikelihood()
                : process.apply(k).fit(rows, y).logMarginalLikelihood();
        assertThat(likelihood.applyAsDouble(tuned)).isGreaterThan(likelihood.applyAsDouble(start) + 0.1);
        for (String name : List.of("scale", "ard.0", "ard.1")) {
            DoubleUnaryOperator at = step -> likelihood.applyAsDouble(tuned.withHyperparameters(
                    Map.of(name, tuned.hyperparameters().get(name) * Math.exp(step))));
            assertThat((at.applyAsDouble(1e-4) - at.applyAsDouble(-1e-4)) / 2e-4)
                    .as(name)
                    .isCloseTo(0, within(3e-3));
        }
    }
}
