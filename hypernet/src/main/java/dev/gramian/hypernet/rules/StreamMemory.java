package dev.gramian.hypernet.rules;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.hypernet.internal.learn.NetworkSettings;
import dev.gramian.hypernet.internal.learn.PrioritySample;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Model;
import dev.gramian.machines.internal.MixedRows;
import dev.gramian.machines.variable.Variable;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What an on-line learner holds, for classes or for numbers: a weighted sample of its stream, and the model that was
 * last learned from it. A class's target is its number.
 *
 * @param <M> the type of the models
 */
final class StreamMemory<M extends Model> {
    static final int CAPACITY = 2000;

    /** It learns again whenever this share of the weight is new. */
    private static final double NEW_SHARE = 0.2;

    /** Learns a model from a sample. */
    interface Fit<M> {
        M learn(Dataset.Numeric<double[]> sample, NetworkSettings settings, Execution execution);
    }

    private final PrioritySample remembered;
    private final Execution execution;
    private NetworkSettings settings;
    private @Nullable M latest;

    /** The number of rows that had come when the model was learned. */
    private long learned;

    StreamMemory(NetworkSettings settings, double forgetting, int capacity, Execution execution) {
        this(settings, new PrioritySample(capacity, forgetting), execution);
    }

    private StreamMemory(NetworkSettings settings, PrioritySample remembered, Execution execution) {
        this.settings = settings;
        this.remembered = remembered;
        this.execution = Objects.requireNonNull(execution, "execution");
    }

    void update(double[] row, double target, Fit<M> fit) {
        List<Variable> variables = MixedRows.orNumbers(settings.variables(), row);
        double[] copy = MixedRows.checked(variables, row.clone());
        settings.checkedOrders(variables.size());
        settings = settings.withVariables(variables);
        remembered.add(copy, target, settings.seed());
        if (remembered.seen() - learned >= NEW_SHARE * remembered.mass()) {
            learn(fit);
        }
    }

    /** Returns the model as it was last learned. */
    M latest(Fit<M> fit) {
        return latest == null ? current(fit) : latest;
    }

    /** Returns the model of every row so far. */
    M current(Fit<M> fit) {
        if (remembered.seen() == 0) {
            throw new InvalidInputException("The on-line hypernetwork has had no rows yet.");
        }
        return latest == null || learned < remembered.seen() ? learn(fit) : latest;
    }

    long rowsSeen() {
        return remembered.seen();
    }

    int rowsHeld() {
        return remembered.size();
    }

    private M learn(Fit<M> fit) {
        latest = fit.learn(remembered.sample(), settings.withSeed(31 * settings.seed() + remembered.seen()), execution);
        learned = remembered.seen();
        return latest;
    }

    Archive store() {
        Archive archive = new Archive()
                .put("settings", settings.store())
                .put("sample", remembered.store())
                .put("learned", learned);
        return latest == null ? archive : archive.put("model", latest);
    }

    static <M extends Model> StreamMemory<M> restore(Archive archive, Execution execution) {
        StreamMemory<M> memory = new StreamMemory<>(
                NetworkSettings.restore(archive.part("settings")),
                PrioritySample.restore(archive.part("sample")),
                execution);
        memory.learned = archive.get("learned", Number.class).longValue();
        memory.latest = archive.has("model") ? archive.<M>part("model") : null;
        return memory;
    }
}
