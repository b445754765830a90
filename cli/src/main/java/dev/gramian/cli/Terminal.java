package dev.gramian.cli;

import dev.gramian.core.execution.Execution;
import dev.gramian.io.Column;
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
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The standard streams. Results go to one, and warnings, errors and progress to the other. All text is UTF-8. */
final class Terminal {
    private final InputStream in;
    private final OutputStream bytes;
    private final PrintWriter out;
    private final PrintWriter err;
    private final @Nullable ProgressBars bars;

    Terminal(InputStream in, OutputStream out, PrintStream err, boolean showProgress) {
        this.in = in;
        bytes = out;
        this.out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8), 1 << 16));
        this.err = new PrintWriter(new OutputStreamWriter(err, StandardCharsets.UTF_8), true);
        this.bars = showProgress ? new ProgressBars(err) : null;
    }

    static boolean isStandard(Path file) {
        return file.toString().equals("-");
    }

    /** Reads a file, or standard input for {@code -}. */
    Table read(Path file, FormatOptions options) {
        Table table = isStandard(file)
                ? Table.read(in, "standard input", options.format())
                : Table.read(file, options.format());
        mention(table);
        return table;
    }

    TableReader open(Path file, FormatOptions options) {
        return isStandard(file)
                ? TableReader.open(in, "standard input", options.format())
                : TableReader.open(file, options.format());
    }

    /** Says what the reader left out. */
    void mention(Table table) {
        table.notes().forEach(note -> say("Note: in " + table.source() + ", " + note + "."));
    }

    void warnOfLookAlikes(Column column) {
        List<String> pair = column.lookAlikes();
        if (!pair.isEmpty()) {
            warn("Column '" + column.name() + "' has both '" + pair.get(0) + "' and '" + pair.get(1)
                    + "', which count as different. If they aren't, spell them alike.");
        }
    }

    InputStream in() {
        return in;
    }

    OutputStream bytes() {
        return bytes;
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
