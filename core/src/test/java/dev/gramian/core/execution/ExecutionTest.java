package dev.gramian.core.execution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class ExecutionTest {
    private static <R> R withProperty(String value, Supplier<R> work) {
        System.setProperty("gramian.engine", value);
        try {
            return work.get();
        } finally {
            System.clearProperty("gramian.engine");
        }
    }

    @Test
    void eachSettingKeepsTheOthers() {
        Executor executor = Runnable::run;
        ProgressListener listener = (work, done, total) -> {};
        Execution execution = Execution.defaults()
                .withEngine(Engine.PORTABLE)
                .withThreads(3)
                .withExecutor(executor)
                .withMemoryBudget(5)
                .withProgress(listener);

        assertThat(execution)
                .extracting(
                        Execution::engine,
                        Execution::threads,
                        Execution::executor,
                        Execution::memoryBudget,
                        Execution::progress)
                .containsExactly(Engine.PORTABLE, 3, executor, 5L, listener);
        assertThatThrownBy(() -> execution.withThreads(0)).hasMessageContaining("at least 1");
        assertThatThrownBy(() -> execution.withMemoryBudget(0)).hasMessageContaining("positive");
    }

    @Test
    void thePropertyChoosesTheEngine() {
        assertThat(withProperty("Portable", Execution.defaults()::engine))
                .isEqualTo(Engine.PORTABLE)
                .hasToString("portable");
        assertThatThrownBy(() -> withProperty("mkl", Execution.defaults()::engine))
                .hasMessage("-Dgramian.engine must be portable or openblas, but is 'mkl'.");
    }

    @Test
    void theSharedPoolLetsTheProgramEnd() {
        assertThat(CompletableFuture.supplyAsync(
                                () -> Thread.currentThread().isDaemon(),
                                Execution.defaults().executor())
                        .join())
                .isTrue();
    }
}
