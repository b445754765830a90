package dev.gramian.cli.console;

import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how work runs. */
public final class RunOptions {
    /** A job on fewer bytes is over so soon that it would notice the time lost on an engine that it doesn't use. */
    private static final long LARGE_INPUT = 4 << 20;

    @Option(names = "--threads", paramLabel = "N", description = "The most threads to use. Default: all cores.")
    private @Nullable Integer threads;

    @Option(
            names = "--engine",
            paramLabel = "NAME",
            description = "openblas or portable. Default: OpenBLAS if it loads.")
    private @Nullable Engine engine;

    /**
     * Starts to load the native engine in the background, unless the portable one was asked for. If it doesn't load,
     * the work that needs it says so. A command may end without waiting: a library that is half unpacked is unpacked again.
     */
    public void preloadEngine() {
        String asked = engine != null ? engine.name() : System.getProperty("gramian.engine", "");
        if (!asked.equalsIgnoreCase(Engine.PORTABLE.name())) {
            Thread loader = new Thread(Engine.OPENBLAS::isAvailable, "gramian-engine-loader");
            loader.setDaemon(true);
            loader.start();
        }
    }

    /** The same, if the files that are about to be read are large. */
    public void preloadEngineFor(List<Path> files) {
        if (files.stream().mapToLong(file -> file.toFile().length()).sum() >= LARGE_INPUT) {
            preloadEngine();
        }
    }

    public Execution execution(Terminal terminal) {
        Execution execution = terminal.withProgress(Execution.defaults());
        if (threads != null) {
            execution = execution.withThreads(threads);
        }
        return engine == null ? execution : execution.withEngine(engine);
    }
}
