package dev.gramian.core.internal.numerics;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.blas.Matrix;
import dev.gramian.core.internal.runtime.Arena;
import dev.gramian.core.internal.runtime.Parallel;
import java.util.Arrays;

/**
 * Householder reflections {@code I − vv'}, where {@code v'v} is 2, or 0 for one that does nothing. They come from a
 * matrix whose largest entry is near 1. A sequence of them has a {@code v} in each row, with zeros before the diagonal.
 */
final class Reflections {
    /** How many are applied by one pair of products. */
    private static final int BLOCK = 96;

    /** The most vectors that one task reflects. */
    private static final int STRIP = 256;

    /** A smaller sum of squares is far below rounding, and taking it for 0 keeps subnormal numbers out. */
    private static final double NEGLIGIBLE = 1e-200;

    private Reflections() {}

    /** The order in which a sequence is applied. Each undoes the other. */
    enum Order {
        FORWARD,
        BACKWARD
    }

    /**
     * Finds the reflection that clears a vector after one entry, ignoring those before. The vector becomes its
     * {@code v}, and what the entry would become is returned.
     */
    static double clearAfter(double[] x, int at) {
        double head = x[at];
        Arrays.fill(x, 0, at + 1, 0);
        double tail = Loops.dot(x, x, x.length);
        if (tail < NEGLIGIBLE) {
            Arrays.fill(x, 0);
            return head;
        }
        double length = Math.copySign(Math.sqrt(head * head + tail), head);
        x[at] = head + length;
        Loops.affine(x, 1 / Math.sqrt(length * x[at]), 0, x.length);
        return -length;
    }

    static void reflect(double[] v, double[] x) {
        Loops.addScaled(x, -Loops.dot(x, v, v.length), v, v.length);
    }

    /** Reflects some vectors in place: by plain loops if there are few reflections, and otherwise on the engine. */
    static void apply(double[][] reflections, Order order, double[][] vectors, Arena arena) {
        int count = reflections.length;
        if (count > (arena.isNative() ? 8 : 64)) {
            Matrix copy = arena.copy(reflections, reflections[0].length);
            apply(copy, order, vectors, arena);
            arena.free(copy);
            return;
        }
        for (double[] vector : vectors) {
            Parallel.checkInterrupt();
            for (int k = 0; k < count; k++) {
                reflect(reflections[order == Order.FORWARD ? k : count - 1 - k], vector);
            }
        }
    }

    /**
     * Does the same by products. Backward, a block of reflections takes a row {@code x} to {@code x − xV'L⁻¹V}, where
     * {@code L} is the lower triangle of {@code VV'} with ones on its diagonal. Forward, it is the same with {@code L'}.
     */
    static void apply(Matrix reflections, Order order, double[][] vectors, Arena arena) {
        int count = reflections.height();
        int width = reflections.width();
        int blocks = Parallel.blocks(count, BLOCK);
        Matrix triangles = arena.allocate(count, Math.min(BLOCK, count));
        Parallel.run(arena.execution(), blocks, (block, workspace) -> {
            Matrix v = block(reflections, block * BLOCK);
            Matrix triangle = triangles.block(block * BLOCK, 0, v.height(), v.height());
            triangle.setProduct(v, v.transpose());
            for (int i = 0; i < v.height(); i++) {
                triangle.block(i, i, 1, 1).write(0, new double[] {1}, 0);
            }
        });
        // An even number of equal strips.
        int strips = 2 * Parallel.blocks(vectors.length, 2 * STRIP);
        Parallel.run(arena.execution(), strips, (strip, workspace) -> {
            int height = Parallel.blocks(vectors.length, strips);
            double[][] own = Arrays.copyOfRange(
                    vectors, Math.min(vectors.length, strip * height), Math.min(vectors.length, (strip + 1) * height));
            Matrix rows = arena.copy(own, width);
            Matrix shares = arena.allocate(own.length, triangles.width());
            for (int step = 0; step < blocks; step++) {
                Parallel.checkInterrupt();
                int first = BLOCK * (order == Order.FORWARD ? step : blocks - 1 - step);
                Matrix v = block(reflections, first);
                Matrix triangle = triangles.block(first, 0, v.height(), v.height());
                Matrix part = rows.columns(first, width - first);
                Matrix share = shares.columns(0, v.height());
                share.setProduct(part, v.transpose());
                share.divide(order == Order.FORWARD ? triangle.transpose() : triangle);
                part.addProduct(-1, share, v);
            }
            rows.read(own, 0);
            arena.free(rows, shares);
        });
        arena.free(triangles);
    }

    private static Matrix block(Matrix reflections, int first) {
        return reflections.block(
                first, first, Math.min(BLOCK, reflections.height() - first), reflections.width() - first);
    }
}
