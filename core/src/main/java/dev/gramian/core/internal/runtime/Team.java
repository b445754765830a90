package dev.gramian.core.internal.runtime;

import dev.gramian.core.execution.Execution;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs many short rounds of tasks on the calling thread and its helpers. A round may take less time than waking a
 * thread does, so the helpers spin between rounds until the team is closed. A thread tries the task of its own number first, so it tends to find that task's data in its cache. As with {@link Parallel}, the caller never
 * waits for a helper that hasn't started.
 */
public final class Team implements AutoCloseable {
    /** After this many spins, a thread offers its core to others. */
    private static final int SPINS = 64;

    private volatile Round round = new Round(0, index -> {});
    private volatile boolean closed;

    /** Makes a team of at most some number of threads, counting the caller. */
    public Team(Execution execution, int most) {

        Thread caller = Thread.currentThread();
        try {
            for (int i = 1; i < Math.min(most, execution.threads()); i++) {
                int member = i;
                execution.executor().execute(() -> {
                    // An executor may run a helper on the caller's thread, where it would spin for ever.
                    if (!Thread.currentThread().equals(caller)) {
                        workUntil(member, () -> closed || Thread.currentThread().isInterrupted());
                    }
                });
            }
        } catch (RejectedExecutionException e) {
            // The caller does the share of any helper that the executor turns down.
        } catch (RuntimeException | Error e) {
            closed = true;
            throw e;
        }
    }

    /** Runs numbered tasks, unless the caller is interrupted. If any fails, it throws once all have ended. */
    public void run(int count, IntConsumer task) {
        Parallel.checkInterrupt();
        Round current = new Round(count, task);
        round = current;
        workUntil(0, () -> current.finished.get() == count);
        Parallel.rethrow(current.failure);
    }

    @SuppressWarnings("ThreadPriorityCheck") // Yielding only saves time where there are more threads than cores.
    private void workUntil(int member, BooleanSupplier done) {
        for (int spins = 1; !done.getAsBoolean(); spins++) {
            round.work(member);
            if (spins % SPINS == 0) {
                Thread.yield();
            } else {
                Thread.onSpinWait();
            }
        }
    }

    @Override
    public void close() {
        closed = true;
    }

    private static final class Round {
        private final int count;
        private final IntConsumer task;
        private final AtomicIntegerArray claimed;
        private final AtomicInteger finished = new AtomicInteger();
        private volatile @Nullable Throwable failure;

        Round(int count, IntConsumer task) {
            this.count = count;
            this.task = task;
            claimed = new AtomicIntegerArray(count);
        }

        void work(int member) {
            for (int step = 0; step < count; step++) {
                int index = (member + step) % count;
                if (claimed.get(index) == 0 && claimed.compareAndSet(index, 0, 1)) {
                    try {
                        task.accept(index);
                    } catch (Throwable e) {
                        failure = e;
                    }
                    finished.incrementAndGet();
                }
            }
        }
    }
}
