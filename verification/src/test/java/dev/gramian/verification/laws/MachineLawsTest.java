package dev.gramian.verification.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Gram;
import dev.gramian.core.Kernel;
import dev.gramian.core.Shape;
import dev.gramian.hypernet.Hypernetwork;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.clustering.KernelKMeans;
import dev.gramian.machines.clustering.KernelKMeansModel;
import dev.gramian.machines.components.KernelPca;
import dev.gramian.machines.components.KernelPcaModel;
import dev.gramian.machines.gp.GaussianProcess;
import dev.gramian.machines.gp.GaussianProcessModel;
import dev.gramian.machines.representer.Representer;
import dev.gramian.machines.representer.RepresenterModel;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.ridge.RidgeModel;
import dev.gramian.machines.svm.OneClassSvm;
import dev.gramian.machines.svm.OneClassSvmModel;
import dev.gramian.machines.svm.Svm;
import dev.gramian.machines.svm.SvmModel;
import dev.gramian.machines.svm.Svr;
import dev.gramian.machines.svm.SvrModel;
import dev.gramian.verification.Samples;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.SingularValueDecomposition;

/** The identities that tie the machines to each other and to their definitions. */
class MachineLawsTest {
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Data(List<double[]> rows, double[] y, List<double[]> queries, double lambda) {}

    @Provide
    Arbitrary<Data> data() {
        return Combinators.combine(
                        Arbitraries.integers().between(4, 40), Arbitraries.longs(), Arbitraries.of(0.01, 0.3, 5.0))
                .as((n, seed, lambda) -> {
                    Random random = new Random(seed);
                    List<double[]> rows = Samples.normal(n, 3, random);
                    return new Data(rows, Samples.targets(rows, random), Samples.normal(15, 3, random), lambda);
                });
    }

    @Provide
    Arbitrary<Kernel<double[]>> finite() {
        return Arbitraries.of(
                        "linear",
                        "polynomial(degree=3, scale=0.3)",
                        "all_subsets",
                        "anova(degree=2) + 2*cosine",
                        "hypernetwork(up_to=2, samples=9, dimension=3)")
                .map(MachineLawsTest::parse);
    }

    @Provide
    Arbitrary<Kernel<double[]>> kernels() {
        return Arbitraries.oneOf(
                finite(),
                Arbitraries.of(
                                "gaussian(sigma=1)",
                                "3*matern(nu=1.5, sigma=2)",
                                "arc_cosine(order=1, layers=2)",
                                "hypernetwork(up_to=2, dimension=3, each=gaussian(sigma=1))")
                        .map(MachineLawsTest::parse));
    }

    private static Kernel<double[]> parse(String text) {
        return (Kernel<double[]>) Hypernetwork.catalogue().parse(text, double[].class);
    }

    @Property(tries = 40, seed = "1")
    void primalEqualsDual(@ForAll("finite") Kernel<double[]> k, @ForAll("data") Data data) {
        FeatureMap<double[]> map = k.featureMap(Shape.ofDimension(3)).orElseThrow();
        assertThat(Ridge.of(map).withLambda(data.lambda).fit(data.rows, data.y).predictAll(data.queries))
                .containsExactly(
                        Ridge.of(k)
                                .withLambda(data.lambda)
                                .fit(data.rows, data.y)
                                .predictAll(data.queries),
                        within(1e-8));
        GaussianProcessModel<double[]> primal =
                GaussianProcess.of(map).withNoise(data.lambda).fit(data.rows, data.y);
        GaussianProcessModel<double[]> dual =
                GaussianProcess.of(k).withNoise(data.lambda).fit(data.rows, data.y);
        assertThat(primal.covariance(data.queries)[2]).containsExactly(dual.covariance(data.queries)[2], within(1e-8));
        assertThat(primal.logMarginalLikelihood()).isCloseTo(dual.logMarginalLikelihood(), within(1e-7));
        assertThat(KernelPca.of(map, 2).fit(data.rows).eigenvalues())
                .containsExactly(KernelPca.of(k, 2).fit(data.rows).eigenvalues(), within(1e-8));
    }

    @Property(tries = 50, seed = "2")
    void residualsAreLambdaAlphaAndTheProcessMeanIsRidge(
            @ForAll("kernels") Kernel<double[]> k, @ForAll("data") Data data) {
        RidgeModel<double[]> ridge = Ridge.of(k).withLambda(data.lambda).fit(data.rows, data.y);
        for (int i = 0; i < data.y.length; i++) {
            assertThat(data.y[i] - ridge.predict(data.rows.get(i)))
                    .isCloseTo(data.lambda * ridge.coefficients()[i], within(1e-9));
        }
        assertThat(GaussianProcess.of(k)
                        .withNoise(data.lambda)
                        .fit(data.rows, data.y)
                        .predictAll(data.queries))
                .containsExactly(ridge.predictAll(data.queries), within(1e-9));
    }

    /** The principal axes come from Hipparchus's decomposition of the scatter matrix. */
    @Property(tries = 30, seed = "3")
    void linearKernelPcaIsPca(@ForAll("data") Data data) {
        double[] mean = IntStream.range(0, 3)
                .mapToDouble(
                        c -> data.rows.stream().mapToDouble(x -> x[c]).average().orElseThrow())
                .toArray();
        UnaryOperator<double[]> centre =
                x -> IntStream.range(0, 3).mapToDouble(c -> x[c] - mean[c]).toArray();
        SingularValueDecomposition svd = new SingularValueDecomposition(
                MatrixUtils.createRealMatrix(data.rows.stream().map(centre).toArray(double[][]::new)));
        for (KernelPca<double[]> learner : List.of(
                KernelPca.of(Kernels.linear(), 2),
                KernelPca.of(Kernels.polynomial(1, 4), 2),
                KernelPca.of(FeatureMap.identity(3), 2))) {
            KernelPcaModel<double[]> model = learner.fit(data.rows);
            for (int c = 0; c < 2; c++) {
                assertThat(model.eigenvalues()[c]).isCloseTo(Math.pow(svd.getSingularValues()[c], 2), within(1e-9));
                assertThat(Math.abs(model.transform(data.queries.get(0))[c]))
                        .isCloseTo(
                                Math.abs(Samples.dot(
                                        centre.apply(data.queries.get(0)),
                                        svd.getV().getColumn(c))),
                                within(1e-8));
            }
        }
    }

    /** Checks one problem's conditions, given each row's slope as its coefficient rises and as it falls. */
    private static void assertKkt(
            Kernel<double[]> k,
            List<double[]> rows,
            int[] support,
            double[] coefficients,
            double bias,
            double sum,
            BiFunction<Integer, Double, double[]> targets,
            IntFunction<double[]> box) {
        assertThat(DoubleStream.of(coefficients).sum()).isCloseTo(sum, within(1e-9));
        for (int i = 0; i < rows.size(); i++) {
            double[] x = rows.get(i);
            int at = Arrays.binarySearch(support, i);
            double beta = at < 0 ? 0 : coefficients[at];
            double f = bias
                    + IntStream.range(0, support.length)
                            .mapToDouble(s -> coefficients[s] * k.apply(rows.get(support[s]), x))
                            .sum();
            assertThat(beta).isBetween(box.apply(i)[0], box.apply(i)[1]);
            if (beta < box.apply(i)[1]) {
                assertThat(f).isGreaterThan(targets.apply(i, beta)[0] - 1.01e-3);
            }
            if (beta > box.apply(i)[0]) {
                assertThat(f).isLessThan(targets.apply(i, beta)[1] + 1.01e-3);
            }
        }
    }

    @Property(tries = 50, seed = "4")
    void everySvmMeetsTheKktConditions(@ForAll("kernels") Kernel<double[]> k, @ForAll("data") Data data) {
        double cost = 1 / data.lambda;
        List<Integer> signs = IntStream.range(0, data.y.length)
                .mapToObj(i -> i == 0 || (i > 1 && data.y[i] > 0) ? 1 : -1)
                .toList();
        SvmModel<double[], Integer> svm = Svm.of(k).withCost(cost).fit(data.rows, signs);
        assertKkt(
                k,
                data.rows,
                svm.supportRows(),
                svm.coefficients(0),
                svm.intercepts()[0],
                0,
                (i, beta) -> new double[] {signs.get(i), signs.get(i)},
                i -> signs.get(i) > 0 ? new double[] {0, cost} : new double[] {-cost, 0});
        SvrModel<double[]> svr = Svr.of(k).withCost(cost).fit(data.rows, data.y);
        assertKkt(
                k,
                data.rows,
                svr.supportRows(),
                svr.coefficients(),
                svr.intercept(),
                0,
                (i, beta) -> new double[] {data.y[i] + (beta < 0 ? 0.1 : -0.1), data.y[i] + (beta > 0 ? -0.1 : 0.1)},
                i -> new double[] {-cost, cost});
        OneClassSvmModel<double[]> one = OneClassSvm.of(k).withNu(0.3).fit(data.rows);
        assertKkt(
                k,
                data.rows,
                one.supportRows(),
                one.coefficients(),
                one.intercept(),
                0.3 * data.y.length,
                (i, beta) -> new double[2],
                i -> new double[] {0, 1});
    }

    @Property(tries = 30, seed = "5")
    void aComponentOutsideTheSpanChangesNoValueAndRaisesTheNorm(@ForAll("data") Data data) {
        Kernel<double[]> k = Kernels.laplacian(1);
        double[] outside = data.queries.get(0);
        double[] alpha = Ridge.of(k)
                .withLambda(data.lambda)
                .withCentering(false)
                .fit(data.rows, data.y)
                .coefficients();
        double[] projection = Ridge.of(k)
                .withLambda(0)
                .withCentering(false)
                .fit(data.rows, k.gram(List.of(outside), data.rows).row(0))
                .coefficients();
        List<double[]> centres =
                Stream.concat(data.rows.stream(), Stream.of(outside)).toList();
        double[][] gram = k.gram(centres).toArray();
        double[] f = Arrays.copyOf(alpha, centres.size());
        double[] sum = IntStream.range(0, f.length)
                .mapToDouble(i -> i < alpha.length ? alpha[i] - projection[i] : 1)
                .toArray();
        for (int i = 0; i < alpha.length; i++) {
            assertThat(Samples.dot(gram[i], sum)).isCloseTo(Samples.dot(gram[i], f), within(1e-9));
        }
        ToDoubleFunction<double[]> squaredNorm = c -> IntStream.range(0, c.length)
                .mapToDouble(i -> c[i] * Samples.dot(gram[i], c))
                .sum();
        assertThat(squaredNorm.applyAsDouble(sum)).isGreaterThan(squaredNorm.applyAsDouble(f) + 1e-6);
    }

    @Property(tries = 40, seed = "6")
    void theRepresenterWithSquaredLossIsRidge(@ForAll("kernels") Kernel<double[]> k, @ForAll("data") Data data) {
        RepresenterModel<double[]> model = Representer.of(k)
                .fit(data.rows, f -> Samples.squaredDistance(f, data.y), norm -> data.lambda * norm * norm);
        assertThat(model.stop()).isEqualTo(RepresenterModel.Stop.STATIONARY);
        assertThat(model.predictAll(data.queries))
                .containsExactly(
                        Ridge.of(k)
                                .withLambda(data.lambda)
                                .withCentering(false)
                                .fit(data.rows, data.y)
                                .predictAll(data.queries),
                        within(1e-4));
    }

    @Property(tries = 50, seed = "7")
    void kMeansNeverRaisesItsObjective(@ForAll("kernels") Kernel<double[]> k, @ForAll("data") Data data) {
        KernelKMeansModel<double[]> model =
                KernelKMeans.of(k, 3).withRestarts(0).withSeed(0).fit(data.rows);
        double[] history = model.objectiveHistory();
        IntStream.range(1, history.length)
                .forEach(step -> assertThat(history[step]).isLessThanOrEqualTo(history[step - 1]));
        int[] clusters = model.assignments();
        Gram g = k.gram(data.rows);
        double objective = 0;
        for (int i = 0; i < clusters.length; i++) {
            int row = i;
            objective += IntStream.range(0, clusters.length)
                    .filter(j -> clusters[j] == clusters[row])
                    .mapToDouble(j -> (g.get(row, row) + g.get(j, j)) / 2 - g.get(row, j))
                    .average()
                    .orElseThrow();
        }
        assertThat(model.objective()).isCloseTo(objective, within(1e-9 * (1 + objective)));
        assertThat(model.predictAll(data.rows)).containsExactly(clusters);
    }
}
