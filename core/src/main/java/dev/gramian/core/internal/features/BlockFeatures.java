package dev.gramian.core.internal.features;

import dev.gramian.core.internal.runtime.Workspace;
import java.lang.ref.SoftReference;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.IntFunction;

/** A dense feature map that computes many inputs at once. A single input is a block of one, on the calling thread. */
public abstract class BlockFeatures<T> extends Features<T> {
    /** Scratch that single inputs share without a lock. Allocating it would take a third of their time. */
    private static final Queue<SoftReference<Workspace>> SPARE = new ConcurrentLinkedQueue<>();

    protected BlockFeatures(int dimension, IntFunction<String> names) {
        super(dimension, false, names);
    }

    @Override
    public abstract void fill(List<? extends T> inputs, double[][] out, Workspace workspace);

    @Override
    public final double[] dense(T input) {
        double[][] out = {new double[dimension()]};
        SoftReference<Workspace> kept = SPARE.poll();
        Workspace spare = kept == null ? null : kept.get();
        Workspace workspace = spare == null ? new Workspace(Workspace.PLAIN) : spare;
        fill(List.of(input), out, workspace);
        SPARE.add(new SoftReference<>(workspace));
        return out[0];
    }
}
