package dev.gramian.core.execution;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.blas.NativeAlgebra;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/**
 * Immutable settings for how work runs. They change its speed and its memory, and its results at most by rounding.
 *
 * <p>Work stops with a {@link java.util.concurrent.CancellationException} when the calling thread is interrupted.
 */
public final class Execution {
    private static final String ENGINE_PROPERTY = "gramian.engine";

    private static final Executor SHARED_POOL = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "gramian-worker");
        thread.setDaemon(true);
        return thread;
    });

    private static final Execution DEFAULTS = new Execution(
            null,
            Runtime.getRuntime().availableProcessors(),
            SHARED_POOL,
            Runtime.getRuntime().maxMemory() / 4 * 3,
            (work, done, total) -> {});

    private final @Nullable Engine engine;
    private final int threads;
    private final Executor executor;
    private final long memoryBudget;
    private final ProgressListener progress;

    private Execution(
            @Nullable Engine engine, int threads, Executor executor, long memoryBudget, ProgressListener progress) {
        this.engine = engine;
        this.threads = threads;
        this.executor = executor;
        this.memoryBudget = memoryBudget;
        this.progress = progress;
    }

    /** {@return the fastest available engine, all cores, three quarters of the heap and no progress reports} */
    public static Execution defaults() {
        return DEFAULTS;
    }

    /**
     * {@return these settings with a chosen engine}
     *
     * @param engine the engine
     * @throws InvalidInputException if it can't run here
     */
    public Execution withEngine(Engine engine) {
        return new Execution(requireAvailable(engine), threads, executor, memoryBudget, progress);
    }

    /**
     * {@return these settings with a limit on the threads that work at once}
     *
     * @param threads at least 1, counting the calling thread
     * @throws InvalidInputException if it is less than 1
     */
    public Execution withThreads(int threads) {
        if (threads < 1) {
            throw new InvalidInputException("threads must be at least 1, but is " + threads + ".");
        }
        return new Execution(engine, threads, executor, memoryBudget, progress);
    }

    /**
     * {@return these settings with helpers taken from an executor} The calling thread always works too, so a busy
     * executor slows the work down but can't block it.
     *
     * @param executor runs up to {@code threads() - 1} helpers at a time
     */
    public Execution withExecutor(Executor executor) {
        return new Execution(engine, threads, Objects.requireNonNull(executor, "executor"), memoryBudget, progress);
    }

    /**
     * {@return these settings with a memory budget} Matrices that exceed it are refused, and caches fit inside it.
     *
     * @param bytes at least 1
     * @throws InvalidInputException if it is less than 1
     */
    public Execution withMemoryBudget(long bytes) {
        if (bytes < 1) {
            throw new InvalidInputException("The memory budget must be positive, but is " + bytes + ".");
        }
        return new Execution(engine, threads, executor, bytes, progress);
    }

    /**
     * {@return these settings with a listener for progress}
     *
     * @param progress the listener
     */
    public Execution withProgress(ProgressListener progress) {
        return new Execution(engine, threads, executor, memoryBudget, Objects.requireNonNull(progress, "progress"));
    }

    /**
     * {@return the engine that does the work} Unless one was chosen, the system property {@code gramian.engine}
     * ({@code portable} or {@code openblas}) decides; without that, it is OpenBLAS if {@code gramian-openblas} is
     * present and loads. A failed load logs one warning through {@link System.Logger}.
     *
     * @throws InvalidInputException if the property names no engine that can run here
     */
    public Engine engine() {
        if (engine != null) {
            return engine;
        }
        String asked = System.getProperty(ENGINE_PROPERTY, "");
        if (asked.isEmpty()) {
            return NativeAlgebra.isAvailableOrWarn() ? Engine.OPENBLAS : Engine.PORTABLE;
        }
        for (Engine candidate : Engine.values()) {
            if (candidate.name().equalsIgnoreCase(asked)) {
                return requireAvailable(candidate);
            }
        }
        throw new InvalidInputException(
                "-D" + ENGINE_PROPERTY + " must be portable or openblas, but is '" + asked + "'.");
    }

    /** {@return the most threads that work at once, counting the calling thread} */
    public int threads() {
        return threads;
    }

    /** {@return where helper threads come from} */
    public Executor executor() {
        return executor;
    }

    /** {@return the memory budget in bytes} */
    public long memoryBudget() {
        return memoryBudget;
    }

    /** {@return the listener for progress} */
    public ProgressListener progress() {
        return progress;
    }

    private static Engine requireAvailable(Engine engine) {
        if (!Objects.requireNonNull(engine, "engine").isAvailable()) {
            throw new InvalidInputException(
                    "OpenBLAS can't run here: " + NativeAlgebra.failure() + ". Use the portable engine.");
        }
        return engine;
    }
}
