package dev.gramian.machines.internal.smo;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.evaluation.Evaluable;
import dev.gramian.core.internal.evaluation.Packing;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** What one solver keeps from problem to problem: the training rows, its cache, its threads and their scratch memory. */
final class SolverContext<T> {
    final Evaluable<T> kernel;
    final List<T> inputs;
    final RowCache cache;
    final Packing packing;
    private final Execution execution;
    private final Workspace[] workspaces;

    SolverContext(Evaluable<T> kernel, List<T> inputs, long cacheBytes, Packing packing, Execution execution) {
        this.kernel = kernel;
        this.inputs = inputs;
        this.packing = packing;
        this.execution = execution;
        cache = new RowCache(cacheBytes);
        workspaces =
                new Workspace[Math.min(execution.threads(), Parallel.blocks(2 * inputs.size(), PackedColumns.SEGMENT))];
        Arrays.setAll(workspaces, thread -> new Workspace(execution));
    }

    /** Prepares some training rows, which can be used until a part of the packing is closed. */
    PackedColumns<T> columns(int[] rows, Packing part) {
        return new PackedColumns<>(kernel, inputs, rows, part);
    }

    /** Returns the calling thread's workspace. */
    Workspace workspace() {
        return workspaces[0];
    }

    boolean isAlone() {
        return workspaces.length == 1;
    }

    /** Shares tasks among threads that keep their workspaces from round to round. */
    void share(int count, Parallel.Task task) {
        int threads = Math.min(count, workspaces.length);
        if (threads == 1) {
            for (int index = 0; index < count; index++) {
                Parallel.checkInterrupt();
                task.run(index, workspaces[0]);
            }
            return;
        }
        AtomicInteger next = new AtomicInteger();
        Parallel.run(execution, threads, (thread, unused) -> {
            for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
                Parallel.checkInterrupt();
                task.run(index, workspaces[thread]);
            }
        });
    }
}
