package dev.gramian.machines.components;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.Model;
import dev.gramian.machines.internal.Predictor;
import dev.gramian.machines.internal.RowByRow;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A fitted {@link KernelIca}. The sources of a row are {@code unmixing·(row − means)}, and have unit variance on the
 * training rows. They are in decreasing order of the variance that they put into the columns, and each one's largest
 * mixing weight is positive.
 *
 * <p>In the evidence, the objective is the dependence that is left, summed over the pairs, and the residual is the
 * largest turn of the last sweep, in radians.
 */
public final class KernelIcaModel implements Model {
    private final double[] means;
    private final double[][] unmixing;
    private final double[][] mixing;
    private final Evidence evidence;

    KernelIcaModel(double[] means, double[][] unmixing, double[][] mixing, Evidence evidence) {
        this.means = means;
        this.unmixing = unmixing;
        this.mixing = mixing;
        this.evidence = evidence;
    }

    /** {@return the training mean of each column} */
    public double[] means() {
        return means.clone();
    }

    /** {@return the matrix from centred columns to sources, with a row for each source} */
    public double[][] unmixing() {
        return Values.snapshot(unmixing);
    }

    /** {@return the matrix from sources to centred columns, with a row for each column} */
    public double[][] mixing() {
        return Values.snapshot(mixing);
    }

    /**
     * {@return the sources of one row}
     *
     * @param row finite, and as long as the training rows
     */
    public double[] transform(double[] row) {
        Require.sameLength(Require.finite(row).length, means.length);
        double[] centred = row.clone();
        Loops.addScaled(centred, -1, means, means.length);
        return Predictor.requireFinite(Stream.of(unmixing)
                .mapToDouble(weights -> Loops.dot(weights, centred, means.length))
                .toArray());
    }

    /**
     * {@return the sources of each row, computed with the default execution}
     *
     * @param rows the inputs
     */
    public double[][] transformAll(List<? extends double[]> rows) {
        return transformAll(rows, Execution.defaults());
    }

    /**
     * {@return the sources of each row}
     *
     * @param rows the inputs
     * @param execution how to run
     */
    public double[][] transformAll(List<? extends double[]> rows, Execution execution) {
        RowByRow<double[]> each = this::transform;
        return each.applyAll(rows, execution, UnaryOperator.identity());
    }

    @Override
    public InputSpace inputSpace() {
        return InputSpace.of(double[].class);
    }

    @Override
    public Evidence evidence() {
        return evidence;
    }

    @Override
    public String toString() {
        return "ICA with " + Numbers.count(unmixing.length, "component") + ": " + evidence;
    }

    static {
        Kinds.register("ica", KernelIcaModel.class, KernelIcaModel::store, KernelIcaModel::restore);
    }

    private Archive store() {
        return new Archive()
                .put("means", means)
                .put("unmixing", unmixing)
                .put("mixing", mixing)
                .put("evidence", evidence);
    }

    private static KernelIcaModel restore(Archive archive) {
        return new KernelIcaModel(
                archive.doubles("means"),
                archive.matrix("unmixing"),
                archive.matrix("mixing"),
                archive.part("evidence"));
    }
}
