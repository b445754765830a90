package dev.gramian.core.internal.runtime;

import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Matrix;
import dev.gramian.core.internal.blas.PortableAlgebra;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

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

    /** The most rows of either operand that are copied at once. */
    private static final int COPY_SIDE = 512;

    /** The most columns that are copied at once: a panel is then still in the cache when the engine packs it. */
    private static final int COPY_DEPTH = 256;

    /** The native memory that all threads' copies hold now. */
    private static final AtomicLong COPIED_BYTES = new AtomicLong();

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
        int depth = to - from;
        boolean small = (long) a.length * b.length * depth < SMALL_PRODUCT;
        if (small || !isNative() || !multiplyNatively(a, b, from, depth, out.rows())) {
            Matrix right = PortableAlgebra.view(b, b.length, to).columns(from, depth);
            PortableAlgebra.view(out.rows(), a.length, b.length)
                    .setProduct(PortableAlgebra.view(a, a.length, to).columns(from, depth), right.transpose());
        }
    }

    /** Passes the operands through native memory in panels, unless other threads' copies have used up their share. */
    private boolean multiplyNatively(double[][] a, double[][] b, int from, int depth, double[][] out) {
        int height = Math.min(COPY_SIDE, a.length);
        int width = Math.min(COPY_SIDE, b.length);
        int step = Parallel.blocks(depth, Parallel.blocks(depth, COPY_DEPTH));
        long bytes = ((long) (height + width) * step + (long) height * width) * Double.BYTES;
        try (Arena arena = new Arena(execution, SMALL_PRODUCT)) {
            if (COPIED_BYTES.addAndGet(bytes) > execution.memoryBudget() / 4) {
                return false;
            }
            Matrix operands = arena.allocate(height + width, step);
            Matrix products = arena.allocate(height, width);
            for (int top = 0; top < a.length; top += height) {
                int bottom = Math.min(a.length, top + height);
                for (int left = 0; left < b.length; left += width) {
                    Matrix product = products.block(0, 0, bottom - top, Math.min(width, b.length - left));
                    multiplyPanels(
                            Arrays.copyOfRange(a, top, bottom),
                            Arrays.copyOfRange(b, left, left + product.width()),
                            from,
                            depth,
                            operands,
                            product);
                    product.read(Arrays.copyOfRange(out, top, bottom), left);
                }
            }
            return true;
        } finally {
            COPIED_BYTES.addAndGet(-bytes);
        }
    }

    private static void multiplyPanels(double[][] a, double[][] b, int from, int depth, Matrix operands, Matrix out) {
        for (int start = 0; start < depth; start += operands.width()) {
            int count = Math.min(operands.width(), depth - start);
            Matrix first = operands.block(0, 0, a.length, count);
            Matrix second = operands.block(a.length, 0, b.length, count);
            first.write(a, from + start);
            second.write(b, from + start);
            if (start == 0) {
                out.setProduct(first, second.transpose());
            } else {
                out.addProduct(1, first, second.transpose());
            }
        }
    }

    /** Refuses work for which each thread would need more scratch, in doubles, than its share of the memory. */
    public void requireRoom(double doubles, String what) {
        Memory.require(doubles * execution.threads(), execution, what, "Or use fewer threads.");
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
