package dev.gramian.cli.console;

import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how work runs. */
public final class RunOptions {
    @Option(names = "--threads", paramLabel = "N", description = "The most threads to use. Default: all cores.")
    private @Nullable Integer threads;

    @Option(
            names = "--engine",
            paramLabel = "NAME",
            description = "openblas or portable. Default: OpenBLAS if it loads.")
    private @Nullable Engine engine;

    public Execution execution(Terminal terminal) {
        Execution execution = terminal.withProgress(Execution.defaults());
        if (threads != null) {
            execution = execution.withThreads(threads);
        }
        return engine == null ? execution : execution.withEngine(engine);
    }
}
