package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.hypernet.internal.match.BinnedRows;
import dev.gramian.hypernet.internal.match.Network;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Fits a network with few edges to the predictions of a large one (Buciluă, Caruana and Niculescu-Mizil, 2006).
 *
 * <p>Those are less noisy than the targets, so the search can be greedy without overfitting. They can also be had for
 * any row, so a small table is filled out with rows that take some of their values from others.
 */
final class Distillation {
    /** Up to this many edges are meant to be read, and so are kept short. */
    static final int READABLE = 100;

    private static final int MOST_ROWS = 20_000;

    // A table is filled out to the least of some rows, some values, and a multiple of its own rows.
    private static final int FILLED_ROWS = 8000;
    private static final int FILLED_VALUES = 2_000_000;
    private static final int MOST_FILLING = 20;

    /** The mixed rows together weigh at most this many times what the real ones do. */
    private static final double MIXED_WEIGHT = 2;

    private Distillation() {}

    /** Learns from the rows that the teacher was trained on. A quick fit fills out less, and searches less. */
    static LearnedNetwork fit(
            Network teacher,
            double[][] rows,
            double[] rowWeights,
            RowLoss loss,
            NetworkSettings settings,
            boolean quick,
            Execution execution) {
        RandomGenerator random = RandomDraws.stream(settings.seed(), -1);
        int real = Math.min(rows.length, MOST_ROWS);
        int columns = teacher.index().dimension();
        int capacity = settings.edges();
        int count = Math.max(
                real, Math.min(Math.min(FILLED_ROWS, FILLED_VALUES / columns), (quick ? 2 : MOST_FILLING) * real));
        Memory.require(
                (double) (count - real) * columns + count * (5.0 * loss.outputs() + capacity / 64.0),
                execution,
                "Choosing " + Numbers.count(capacity, "edge") + " on " + Numbers.count(count, "row"),
                "Or use fewer edges.");
        double[][] inputs = Arrays.copyOf(rows, count);
        double[] weights = Arrays.copyOf(rowWeights, count);
        RowMixer mixer = new RowMixer(teacher.index(), rows);
        double[] cumulative = RandomDraws.cumulative(rowWeights);
        for (int i = real < rows.length ? 0 : real; i < count; i++) {
            inputs[i] = rows[RandomDraws.index(cumulative, random)];
            inputs[i] =
                    i < real ? inputs[i] : mixer.mix(inputs[i], rows[RandomDraws.index(cumulative, random)], random);
            weights[i] = i < real ? 1 : Math.min(1, MIXED_WEIGHT * real / (count - real));
        }
        Execution silent = ProgressMeter.silence(execution);
        Residuals residuals = new Residuals(
                BinnedRows.of(teacher.index(), inputs, silent),
                loss.imitating(teacher.applyAll(Arrays.asList(inputs), silent, UnaryOperator.identity())),
                weights);
        return new ForwardSelection(
                        residuals,
                        settings.shapeFor(teacher.index(), capacity <= READABLE),
                        capacity,
                        quick,
                        random,
                        silent)
                .select(
                        IntStream.range(0, teacher.edges().size())
                                .boxed()
                                .max(Comparator.comparingDouble(teacher::weight))
                                .map(teacher.edges()::get),
                        new ProgressMeter(execution, "Choosing rules", capacity));
    }
}
