package dev.gramian.cli;

import dev.gramian.core.execution.Execution;
import dev.gramian.io.Table;
import java.io.BufferedWriter;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The standard streams. Results go to one, and warnings, errors and progress to the other. All text is UTF-8. */
final class Terminal {
    private final InputStream in;
    private final PrintWriter out;
    private final PrintWriter err;
    private final @Nullable ProgressBars bars;

    Terminal(InputStream in, OutputStream out, PrintStream err, boolean showProgress) {
        this.in = in;
        this.out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8), 1 << 16));
        this.err = new PrintWriter(new OutputStreamWriter(err, StandardCharsets.UTF_8), true);
        this.bars = showProgress ? new ProgressBars(err) : null;
    }

    /** Reads a file, or standard input for {@code -}. */
    Table read(Path file) {
        return file.toString().equals("-") ? Table.read(in, "standard input") : Table.read(file);
    }

    PrintWriter out() {
        return out;
    }

    PrintWriter err() {
        return err;
    }

    Execution withProgress(Execution execution) {
        return bars == null ? execution : execution.withProgress(bars);
    }

    void warn(String message) {
        say("Warning: " + message);
    }

    void error(@Nullable String message) {
        say("Error: " + message);
    }

    void say(String message) {
        if (bars != null) {
            bars.clear();
        }
        err.println(message);
    }

    /** Flushes the results, and says whether they were all written. */
    boolean finish() {
        if (out.checkError()) {
            error("Standard output was closed or is full, so the results are incomplete.");
            return false;
        }
        err.flush();
        return true;
    }
}
