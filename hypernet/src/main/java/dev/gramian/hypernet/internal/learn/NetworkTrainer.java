package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.execution.Execution;
import dev.gramian.hypernet.internal.match.BinnedRows;
import dev.gramian.hypernet.internal.match.ConditionIndex;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.internal.Targets;
import java.util.stream.DoubleStream;

/** Learns a hypernetwork. It boosts a large one and, if that has more edges than are allowed, distils it. */
public final class NetworkTrainer {
    private NetworkTrainer() {}

    /**
     * Learns from checked rows, none of weight 0. The ridges suit weights whose mean is 1, so the weights are scaled to that.
     *
     * @param settings with the variables of the rows
     * @param stream whether this is one of the many fits to a stream, which must be quick
     */
    public static LearnedNetwork fit(
            Dataset<double[]> data, RowLoss loss, NetworkSettings settings, boolean stream, Execution execution) {
        double[][] rows = data.rows().toArray(new double[0][]);
        double mean = Targets.mean(data.weights());
        double[] weights =
                DoubleStream.of(data.weights()).map(weight -> weight / mean).toArray();
        ConditionIndex index = new ConditionIndex(settings.variables(), rows, execution);
        LearnedNetwork full = new EarlyStopping(
                        BinnedRows.of(index, rows, execution),
                        loss,
                        weights,
                        settings,
                        Schedule.of(rows.length, loss.outputs(), settings, stream),
                        execution)
                .fit(data);
        return settings.edges() == 0
                        || (full.network().edges().size() <= settings.edges()
                                && settings.edges() > Distillation.READABLE)
                ? full
                : Distillation.fit(full.network(), rows, weights, loss, settings, stream, execution);
    }
}
