package dev.gramian.cli.input;

import dev.gramian.cli.console.Defaults;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that give a kernel. */
public final class KernelOptions {
    @Option(
            names = "--kernel",
            paramLabel = "K",
            description = "The kernel's expression. Default: a Gaussian at the median distance.")
    @Nullable
    public String expression;

    @Mixin
    public final ProofGate gate = new ProofGate();

    public String orDefault() {
        return Objects.requireNonNullElse(expression, Defaults.KERNEL);
    }
}
