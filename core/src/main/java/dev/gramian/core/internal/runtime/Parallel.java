package dev.gramian.core.internal.runtime;

import dev.gramian.core.execution.Execution;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs numbered tasks on the calling thread and its helpers. Tasks are claimed in order, and the caller waits only for
 * helpers that have started, so a saturated executor can't deadlock it. Of several failures, the lowest task's is
 * thrown, whatever the thread count.
 */
public final class Parallel {
    /** One piece of the work. */
    @FunctionalInterface
    public interface Task {
        void run(int index, Workspace workspace);
    }

    /** A piece of work that needs the results of earlier ones. */
    @FunctionalInterface
    public interface DependentTask {
        /** Runs it. {@code await} takes an earlier task's index, and returns when that task is done. */
        void run(int index, Workspace workspace, IntConsumer await);
    }

    private final Execution execution;
    private final int count;
    private final DependentTask task;
    private final List<FutureTask<Boolean>> helpers = new ArrayList<>();

    // Guarded by this.
    private final BitSet finished = new BitSet();
    private int next;
    private int running;
    private int failedIndex = Integer.MAX_VALUE;
    private @Nullable Throwable failure;

    private Parallel(Execution execution, int count, DependentTask task) {
        this.execution = execution;
        this.count = count;
        this.task = task;
    }

    public static void run(Execution execution, int count, Task task) {
        runDependent(execution, count, (index, workspace, await) -> task.run(index, workspace));
    }

    /** Runs tasks that may wait for earlier ones. Those have been claimed already, so the wait ends. */
    public static void runDependent(Execution execution, int count, DependentTask task) {
        new Parallel(execution, count, task).runAll();
    }

    /** Runs the tasks, and reports each finished one as a step of the named work. */
    public static void run(Execution execution, String work, int count, Task task) {
        ProgressMeter meter = new ProgressMeter(execution, work, count);
        run(execution, count, (index, workspace) -> {
            task.run(index, workspace);
            meter.advance(1);
        });
    }

    /** Returns how many blocks of a size cover a count. */
    public static int blocks(int count, int size) {
        return (int) (((long) count + size - 1) / size);
    }

    /** Stops the work if this thread is interrupted, and leaves the flag set. */
    public static void checkInterrupt() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("The work was interrupted.");
        }
    }

    private void runAll() {
        try {
            for (int i = 1; i < Math.min(count, execution.threads()); i++) {
                FutureTask<Boolean> helper = new FutureTask<>(this::work, true);
                execution.executor().execute(helper);
                helpers.add(helper);
            }
        } catch (RejectedExecutionException e) {
            // The caller does the share of any helper that the executor turns down.
        } catch (RuntimeException | Error e) {
            // Helpers that have started must end before the caller frees what they work on.
            synchronized (this) {
                failure = e;
            }
        }
        work();
        Throwable thrown = awaitHelpers();
        checkInterrupt();
        rethrow(thrown);
    }

    /** Throws a task's failure, if there is one, on the caller's thread. */
    static void rethrow(@Nullable Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown != null) {
            throw thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
        }
    }

    private void work() {
        Workspace workspace = new Workspace(execution);
        for (int index = claim(); index >= 0; index = claim()) {
            Throwable thrown = null;
            try {
                checkInterrupt();
                task.run(index, workspace, this::await);
            } catch (Throwable e) {
                thrown = e;
            }
            finish(index, thrown);
        }
    }

    private synchronized int claim() {
        if (next == count || failure != null) {
            return -1;
        }
        running++;
        return next++;
    }

    private synchronized void finish(int index, @Nullable Throwable thrown) {
        if (thrown != null && index < failedIndex) {
            failedIndex = index;
            failure = thrown;
        }
        running--;
        finished.set(index);
        notifyAll();
    }

    private synchronized void await(int index) {
        while (!finished.get(index)) {
            try {
                wait();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                checkInterrupt();
            }
        }
        if (failedIndex <= index) {
            // The earlier failure is the one that the caller gets.
            throw new CancellationException("An earlier task failed.");
        }
    }

    private synchronized @Nullable Throwable awaitHelpers() {
        boolean interrupted = false;
        while (running > 0) {
            try {
                wait();
            } catch (InterruptedException e) {
                interrupted = true;
                helpers.forEach(helper -> helper.cancel(true));
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return failure;
    }
}
