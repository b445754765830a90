package dev.gramian.cli.input;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.Terminal;
import dev.gramian.cli.console.Wording;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.expression.KernelParser;
import dev.gramian.core.internal.runtime.ComputedRows;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.io.Table;
import dev.gramian.machines.variable.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Columns whose categories have so many levels that their one-hot vectors are kept sparse.
 *
 * <p>A raw row has the type of a prepared one, so it is a sparse vector too. Of {@code d} variables, variable {@code v} is
 * at coordinate {@code v}, or is missing if coordinate {@code d + v} is 1.
 */
public record CompactInput(VectorInput columns) implements Input<SparseVector> {
    /** The preparation, which unpacks a raw row for the encoder. */
    public record Encoding(Function<double[], SparseVector> encoder, int columnCount)
            implements UnaryOperator<SparseVector> {
        @Override
        public SparseVector apply(SparseVector raw) {
            return encoder.apply(unpack(raw, columnCount));
        }
    }

    private static SparseVector pack(double[] row) {
        int[] indices = new int[row.length];
        Arrays.setAll(indices, v -> Double.isNaN(row[v]) ? row.length + v : v);
        return SparseVector.of(
                indices,
                Arrays.stream(row).map(value -> Double.isNaN(value) ? 1 : value).toArray());
    }

    private static double[] unpack(SparseVector raw, int length) {
        double[] row = new double[length];
        for (int e = 0; e < raw.nonZeroCount(); e++) {
            row[raw.indexAt(e) % length] = raw.indexAt(e) < length ? raw.valueAt(e) : Double.NaN;
        }
        return row;
    }

    private List<double[]> unpack(List<? extends SparseVector> raw) {
        return new ComputedRows<>(raw.size(), row -> unpack(raw.get(row), columnCount()));
    }

    @Override
    public int columnCount() {
        return columns.columnCount();
    }

    @Override
    public List<SparseVector> read(Table table) {
        return columns.read(table).stream().map(CompactInput::pack).toList();
    }

    @Override
    public List<Variable> times() {
        return columns.times();
    }

    @Override
    public List<String> doubts(Table table) {
        return columns.doubts(table);
    }

    @Override
    public void requireRoom(long rows) {
        columns.requireRoom(rows);
    }

    @Override
    public void count(List<SparseVector> raw, MissingValueCounts gaps) {
        columns.count(unpack(raw), gaps);
    }

    @Override
    public void warn(Table table, Terminal terminal, Predicate<String> mayBeIdentifier) {
        columns.warn(table, terminal, mayBeIdentifier);
    }

    @Override
    public InputOptions.Scale defaultScale(String expression) {
        return columns.defaultScale(expression);
    }

    @Override
    public KernelParser<SparseVector> parser() {
        return Defaults.CATALOGUE.parser(SparseVector.class);
    }

    @Override
    public Encoding fitPreparation(List<? extends SparseVector> raw, InputOptions.Scale scale) {
        return new Encoding(columns.fitPreparation(unpack(raw), scale).sparse(), columnCount());
    }

    /** A category that is missing or new has a coordinate for every level. */
    @Override
    public List<SparseVector> prepareAll(List<? extends SparseVector> raw, UnaryOperator<SparseVector> preparation) {
        List<Variable> variables = columns.schema().variables();
        double entries = 0;
        for (double[] row : unpack(raw)) {
            for (int v = 0; v < row.length; v++) {
                entries +=
                        row[v] >= 0 ? 1 : Math.max(1, variables.get(v).levels().size());
            }
        }
        // An entry takes 12 bytes, and as many again in the kernel's inverted index.
        Memory.require(
                3 * entries,
                Execution.defaults(),
                "Filling in the missing and new categories of " + Wording.count(raw.size(), "row"),
                "Or leave out '" + columns.widest() + "' with --ignore.");
        return Input.super.prepareAll(raw, preparation);
    }
}
