package dev.gramian.machines.components;

import dev.gramian.core.Kernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.RowErrors;
import dev.gramian.core.internal.runtime.WorkspacePool;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.internal.optimise.BrentSearch;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntConsumer;
import java.util.stream.DoubleStream;

/**
 * Independent components. It whitens the rows, and then rotates each pair of signals in turn to the angle at which they
 * are least dependent, by the kernel generalised variance. The first sweeps try every angle, so it needs no seed.
 *
 * <p>Time is linear in the rows, and quadratic in the components. Sources are found only if at most one is normal.
 * Instances are immutable.
 */
public final class KernelIca {
    private static final int ANGLES = 12;
    private static final double STEP = Math.PI / 2 / ANGLES;
    private static final double SETTLED = 2e-3;

    /** A turn that lowers the contrast by less than this, over the rows, is chance and not worth taking. */
    private static final double LEAST_GAIN = 0.02;

    private final Kernel<double[]> kernel;
    private final int components;
    private final int maxSweeps;

    private KernelIca(Kernel<double[]> kernel, int components, int maxSweeps) {
        this.kernel = kernel;
        this.components = components;
        this.maxSweeps = maxSweeps;
    }

    /**
     * {@return the learner of as many components as there are columns}
     *
     * @param kernel on vectors of length 1, whose values have unit variance; a Gaussian with {@code σ = 1} suits most
     */
    public static KernelIca of(Kernel<double[]> kernel) {
        return new KernelIca(Objects.requireNonNull(kernel, "kernel"), 0, 30);
    }

    /**
     * {@return this learner with fewer components, within the span of as many principal ones}
     *
     * @param components from 1 to the number of columns
     * @throws InvalidInputException if there are fewer than 1
     */
    public KernelIca withComponents(int components) {
        return new KernelIca(kernel, Require.atLeast("The number of components", components, 1), maxSweeps);
    }

    /**
     * {@return this learner with another cap on the sweeps over all pairs} Reaching it shows in the evidence.
     *
     * @param iterations at least 1; 30 by default
     * @throws InvalidInputException if it is less
     */
    public KernelIca withMaxIterations(int iterations) {
        return new KernelIca(kernel, components, Require.atLeast("The cap on iterations", iterations, 1));
    }

    /**
     * {@return the components, found with the default execution}
     *
     * @param rows the mixed signals, one time to a row
     */
    public KernelIcaModel fit(List<? extends double[]> rows) {
        return fit(rows, Execution.defaults());
    }

    /**
     * {@return the components of some rows}
     *
     * @param rows the mixed signals, one time to a row
     * @param execution how to run
     * @throws InvalidInputException if the rows aren't finite and of one length, or span fewer dimensions than the components
     * @throws TooLargeException if the work can't fit the memory budget
     */
    public KernelIcaModel fit(List<? extends double[]> rows, Execution execution) {
        int n = rows.size();
        int d = n == 0 ? 0 : RowErrors.located("Row", 0, rows.get(0), row -> row.length);
        int count = components == 0 ? d : components;
        IntConsumer requireRoom = rank -> requireRoom(n, d, Math.min(count, d), rank, execution);
        requireRoom.accept(1);
        double[][] matrix = Require.rectangular("The list of rows", rows.toArray(new double[0][]));
        Whitening white = Whitening.of(matrix, count, execution);
        KernelGeneralizedVariance contrast = new KernelGeneralizedVariance(Nodes.of(kernel), requireRoom);
        WorkspacePool workspaces = new WorkspacePool(execution);
        ProgressMeter meter = new ProgressMeter(execution, "Unmixing", maxSweeps);
        double[] turns = new double[count * count];
        double[] values = new double[count * count];
        double largest = Double.POSITIVE_INFINITY;
        int sweeps = 0;
        for (; sweeps < maxSweeps && largest > SETTLED; sweeps++) {
            boolean everyAngle = largest > STEP;
            // The pairs with one sum have no signal in common, and so can turn at the same time.
            for (int sum = 0; sum < count; sum++) {
                int round = sum;
                workspaces.run(count, (i, workspace) -> {
                    int j = Math.floorMod(round - i, count);
                    if (i < j) {
                        DoubleUnaryOperator dependence = angle -> {
                            double[][] pair = {white.signals()[i].clone(), white.signals()[j].clone()};
                            Whitening.rotate(pair[0], pair[1], angle);
                            return contrast.of(pair[0], pair[1], workspace);
                        };
                        double angle = bestAngle(dependence, everyAngle);
                        double before = dependence.applyAsDouble(0);
                        double after = dependence.applyAsDouble(angle);
                        turns[i * count + j] = before - after > LEAST_GAIN / matrix.length ? angle : 0;
                        values[i * count + j] = Math.min(before, after);
                        white.turn(i, j, turns[i * count + j]);
                    }
                });
            }
            largest = DoubleStream.of(turns).map(Math::abs).max().orElseThrow();
            meter.advance(1);
        }
        meter.advanceTo(maxSweeps);
        return white.model(Evidence.of(largest <= SETTLED, sweeps, largest)
                .withObjective(DoubleStream.of(values).sum()));
    }

    /** The rows, and the caller's own, are held throughout. Whitening is over before the pairs are compared. */
    private static void requireRoom(int n, int d, int signals, int rank, Execution execution) {
        int pairsAtOnce = Math.min(execution.threads(), signals / 2);
        double comparing = signals + pairsAtOnce * KernelGeneralizedVariance.doublesPerRow(rank);
        Memory.require(
                n * (2.0 * d + Math.max(Whitening.COPIES * (double) d, comparing)),
                execution,
                "Unmixing " + Numbers.count(n, "row") + " of " + Numbers.count(d, "column"),
                d > n ? "Or reduce the columns to their principal components first." : "Or use fewer rows.");
    }

    /** A quarter turn only swaps the signals, so the angles from −π/4 to π/4 are all that there are. */
    private static double bestAngle(DoubleUnaryOperator dependence, boolean everyAngle) {
        return everyAngle
                ? BrentSearch.minimum(dependence, -Math.PI / 4, Math.PI / 4, ANGLES, SETTLED / 4)
                : BrentSearch.near(dependence, 0, -2 * STEP, 2 * STEP, SETTLED / 4);
    }
}
