package dev.gramian.hypernet.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.execution.Execution;
import dev.gramian.hypernet.Fixtures;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OnlineHypernetTest {
    private static boolean before(double[] x) {
        return x[0] == 1 && x[1] == 1;
    }

    private static boolean after(double[] x) {
        return x[0] == 0 && x[5] == 1;
    }

    private static void feed(OnlineHypernet<Integer> online, Fixtures data) {
        IntStream.range(0, data.rows().size())
                .forEach(i -> online.update(data.rows().get(i), data.labels().get(i)));
    }

    private static double accuracyAfterTheChange(double forgetting) {
        OnlineHypernet<Integer> online =
                HypernetLearner.of().online(List.of(0, 1), forgetting, 600, Execution.defaults());
        feed(online, Fixtures.planted(2000, 20, OnlineHypernetTest::before, 0));
        HypernetClassifier<Integer> earlier = online.model();
        feed(online, Fixtures.planted(600, 20, OnlineHypernetTest::after, 1));
        assertThat(Fixtures.planted(1000, 20, OnlineHypernetTest::before, 2).accuracy(earlier))
                .isGreaterThan(0.9);
        assertThat(online.rowsSeen()).isEqualTo(2600);
        assertThat(online.rowsHeld()).isEqualTo(600);
        return Fixtures.planted(1000, 20, OnlineHypernetTest::after, 3).accuracy(online.model());
    }

    @Test
    void forgettingRecoversAndNoForgettingLags() {
        assertThat(accuracyAfterTheChange(0.005)).isGreaterThan(0.9);
        assertThat(accuracyAfterTheChange(0)).isLessThan(0.7);
    }

    @Test
    void thresholdsFollowTheStream() {
        OnlineHypernet<Boolean> online = HypernetLearner.of().online(List.of(false, true), 0.02);
        Random random = new Random(0);
        for (int i = 0; i < 500; i++) {
            double offset = random.nextDouble();
            online.update(new double[] {(i < 200 ? 0 : 100) + offset}, offset > 0.5);
        }
        assertThat(online.predict(new double[] {100.2})).isFalse();
        assertThat(online.predict(new double[] {100.8})).isTrue();
    }

    @Test
    void aRefusedRowChangesNothing() {
        OnlineHypernet<String> online = HypernetLearner.of().online(List.of("a", "b"), 0);
        assertThatThrownBy(online::model).hasMessageContaining("no rows");
        assertThatThrownBy(() -> online.update(new double[2], "c")).hasMessageContaining("none of the classes");
        online.update(new double[1], "b");
        assertThatThrownBy(() -> online.update(new double[2], "a")).hasMessageContaining("1 variable");
        assertThat(online.rowsSeen()).isEqualTo(1);
        assertThat(online.predict(new double[1])).isEqualTo("b");
    }

    @Test
    void aStreamOfNumbersFollowsAChange() {
        OnlineHypernetRegressor online = HypernetLearner.of().onlineRegressor(0.02);
        Random random = new Random(0);
        for (int i = 0; i < 400; i++) {
            double[] row = {random.nextInt(2), random.nextDouble()};
            online.update(row, (i < 150 ? 100 : -20) * row[0] + random.nextGaussian());
            if (i == 149) {
                assertThat(online.predict(new double[] {1, 0.5})).isCloseTo(100, within(5.0));
            }
        }
        assertThat(online.predict(new double[] {1, 0.5})).isCloseTo(-20, within(5.0));
        assertThatThrownBy(() -> online.update(new double[2], Double.NaN)).hasMessageContaining("The target");
        assertThat(online.rowsSeen()).isEqualTo(400);
    }
}
