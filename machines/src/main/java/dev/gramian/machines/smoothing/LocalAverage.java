package dev.gramian.machines.smoothing;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.DenseSpace;
import dev.gramian.core.internal.algebra.KernelSpace;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.OpaqueNode;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.algebra.SparseSpace;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.evaluation.Panel;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.internal.Predictor;
import dev.gramian.machines.internal.RowByRow;
import java.util.Arrays;
import java.util.List;

/**
 * A fitted {@link NadarayaWatson}: the mean of the training targets, weighted by a window around the query (Nadaraya,
 * 1964; Watson, 1964).
 */
final class LocalAverage<T> implements Regressor<T> {
    private final SmoothingKernel window;
    private final double bandwidth;
    private final Space<T> space;
    private final Node<T> distance;
    private final Node<T> guard;
    private final List<T> rows;
    private final List<Panel<T>> panels;
    private final double[] targets;

    LocalAverage(
            SmoothingKernel window, double bandwidth, Space<T> space, List<? extends T> training, double[] targets) {
        this.window = window;
        this.bandwidth = bandwidth;
        this.space = space;
        this.targets = Require.finiteEach(training.size(), targets, "target");
        distance = new OpaqueNode<>("squared distance", space.squaredDistance());
        guard = space.kernel().orElse(distance);
        Inputs.check(guard, training);
        rows = Values.snapshots(training);
        panels = Panel.blocks(distance, rows, GramMatrices.TILE, Workspace.PLAIN);
    }

    @Override
    public double predict(T row) {
        Inputs.apply(guard, row, rows.get(0));
        double[] squares = new double[targets.length];
        GramMatrices.fill(
                Panel.block(distance, List.of(row), 0, 1),
                panels,
                new double[][] {squares},
                new Workspace(Workspace.PLAIN));
        double nearest = Arrays.stream(squares).min().orElseThrow();
        // A common factor cancels, and without it Gaussian weights would all underflow far from the data.
        double shift = window == SmoothingKernel.GAUSSIAN ? nearest : 0;
        double total = 0;
        double mean = 0;
        for (int i = 0; i < squares.length; i++) {
            double weight = window.weight(Math.sqrt(squares[i] - shift) / bandwidth);
            total += weight;
            mean += weight == 0 ? 0 : weight / total * (targets[i] - mean);
        }
        if (total == 0) {
            throw new InvalidInputException(
                    "No training row is within the bandwidth of " + Numbers.exact(bandwidth) + ": the nearest is "
                            + Numbers.rounded(Math.sqrt(nearest), 4) + " away. Widen it, or use the Gaussian window.");
        }
        return Predictor.requireFinite(new double[] {mean})[0];
    }

    @Override
    public double[] predictAll(List<? extends T> queries, Execution execution) {
        RowByRow<T> each = row -> new double[] {predict(row)};
        return each.firstOutputs(queries, execution);
    }

    @Override
    public InputSpace inputSpace() {
        return Predictor.inputSpace(guard, rows);
    }

    /** Nothing is solved, so there is nothing to fall short of. */
    @Override
    public Evidence evidence() {
        return Evidence.of(true, 0, 0);
    }

    @Override
    public String toString() {
        return "Local average over a " + window + " window of bandwidth " + Numbers.exact(bandwidth);
    }

    Archive store() {
        return new Archive()
                .put("window", window.name())
                .put("bandwidth", bandwidth)
                .put("targets", targets)
                .put(
                        "rows",
                        space.kernel()
                                .<Object>map(kernel -> new Archive.KernelRows<>(kernel, rows, false))
                                .orElse(new Archive.Values<>(rows)));
    }

    @SuppressWarnings("unchecked") // The space is that of the rows.
    static <T> LocalAverage<T> restore(Archive archive) {
        Archive.KernelRows<T> kept = archive.get("rows", Object.class) instanceof Archive.KernelRows<?> found
                ? (Archive.KernelRows<T>) found
                : null;
        List<T> rows = kept == null ? archive.values("rows") : kept.rows();
        Space<T> space = kept != null
                ? new KernelSpace<>(kept.kernel())
                : (Space<T>) (rows.get(0) instanceof double[] ? DenseSpace.INSTANCE : SparseSpace.INSTANCE);
        return new LocalAverage<>(
                SmoothingKernel.valueOf(archive.text("window")),
                archive.number("bandwidth"),
                space,
                rows,
                archive.doubles("targets"));
    }
}
