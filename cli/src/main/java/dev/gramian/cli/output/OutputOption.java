package dev.gramian.cli.output;

import dev.gramian.cli.console.Terminal;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.io.internal.AtomicFiles;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command's result goes: standard output, or a file that appears whole or not at all. */
public final class OutputOption {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "The file to write, or - for standard output.")
    private @Nullable Path file;

    public boolean isGiven() {
        return file != null;
    }

    /** Says whether standard output was asked for by name. A report must then go elsewhere. */
    public boolean isStandard() {
        return file != null
                && (Terminal.isStandard(file) || file.toString().matches("/dev/stdout|/(dev|proc/self)/fd/1"));
    }

    /** Refuses an output that is one of the inputs, or has nowhere to go, before any work is done. */
    public void check(List<Path> inputs) {
        if (file != null && !isStandard()) {
            check(file, inputs);
        }
    }

    /** Checks a picture too, and that the two are different files. */
    public void check(List<Path> inputs, PlotOption plot) {
        plot.check(inputs);
        check(Stream.concat(inputs.stream(), plot.path()).toList());
    }

    public static void check(Path file, List<Path> others) {
        Path folder = file.toAbsolutePath().getParent();
        if (Files.isDirectory(file) || folder == null || !Files.isDirectory(folder)) {
            throw new InvalidInputException(file + " can't be written: "
                    + (Files.isDirectory(file) ? "it is a folder." : "its folder doesn't exist."));
        }
        try {
            for (Path given : others) {
                // A shell may have opened the file as standard input.
                Path other = Terminal.isStandard(given) ? Path.of("/dev/stdin") : given;
                if ((Files.exists(file) && Files.exists(other))
                        ? (Files.isRegularFile(file) && Files.isSameFile(file, other))
                        : file.toAbsolutePath()
                                .normalize()
                                .equals(other.toAbsolutePath().normalize())) {
                    throw new InvalidInputException("The output " + file
                            + " would overwrite an input or another output. Give it another name.");
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(file + " can't be written: " + e, e);
        }
    }

    public void write(Terminal terminal, Consumer<PrintWriter> content) {
        if (file == null || isStandard()) {
            content.accept(terminal.out());
            return;
        }
        AtomicFiles.write(file, bytes -> {
            PrintWriter out =
                    new PrintWriter(new BufferedWriter(new OutputStreamWriter(bytes, StandardCharsets.UTF_8)));
            content.accept(out);
            if (out.checkError()) {
                throw new IOException("the disk may be full");
            }
        });
    }

    public void writeBytes(Terminal terminal, Consumer<OutputStream> content) {
        if (file == null || isStandard()) {
            content.accept(terminal.bytes());
        } else {
            AtomicFiles.write(file, content::accept);
        }
    }
}
