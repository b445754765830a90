package dev.gramian.machines.components;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.Model;
import dev.gramian.machines.internal.KernelPredictor;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;

/**
 * A fitted {@link KernelPca}. A row's score on a component is its projection, less that of the training mean.
 *
 * <p>On a kernel, a component's sign makes its largest training score positive; on a feature map, its largest loading.
 * A component whose eigenvalue is 0, to rounding, scores 0 everywhere. In the evidence, the residual is the largest
 * {@code ‖Gv − λv‖} of the iterative solver, as a share of the first eigenvalue.
 *
 * @param <T> the type of the inputs
 */
public final class KernelPcaModel<T> implements Model {
    private final KernelPredictor<T> projection;
    private final double[] eigenvalues;
    private final double trace;
    private final Evidence evidence;

    KernelPcaModel(KernelPredictor<T> projection, double[] eigenvalues, double trace, Evidence evidence) {
        this.projection = projection;
        this.eigenvalues = eigenvalues;
        this.trace = trace;
        this.evidence = evidence;
    }

    /** Returns the sign of the largest entry. Of entries that are equally large to rounding, the first counts. */
    static double sign(double[] vector) {
        double largest = DoubleStream.of(vector).map(Math::abs).max().orElseThrow();
        return DoubleStream.of(vector)
                                .filter(entry -> Math.abs(entry) >= (1 - 1e-7) * largest)
                                .findFirst()
                                .orElse(1)
                        < 0
                ? -1
                : 1;
    }

    /** {@return the kernel, or the inner product of the feature map} */
    public ConditionalKernel<T> kernel() {
        return projection.kernel();
    }

    /** {@return each component's sum of squared training scores, in decreasing order} */
    public double[] eigenvalues() {
        return eigenvalues.clone();
    }

    /** {@return each component's share of the training rows' variance in the feature space, or 0 if they have none} */
    public double[] explainedVariance() {
        return DoubleStream.of(eigenvalues)
                .map(value -> value == 0 ? 0 : value / trace)
                .toArray();
    }

    /**
     * {@return a row's score on each component} It runs on the calling thread and takes no lock.
     *
     * @param row the input
     */
    public double[] transform(T row) {
        return projection.apply(row);
    }

    /**
     * {@return the scores of each row, computed with the default execution}
     *
     * @param rows the inputs
     */
    public double[][] transformAll(List<? extends T> rows) {
        return transformAll(rows, Execution.defaults());
    }

    /**
     * {@return the scores of each row}
     *
     * @param rows the inputs
     * @param execution how to run
     */
    public double[][] transformAll(List<? extends T> rows, Execution execution) {
        return projection.applyAll(rows, execution, UnaryOperator.identity());
    }

    @Override
    public InputSpace inputSpace() {
        return projection.inputSpace();
    }

    @Override
    public Evidence evidence() {
        return evidence;
    }

    @Override
    public String toString() {
        return "PCA with " + Numbers.count(eigenvalues.length, "component") + ": " + evidence;
    }

    static {
        Kinds.register("pca", KernelPcaModel.class, part -> part.store(), KernelPcaModel::restore);
    }

    private Archive store() {
        return new Archive()
                .put("eigenvalues", eigenvalues)
                .put("trace", trace)
                .put("evidence", evidence)
                .put("projection", projection);
    }

    private static <T> KernelPcaModel<T> restore(Archive archive) {
        return new KernelPcaModel<>(
                archive.<KernelPredictor<T>>part("projection"),
                archive.doubles("eigenvalues"),
                archive.number("trace"),
                archive.part("evidence"));
    }
}
