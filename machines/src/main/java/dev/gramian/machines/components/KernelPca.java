package dev.gramian.machines.components;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.FeatureMap;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Evaluable;
import dev.gramian.core.internal.evaluation.KernelTiles;
import dev.gramian.core.internal.numerics.LeadingEigenpairs;
import dev.gramian.core.internal.numerics.SymmetricOperator;
import dev.gramian.core.internal.numerics.SymmetricTiles;
import dev.gramian.core.internal.runtime.Arena;
import dev.gramian.core.internal.runtime.ComputedRows;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.internal.DualExpansion;
import dev.gramian.machines.internal.LinearFunctions;
import dev.gramian.machines.internal.ShiftFree;
import dev.gramian.machines.internal.Targets;
import dev.gramian.machines.internal.linear.NormalEquations;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Principal components in a feature space. The eigenvalues are those of the centred Gram matrix, not divided by the
 * number of rows. A few components of many rows are found iteratively.
 *
 * <p>On a kernel, the Gram matrix of {@code n} rows is stored if its {@code 4n²} bytes fit the memory budget. Otherwise
 * it is computed again at each iteration. On a feature map the rows stream, and {@code d} features need {@code 4d²} bytes.
 * Instances are immutable.
 *
 * @param <T> the type of the inputs
 */
public final class KernelPca<T> {
    private static final int FIRST_ROWS = 256;

    private final BiFunction<List<T>, Execution, KernelPcaModel<T>> form;

    private KernelPca(BiFunction<List<T>, Execution, KernelPcaModel<T>> form) {
        this.form = form;
    }

    /**
     * {@return the learner on a kernel} Because of the centring, a conditional kernel is enough.
     *
     * @param <T> the type of the inputs
     * @param kernel the kernel
     * @param components from 1 to the number of rows
     * @throws InvalidInputException if there are fewer than 1
     */
    public static <T> KernelPca<T> of(ConditionalKernel<T> kernel, int components) {
        Evaluable<T> node = ShiftFree.of(Nodes.of(kernel));
        Require.atLeast("The number of components", components, 1);
        return new KernelPca<>((rows, execution) -> dual(node, components, rows, execution));
    }

    /**
     * {@return the learner on a feature map}
     *
     * @param <T> the type of the inputs
     * @param map exact or approximate
     * @param components from 1 to the number of features
     * @throws InvalidInputException if that is out of range
     */
    public static <T> KernelPca<T> of(FeatureMap<T> map, int components) {
        Require.between("The number of components", components, 1, map.dimension());
        return new KernelPca<>((rows, execution) -> primal(map, components, rows, execution));
    }

    /**
     * {@return the components, found with the default execution}
     *
     * @param rows the inputs, at least one
     */
    public KernelPcaModel<T> fit(List<? extends T> rows) {
        return fit(rows, Execution.defaults());
    }

    /**
     * {@return the components of some rows}
     *
     * @param rows the inputs, at least one
     * @param execution how to run
     * @throws InvalidInputException if a row is unfit, or a kernel is asked for more components than rows
     */
    public KernelPcaModel<T> fit(List<? extends T> rows, Execution execution) {
        Require.atLeast("The number of rows", rows.size(), 1);
        return form.apply(ComputedRows.copyOf(rows), execution);
    }

    private static <T> KernelPcaModel<T> dual(Evaluable<T> node, int count, List<T> rows, Execution execution) {
        int n = rows.size();
        Require.that(count <= n, "The number of components", "at most the number of rows, " + n, count);
        LeadingEigenpairs.requireRoom(n, count, execution);
        double[] means;
        double trace;
        LeadingEigenpairs eigen;
        try (Arena arena = Arena.forOrder(n, execution)) {
            SymmetricOperator gram = new SymmetricOperator(arena, new KernelTiles<>(node, rows, execution));
            gram.store(LeadingEigenpairs.entries(n, count));
            means = gram.centre();
            trace = DoubleStream.of(gram.diagonal()).sum();
            eigen = LeadingEigenpairs.of(gram, count);
        }
        double[] values = settled(
                eigen, Math.abs(trace) + DoubleStream.of(means).map(Math::abs).sum());
        double[][] coefficients = eigen.vectors();
        double[] offsets = new double[count];
        for (int c = 0; c < count; c++) {
            double factor = values[c] == 0 ? 0 : KernelPcaModel.sign(coefficients[c]) / Math.sqrt(values[c]);
            // With coefficients that sum to 0, a new row's own mean drops out of its centring.
            Loops.affine(coefficients[c], factor, -factor * Targets.mean(coefficients[c]), n);
            offsets[c] = -Loops.dot(coefficients[c], means, n);
        }
        return new KernelPcaModel<>(
                DualExpansion.dense(node, rows, coefficients, offsets), values, Math.max(0, trace), evidence(eigen));
    }

    private static <T> KernelPcaModel<T> primal(FeatureMap<T> map, int count, List<T> rows, Execution execution) {
        int n = rows.size();
        int d = map.dimension();

        // Moments about a point near the mean don't cancel when the mean itself is taken out.
        double[][] first = map.applyAll(rows.subList(0, Math.min(n, FIRST_ROWS)), ProgressMeter.silence(execution));
        double[] mean = IntStream.range(0, d)
                .mapToDouble(k ->
                        Targets.mean(Stream.of(first).mapToDouble(row -> row[k]).toArray()))
                .toArray();
        NormalEquations equations = NormalEquations.about(
                mean,
                map,
                rows,
                new double[][] {DoubleStream.generate(() -> 1.0 / n).limit(n).toArray()},
                execution);
        double[] shift = equations.withTargets()[0];
        double[][] scatter = equations.triangle();
        for (int i = 0; i < d; i++) {
            Loops.addScaled(scatter[i], -n * shift[i], shift, i + 1);
        }
        Loops.addScaled(mean, 1, shift, d);
        double trace = IntStream.range(0, d).mapToDouble(i -> scatter[i][i]).sum();
        LeadingEigenpairs eigen;
        try (Arena arena = Arena.forOrder(d, execution)) {
            eigen = LeadingEigenpairs.of(new SymmetricOperator(arena, SymmetricTiles.of(scatter)), count);
        }
        double[] values = settled(eigen, trace + n * Loops.dot(shift, shift, d));
        double[] offsets = new double[count];
        for (int c = 0; c < count; c++) {
            Loops.affine(eigen.vectors()[c], values[c] == 0 ? 0 : KernelPcaModel.sign(eigen.vectors()[c]), 0, d);
            offsets[c] = -Loops.dot(eigen.vectors()[c], mean, d);
        }
        return new KernelPcaModel<>(
                new LinearFunctions<>(map, eigen.vectors(), offsets), values, Math.max(0, trace), evidence(eigen));
    }

    /** Returns the eigenvalues, with 0 for those within the rounding of a matrix of some size. */
    private static double[] settled(LeadingEigenpairs eigen, double size) {
        if (!Double.isFinite(size)) {
            throw new NumericalException("The total variance overflows. Scale the inputs.");
        }
        if (eigen.values()[eigen.values().length - 1] < -1e-8 * size) {
            throw new NumericalException(
                    "The centred Gram matrix has a negative eigenvalue on these rows. If the kernel is assumed, verify it.");
        }
        return DoubleStream.of(eigen.values())
                .map(value -> value > 1e-13 * size ? value : 0)
                .toArray();
    }

    private static Evidence evidence(LeadingEigenpairs eigen) {
        return Evidence.of(eigen.converged(), eigen.iterations(), eigen.residual());
    }
}
