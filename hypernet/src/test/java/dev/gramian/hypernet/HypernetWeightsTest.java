package dev.gramian.hypernet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.hypernet.memory.HypernetMemory;
import dev.gramian.hypernet.rules.Condition;
import dev.gramian.hypernet.rules.HypernetLearner;
import dev.gramian.hypernet.rules.HypernetRegressor;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.validation.ClassificationScore;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HypernetWeightsTest {
    private static final Fixtures BITS = Fixtures.planted(300, 6, row -> row[0] == 1, 0);
    private static final Dataset.Labeled<double[], Integer> DATA = Dataset.of(BITS.rows(), BITS.labels());

    /** A memory's drawn edges differ with the number of rows, but their limit doesn't. */
    @Test
    void inAMemoryAWholeWeightEqualsRepeatingTheRow() {
        Dataset.Labeled<double[], Integer> data =
                DATA.withWeights(new Random(0).ints(300, 0, 4).asDoubleStream().toArray());
        HypernetMemory full = HypernetMemory.of().withOrders(6).withEdgesPerRow(1);
        for (HypernetMemory memory : List.of(
                HypernetMemory.of().withOrders(3).withParzenLimit(),
                full,
                full.withBestMatches(9),
                full.withGradedMatch(1))) {
            assertThat(memory.fit(data).probabilities(BITS.rows().get(0)))
                    .containsExactly(
                            memory.fit(data.withRepeatedRows())
                                    .probabilities(BITS.rows().get(0)),
                            within(1e-12));
        }
    }

    @Test
    void theLearnerFollowsTheHeavierOfTwoContraryRules() {
        Dataset.Labeled<double[], Integer> contrary = DATA.withLabels(IntStream.range(0, 300)
                .mapToObj(i -> i % 2 ^ (int) BITS.rows().get(i)[0])
                .toList());
        HypernetLearner learner = HypernetLearner.of().withOrders(1).withMaxEdges(50);
        double[] one = {1, 0, 0, 0, 0, 0};
        for (int heavy : new int[] {0, 1}) {
            double[] weights = IntStream.range(0, 300)
                    .mapToDouble(i -> i % 2 == heavy ? 9000 : 1000)
                    .toArray();
            assertThat(learner.fit(contrary.withWeights(weights)).probabilities(one)[1 - heavy])
                    .isCloseTo(0.9, within(0.1));
            Dataset.Numeric<double[]> numbers = contrary.withTargets(
                    contrary.labels().stream().mapToDouble(y -> y).toArray());
            assertThat(learner.fit(numbers.withWeights(weights)).predict(one))
                    .isCloseTo(heavy == 0 ? 0.9 : 0.1, within(0.1));
        }
    }

    @Test
    void itsRoundsAreChosenOnWholeGroups() {
        Fixtures distinct = Fixtures.planted(60, 20, row -> false, 1);
        List<Integer> groups = IntStream.range(0, 300).mapToObj(row -> row % 60).toList();
        Dataset.Labeled<double[], Integer> copies = Dataset.of(
                groups.stream().map(distinct.rows()::get).toList(),
                groups.stream().map(group -> group % 2).toList());
        HypernetLearner learner = HypernetLearner.of().withMaxEdges(300);
        assertThat(ClassificationScore.of(learner.fit(copies), copies).logLoss().orElseThrow())
                .isLessThan(0.1);
        assertThat(ClassificationScore.of(learner.fit(copies.withGroups(groups)), copies)
                        .logLoss()
                        .orElseThrow())
                .isGreaterThan(0.3);
    }

    @Test
    void rulesAreRankedUnderTheWeights() {
        double[] targets = IntStream.range(0, 300)
                .mapToDouble(i -> (i % 2 == 0 ? 5 : -5) * BITS.rows().get(i)[0])
                .toArray();
        double[] weights =
                IntStream.range(0, 300).mapToDouble(i -> i % 2 == 0 ? 100 : 1).toArray();
        HypernetRegressor model =
                HypernetLearner.of().fit(DATA.withTargets(targets).withWeights(weights));
        assertThat(model.rules(1).get(0).conditions())
                .extracting(Condition::column)
                .containsExactly(0);
        assertThat(model.orderShares().get(1)).isGreaterThan(0.5);
    }
}
