package dev.gramian.core.internal.evaluation;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The rows or the columns of a block of a Gram matrix: a {@link Batch} of checked inputs, whose blocks are tested for
 * values that aren't finite. A panel is thread-safe, and can be kept and used many times.
 *
 * <p>It knows the number that each input has in the caller's list, for error messages.
 */
public final class Panel<T> {
    private final Evaluable<T> kernel;
    private final Batch batch;
    private final int[] numbers;

    private Panel(Evaluable<T> kernel, Batch batch, int[] numbers) {
        this.kernel = kernel;
        this.batch = batch;
        this.numbers = numbers;
    }

    /** Prepares inputs whose numbers in the caller's list are given. */
    public static <T> Panel<T> numbered(Evaluable<T> kernel, List<? extends T> inputs, int[] numbers) {
        return new Panel<>(kernel, kernel.evaluator().prepare(inputs), numbers);
    }

    /** Prepares the rows with the given numbers. */
    public static <T> Panel<T> select(Evaluable<T> kernel, List<? extends T> rows, int[] numbers) {
        List<T> inputs = new ArrayList<>(numbers.length);
        for (int number : numbers) {
            inputs.add(rows.get(number));
        }
        return numbered(kernel, inputs, numbers);
    }

    /** Prepares one of the consecutive blocks of a size into which the rows divide. */
    public static <T> Panel<T> block(Evaluable<T> kernel, List<? extends T> rows, int block, int size) {
        int[] numbers = new int[Math.min(size, rows.size() - block * size)];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = block * size + i;
        }
        return select(kernel, rows, numbers);
    }

    /** Prepares all those blocks. */
    public static <T> List<Panel<T>> blocks(
            Evaluable<T> kernel, List<? extends T> rows, int size, Execution execution) {
        return blocks(kernel, rows, IntStream.range(0, rows.size()).toArray(), size, execution);
    }

    /** Prepares the rows with some numbers, in that order, in blocks. */
    static <T> List<Panel<T>> blocks(
            Evaluable<T> kernel, List<? extends T> rows, int[] numbers, int size, Execution execution) {
        List<Panel<T>> panels = new ArrayList<>(Collections.nCopies(Parallel.blocks(numbers.length, size), null));
        Parallel.run(
                execution,
                panels.size(),
                (b, workspace) -> panels.set(
                        b,
                        select(
                                kernel,
                                rows,
                                Arrays.copyOfRange(numbers, b * size, Math.min(numbers.length, (b + 1) * size)))));
        return List.copyOf(panels);
    }

    /** Returns the same panel, made ready to take part in many blocks. It can be used until the packing is closed. */
    public Panel<T> packed(Packing packing) {
        return new Panel<>(kernel, batch.packed(packing), numbers);
    }

    /** Does that for many panels. */
    public static <T> List<Panel<T>> packed(List<Panel<T>> panels, Packing packing, Execution execution) {
        List<Panel<T>> packed = new ArrayList<>(panels);
        Parallel.run(
                execution,
                panels.size(),
                (b, workspace) -> packed.set(b, panels.get(b).packed(packing)));
        return List.copyOf(packed);
    }

    public int size() {
        return numbers.length;
    }

    /** Writes the finite values of these inputs against others into the corner of some rows. */
    public void fill(Panel<T> columns, double[][] out, Workspace workspace) {
        int width = columns.size();
        batch.fill(columns.batch, new Tile(out, size(), width), workspace);
        // Zero times anything finite is zero, and this sum vectorises where a test of each entry would not.
        double[] probe = workspace.borrow(1, width).row(0);
        Arrays.fill(probe, 0, width, 0);
        Loops.addCombination(probe, new double[size()], out, size(), width);
        boolean finite = Loops.dot(probe, probe, width) == 0;
        workspace.release(1);
        for (int i = 0; !finite && i < size(); i++) {
            for (int j = 0; j < width; j++) {
                if (!Double.isFinite(out[i][j])) {
                    throw Inputs.notFinite(kernel, out[i][j], "rows " + numbers[i] + " and " + columns.numbers[j]);
                }
            }
        }
    }

    /** Adds {@code Σᵢⱼ weightsᵢⱼ · ∂kᵢⱼ/∂θₚ} to {@code sums[p]}. */
    public void addGradient(Panel<T> columns, double[][] weights, double[] sums, Workspace workspace) {
        batch.addGradient(columns.batch, new Tile(weights, size(), columns.size()), sums, 0, workspace);
    }
}
