package dev.gramian.io.model;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.io.Schema;
import dev.gramian.io.Table;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Model;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.pipeline.Encoder;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a model file holds: a model, and optionally how a table's rows become its inputs, and notes. It is immutable. */
public final class ModelFile {
    private final Model model;
    private final @Nullable Schema schema;
    private final @Nullable Encoder encoder;
    private final Map<String, String> notes;

    private ModelFile(Model model, @Nullable Schema schema, @Nullable Encoder encoder, Map<String, String> notes) {
        this.model = model;
        this.schema = schema;
        this.encoder = encoder;
        this.notes = Collections.unmodifiableMap(notes);
    }

    /**
     * {@return a file of a model alone}
     *
     * @param model from any of Gramian's machines
     */
    public static ModelFile of(Model model) {
        return new ModelFile(Objects.requireNonNull(model, "model"), null, null, Map.of());
    }

    /**
     * {@return this file with the columns that the model reads}
     *
     * @param schema turns a table into rows
     */
    public ModelFile withSchema(Schema schema) {
        return new ModelFile(model, Objects.requireNonNull(schema, "schema"), encoder, notes);
    }

    /**
     * {@return this file with what turns a schema's rows into the model's vectors}
     *
     * @param encoder fitted to the training rows
     */
    public ModelFile withEncoder(Encoder encoder) {
        return new ModelFile(model, schema, Objects.requireNonNull(encoder, "encoder"), notes);
    }

    /**
     * {@return this file with a note}
     *
     * @param name its name; a note of that name is replaced
     * @param text its text
     */
    public ModelFile withNote(String name, String text) {
        Map<String, String> more = new LinkedHashMap<>(notes);
        more.put(Objects.requireNonNull(name, "name"), Objects.requireNonNull(text, "text"));
        return new ModelFile(model, schema, encoder, more);
    }

    /** {@return the model, of the class that it had when it was saved} */
    public Model model() {
        return model;
    }

    /**
     * {@return the model as a classifier} The caller's types are trusted for the inputs, and checked for the labels.
     *
     * @param <T> the type of the inputs
     * @param <L> the type of the labels
     * @param labelType their class
     * @throws InvalidInputException if it is no classifier of such labels
     */
    @SuppressWarnings("unchecked") // The labels are checked, and an input of the wrong type fails at its first use.
    public <T, L> Classifier<T, L> classifier(Class<L> labelType) {
        if (model instanceof Classifier<?, ?> classifier
                && classifier.classes().stream().allMatch(labelType::isInstance)) {
            return (Classifier<T, L>) classifier;
        }
        throw new InvalidInputException("The file holds a " + model.getClass().getSimpleName()
                + ", which is no classifier of " + labelType.getSimpleName() + " labels.");
    }

    /**
     * {@return the model as a regressor} The caller's type of the inputs is trusted.
     *
     * @param <T> the type of the inputs
     * @throws InvalidInputException if it is no regressor
     */
    @SuppressWarnings("unchecked") // An input of the wrong type fails at its first use.
    public <T> Regressor<T> regressor() {
        if (model instanceof Regressor<?> regressor) {
            return (Regressor<T>) regressor;
        }
        throw new InvalidInputException(
                "The file holds a " + model.getClass().getSimpleName() + ", which is no regressor.");
    }

    /** {@return the columns that the model reads, if they were saved} */
    public Optional<Schema> schema() {
        return Optional.ofNullable(schema);
    }

    /** {@return what turns a schema's rows into the model's vectors, if it needs anything} */
    public Optional<Encoder> encoder() {
        return Optional.ofNullable(encoder);
    }

    /** {@return the notes, by name} */
    public Map<String, String> notes() {
        return notes;
    }

    /**
     * {@return a table's rows as the model's inputs, by the schema and any encoder}
     *
     * @param table any table with the schema's columns
     * @throws InvalidInputException if the file has no schema, or the table doesn't fit it
     */
    public List<double[]> inputs(Table table) {
        List<double[]> rows = schema().orElseThrow(
                        () -> new InvalidInputException("The model was saved without its columns."))
                .rows(table);
        return encoder().map(fitted -> rows.stream().map(fitted).toList()).orElse(rows);
    }

    /**
     * {@return a test of which inputs are far from everything that the model keeps} That is where its kernel, if it falls
     * with distance, is below 1% of its peak on every kept row, so that the prediction is little but the bias. Under any
     * other kernel, and for a pipeline or a model that keeps no rows, no input is far.
     *
     * @param <T> the type of the model's inputs
     */
    public <T> Function<List<T>, BitSet> remoteness() {
        return Remoteness.of(model);
    }
}
