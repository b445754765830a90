package dev.gramian.spark;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.io.model.ModelFile;
import dev.gramian.io.model.ModelStore;
import dev.gramian.machines.variable.Variable;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A model as the bytes of its file, which each JVM opens once. */
final class ShippedModel implements Serializable {
    private static final long serialVersionUID = 1;

    /** The note in which a model that was fitted here keeps the length of its vectors. */
    private static final String LENGTH = "gramian.spark.length";

    /** The note that says that its classes were text, whatever they look like. */
    private static final String TEXT = "gramian.spark.text";

    final byte[] bytes;
    private transient @Nullable ModelFile opened;

    ShippedModel(byte[] bytes) {
        this.bytes = bytes;
    }

    static ShippedModel of(ModelFile file) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ModelStore.defaults().save(file, out);
        return new ShippedModel(out.toByteArray());
    }

    static ModelFile withLength(ModelFile file, int length) {
        return file.withNote(LENGTH, Integer.toString(length));
    }

    static ModelFile withTextClasses(ModelFile file) {
        return file.withNote(TEXT, "true");
    }

    static boolean hasTextClasses(ModelFile file) {
        return file.notes().containsKey(TEXT);
    }

    synchronized ModelFile file() {
        if (opened == null) {
            opened = ModelStore.defaults().load(new ByteArrayInputStream(bytes), "The stage's model");
        }
        return opened;
    }

    /** Returns a column of vectors as this model reads it, once that is known to fit. */
    VectorColumn input(StructType schema, String name) {
        Class<?> type = file().schema().isPresent()
                ? double[].class
                : file().model().inputSpace().type().orElse(double[].class);
        if (type != double[].class && type != SparseVector.class) {
            throw new InvalidInputException("The model's inputs are of the type " + type.getSimpleName()
                    + ", so it can't read the vectors in '" + name + "'.");
        }
        int length = file().schema()
                .map(columns -> columns.variables().size())
                .or(() -> Optional.ofNullable(file().notes().get(LENGTH)).map(Integer::valueOf))
                .orElse(VectorColumn.ANY);
        VectorColumn column = new VectorColumn(name, length, type == SparseVector.class);
        int declared = VectorColumn.of(schema, name).length;
        if (declared != VectorColumn.ANY) {
            if (length != VectorColumn.ANY && declared != length) {
                throw FrameColumns.fault(name, "vectors of length " + declared + ", but the model takes " + length);
            }
            List<String> own = file().schema().stream()
                    .flatMap(columns -> columns.variables().stream())
                    .map(Variable::name)
                    .toList();
            List<String> given = own.isEmpty() ? own : column.names(schema);
            if (!given.equals(own) && Set.copyOf(given).equals(Set.copyOf(own))) {
                throw FrameColumns.fault(
                        name,
                        "the coordinates " + Values.brief(given.toString()) + ", but the model takes them as "
                                + Values.brief(own.toString()));
            }
        }
        return column;
    }
}
