package dev.gramian.core.internal.evaluation;

import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Matrix;
import dev.gramian.core.internal.runtime.Arena;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Owns the copies of operands in native memory that one piece of work keeps, so that it copies each once rather than for
 * every tile. The copies take at most a quarter of the memory budget, and the engine isn't loaded until one is asked for.
 * Many threads may use it, but none after it is closed.
 */
public final class Packing implements AutoCloseable {
    private static final double SHARE = 0.25;

    private final Execution execution;
    private final @Nullable Packing parent;
    private final List<Matrix> kept = new ArrayList<>();
    private @Nullable Arena arena;

    public Packing(Execution execution) {
        this(execution, null);
    }

    private Packing(Execution execution, @Nullable Packing parent) {
        this.execution = execution;
        this.parent = parent;
    }

    /** Returns a packing for a part of the work. It has the same allowance, and must be closed first. */
    public Packing part() {
        return new Packing(execution, this);
    }

    /** Says whether the engine is native, and so many more bytes are within the allowance. */
    public boolean hasRoom(double bytes) {
        return execution.engine() == Engine.OPENBLAS
                && arena().room() * Double.BYTES - bytes >= (1 - SHARE) * execution.memoryBudget();
    }

    /** Returns a matrix of arbitrary content, which lasts until this is closed. */
    public synchronized Matrix allocate(int height, int width) {
        Matrix matrix = arena().allocate(height, width);
        kept.add(matrix);
        return matrix;
    }

    private synchronized Arena arena() {
        if (arena == null) {
            arena = parent == null ? new Arena(execution, Workspace.SMALL_PRODUCT) : parent.arena();
        }
        return arena;
    }

    @Override
    public synchronized void close() {
        if (arena != null) {
            arena.free(kept.toArray(new Matrix[0]));
            kept.clear();
        }
    }
}
