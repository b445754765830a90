package dev.gramian.hypernet.rules;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.hypernet.internal.learn.NetworkSettings;
import dev.gramian.hypernet.internal.learn.PenaltyPath;
import dev.gramian.hypernet.internal.learn.PrioritySample;
import dev.gramian.hypernet.internal.learn.SoftmaxLoss;
import dev.gramian.machines.internal.MixedRows;
import dev.gramian.machines.variable.Variable;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * A hypernetwork classifier that learns from a stream in bounded memory. It comes from {@link HypernetLearner#online}.
 *
 * <p>With a forgetting rate {@code ρ}, each row's weight is multiplied by {@code 1 − ρ} whenever another comes, so it
 * follows about the last {@code 1/ρ} rows. It keeps a weighted sample of the stream. Whenever a fifth of the weight is
 * new, it refits its thresholds and weights to the sample, and replaces its weak edges.
 *
 * <p>It is mutable, and not thread-safe. The models that it hands out are immutable.
 *
 * @param <L> the type of the labels
 */
public final class OnlineHypernet<L> {
    static final int CAPACITY = 2000;

    private static final int EDGES = 3000;
    private static final double NEW_SHARE = 0.2;

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
    private record Example(double[] row, int code) {}

    private final NetworkSettings settings;
    private final List<L> classes;
    private final PrioritySample<Example> reservoir;
    private final Execution execution;
    private List<Variable> variables;
    private @Nullable HypernetClassifier<L> latest;
    private long learned;

    OnlineHypernet(NetworkSettings settings, List<L> classes, double forgetting, int capacity, Execution execution) {
        this.settings = settings.edges() > 0 ? settings : settings.withEdges(EDGES);
        this.classes = classes;
        this.execution = Objects.requireNonNull(execution, "execution");
        reservoir = new PrioritySample<>(capacity, forgetting, settings.seed());
        variables = settings.variables();
    }

    /**
     * Takes one row. If it is refused, nothing changes.
     *
     * @param row the input, which is copied
     * @param label its class
     * @throws InvalidInputException if the row is unfit, or the label is none of the classes
     */
    public void update(double[] row, L label) {
        int code = label == null ? -1 : classes.indexOf(label);
        if (code < 0) {
            throw new InvalidInputException(
                    "The label " + label + " is none of the classes " + Values.brief(classes.toString()) + ".");
        }
        List<Variable> known = MixedRows.orNumbers(variables, row);
        double[] copy = MixedRows.checked(known, row.clone());
        settings.checkedOrders(known.size());
        variables = known;
        reservoir.add(new Example(copy, code));
        if (reservoir.seen() - learned >= NEW_SHARE * reservoir.mass()) {
            learn();
        }
    }

    /**
     * {@return the class of a row, by the edges as they were last learned} It learns nothing, and so is quick.
     *
     * @param row the input
     * @throws InvalidInputException if no row has come yet
     */
    public L predict(double[] row) {
        return (latest == null ? model() : latest).predict(row);
    }

    /**
     * {@return the model of every row so far} It learns first, if rows have come since it last did, and later
     * rounds go on from there: when it is called affects the models that follow. Its rules' figures
     * are on the remembered rows.
     *
     * @throws InvalidInputException if no row has come yet
     */
    public HypernetClassifier<L> model() {
        if (reservoir.seen() == 0) {
            throw new InvalidInputException("The on-line hypernetwork has had no rows yet.");
        }
        return latest == null || learned < reservoir.seen() ? learn() : latest;
    }

    /** {@return how many rows have come} */
    public long rowsSeen() {
        return reservoir.seen();
    }

    /** {@return how many it holds, which is never more than its capacity} */
    public int rowsHeld() {
        return reservoir.size();
    }

    private HypernetClassifier<L> learn() {
        List<PrioritySample.Weighted<Example>> sample = reservoir.sample();
        double[][] rows = sample.stream().map(kept -> kept.item().row).toArray(double[][]::new);
        int[] codes = sample.stream().mapToInt(kept -> kept.item().code).toArray();
        double[] weights =
                sample.stream().mapToDouble(PrioritySample.Weighted::weight).toArray();
        // A row that stands for many is still the evidence of one.
        Loops.affine(weights, 1 / DoubleStream.of(weights).max().orElseThrow(), 0, weights.length);
        PenaltyPath.Result result = PenaltyPath.resume(
                latest == null ? null : latest.network(),
                variables,
                rows,
                weights,
                new SoftmaxLoss(codes, classes.size()),
                settings.withSeed(31 * settings.seed() + reservoir.seen()),
                execution);
        latest = new HypernetClassifier<>(classes, result, rows, codes, execution);
        learned = reservoir.seen();
        return latest;
    }
}
