package dev.gramian.io.serving;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.RowErrors;
import dev.gramian.io.Schema;
import dev.gramian.io.Table;
import dev.gramian.io.internal.JavaValues;
import dev.gramian.io.internal.TextType;
import dev.gramian.io.model.ModelFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Predicts with a saved model from named values. Instances are immutable and thread-safe, and one row is predicted on the
 * calling thread with no lock.
 *
 * @param <P> the type of a class, or {@code Double}
 */
public final class RowPredictor<P> {
    private final ServedModel<P> model;
    private final Class<?> inputType;
    private final boolean strict;

    private RowPredictor(ServedModel<P> model, boolean strict) {
        this.model = model;
        this.strict = strict;
        inputType = model.file.schema().isPresent()
                ? double[].class
                : model.file.model().inputSpace().type().orElse(Object.class);
    }

    /**
     * {@return the predictor of a model}
     *
     * @param <P> the type of the predictions
     * @param file a model with its columns
     * @param type {@code Double} for a number, or the class of the labels. That is {@code String} for a model from the command
     *     line, and for a one-class model
     * @throws InvalidInputException if the model predicts something else
     */
    public static <P> RowPredictor<P> of(ModelFile file, Class<P> type) {
        return new RowPredictor<>(new ServedModel<>(file, type), false);
    }

    /** {@return this predictor, but refusing any row that has {@linkplain Prediction#warnings warnings}} */
    public RowPredictor<P> strict() {
        return new RowPredictor<>(model, true);
    }

    /**
     * {@return the prediction for some named values}
     *
     * @param values as {@link Schema#row} takes them
     * @throws InvalidInputException if a column has no key or a value of the wrong type, or a strict predictor has a warning
     */
    public Prediction<P> predict(Map<String, ?> values) {
        Object raw = read(values);
        Object input = model.preparation.apply(raw);
        return checked(new Prediction<>(model, raw, input, model.outputs(input)));
    }

    /**
     * {@return the prediction for a record} Its components are read as {@linkplain #predict(Map) named values}.
     *
     * @param row the record
     */
    public Prediction<P> predict(Record row) {
        return predict(JavaValues.components(row));
    }

    @SuppressWarnings("unchecked") // A key that is no string matches no column.
    private Object raw(Object row) {
        if (inputType.isInstance(row)) {
            return row;
        }
        if (row instanceof Map<?, ?> || row instanceof Record) {
            return read(row instanceof Record fields ? JavaValues.components(fields) : (Map<String, ?>) row);
        }
        throw new InvalidInputException("A row must be a map, a record or a " + inputType.getSimpleName()
                + ", but is a " + row.getClass().getSimpleName() + ".");
    }

    private Object read(Map<String, ?> values) {
        return model.file.schema().isPresent() ? model.file.schema().get().row(values) : text(values);
    }

    private Object text(Map<String, ?> values) {
        String column = model.file
                .textColumn()
                .orElseThrow(
                        () -> new InvalidInputException(
                                "The model was saved without the names of its columns. Save it with a schema (ModelFile.withSchema)."));
        Object value = Optional.ofNullable(JavaValues.named(values, column, true))
                .orElseThrow(() -> new InvalidInputException("'" + column + "' is missing."));
        return inputType.isInstance(value)
                ? value
                : TextType.of(inputType)
                        .orElseThrow(() -> new InvalidInputException(
                                "'" + column + "' must be a " + inputType.getSimpleName() + "."))
                        .parse(value.toString());
    }

    /**
     * {@return the prediction for each row of a table, computed with the default execution}
     *
     * @param table any table with the model's columns
     */
    public List<Prediction<P>> predictAll(Table table) {
        return predictAll(table, Execution.defaults());
    }

    /**
     * {@return the prediction for each row of a table} This is much faster than a row at a time.
     *
     * @param table any table with the model's columns
     * @param execution how to run
     * @throws InvalidInputException if the table doesn't fit the model, or a strict predictor has a warning
     */
    public List<Prediction<P>> predictAll(Table table, Execution execution) {
        return predictAll(model.file.inputs(table, inputType), execution);
    }

    /**
     * {@return the prediction for each of some rows, computed with the default execution}
     *
     * @param rows maps, records, or the model's own inputs
     */
    public List<Prediction<P>> predictAll(List<?> rows) {
        return predictAll(rows, Execution.defaults());
    }

    /**
     * {@return the prediction for each of some rows} This is much faster than a row at a time.
     *
     * @param rows maps or records, as {@code predict} takes them, or the model's own inputs, such as sparse vectors
     * @param execution how to run
     * @throws InvalidInputException if one doesn't fit the model, or a strict predictor has a warning; the message gives its number
     */
    public List<Prediction<P>> predictAll(List<?> rows, Execution execution) {
        List<Object> given = new ArrayList<>(rows);
        List<Object> raw = IntStream.range(0, given.size())
                .mapToObj(i -> RowErrors.located("Row", i, given.get(i), this::raw))
                .toList();
        List<Object> inputs = IntStream.range(0, raw.size())
                .mapToObj(i -> RowErrors.located("Row", i, raw.get(i), model.preparation))
                .toList();
        double[][] outputs = model.outputs(inputs, execution);
        return IntStream.range(0, outputs.length)
                .mapToObj(i -> RowErrors.located(
                        "Row", i, new Prediction<>(model, raw.get(i), inputs.get(i), outputs[i]), this::checked))
                .toList();
    }

    private Prediction<P> checked(Prediction<P> prediction) {
        List<String> warnings = strict ? prediction.warnings() : List.of();
        if (!warnings.isEmpty()) {
            throw new InvalidInputException("The row is refused: " + String.join("; ", warnings) + ".");
        }
        return prediction;
    }
}
