package dev.gramian.hypernet.rules;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.hypernet.internal.learn.NetworkSettings;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Model;
import java.util.List;

/**
 * A hypernetwork regressor that learns from a stream in bounded memory, and forgets as {@link OnlineHypernet} does. It comes
 * from {@link HypernetLearner#onlineRegressor}.
 *
 * <p>It is mutable, and not thread-safe. The models that it hands out are immutable.
 */
public final class OnlineHypernetRegressor {
    private final StreamMemory<HypernetRegressor> memory;

    OnlineHypernetRegressor(StreamMemory<HypernetRegressor> memory) {
        this.memory = memory;
    }

    /**
     * {@return a learner that goes on from a checkpoint, exactly as the one that never stopped}
     *
     * @param checkpoint from {@link #checkpoint}, or from the file that it was saved in
     * @throws InvalidInputException if it is no checkpoint of a stream of numbers
     */
    public static OnlineHypernetRegressor resume(Model checkpoint) {
        return resume(checkpoint, Execution.defaults());
    }

    /**
     * {@return a learner that goes on from a checkpoint, with another execution}
     *
     * @param checkpoint from {@link #checkpoint}, or from the file that it was saved in
     * @param execution how to run
     * @throws InvalidInputException if it is no checkpoint of a stream of numbers
     */
    public static OnlineHypernetRegressor resume(Model checkpoint, Execution execution) {
        return new OnlineHypernetRegressor(
                StreamCheckpoint.of(checkpoint, false).memory(execution));
    }

    /**
     * Takes one row. If it is refused, nothing changes.
     *
     * @param row the input, which is copied
     * @param target its number
     * @throws InvalidInputException if the row is unfit, or the target isn't finite
     */
    public void update(double[] row, double target) {
        memory.update(row, Require.finite("The target", target), this::learn);
    }

    /**
     * {@return the number of a row, by the edges as they were last learned} It learns nothing, and so is quick.
     *
     * @param row the input
     * @throws InvalidInputException if no row has come yet
     */
    public double predict(double[] row) {
        return memory.latest(this::learn).predict(row);
    }

    /**
     * {@return the model of every row so far} It learns first, if rows have come since it last did, which moves the times at which it learns later. Its rules' figures are on the remembered rows.
     *
     * @throws InvalidInputException if no row has come yet
     */
    public HypernetRegressor model() {
        return memory.current(this::learn);
    }

    /** {@return all that it holds now, to save or to {@link #resume} from} Taking it changes nothing. */
    public StreamCheckpoint checkpoint() {
        return new StreamCheckpoint(List.of(), memory);
    }

    /** {@return how many rows have come} */
    public long rowsSeen() {
        return memory.rowsSeen();
    }

    /** {@return how many it holds, which is never more than its capacity} */
    public int rowsHeld() {
        return memory.rowsHeld();
    }

    private HypernetRegressor learn(Dataset.Numeric<double[]> sample, NetworkSettings settings, Execution execution) {
        return HypernetRegressor.learn(sample, sample.targets(), settings, true, execution);
    }
}
