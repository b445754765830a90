package dev.gramian.core.internal.runtime;

import dev.gramian.core.execution.Execution;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Workspaces that outlast one parallel run, for work that has many runs and would allocate its scratch in each. */
public final class WorkspacePool {
    private final Execution execution;
    private final Queue<Workspace> idle = new ConcurrentLinkedQueue<>();

    public WorkspacePool(Execution execution) {
        this.execution = execution;
    }

    public void run(int count, Parallel.Task task) {
        Parallel.run(execution, count, (index, own) -> {
            // The thread's own workspace serves all its tasks, so it can't go into the pool for another thread to take.
            Workspace workspace = Objects.requireNonNullElseGet(idle.poll(), () -> new Workspace(execution));
            task.run(index, workspace);
            idle.add(workspace);
        });
    }
}
