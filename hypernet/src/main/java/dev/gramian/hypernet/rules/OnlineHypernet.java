package dev.gramian.hypernet.rules;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.hypernet.internal.learn.NetworkSettings;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Model;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * A hypernetwork classifier that learns from a stream in bounded memory. It comes from {@link HypernetLearner#online}.
 *
 * <p>With a forgetting rate {@code ρ}, each row's weight is multiplied by {@code 1 − ρ} whenever another comes, so it
 * follows about the last {@code 1/ρ} rows. It keeps a weighted sample of the stream. Whenever a fifth of the weight is
 * new, it learns from the sample again.
 *
 * <p>It is mutable, and not thread-safe. The models that it hands out are immutable.
 *
 * @param <L> the type of the labels
 */
public final class OnlineHypernet<L> {
    private final List<L> classes;
    private final StreamMemory<HypernetClassifier<L>> memory;

    OnlineHypernet(List<L> classes, StreamMemory<HypernetClassifier<L>> memory) {
        this.classes = classes;
        this.memory = memory;
    }

    /**
     * {@return a learner that goes on from a checkpoint, exactly as the one that never stopped}
     *
     * @param <L> the type of the labels
     * @param checkpoint from {@link #checkpoint}, or from the file that it was saved in
     * @param labelType the class of the labels
     * @throws InvalidInputException if it is no checkpoint of a stream of such labels
     */
    public static <L> OnlineHypernet<L> resume(Model checkpoint, Class<L> labelType) {
        return resume(checkpoint, labelType, Execution.defaults());
    }

    /**
     * {@return a learner that goes on from a checkpoint, with another execution}
     *
     * @param <L> the type of the labels
     * @param checkpoint from {@link #checkpoint}, or from the file that it was saved in
     * @param labelType the class of the labels
     * @param execution how to run
     * @throws InvalidInputException if it is no checkpoint of a stream of such labels
     */
    public static <L> OnlineHypernet<L> resume(Model checkpoint, Class<L> labelType, Execution execution) {
        StreamCheckpoint saved = StreamCheckpoint.of(checkpoint, true);
        return new OnlineHypernet<>(saved.classes(labelType), saved.memory(execution));
    }

    /**
     * Takes one row. If it is refused, nothing changes.
     *
     * @param row the input, which is copied
     * @param label its class
     * @throws InvalidInputException if the row is unfit, or the label is none of the classes
     */
    public void update(double[] row, L label) {
        memory.update(row, HypernetClassifier.code(classes, label), this::learn);
    }

    /**
     * {@return the class of a row, by the edges as they were last learned} It learns nothing, and so is quick.
     *
     * @param row the input
     * @throws InvalidInputException if no row has come yet
     */
    public L predict(double[] row) {
        return memory.latest(this::learn).predict(row);
    }

    /**
     * {@return the model of every row so far} It learns first, if rows have come since it last did, which moves the times at which it learns later. Its rules' figures are on the remembered rows.
     *
     * @throws InvalidInputException if no row has come yet
     */
    public HypernetClassifier<L> model() {
        return memory.current(this::learn);
    }

    /** {@return all that it holds now, to save or to {@link #resume} from} Taking it changes nothing. */
    public StreamCheckpoint checkpoint() {
        return new StreamCheckpoint(classes, memory);
    }

    /** {@return how many rows have come} */
    public long rowsSeen() {
        return memory.rowsSeen();
    }

    /** {@return how many it holds, which is never more than its capacity} */
    public int rowsHeld() {
        return memory.rowsHeld();
    }

    private HypernetClassifier<L> learn(
            Dataset.Numeric<double[]> sample, NetworkSettings settings, Execution execution) {
        int[] codes =
                DoubleStream.of(sample.targets()).mapToInt(code -> (int) code).toArray();
        // With labels, each class is held out in proportion.
        return HypernetClassifier.learn(
                classes, sample.withLabels(IntStream.of(codes).boxed().toList()), codes, settings, true, execution);
    }
}
