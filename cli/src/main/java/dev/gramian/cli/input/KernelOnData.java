package dev.gramian.cli.input;

import dev.gramian.cli.console.Terminal;
import dev.gramian.core.Similarity;
import dev.gramian.io.Table;
import dev.gramian.machines.Dataset;
import java.util.List;
import java.util.function.UnaryOperator;

/** A kernel expression, fitted to some rows: how they are read and prepared, the prepared rows, and the kernel. */
public record KernelOnData<T>(Input<T> input, UnaryOperator<T> preparation, List<T> rows, Similarity<T> similarity) {
    /** Reads all the rows of a file, and leaves them unscaled unless the options say otherwise. */
    public static <T> KernelOnData<T> read(
            Input<T> input, String expression, Table table, InputOptions options, Terminal terminal) {
        input.warn(table, terminal, name -> false);
        return read(input, expression, table, options.scale().orElse(InputOptions.Scale.NONE), terminal);
    }

    public static <T> KernelOnData<T> read(
            Input<T> input, String expression, Table table, InputOptions.Scale scale, Terminal terminal) {
        return input.prepare(expression, Dataset.of(raw(input, table, terminal)), scale);
    }

    public static <T> List<T> raw(Input<T> input, Table table, Terminal terminal) {
        input.requireRoom(table.rowCount());
        List<T> raw = input.read(table);
        input.times().forEach(time -> terminal.note(table.source() + " has " + time + "."));
        input.doubts(table).forEach(terminal::warn);
        input.notes(raw)
                .forEach(note -> terminal.warn(table.source() + " has " + note + ", filled with column means."));
        return raw;
    }

    /** Reads and prepares another file's rows in the same way. */
    public List<T> rowsOf(Table other, Terminal terminal) {
        return input.prepareAll(raw(input, other, terminal), preparation);
    }
}
