package dev.gramian.machines.internal.vote;

import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.machines.internal.Predictor;
import dev.gramian.machines.internal.Probabilities;
import dev.gramian.machines.internal.Targets;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.DoubleStream;

/**
 * What each training row adds to the outputs of a voting model, such as k-nearest neighbours. In classification it adds
 * its weight to its own class. In regression it adds its weight to a count, and its weighted, centred target to a sum.
 */
public final class Ballots {

    private static final int COUNT = 0;
    private static final int SUM = 1;

    private final int[] codes;
    private final double[] targets;
    private final double mean;
    private final double[] everyone;

    /** For classes there are no targets. For numbers every code is 0, and the outputs are the count and the sum. */
    Ballots(int[] codes, double[] targets, int outputs) {
        this.codes = codes;
        this.targets = targets;
        mean = targets.length == 0 ? 0 : Targets.mean(targets);
        everyone = new double[outputs];
        for (int row = 0; row < codes.length; row++) {
            add(row, 1.0 / codes.length, everyone);
        }
    }

    public int outputs() {
        return everyone.length;
    }

    /** Passes on what one vote of a row adds to each output. */
    public void cast(int row, ObjDoubleConsumer<Integer> sink) {
        sink.accept(codes[row], 1);
        if (targets.length > 0) {
            sink.accept(SUM, targets[row] - mean);
        }
    }

    public void add(int row, double weight, double[] votes) {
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
    }

    private Archive store() {
        return new Archive().put("codes", codes).put("targets", targets).put("outputs", outputs());
    }

    private static Ballots restore(Archive archive) {
        Archive.require(archive.integer("outputs") <= archive.ints("codes").length + 1, "ballots");
        return new Ballots(archive.ints("codes"), archive.doubles("targets"), archive.integer("outputs"));
    }
}
