package dev.gramian.core.internal.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ParallelTest {
    private final Execution four = Execution.defaults().withThreads(4);

    @Test
    void runsEachTaskOnceAndReportsTheEnd() {
        int[] runs = new int[500];
        List<Long> reports = new ArrayList<>();
        Parallel.run(
                four.withProgress((work, done, total) -> reports.add(done)),
                "work",
                runs.length,
                (i, workspace) -> runs[i]++);
        assertThat(runs).containsOnly(1);
        assertThat(reports).isSorted().startsWith(0L).endsWith(500L);
    }

    @Test
    void throwsTheLowestFailure() {
        assertThatThrownBy(() -> Parallel.run(four, 100, (i, workspace) -> {
                    if (i >= 40) {
                        throw new InvalidInputException("task " + i);
                    }
                }))
                .hasMessage("task 40");
    }

    @Test
    void finishesWhenTheExecutorNeverRunsOrRefusesAHelper() {
        Executor refusing = work -> {
            throw new RejectedExecutionException();
        };
        for (Executor executor : List.<Executor>of(work -> {}, refusing)) {
            AtomicInteger count = new AtomicInteger();
            Parallel.run(four.withExecutor(executor), 10, (i, workspace) -> count.incrementAndGet());
            assertThat(count).hasValue(10);
        }
    }

    @Test
    void anInterruptStopsHelpersInTheMiddleOfATask() {
        Thread caller = Thread.currentThread();
        AtomicInteger started = new AtomicInteger();
        assertThatThrownBy(() -> Parallel.run(four, 4, (i, workspace) -> {
                    if (started.incrementAndGet() == 4) {
                        caller.interrupt();
                    }
                    while (started.get() > 0) {
                        Parallel.checkInterrupt();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void aPoolNeverLendsOneWorkspaceToTwoTasksAtOnce() {
        Set<Workspace> inUse = ConcurrentHashMap.newKeySet();
        for (int round = 0; round < 100; round++) {
            new WorkspacePool(four).run(2000, (index, workspace) -> {
                assertThat(inUse.add(workspace)).isTrue();
                inUse.remove(workspace);
            });
        }
    }

    @Test
    void anExecutorThatFailsLeavesNoTaskRunning() {
        CountDownLatch started = new CountDownLatch(1);
        AtomicBoolean ended = new AtomicBoolean();
        Thread caller = Thread.currentThread();
        Execution execution = Execution.defaults().withThreads(3).withExecutor(helper -> {
            if (started.getCount() == 0) {
                throw new IllegalStateException("No more threads.");
            }
            new Thread(helper).start();
            while (started.getCount() > 0) {
                Thread.onSpinWait();
            }
        });
        assertThatThrownBy(() -> Parallel.run(execution, 3, (index, workspace) -> {
                    started.countDown();
                    while (caller.getState() != Thread.State.WAITING) {
                        Thread.onSpinWait();
                    }
                    ended.set(true);
                }))
                .hasMessage("No more threads.");
        assertThat(ended).isTrue();
    }
}
