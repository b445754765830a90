package dev.gramian.machines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.Shape;
import dev.gramian.core.execution.Execution;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.neighbors.NearestNeighbors;
import dev.gramian.machines.pipeline.RegressionPipeline;
import dev.gramian.machines.pipeline.Standardizer;
import dev.gramian.machines.ridge.LeastSquares;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.ridge.RidgeModel;
import dev.gramian.machines.svm.OneClassSvm;
import dev.gramian.machines.svm.Svm;
import dev.gramian.machines.svm.Svr;
import dev.gramian.machines.svm.SvrModel;
import dev.gramian.machines.validation.CrossValidation;
import dev.gramian.machines.validation.HeldOut;
import dev.gramian.machines.validation.RegressionScore;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RowWeightsTest {
    private static final Kernel<double[]> KERNEL = Kernels.gaussian(1);
    private static final FeatureMap<double[]> MAP =
            Kernels.polynomial(2, 1).featureMap(Shape.ofRows(Fixtures.QUERIES)).orElseThrow();
    private static final Dataset.Numeric<double[]> WAVES =
            Dataset.of(Fixtures.waves().rows(), Fixtures.waves().targets());

    @Test
    void fitsMatchScikitLearn() {
        Dataset.Numeric<double[]> data = WAVES.withWeights(
                IntStream.range(0, 60).mapToDouble(i -> i * 5 % 7 * 0.3).toArray());
        double[] ridge = Ridge.of(KERNEL).withLambda(0.1).fit(data).predictAll(Fixtures.QUERIES);
        double[] svr = Svr.of(KERNEL).withTolerance(1e-8).fit(data).predictAll(Fixtures.QUERIES);
        double[] region =
                OneClassSvm.of(KERNEL).withNu(0.3).withTolerance(1e-8).fit(data).scoreAll(Fixtures.QUERIES);
        assertThat(ridge).containsExactly(new double[] {-0.11897694137, -1.47400169910, 1.89745727175}, within(1e-10));
        assertThat(svr).containsExactly(new double[] {-0.013911, -1.558878, 2.865043}, within(1e-4));
        assertThat(region).containsExactly(new double[] {1.101091, 0.294385, -4.783476}, within(1e-4));
    }

    /** Repeats each row by hand, so as not to rely on {@link Dataset#withRepeatedRows}. */
    private static int[] copies(double[] weights) {
        return IntStream.range(0, weights.length)
                .flatMap(row -> IntStream.generate(() -> row).limit((long) weights[row]))
                .toArray();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void aWholeWeightEqualsRepeatingTheRow(int seed) {
        // Over 256 rows, so that the matrix has several tiles.
        Fixtures rows = Fixtures.noisy(seed == 0 ? 400 : 50, 2, 3, 0.5, seed);
        Random random = new Random(seed);
        double[] weights =
                random.ints(rows.rows().size(), 0, 4).asDoubleStream().toArray();
        Dataset.Labeled<double[], String> classes = Dataset.of(rows.rows(), rows.labels());
        Dataset.Numeric<double[]> numbers = classes.withTargets(rows.rows().stream()
                .mapToDouble(x -> x[0] * x[1] + random.nextGaussian())
                .toArray());
        List<RegressionLearner<double[]>> regressors = List.of(
                Ridge.of(KERNEL).withLambda(0.3),
                Ridge.of(MAP).withLambda(0.3),
                Ridge.of(KERNEL).withLambda(0.3).withCentering(false),
                Svr.of(KERNEL).withTolerance(1e-9),
                NearestNeighbors.of(KERNEL),
                RegressionPipeline.of(Standardizer::fit, Ridge.of(KERNEL).withLambda(1)));
        for (RegressionLearner<double[]> learner : regressors) {
            assertThat(learner.fit(numbers.withWeights(weights)).predictAll(Fixtures.QUERIES))
                    .as("%s", learner)
                    .containsExactly(
                            learner.fit(numbers.select(copies(weights))).predictAll(Fixtures.QUERIES), within(1e-6));
        }
        List<ClassificationLearner<double[]>> classifiers = List.of(
                Ridge.of(KERNEL).withLambda(0.3).forClassification().withClassWeights(ClassWeights.balanced()),
                Svm.of(KERNEL).withTolerance(1e-9).withClassWeights(ClassWeights.balanced()),
                NearestNeighbors.of(KERNEL).withNeighbors(7));
        for (ClassificationLearner<double[]> learner : classifiers) {
            assertThat(learner.fit(classes.withWeights(weights)).scores(Fixtures.QUERIES.get(0)))
                    .as("%s", learner)
                    .containsExactly(
                            learner.fit(classes.select(copies(weights))).scores(Fixtures.QUERIES.get(0)), within(1e-6));
        }
        OneClassSvm<double[]> region = OneClassSvm.of(KERNEL).withTolerance(1e-9);
        assertThat(region.fit(classes.withWeights(weights)).scoreAll(Fixtures.QUERIES))
                .containsExactly(region.fit(classes.select(copies(weights))).scoreAll(Fixtures.QUERIES), within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void ridgeChoosesTheLambdaThatLeavingWeightedRowsOutPrefers(boolean dual) {
        Ridge<double[]> ridge = dual ? Ridge.of(KERNEL) : Ridge.of(MAP);
        double[] weights =
                IntStream.range(0, 60).mapToDouble(i -> i % 9 == 0 ? 40 : 0.5).toArray();
        Dataset.Numeric<double[]> data = WAVES.withTargets(IntStream.range(0, 60)
                        .mapToDouble(i -> WAVES.targets()[i] + 2 * Math.cos(i * i * i))
                        .toArray())
                .withWeights(weights);
        DoubleUnaryOperator error = lambda -> CrossValidation.leaveOneOut()
                .evaluate(ridge.withLambda(lambda), data)
                .score()
                .rmse();
        double chosen = ridge.fit(data).lambda();
        assertThat(error.applyAsDouble(chosen))
                .isLessThan(error.applyAsDouble(3.2 * chosen))
                .isLessThan(error.applyAsDouble(chosen / 3.2));
    }

    @Test
    void conjugateGradientsTakeWeightsToo() {
        Fixtures rows = Fixtures.noisy(1500, 2, 2, 0, 0);
        Dataset.Numeric<double[]> data = Dataset.of(
                        rows.rows(),
                        rows.rows().stream().mapToDouble(x -> x[0] * x[1]).toArray())
                .withWeights(new Random(0).doubles(1500, 0.1, 9).toArray());
        Ridge<double[]> ridge = Ridge.of(KERNEL).withLambda(1);
        RidgeModel<double[]> iterated = ridge.fit(data, Execution.defaults().withMemoryBudget(6_000_000));
        assertThat(iterated.evidence().solver()).contains(Evidence.Solver.CONJUGATE_GRADIENTS);
        assertThat(iterated.predictAll(Fixtures.QUERIES))
                .containsExactly(ridge.fit(data).predictAll(Fixtures.QUERIES), within(1e-4));
    }

    @Test
    void aLearnerThatTakesNoWeightsSaysSo() {
        double[] weights = WAVES.weights();
        weights[0] = 2;
        assertThatThrownBy(() -> LeastSquares.of(MAP).fit(WAVES.withWeights(weights)))
                .hasMessageContaining("LeastSquares takes none");
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-6, 0.01, 1, 1e3, 1e9})
    void theDefaultSvrSuitsAnyScale(double scale) {
        Dataset.Numeric<double[]> data = WAVES.withTargets(
                DoubleStream.of(WAVES.targets()).map(y -> scale * y).toArray());
        HeldOut<Double, RegressionScore> result = CrossValidation.of(5).evaluate(Svr.of(KERNEL), data);
        assertThat(result.score().r2().orElseThrow()).isGreaterThan(0.9);
        assertThat(result.converged()).isTrue();
    }

    @Test
    void theDefaultSvrStaysWhereItIsSound() {
        for (double scale : new double[] {0.25, 1, 12}) {
            SvrModel<double[]> model = Svr.of(KERNEL)
                    .fit(WAVES.withTargets(WAVES.rows().stream()
                            .mapToDouble(x -> scale * 1.5 * x[0])
                            .toArray()));
            assertThat(model.cost()).hasValue(10);
            assertThat(model.epsilon()).hasValue(0.1);
        }
    }
}
