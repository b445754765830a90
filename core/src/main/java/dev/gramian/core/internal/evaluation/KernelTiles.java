package dev.gramian.core.internal.evaluation;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.numerics.SymmetricTiles;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.List;
import java.util.stream.IntStream;

/** The Gram matrix of some rows, computed a tile at a time when it is asked for. */
public final class KernelTiles<T> implements SymmetricTiles {

    private final Evaluable<T> kernel;
    private final List<? extends T> rows;
    private final int[] order;
    private final List<Panel<T>> panels;
    private final double[] diagonal;

    /** Checks the rows, and keeps the list. */
    public KernelTiles(Evaluable<T> kernel, List<? extends T> rows, Execution execution) {
        this(kernel, rows, IntStream.range(0, rows.size()).toArray(), execution);
    }

    /** Takes the rows in another order. Errors still number them as the list does. */
    public KernelTiles(Evaluable<T> kernel, List<? extends T> rows, int[] order, Execution execution) {
        Inputs.check(kernel, rows);
        this.kernel = kernel;
        this.rows = rows;
        this.order = order;
        diagonal = Vectors.pick(Inputs.diagonal(kernel, rows), order);
        panels = Panel.blocks(kernel, rows, order, SIDE, execution);
    }

    @Override
    public int size() {
        return diagonal.length;
    }

    @Override
    public double[] diagonal() {
        return diagonal;
    }

    @Override
    public void fill(int row, int column, Tile out, Workspace workspace) {
        panels.get(row).fill(panels.get(column), out.rows(), workspace);
    }

    @Override
    public Columns columns(int[] chosen) {
        Panel<T> columns = Panel.select(
                kernel, rows, IntStream.of(chosen).map(k -> order[k]).toArray());
        return (strip, out, workspace) -> panels.get(strip).fill(columns, out.rows(), workspace);
    }
}
