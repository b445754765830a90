package dev.gramian.verification;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.Gram;
import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Shape;
import dev.gramian.core.Similarity;
import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.ridge.LeastSquares;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Blocks against plain formulas, on the inputs where fast paths go wrong. */
class EngineAgreementTest {
    static Stream<Object[]> cases() {
        return Stream.of(Engine.values())
                .flatMap(engine -> Stream.of(1, 5, 64, 300).map(dimension -> new Object[] {engine, dimension}));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void distancesSurviveFarFromTheOrigin(Engine engine, int dimension) {
        Execution execution = Execution.defaults().withEngine(engine);
        for (int zeros : new int[] {0, 1, 298}) {
            List<double[]> rows = new ArrayList<>(Collections.nCopies(zeros, new double[dimension]));
            while (rows.size() < 300) {
                double[] row = new double[dimension];
                Arrays.fill(row, 1_700_000_000);
                row[0] += rows.size() % 2;
                rows.add(row);
            }
            for (String kernel :
                    List.of("gaussian(gamma=1)", "laplacian(sigma=1)", "over(gaussian(gamma=1), linear)")) {
                Gram gram = Kernels.parse(kernel).gram(rows, execution);
                assertThat(gram.get(298, 299)).isCloseTo(0.36787944117144233, within(2e-16));
                assertThat(gram.get(299, 299)).isEqualTo(1);
            }
            List<SparseVector> sparse =
                    rows.stream().map(SparseVector::fromDense).toList();
            assertThat(Kernels.gaussianWithGamma(1, InnerProductSpace.sparse())
                            .gram(sparse, execution)
                            .get(298, 299))
                    .isCloseTo(0.36787944117144233, within(2e-16));
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void blocksAgreeWithPlainFormulas(Engine engine, int dimension) {
        Random random = new Random(dimension);
        // Clusters at several offsets, with zeros and near-duplicates, over more than one tile.
        List<double[]> rows = IntStream.range(0, 270)
                .mapToObj(i -> IntStream.range(0, dimension)
                        .mapToDouble(k -> (i % 3 + k) % 4 == 0
                                ? 0
                                : 4.1 * (i % 3) + random.nextGaussian() * (i % 7 == 0 ? 1e-9 : 1))
                        .toArray())
                .toList();
        List<SparseVector> sparseRows =
                rows.stream().map(SparseVector::fromDense).toList();
        String text = "gaussian(gamma=G)*laplacian(sigma=D) + 2*laplacian_l1(sigma=D) + normalize(polynomial(degree=3))"
                .replace("G", "1/" + dimension)
                .replace("D", "" + dimension);
        Execution execution = Execution.defaults().withEngine(engine);
        Gram square = Kernels.parse(text).gram(rows, execution);
        Gram cross = Kernels.parse(text).gram(rows, rows, execution);
        Gram sparse = Kernels.catalogue().parse(text, SparseVector.class).gram(sparseRows, execution);
        double worst = 0;
        for (int i = 0; i < rows.size(); i++) {
            for (int j = 0; j < rows.size(); j++) {
                double expected = plain(rows.get(i), rows.get(j));
                for (Gram gram : List.of(square, cross, sparse)) {
                    worst = Math.max(worst, Math.abs(gram.get(i, j) - expected));
                }
            }
        }
        // The diagonal, and so the scale of every entry, is 4.
        assertThat(worst).isLessThan(4e-12);
    }

    private static double plain(double[] x, double[] z) {
        double squares = 0;
        double l1 = 0;
        double xz = 1;
        double xx = 1;
        double zz = 1;
        for (int k = 0; k < x.length; k++) {
            squares += (x[k] - z[k]) * (x[k] - z[k]);
            l1 += Math.abs(x[k] - z[k]);
            xz += x[k] * z[k];
            xx += x[k] * x[k];
            zz += z[k] * z[k];
        }
        return Math.exp(-(squares + Math.sqrt(squares)) / x.length)
                + 2 * Math.exp(-l1 / x.length)
                + Math.pow(xz / Math.sqrt(xx * zz), 3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2*gaussian(sigma=1.5)*laplacian(sigma=2) - laplacian_l1(sigma=3) + 0.5",
                "normalize(polynomial(degree=3, scale=0.5) + gaussian(gamma=0.3))^2",
                "over(laplacian(sigma=2), exp(0.2*linear(offset=1)))",
                "anchor(on(gaussian(sigma=1), 1), [1, 2])*over(gaussian(sigma=3), linear(offset=2))"
            })
    void gradientsAgreeWithFiniteDifferences(String expression) {
        Similarity<double[]> kernel = Kernels.parse(expression);
        double[] x = {0.3, -1.1};
        for (double[] z : List.of(new double[] {1.2, 0.4}, x, x.clone())) {
            assertThat(kernel.gradient(x, z)).isNotEmpty().allSatisfy((name, derivative) -> {
                double value = kernel.hyperparameters().get(name);
                DoubleUnaryOperator at = step ->
                        kernel.withHyperparameters(Map.of(name, value + step)).apply(x, z);
                assertThat(derivative)
                        .isCloseTo((at.applyAsDouble(1e-5) - at.applyAsDouble(-1e-5)) / 2e-5, within(1e-8));
            });
        }
    }

    /** The Gram matrix of Brownian motion at 1, …, n is min(i, j). It is large enough for the native engine to decompose it. */
    @ParameterizedTest
    @EnumSource(Engine.class)
    void eigenvaluesAgreeWithAClosedForm(Engine engine) {
        int n = 400;
        List<double[]> steps = IntStream.rangeClosed(1, n)
                .mapToObj(i ->
                        IntStream.range(0, n).mapToDouble(k -> k < i ? 1 : 0).toArray())
                .toList();
        double[] expected = IntStream.range(0, n)
                .mapToDouble(k -> 0.25 / Math.pow(Math.sin(Math.PI * (2 * k + 1) / (4 * n + 2)), 2))
                .sorted()
                .toArray();
        Execution execution = Execution.defaults().withEngine(engine);
        double tolerance = 1e-14 * expected[n - 1];
        assertThat(Kernels.linear().gram(steps).eigenvalues(execution)).containsExactly(expected, within(tolerance));
        // Least squares takes the SVD of the steps, and the weights that give 1, …, n are all 1.
        double[] counts = IntStream.rangeClosed(1, n).asDoubleStream().toArray();
        assertThat(LeastSquares.of(Kernels.linear()
                                .featureMap(Shape.ofDimension(n))
                                .orElseThrow())
                        .fit(steps, counts, execution)
                        .predictAll(steps))
                .containsExactly(counts, within(1e-12 * n));
    }
}
