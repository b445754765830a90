package dev.gramian.cli;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that give a kernel. */
final class KernelOptions {
    @Option(
            names = "--kernel",
            paramLabel = "K",
            description = "The kernel's expression. Default: a Gaussian at the median distance.")
    @Nullable
    String expression;

    @Option(names = "--assume-valid", description = "Accept a kernel that isn't proved.")
    boolean assumeValid;

    String orDefault() {
        return Objects.requireNonNullElse(expression, Defaults.KERNEL);
    }
}
