package dev.gramian.cli.input;

import dev.gramian.cli.console.Terminal;
import dev.gramian.core.Similarity;
import dev.gramian.io.Table;
import java.util.List;

/** A kernel with all the rows of a file, for the commands that have no folds. */
public record KernelOnData<T>(Input<T> input, PreparedKernel<T> prepared) {
    /** Leaves the rows unscaled, unless the options say otherwise. */
    public static KernelOnData<?> read(String expression, Table table, InputOptions options, Terminal terminal) {
        return read(
                Input.of(expression, table, options),
                expression,
                table,
                options.scale().orElse(InputOptions.Scale.NONE),
                terminal);
    }

    public static <T> KernelOnData<T> read(
            Input<T> input, String expression, Table table, InputOptions.Scale scale, Terminal terminal) {
        return new KernelOnData<>(input, input.prepare(expression, raw(input, table, terminal), List.of(), scale));
    }

    public static <T> List<T> raw(Input<T> input, Table table, Terminal terminal) {
        List<T> raw = input.read(table);
        input.notes(raw)
                .forEach(note -> terminal.warn(table.source() + " has " + note + ", filled with column means."));
        return raw;
    }

    public Similarity<T> similarity() {
        return prepared.similarity();
    }

    public List<T> rows() {
        return prepared.rows();
    }

    /** Reads and prepares another file's rows in the same way. */
    public List<T> rowsOf(Table other, Terminal terminal) {
        return prepared.prepare(raw(input, other, terminal));
    }

    public void requireProved(boolean conditionalWillDo, String purpose) {
        ProofGate.requireProved(input, prepared, conditionalWillDo, purpose);
    }
}
