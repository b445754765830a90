package dev.gramian.cli.console;

import dev.gramian.core.execution.Execution;
import dev.gramian.io.Table;
import dev.gramian.io.TableReader;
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
public final class Terminal {
    private final InputStream in;
    private final OutputStream bytes;
    private final PrintWriter out;
    private final PrintWriter err;
    private final @Nullable ProgressBars bars;

    public Terminal(InputStream in, OutputStream out, PrintStream err, boolean showProgress) {
        this.in = in;
        bytes = out;
        this.out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8), 1 << 16));
        this.err = new PrintWriter(new OutputStreamWriter(err, StandardCharsets.UTF_8), true);
        this.bars = showProgress ? new ProgressBars(err) : null;
    }

    public static boolean isStandard(Path file) {
        return file.toString().equals("-");
    }

    /** Reads a file, or standard input for {@code -}. */
    public Table read(Path file, FormatOptions options) {
        Table table = isStandard(file)
                ? Table.read(in, "standard input", options.format())
                : Table.read(file, options.format());
        mention(table);
        return table;
    }

    public TableReader open(Path file, FormatOptions options) {
        return isStandard(file)
                ? TableReader.open(in, "standard input", options.format())
                : TableReader.open(file, options.format());
    }

    /** Says what the reader left out, or guessed. */
    public void mention(Table table) {
        table.notes().forEach(text -> note("in " + table.source() + ", " + text + "."));
        table.warnings().forEach(this::warn);
    }

    public InputStream in() {
        return in;
    }

    public OutputStream bytes() {
        return bytes;
    }

    public PrintWriter out() {
        return out;
    }

    public PrintWriter err() {
        return err;
    }

    Execution withProgress(Execution execution) {
        return bars == null ? execution : execution.withProgress(bars);
    }

    public void note(String message) {
        say("Note: " + Wording.withFlags(message));
    }

    public void warn(String message) {
        say("Warning: " + Wording.withFlags(message));
    }

    public void error(@Nullable String message) {
        say("Error: " + message);
    }

    public void say(String message) {
        if (bars != null) {
            bars.clear();
        }
        err.println(message);
    }

    /** Flushes the results, and says whether they were all written. */
    public boolean finish() {
        if (out.checkError()) {
            error("Standard output was closed or is full, so the results are incomplete.");
            return false;
        }
        err.flush();
        return true;
    }
}
