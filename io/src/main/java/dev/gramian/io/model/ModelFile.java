package dev.gramian.io.model;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.io.Schema;
import dev.gramian.io.Table;
import dev.gramian.io.internal.Pipelines;
import dev.gramian.io.internal.TextType;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Model;
import dev.gramian.machines.ProbabilisticClassifier;
import dev.gramian.machines.ProbabilisticRegressor;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.pipeline.PipelineModel;
import dev.gramian.machines.variable.Variable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a model file holds: a model, and optionally the columns of a table that it reads, and notes. Any scaling or
 * encoding is part of the model, as a {@link PipelineModel}. Instances are immutable.
 */
public final class ModelFile {
    private final Model model;
    private final @Nullable Schema schema;
    private final @Nullable String textColumn;
    private final Map<String, String> notes;

    private ModelFile(Model model, @Nullable Schema schema, @Nullable String textColumn, Map<String, String> notes) {
        this.model = model;
        this.schema = schema;
        this.textColumn = textColumn;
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
     * {@return this file with the columns that a model of dense vectors reads}
     *
     * @param schema turns a table into the model's inputs
     * @throws InvalidInputException if the model knows its variables, and the schema orders or codes them otherwise
     */
    public ModelFile withSchema(Schema schema) {
        List<Variable> given = schema.variables();
        List<Variable> own = Pipelines.variables(model);
        // A model may call its variables by other names, but not by the same names in another sense.
        Set<String> names = given.stream().map(Variable::name).collect(Collectors.toSet());
        if (!own.isEmpty()
                && (own.size() != given.size()
                        || IntStream.range(0, own.size())
                                .anyMatch(
                                        v -> names.contains(own.get(v).name()) && !agree(own.get(v), given.get(v))))) {
            throw new InvalidInputException(
                    "The model was trained on the variables " + Values.brief(own.toString()) + ", but the schema has "
                            + Values.brief(given.toString()) + ". Give it the schema that read its training rows.");
        }
        return withSavedSchema(schema);
    }

    /** A model that was told nothing of a column takes it for a number, whatever it holds. */
    private static boolean agree(Variable own, Variable given) {
        return own.equals(given) || own.equals(Variable.number(given.name()));
    }

    ModelFile withSavedSchema(Schema schema) {
        return new ModelFile(model, schema, textColumn, notes);
    }

    /**
     * {@return this file with the column that a model of strings or trees reads}
     *
     * @param name the column's name
     */
    public ModelFile withTextColumn(String name) {
        return new ModelFile(model, schema, Objects.requireNonNull(name, "name"), notes);
    }

    /**
     * {@return this file with a note}
     *
     * @param name its name; a note of that name is replaced. Names that start with {@code gramian.} are the command
     *     line's, and no part of the format
     * @param text its text
     */
    public ModelFile withNote(String name, String text) {
        Map<String, String> more = new LinkedHashMap<>(notes);
        more.put(Objects.requireNonNull(name, "name"), Objects.requireNonNull(text, "text"));
        return new ModelFile(model, schema, textColumn, more);
    }

    /** {@return the model, of the class that it had when it was saved} */
    public Model model() {
        return model;
    }

    /**
     * {@return the model as a classifier} If it has probabilities, it is a {@link ProbabilisticClassifier}.
     *
     * @param <T> the type of the inputs
     * @param <L> the type of the labels
     * @param inputType the class of the inputs, which is trusted if only a feature map of your own knows it
     * @param labelType the class of the labels, which is {@code String} for a model from the command line
     * @throws InvalidInputException if it is no classifier of such inputs and labels
     */
    @SuppressWarnings("unchecked") // Both types are checked.
    public <T, L> Classifier<T, L> classifier(Class<T> inputType, Class<L> labelType) {
        if (!(model instanceof Classifier<?, ?> classifier)) {
            throw holdsNo("classifier");
        }
        requireInputs(inputType);
        classifier.classes().forEach(label -> require("labels", label.getClass(), labelType));
        return (Classifier<T, L>) classifier;
    }

    /**
     * {@return the model as a regressor} If it has variances, it is a {@link ProbabilisticRegressor}.
     *
     * @param <T> the type of the inputs
     * @param inputType their class, which is trusted if only a feature map of your own knows it
     * @throws InvalidInputException if it is no regressor of such inputs
     */
    @SuppressWarnings("unchecked") // The type is checked.
    public <T> Regressor<T> regressor(Class<T> inputType) {
        if (!(model instanceof Regressor<?> regressor)) {
            throw holdsNo("regressor");
        }
        requireInputs(inputType);
        return (Regressor<T>) regressor;
    }

    /** {@return the columns that a model of dense vectors reads, if they were saved} */
    public Optional<Schema> schema() {
        return Optional.ofNullable(schema);
    }

    /** {@return the column that a model of strings or trees reads, if it was saved} */
    public Optional<String> textColumn() {
        return Optional.ofNullable(textColumn);
    }

    /** {@return the notes, by name} */
    public Map<String, String> notes() {
        return notes;
    }

    /**
     * {@return a table's rows as the model's inputs} A missing value is NaN, and an unseen category is {@link
     * dev.gramian.machines.variable.Variable#OTHER}. A {@code RowPredictor} reports both with each prediction, or refuses them.
     *
     * @param <T> the type of the inputs
     * @param table any table with the saved columns or, for sparse vectors, one in LIBSVM's format
     * @param inputType {@code double[]}, {@code SparseVector}, {@code String} or {@code Tree}
     * @throws InvalidInputException if the model takes another type, the file has no columns, or the table doesn't fit
     */
    public <T> List<T> inputs(Table table, Class<T> inputType) {
        requireInputs(inputType);
        return read(table, inputType).stream().map(inputType::cast).toList();
    }

    private List<?> read(Table table, Class<?> inputType) {
        if (inputType == SparseVector.class) {
            return table.sparseRows();
        }
        if (inputType == double[].class && schema != null) {
            return schema.rows(table);
        }
        Optional<TextType<?>> text = TextType.of(inputType);
        if (text.isPresent() && textColumn != null) {
            return table.column(textColumn).parse(text.get()::parse);
        }
        throw new InvalidInputException(
                "The model was saved without columns from which to read a " + inputType.getSimpleName() + ".");
    }

    private void requireInputs(Class<?> asked) {
        model.inputSpace().type().ifPresent(found -> require("inputs", found, asked));
    }

    private static void require(String what, Class<?> found, Class<?> asked) {
        if (!asked.isAssignableFrom(found)) {
            throw new InvalidInputException("The model's " + what + " are of type " + found.getSimpleName() + ", not "
                    + asked.getSimpleName() + ".");
        }
    }

    private InvalidInputException holdsNo(String kind) {
        return new InvalidInputException("The file holds no " + kind + ", but this: " + Values.brief(model.toString()));
    }
}
