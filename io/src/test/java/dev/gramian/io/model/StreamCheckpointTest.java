package dev.gramian.io.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.execution.Execution;
import dev.gramian.hypernet.rules.HypernetLearner;
import dev.gramian.hypernet.rules.OnlineHypernet;
import dev.gramian.hypernet.rules.OnlineHypernetRegressor;
import dev.gramian.machines.Model;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class StreamCheckpointTest {
    private static final HypernetLearner LEARNER = HypernetLearner.of().withSeed(Long.MAX_VALUE - 1);

    private static Model reloaded(Model model) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ModelStore.defaults().save(ModelFile.of(model), out);
        return ModelStore.defaults()
                .load(new ByteArrayInputStream(out.toByteArray()), "m")
                .model();
    }

    private static double[] row(Random random) {
        return new double[] {random.nextGaussian(), random.nextInt(6) == 0 ? Double.NaN : random.nextDouble()};
    }

    /** It stops before any row, between two fits, and after rows have been dropped. */
    @Test
    void aResumedStreamOfClassesGivesTheSameBits() {
        OnlineHypernet<String> steady = LEARNER.online(List.of("a", "b"), 0.01, 60, Execution.defaults());
        OnlineHypernet<String> stopped = OnlineHypernet.resume(reloaded(steady.checkpoint()), String.class);
        Random random = new Random(0);
        for (int i = 0; i < 130; i++) {
            double[] row = row(random);
            String label = row[0] + random.nextGaussian() > 0 ? "a" : "b";
            steady.update(row, label);
            stopped.update(row, label);
            stopped = i % 37 == 0 ? OnlineHypernet.resume(reloaded(stopped.checkpoint()), String.class) : stopped;
            assertThat(stopped.predict(row)).isEqualTo(steady.predict(row));
        }
        double[] query = row(random);
        assertThat(stopped.model().probabilities(query))
                .containsExactly(steady.model().probabilities(query));
        assertThat(stopped.rowsSeen()).isEqualTo(130);
    }

    @Test
    void aResumedStreamOfNumbersGivesTheSameBits() {
        OnlineHypernetRegressor steady = LEARNER.onlineRegressor(0, 60, Execution.defaults());
        OnlineHypernetRegressor stopped = OnlineHypernetRegressor.resume(reloaded(steady.checkpoint()));
        Random random = new Random(0);
        for (int i = 0; i < 130; i++) {
            double[] row = row(random);
            steady.update(row, row[0] * row[0]);
            stopped.update(row, row[0] * row[0]);
            stopped = i % 37 == 0 ? OnlineHypernetRegressor.resume(reloaded(stopped.checkpoint())) : stopped;
            assertThat(stopped.predict(row)).isEqualTo(steady.predict(row));
        }
    }

    @Test
    void onlyACheckpointOfTheSameKindWillDo() {
        OnlineHypernet<String> online = LEARNER.online(List.of("a", "b"), 0);
        online.update(new double[1], "a");
        assertThatThrownBy(() -> OnlineHypernet.resume(online.model(), String.class))
                .hasMessageContaining("checkpoint()");
        assertThatThrownBy(() -> OnlineHypernetRegressor.resume(online.checkpoint()))
                .hasMessageContaining("stream of classes");
        assertThatThrownBy(() -> OnlineHypernet.resume(online.checkpoint(), Integer.class))
                .hasMessageContaining("String, not Integer");
    }
}
