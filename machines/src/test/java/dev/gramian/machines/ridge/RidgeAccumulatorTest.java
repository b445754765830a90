package dev.gramian.machines.ridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Nystroem;
import dev.gramian.kernels.FeatureMaps;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Dataset;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RidgeAccumulatorTest {
    private static final Random RANDOM = new Random(1);
    private static final List<double[]> ROWS =
            Stream.generate(() -> RANDOM.doubles(3, -1, 1).toArray()).limit(900).toList();
    private static final double[] Y = ROWS.stream()
            .mapToDouble(x -> 1e6 + Math.sin(3 * x[0]) + x[1] * x[2] + 0.3 * RANDOM.nextGaussian())
            .toArray();
    private static final double[] WEIGHTS =
            RANDOM.ints(900, 0, 4).asDoubleStream().toArray();
    private static final FeatureMap<double[]> MAP =
            Nystroem.uniform(Kernels.gaussian(0.6), ROWS, 60, 1).featureMap();

    private static <T> RidgeAccumulator<T> inBlocks(FeatureMap<T> map, Dataset<T> data, int size) {
        RidgeAccumulator<T> even = RidgeAccumulator.of(map);
        RidgeAccumulator<T> odd = RidgeAccumulator.of(map);
        for (int from = 0; from < data.rowCount(); from += size) {
            (from / size % 2 == 0 ? even : odd)
                    .add(data.select(IntStream.range(from, Math.min(data.rowCount(), from + size))
                            .toArray()));
        }
        return RidgeAccumulator.of(map).merge(odd).merge(copy(even.sums()));
    }

    private static RidgeSums copy(RidgeSums sums) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(sums);
            out.flush();
            return (RidgeSums) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new AssertionError(e);
        }
    }

    @Test
    void theSumsGiveTheClosedFormOfOneFeature() {
        // The mean is 4, so the slope is (1*-2 + 2*2*-1 + 3*4) / (1 + 2*4 + 9 + 2).
        Dataset<double[]> data = Dataset.of(
                        List.of(new double[] {1}, new double[] {2}, new double[] {3}), new double[] {2, 3, 8})
                .withWeights(new double[] {1, 2, 1});
        RidgeModel<double[]> model = inBlocks(FeatureMap.identity(1), data, 1).regressor(2);
        assertThat(model.intercept()).isCloseTo(4, within(1e-15));
        assertThat(model.coefficients()).containsExactly(new double[] {0.3}, within(1e-15));
    }

    @ParameterizedTest
    @ValueSource(ints = {17, 400, 900})
    void anyBlocksGiveTheFitOfAllTheRowsAndOneLambda(int size) {
        Dataset.Numeric<double[]> data = Dataset.of(ROWS, Y).withWeights(WEIGHTS);
        RidgeModel<double[]> model = inBlocks(MAP, data, size).regressor();
        assertThat(model.predictAll(ROWS))
                .containsExactly(
                        Ridge.of(MAP).withLambda(model.lambda()).fit(data).predictAll(ROWS), within(1e-8));
        assertThat(model.lambda())
                .isEqualTo(inBlocks(MAP, data, 300).regressor().lambda());
    }

    @ParameterizedTest
    @CsvSource({"5, 60", "8, 300", "20, 300"})
    void nearlyDependentLandmarksGiveTheFitOfTheirExplicitFeatures(int dimension, int landmarks) {
        Random random = new Random(dimension);
        List<double[]> rows = Stream.generate(() -> DoubleStream.generate(random::nextGaussian)
                        .limit(dimension)
                        .toArray())
                .limit(3000)
                .toList();
        double[] targets =
                rows.stream().mapToDouble(x -> Math.sin(x[0]) + x[1] * x[2]).toArray();
        FeatureMap<double[]> map = Nystroem.uniform(Kernels.gaussian(Math.sqrt(2.0 * dimension)), rows, landmarks, 1)
                .featureMap();
        List<double[]> features = List.of(map.applyAll(rows));
        double[] expected = Ridge.of(FeatureMap.identity(map.dimension()))
                .withLambda(1e-3)
                .fit(features, targets)
                .predictAll(features);
        assertThat(inBlocks(map, Dataset.of(rows, targets), 3000)
                        .regressor(1e-3)
                        .predictAll(rows))
                .containsExactly(expected, within(1e-8));
        assertThat(Ridge.of(map).withLambda(1e-3).fit(rows, targets).predictAll(rows))
                .containsExactly(expected, within(1e-8));
    }

    @Test
    void aClassMayFirstAppearInALateBlock() {
        List<String> labels = IntStream.range(0, 900)
                .mapToObj(i -> i > 850 ? "a" : ROWS.get(i)[0] > 0 ? "c" : "b")
                .toList();
        RidgeClassifier<double[], String> model =
                inBlocks(MAP, Dataset.of(ROWS, labels), 100).classifier(String.class, 0.5);
        assertThat(model.classes()).containsExactly("a", "b", "c");
        assertThat(model.scores(ROWS.get(0)))
                .containsExactly(
                        Ridge.of(MAP)
                                .withLambda(0.5)
                                .forClassification()
                                .fit(ROWS, labels)
                                .scores(ROWS.get(0)),
                        within(1e-10));
    }

    @Test
    void theChosenLambdaIsNearlyTheBestOnFreshRows() {
        List<double[]> fresh = Stream.generate(new Random(2)::nextLong)
                .limit(3000)
                .map(seed -> new Random(seed).doubles(3, -1, 1).toArray())
                .toList();
        ToDoubleFunction<RidgeModel<double[]>> error = model -> 0.09
                + fresh.stream()
                        .mapToDouble(x -> Math.pow(model.predict(x) - 1e6 - Math.sin(3 * x[0]) - x[1] * x[2], 2))
                        .average()
                        .orElseThrow();
        RidgeAccumulator<double[]> sums = inBlocks(MAP, Dataset.of(ROWS, Y), 900);
        double best = IntStream.range(-6, 4)
                .mapToObj(power -> sums.regressor(Math.pow(10, power)))
                .mapToDouble(error)
                .min()
                .orElseThrow();
        assertThat(error.applyAsDouble(sums.regressor())).isLessThan(1.03 * best);
    }

    @Test
    void manyCopiesOfAFewRowsAreStillLearned() {
        List<double[]> rows = IntStream.range(0, 4000)
                .mapToObj(i -> new double[] {i % 2, i / 2 % 2})
                .toList();
        double[] parity = rows.stream().mapToDouble(x -> x[0] == x[1] ? 0 : 1).toArray();
        RidgeModel<double[]> model = inBlocks(
                        Nystroem.of(Kernels.gaussian(1), rows.subList(0, 4)).featureMap(),
                        Dataset.of(rows, parity),
                        4000)
                .regressor();
        assertThat(model.predictAll(rows)).containsExactly(parity, within(1e-3));
        RidgeAccumulator<double[]> few = inBlocks(
                FeatureMaps.fourier(Kernels.gaussian(1), 2, 200, 1),
                Dataset.of(rows.subList(0, 40), Arrays.copyOf(parity, 40)),
                40);
        assertThat(few.regressor().predictAll(rows)).containsExactly(parity, within(1e-3));
        assertThat(few.regressor(1e12).evidence().objective().orElseThrow()).isCloseTo(1, within(1e-6));
    }

    @Test
    void whatDoesNotBelongTogetherIsRefusedAndAddsNothing() {
        RidgeAccumulator<double[]> sums = RidgeAccumulator.of(MAP);
        assertThatThrownBy(sums::regressor).hasMessageContaining("no rows");
        sums.add(Dataset.of(ROWS, Y));
        assertThatThrownBy(() -> sums.add(Dataset.of(ROWS.subList(0, 2), List.of("a", "b"))))
                .hasMessageContaining("numeric targets");
        assertThatThrownBy(() -> sums.merge(RidgeAccumulator.of(FeatureMap.identity(60))))
                .hasMessageContaining("different feature maps");
        assertThatThrownBy(() -> RidgeAccumulator.of(FeatureMap.identity(3)).merge(sums.sums()))
                .hasMessageContaining("60 features");
        FeatureMap<double[]> waves = FeatureMaps.fourier(Kernels.gaussian(1), 3, 60, 1);
        RidgeSums elsewhere =
                RidgeAccumulator.of(waves).add(Dataset.of(ROWS, Y)).sums();
        assertThatThrownBy(() -> sums.merge(elsewhere)).hasMessageContaining("different feature maps");
        assertThatThrownBy(() -> RidgeAccumulator.of(FeatureMaps.fourier(Kernels.gaussian(1), 3, 60, 2))
                        .merge(elsewhere))
                .hasMessageContaining("different feature maps");
        assertThat(RidgeAccumulator.of(FeatureMaps.fourier(Kernels.gaussian(1), 3, 60, 1))
                        .merge(elsewhere)
                        .sums()
                        .rowCount())
                .isEqualTo(900);
        List<double[]> broken = new ArrayList<>(ROWS);
        broken.set(700, new double[] {0, Double.NaN, 0});
        assertThatThrownBy(() -> sums.add(Dataset.of(broken, Y))).hasMessageContaining("Row 700");
        assertThat(sums.sums().rowCount()).isEqualTo(900);
    }
}
