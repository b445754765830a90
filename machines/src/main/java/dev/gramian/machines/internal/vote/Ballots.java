package dev.gramian.machines.internal.vote;

import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.internal.Predictor;
import dev.gramian.machines.internal.Probabilities;
import dev.gramian.machines.internal.Targets;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * What each training row adds to the outputs of a voting model, such as k-nearest neighbours. In classification it adds
 * its weight to its own class. In regression it adds its weight to a count, and its weighted, centred target to a sum.
 */
public final class Ballots {

    private static final int COUNT = 0;
    private static final int SUM = 1;

    /** They are saved as a kind of their own, so that a release that would ignore them refuses the file. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
    private record Weights(double[] values) {}

    private final int[] codes;
    private final double[] targets;
    private final @Nullable Weights weights;
    private final double mean;
    private final double[] everyone;

    /** For classes there are no targets. For numbers every code is 0, and the outputs are the count and the sum. */
    Ballots(int[] codes, double[] targets, int outputs, Dataset<?> data) {
        this(codes, targets, outputs, data.isWeighted() ? new Weights(data.weights()) : null);
    }

    private Ballots(int[] codes, double[] targets, int outputs, @Nullable Weights weights) {
        this.codes = codes;
        this.weights = weights;
        this.targets = targets;
        mean = targets.length == 0
                ? 0
                : weights == null ? Targets.mean(targets) : Targets.mean(targets, weights.values);
        everyone = new double[outputs];
        for (int row = 0; row < codes.length; row++) {
            add(row, 1.0 / codes.length, everyone);
        }
    }

    public int outputs() {
        return everyone.length;
    }

    /** Returns how many rows one stands for, which is above 0. */
    public double weight(int row) {
        return weights == null ? 1 : weights.values[row];
    }

    /** Passes on what one vote of a row adds to each output. */
    public void cast(int row, ObjDoubleConsumer<Integer> sink) {
        sink.accept(codes[row], weight(row));
        if (targets.length > 0) {
            sink.accept(SUM, weight(row) * (targets[row] - mean));
        }
    }

    public void add(int row, double share, double[] votes) {
        double weight = share * weight(row);
        votes[codes[row]] += weight;
        if (targets.length > 0) {
            votes[SUM] += weight * (targets[row] - mean);
        }
    }

    /** Returns each class's share of the votes or, if there are none, of the rows. */
    double[] shares(double[] votes) {
        return Probabilities.normalise(DoubleStream.of(votes).sum() > 0 ? votes : everyone.clone());
    }

    /** Returns the mean target of the voters or, if there are none, of the rows. */
    double average(double[] votes) {
        return mean + (Predictor.requireFinite(votes)[COUNT] > 0 ? votes[SUM] / votes[COUNT] : 0);
    }

    static {
        Kinds.register("ballots", Ballots.class, Ballots::store, Ballots::restore);
        Kinds.register(
                "ballotWeights",
                Weights.class,
                part -> new Archive().put("values", part.values),
                archive -> new Weights(archive.doubles("values")));
    }

    private Archive store() {
        Archive archive =
                new Archive().put("codes", codes).put("targets", targets).put("outputs", outputs());
        return weights == null ? archive : archive.put("weights", weights);
    }

    private static Ballots restore(Archive archive) {
        Archive.require(archive.integer("outputs") <= archive.ints("codes").length + 1, "ballots");
        return new Ballots(
                archive.ints("codes"),
                archive.doubles("targets"),
                archive.integer("outputs"),
                archive.has("weights") ? archive.get("weights", Weights.class) : null);
    }
}
