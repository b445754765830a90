package dev.gramian.machines.internal;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Evaluable;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.evaluation.Packing;
import dev.gramian.core.internal.evaluation.Panel;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Subset;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.machines.InputSpace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/**
 * Kernel expansions, {@code fₒ(x) = bₒ + Σₛ cₛₒ·k(xₛ, x)}: the fitted functions of a model in dual form. The centres
 * {@code xₛ} are training rows, such as the support vectors, and are prepared once.
 *
 * <p>Vectorised loops need a long dimension. For one row it is the centres, and for a batch it is the rows. Either way
 * the terms are added in the order of the centres.
 */
public final class DualExpansion<T> implements KernelPredictor<T> {
    private static final int TILE = GramMatrices.TILE;

    /** Batches smaller than this go a row at a time. */
    private static final int FEW_ROWS = 12;

    /** The most outputs, over all its rows, that one task holds. */
    private static final int MOST_SUMS = 1 << 20;

    /** Where the outputs are so many that a block has fewer rows than this, one row at a time is quicker. */
    private static final int NARROW = 64;

    private final Evaluable<T> node;
    private final T reference;
    private final List<T> copies;
    private final int[] centreRows;
    private final List<Panel<T>> centres = new ArrayList<>();
    private final Coefficients coefficients;
    private final double[] offsets;

    /** Copies the centres out of the checked training rows. */
    public DualExpansion(
            Evaluable<T> node, List<? extends T> rows, int[] centreRows, Coefficients coefficients, double[] offsets) {
        this(
                node,
                Values.snapshot(rows.get(0)),
                Values.snapshots(Subset.copy(rows, centreRows)),
                centreRows,
                coefficients,
                offsets.clone());
    }

    private DualExpansion(
            Evaluable<T> node,
            T reference,
            List<T> copies,
            int[] centreRows,
            Coefficients coefficients,
            double[] offsets) {
        this.node = node;
        this.reference = reference;
        this.copies = copies;
        this.centreRows = centreRows;
        this.coefficients = coefficients;
        this.offsets = offsets;
        for (int from = 0; from < centreRows.length; from += TILE) {
            int to = Math.min(centreRows.length, from + TILE);
            centres.add(Panel.numbered(node, copies.subList(from, to), Arrays.copyOfRange(centreRows, from, to)));
        }
    }

    /** Returns the functions in which every training row is a centre, given each output's coefficients. */
    public static <T> DualExpansion<T> dense(
            Evaluable<T> node, List<? extends T> rows, double[][] byOutput, double... offsets) {
        int[] all = IntStream.range(0, rows.size()).toArray();
        return new DualExpansion<>(node, rows, all, Coefficients.dense(byOutput), offsets);
    }

    @Override
    public double[] apply(T row) {
        Inputs.apply(node, row, reference);
        return applyChecked(Panel.block(node, List.of(row), 0, 1));
    }

    private double[] applyChecked(Panel<T> row) {
        Workspace workspace = new Workspace(Workspace.PLAIN);
        double[] sums = offsets.clone();
        double[][] values = new double[1][TILE];
        for (int p = 0; p < centres.size(); p++) {
            row.fill(centres.get(p), values, workspace);
            scatter(values[0], p * TILE, centres.get(p).size(), sums);
        }
        return Predictor.requireFinite(sums);
    }

    private void scatter(double[] kernelValues, int firstCentre, int count, double[] sums) {
        int[] starts = coefficients.starts();
        int[] outputs = coefficients.outputs();
        double[] values = coefficients.values();
        for (int s = 0; s < count; s++) {
            double kernelValue = kernelValues[s];
            for (int e = starts[firstCentre + s]; e < starts[firstCentre + s + 1]; e++) {
                sums[outputs[e]] += values[e] * kernelValue;
            }
        }
    }

    @Override
    public void stream(List<? extends T> rows, Execution execution, ObjIntConsumer<double[]> sink) {
        List<T> inputs = new ArrayList<>(rows);
        Inputs.check(node, inputs, reference, "Row");
        int most = Math.min(TILE, MOST_SUMS / offsets.length);
        if (inputs.size() < FEW_ROWS || most < NARROW) {
            Parallel.run(
                    execution,
                    inputs.size(),
                    (i, workspace) -> sink.accept(applyChecked(Panel.block(node, inputs, i, 1)), i));
            return;
        }

        int width = Math.min(most, Math.max(FEW_ROWS, Parallel.blocks(inputs.size(), execution.threads())));
        int blocks = Parallel.blocks(inputs.size(), width);
        try (Packing packing = new Packing(execution)) {
            List<Panel<T>> packed = blocks > 1 ? Panel.packed(centres, packing, execution) : centres;
            Parallel.run(execution, "Predicting", blocks, (block, workspace) -> {
                try (Packing own = packing.part()) {
                    Panel<T> batch = Panel.block(node, inputs, block, width).packed(own);
                    Tile sums = workspace.borrow(offsets.length, batch.size());
                    sum(packed, batch, sums, workspace);
                    for (int j = 0; j < batch.size(); j++) {
                        sink.accept(Predictor.requireFinite(Predictor.column(sums, j)), block * width + j);
                    }
                    workspace.release(1);
                }
            });
        }
    }

    private void sum(List<Panel<T>> panels, Panel<T> batch, Tile sums, Workspace workspace) {
        for (int o = 0; o < offsets.length; o++) {
            Arrays.fill(sums.row(o), 0, sums.width(), offsets[o]);
        }
        Tile values = workspace.borrow(TILE, batch.size());
        for (int p = 0; p < panels.size(); p++) {
            Parallel.checkInterrupt();
            panels.get(p).fill(batch, values.rows(), workspace);
            for (int s = 0; s < panels.get(p).size(); s++) {
                spread(p * TILE + s, values.row(s), sums);
            }
        }
        workspace.release(1);
    }

    private void spread(int centre, double[] kernelValues, Tile sums) {
        for (int e = coefficients.starts()[centre]; e < coefficients.starts()[centre + 1]; e++) {
            Loops.addScaled(sums.row(coefficients.outputs()[e]), coefficients.values()[e], kernelValues, sums.width());
        }
    }

    @Override
    public ConditionalKernel<T> kernel() {
        return (ConditionalKernel<T>) Nodes.wrap(ShiftFree.kernelOf(node));
    }

    @Override
    public InputSpace inputSpace() {
        return InputSpace.of(kernel(), kept());
    }

    /** With no centres, one row is kept all the same, to check inputs against. */
    private List<T> kept() {
        return copies.isEmpty() ? List.of(reference) : copies;
    }

    public Coefficients coefficients() {
        return coefficients;
    }

    @Override
    public double[] coefficients(int output) {
        return coefficients.column(Objects.checkIndex(output, offsets.length));
    }

    @Override
    public double[] offsets() {
        return offsets;
    }

    /** Returns the centres' numbers among the training rows themselves. */
    public int[] centreRows() {
        return centreRows;
    }

    /** Returns the centres themselves. */
    public List<T> centres() {
        return copies;
    }

    static {
        Kinds.register("expansion", DualExpansion.class, part -> part.store(), DualExpansion::restore);
    }

    private Archive store() {
        return new Archive()
                .put("centers", new Archive.KernelRows<>(ShiftFree.kernelOf(node), kept(), node instanceof ShiftFree))
                .put("trainingRows", centreRows)
                .put("starts", coefficients.starts())
                .put("outputs", coefficients.outputs())
                .put("coefficients", coefficients.values())
                .put("offsets", offsets);
    }

    private static <T> DualExpansion<T> restore(Archive archive) {
        Archive.KernelRows<T> kept = archive.part("centers");
        int[] numbers = archive.ints("trainingRows");
        Coefficients coefficients =
                new Coefficients(archive.ints("starts"), archive.ints("outputs"), archive.doubles("coefficients"));
        double[] offsets = archive.doubles("offsets");
        Archive.require(
                coefficients.starts().length == numbers.length + 1
                        && coefficients.outputs().length == coefficients.values().length
                        && IntStream.of(coefficients.starts())
                                .allMatch(start -> start >= 0 && start <= coefficients.values().length)
                        && IntStream.of(coefficients.outputs())
                                .allMatch(output -> output >= 0 && output < offsets.length),
                "coefficients");
        return new DualExpansion<>(
                ShiftFree.restored(kept),
                kept.rows().get(0),
                kept.rows().subList(0, numbers.length),
                numbers,
                coefficients,
                offsets);
    }
}
