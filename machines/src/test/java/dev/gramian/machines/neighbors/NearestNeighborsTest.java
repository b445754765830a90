package dev.gramian.machines.neighbors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Fixtures;
import dev.gramian.machines.validation.ClassificationScore;
import java.util.List;
import org.junit.jupiter.api.Test;

class NearestNeighborsTest {
    @Test
    void digitsMatchScikitLearn() {
        Fixtures train = Fixtures.read("digits-train");
        Fixtures test = Fixtures.read("digits-test");
        List<String> predicted = NearestNeighbors.of(Kernels.linear())
                .withNeighbors(1)
                .fit(train.rows(), train.labels())
                .predictAll(test.rows());
        assertThat(ClassificationScore.of(test.labels(), predicted).correct()).isEqualTo(445);
    }

    @Test
    void distancesFarFromTheOriginAreExact() {
        assertThat(NearestNeighbors.of(Kernels.linear())
                        .withNeighbors(2)
                        .fit(Fixtures.line(1.7e9, 1.7e9 + 1, 1.7e9 + 3), new double[] {10, 20, 40})
                        .predict(new double[] {1.7e9 + 1.6}))
                .isCloseTo(30, within(1e-12));
    }

    @Test
    void stringsHaveNeighboursAndTooManyAreRefused() {
        NearestNeighbors<String> learner = NearestNeighbors.of(Kernels.spectrum(2));
        assertThat(learner.withNeighbors(1)
                        .fit(List.of("aaaaaaaa", "abab"), List.of(0, 1))
                        .predict("aab"))
                .isEqualTo(1);
        assertThatThrownBy(() -> learner.fit(List.of("a", "b"), List.of(0, 1)))
                .hasMessageContaining("number of rows, 2");
    }
}
