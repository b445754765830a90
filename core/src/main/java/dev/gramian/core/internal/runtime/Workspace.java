package dev.gramian.core.internal.runtime;

import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.NativeAlgebra;
import dev.gramian.core.internal.blas.PortableAlgebra;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One thread's scratch memory and its choice of engine for matrix products. Tiles are borrowed and released like a
 * stack, so computing a block allocates nothing.
 */
public final class Workspace {
    /** Products of fewer multiplications than this aren't worth copying to native memory, or loading a library for. */
    public static final long SMALL_PRODUCT = 1 << 18;

    /** Plain Java on the calling thread: it loads nothing, takes no lock and gives the same bits everywhere. */
    public static final Execution PLAIN =
            Execution.defaults().withEngine(Engine.PORTABLE).withThreads(1);

    private final Execution execution;
    private final List<double[][]> stack = new ArrayList<>();
    private int used;

    public Workspace(Execution execution) {
        this.execution = execution;
    }

    /** Says whether matrix products are native. Asking may load the library, so small work shouldn't. */
    public boolean isNative() {
        return execution.engine() == Engine.OPENBLAS;
    }

    /** Sets {@code out} to the products of the rows of {@code a} and {@code b}, over a range of their columns. */
    public void multiply(double[][] a, double[][] b, int from, int to, Tile out) {
        boolean small = (long) a.length * b.length * (to - from) < SMALL_PRODUCT;
        (!small && isNative() ? NativeAlgebra.get() : PortableAlgebra.INSTANCE).multiply(a, b, from, to, out.rows());
    }

    /** Lends a tile of arbitrary content until the matching {@link #release}. */
    public Tile borrow(int height, int width) {
        if (used == stack.size()) {
            stack.add(new double[0][]);
        }
        double[][] rows = stack.get(used);
        if (rows.length < height) {
            rows = Arrays.copyOf(rows, height);
            stack.set(used, rows);
        }
        for (int i = 0; i < height; i++) {
            if (rows[i] == null || rows[i].length < width) {
                rows[i] = new double[width];
            }
        }
        used++;
        return new Tile(rows, height, width);
    }

    /** Lends a tile of the same shape as another. */
    public Tile borrow(Tile shape) {
        return borrow(shape.height(), shape.width());
    }

    /** Takes back the tiles that were lent last. */
    public void release(int tiles) {
        used -= tiles;
    }
}
