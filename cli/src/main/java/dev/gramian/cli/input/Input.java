package dev.gramian.cli.input;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.Terminal;
import dev.gramian.core.Similarity;
import dev.gramian.core.expression.KernelParser;
import dev.gramian.core.internal.runtime.ComputedRows;
import dev.gramian.core.internal.runtime.Subset;
import dev.gramian.io.Table;
import dev.gramian.io.internal.TextType;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.variable.Variable;
import dev.gramian.verification.Verifier;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** How the rows of a file become a kernel's inputs: mixed vectors, strings or trees. */
public interface Input<T> {
    /** Chooses by the kernel's expression, and leaves out the columns that are used for something else. */
    static Input<?> of(String expression, Table table, InputOptions options, String... others) {
        if (table.isSparse()) {
            options.requireNoColumns(table);
            return SparseInput.of(table);
        }
        Optional<TextType<?>> text = textTypeOf(expression);
        return text.isPresent()
                ? new TextInput<>(options.textColumn(table, others), text.get())
                : new VectorInput(options.schema(table, others));
    }

    /** Returns the input type of the first string or tree kernel that an expression names. */
    static Optional<TextType<?>> textTypeOf(String expression) {
        return Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'|\\w++")
                .matcher(expression)
                .results()
                .flatMap(word -> Defaults.CATALOGUE.find(word.group()).stream())
                .flatMap(entry -> TextType.of(entry.inputType()).stream())
                .findFirst();
    }

    int columnCount();

    /** Returns the raw rows. */
    List<T> read(Table table);

    /** Returns what a user should know about some raw rows, such as which values are missing. */
    default List<String> notes(List<T> raw) {
        MissingValueCounts gaps = new MissingValueCounts();
        count(raw, gaps);
        return gaps.notes();
    }

    default void count(List<T> raw, MissingValueCounts gaps) {}

    /** Returns the columns of dates and times. */
    default List<Variable> times() {
        return List.of();
    }

    /** Returns warnings of what is guessed in reading a table, such as a look-alike level or the century of a year. */
    default List<String> doubts(Table table) {
        return List.of();
    }

    /** Warns of training columns that may not be what they seem. Only some can be taken for identifiers. */
    default void warn(Table table, Terminal terminal, Predicate<String> mayBeIdentifier) {}

    /** Returns the scaling that a machine gets if none is asked for. */
    default InputOptions.Scale defaultScale(String expression) {
        return parser().needsOriginalUnits(expression) ? InputOptions.Scale.NONE : InputOptions.Scale.STANDARD;
    }

    /** Returns a parser of kernels on prepared rows. */
    KernelParser<T> parser();

    UnaryOperator<T> fitPreparation(List<? extends T> raw, InputOptions.Scale scale);

    /** Reads a kernel on some prepared rows. The classes are none unless the rows are for a classifier. */
    default Similarity<T> parse(String expression, List<T> rows, List<?> classes) {
        // The parser would copy each repeat of a weighted row.
        return parser().withRows(rows instanceof Subset ? new ComputedRows<>(rows.size(), rows::get) : rows)
                .withLabels(classes)
                .parse(expression);
    }

    /**
     * Returns the same columns as sparse vectors, if that saves much memory and the kernel takes them.
     *
     * @param otherRows how many rows besides the table's will be prepared at once
     */
    default Input<?> compact(String expression, Table table, int otherRows) {
        return this;
    }

    /** Returns the same input for a feature map, which prepares only some of the rows at a time. */
    default Input<T> approximated() {
        return this;
    }

    /** Refuses some number of rows, before they are made from their tables, if a command couldn't work on them. */
    default void requireRoom(long rows) {}

    /** Prepares raw rows, or refuses if the result can't fit in memory. */
    default List<T> prepareAll(List<? extends T> raw, UnaryOperator<T> preparation) {
        return raw.stream().map(preparation).toList();
    }

    /** Fits the preparation and the kernel to raw rows, as if each were repeated by its weight. */
    default KernelOnData<T> prepare(String expression, Dataset<T> raw, InputOptions.Scale scale) {
        UnaryOperator<T> preparation = fitPreparation(raw.withRepeatedRows().rows(), scale);
        List<T> rows = prepareAll(raw.rows(), preparation);
        Dataset<T> repeated = raw.withRows(rows).withRepeatedRows();
        return new KernelOnData<>(
                this,
                preparation,
                rows,
                parse(
                        expression,
                        repeated.rows(),
                        repeated instanceof Dataset.Labeled<T, ?> labeled ? labeled.labels() : List.of()));
    }

    /** Returns a verifier of every input like some prepared rows. */
    default Verifier<T> verifier(List<T> prepared) {
        return Verifier.overSample(prepared);
    }
}
