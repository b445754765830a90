package dev.gramian.cli;

import dev.gramian.core.error.InvalidInputException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command's result goes: standard output, or a file that appears whole or not at all. */
final class OutputOption {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The file to write, or - for standard output.")
    private @Nullable Path file;

    boolean isGiven() {
        return file != null;
    }

    /** Says whether standard output was asked for by name. */
    boolean isStandard() {
        return file != null && file.toString().equals("-");
    }

    /** Refuses an output that is one of the inputs, or has nowhere to go, before any work is done. */
    void check(List<Path> inputs) {
        if (file == null) {
            return;
        }
        Path folder = file.toAbsolutePath().getParent();
        if (Files.isDirectory(file) || folder == null || !Files.isDirectory(folder)) {
            throw new InvalidInputException(file + " can't be written: "
                    + (Files.isDirectory(file) ? "it is a folder." : "its folder doesn't exist."));
        }
        try {
            for (Path input : inputs) {
                if (Files.exists(file) && Files.exists(input) && Files.isSameFile(file, input)) {
                    throw new InvalidInputException(
                            "The output " + file + " would overwrite an input. Give it another name.");
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(file + " can't be written: " + e, e);
        }
    }

    void write(Terminal terminal, Consumer<PrintWriter> content) {
        if (file == null || file.toString().equals("-")) {
            content.accept(terminal.out());
            return;
        }
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                fill(file, content); // A device or a pipe must not be replaced.
            } else {
                replace(Files.exists(file) ? file.toRealPath() : file, content);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(file + " can't be written: " + e, e);
        }
    }

    private static void replace(Path target, Consumer<PrintWriter> content) throws IOException {
        Path draft = target.resolveSibling(
                "." + target.getFileName() + "." + ProcessHandle.current().pid() + ".part");
        try {
            fill(draft, content);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void fill(Path target, Consumer<PrintWriter> content) throws IOException {
        try (PrintWriter out = new PrintWriter(Files.newBufferedWriter(target))) {
            content.accept(out);
            if (out.checkError()) {
                throw new IOException("the disk may be full");
            }
        }
    }
}
