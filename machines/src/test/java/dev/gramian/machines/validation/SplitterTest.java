package dev.gramian.machines.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Subset;
import dev.gramian.machines.Dataset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SplitterTest {
    private static IntStream seeds() {
        return IntStream.range(0, 40);
    }

    private static Dataset.Labeled<Integer, Integer> data(Random random) {
        int n = 40 + random.nextInt(60);
        return Dataset.of(
                IntStream.range(0, n).boxed().toList(),
                random.ints(n, 0, 3).boxed().toList());
    }

    private static IntStream held(List<Split> splits) {
        return splits.stream()
                .flatMapToInt(split -> IntStream.of(split.heldOut()))
                .sorted();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void noGroupLiesOnBothSides(int seed) {
        Random random = new Random(seed);
        Dataset<Integer> plain = data(random);
        List<Integer> groups = plain.rows().stream()
                .map(row -> row < 6 ? row : random.nextInt(1 + random.nextInt(30)))
                .toList();
        Dataset<Integer> data = plain.withGroups(groups);
        int folds = 2 + seed % 5;
        List<Split> splits = new ArrayList<>(Splitter.kFold(folds).split(data, seed));
        assertThat(splits).hasSize(folds);
        assertThat(held(splits)).isEqualTo(data.rows());
        splits.addAll(Splitter.byGroup(folds).repeated(2).split(data, seed));
        splits.addAll(Splitter.leaveOneOut().split(data, seed));
        splits.addAll(Splitter.atMost(folds)
                .split(data.withTimes(random.doubles(data.rowCount()).toArray()), seed));
        assertThat(splits)
                .allSatisfy(split -> assertThat(Subset.copy(groups, split.heldOut()))
                        .doesNotContainAnyElementsOf(Subset.copy(groups, split.training())));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void noForwardFoldTrainsOnALaterRowOrOneOfTheSameTime(int seed) {
        Random random = new Random(seed);
        Dataset<Integer> plain = data(random);
        int folds = 2 + seed % 5;
        double[] times = plain.rows().stream()
                .mapToDouble(row -> row <= folds ? row : random.nextInt(1 + random.nextInt(1 + seed)))
                .toArray();
        List<Split> splits = Splitter.kFold(folds).split(plain.withTimes(times), seed);
        assertThat(splits).hasSize(folds).allSatisfy(split -> {
            double first =
                    DoubleStream.of(Vectors.pick(times, split.heldOut())).min().orElseThrow();
            assertThat(split.training())
                    .containsExactly(IntStream.range(0, times.length)
                            .filter(row -> times[row] < first)
                            .toArray());
        });
        assertThat(held(splits))
                .doesNotHaveDuplicates()
                .hasSize(times.length - splits.get(0).training().length);
    }

    @Test
    void forwardBlocksAreEqualButForTheFirst() {
        assertThat(Splitter.forward(3).split(Dataset.of(Collections.nCopies(11, 0)), 0).stream()
                        .map(split -> Arrays.toString(split.heldOut())))
                .containsExactly("[5, 6]", "[7, 8]", "[9, 10]");
    }

    @Test
    void foldsByGroupShareARareClassOut() {
        List<Integer> rows = IntStream.range(0, 200).boxed().toList();
        Dataset.Labeled<Integer, Boolean> data = Dataset.of(
                        rows, rows.stream().map(row -> row < 20).toList())
                .withGroups(rows.stream().map(row -> row / 4).toList());
        assertThat(Splitter.byGroup(5).split(data, 3))
                .allSatisfy(split -> assertThat(
                                data.select(split.heldOut()).classTotals().values())
                        .containsExactly(36.0, 4.0));
    }

    @Test
    void repeatsDifferAndShuffledFoldsIgnoreTheClasses() {
        Dataset<Integer> data = data(new Random(0));
        List<Split> splits = Splitter.shuffled(2).repeated(2).split(data, 0);
        assertThat(splits.get(0).heldOut())
                .isNotEqualTo(splits.get(2).heldOut())
                .isEqualTo(Splitter.stratified(2)
                        .split(Dataset.of(data.rows()), 0)
                        .get(0)
                        .heldOut());
        assertThat(held(splits)).hasSize(2 * data.rowCount());
    }

    @Test
    void whatCannotBeSplitIsRefused() {
        Dataset<Integer> data = Dataset.of(List.of(0, 1, 2, 3));
        Dataset<Integer> two = data.withGroups(List.of(0, 1, 0, 1));
        assertThatThrownBy(() -> Splitter.kFold(3).split(two, 0)).hasMessageContaining("number of groups is 2");
        assertThat(Splitter.atMost(3).split(two, 0)).hasSize(2);
        assertThat(Splitter.atMost(3).split(data.withTimes(new double[4]), 0)).isEmpty();
        assertThatThrownBy(() -> Splitter.byGroup(2).split(data, 0)).hasMessageContaining("withGroups");
        assertThatThrownBy(() -> Splitter.forward(4).split(data, 0)).hasMessageContaining("5 distinct times");
        assertThatThrownBy(() -> Splitter.forward(1).split(two, 0)).hasMessageContaining("nothing to train on");
        assertThatThrownBy(() -> Split.of(new int[] {0, 1}, new int[] {1})).hasMessageContaining("row 1 twice");
        assertThatThrownBy(() -> CrossValidation.of((any, seed) -> List.of(Split.of(new int[] {0}, new int[] {4})))
                        .splits(data))
                .hasMessageContaining("below the number of rows");
    }
}
