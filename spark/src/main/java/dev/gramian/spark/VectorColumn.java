package dev.gramian.spark;

import dev.gramian.core.sparse.SparseVector;
import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.spark.ml.attribute.AttributeGroup;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/**
 * A column of vectors, read as a model's inputs. A sparse input numbers its features from 1, as a file in LIBSVM's format does
 * and as Spark's reader of that format expects.
 */
final class VectorColumn implements Serializable {
    private static final long serialVersionUID = 1;

    /** The length of a column whose vectors' length isn't known. */
    static final int ANY = -1;

    final String name;
    final int length;
    final boolean sparse;

    VectorColumn(String name, int length, boolean sparse) {
        this.name = name;
        this.length = length;
        this.sparse = sparse;
    }

    /** Returns the column, with the length that its metadata gives, if it does. */
    static VectorColumn of(StructType schema, String name) {
        return new VectorColumn(
                name,
                AttributeGroup.fromStructField(
                                FrameColumns.require(schema, name, SQLDataTypes.VectorType()::equals, "vectors"))
                        .size(),
                false);
    }

    /** Returns the coordinates' names from the metadata or, if it lacks any, x0, x1 and so on. */
    List<String> names(StructType schema) {
        AttributeGroup group = AttributeGroup.fromStructField(schema.apply(name));
        List<String> names = group.attributes().isEmpty()
                ? List.of()
                : Stream.of(group.attributes().get())
                        .filter(each -> each.name().isDefined())
                        .map(each -> each.name().get())
                        .distinct()
                        .toList();
        return names.size() == length
                ? names
                : IntStream.range(0, length).mapToObj(k -> "x" + k).toList();
    }

    /** Returns a cell's vector, if it is there, is finite and has the column's length. */
    Vector checked(@Nullable Object cell) {
        if (!(cell instanceof Vector vector)) {
            throw FrameColumns.fault(name, "a null, where a vector is needed");
        }
        requireLength(vector.size());
        for (double value : vector instanceof org.apache.spark.ml.linalg.SparseVector entries
                ? entries.values()
                : vector.toArray()) {
            if (!Double.isFinite(value)) {
                throw FrameColumns.fault(name, "a vector with " + value + " in it");
            }
        }
        return vector;
    }

    void requireLength(int size) {
        if (length != ANY && size != length) {
            throw FrameColumns.fault(
                    name, "a vector of length " + size + ", where others, or those of training, have length " + length);
        }
    }

    /** Returns a cell as a {@code double[]} or a {@code SparseVector}. */
    Object input(@Nullable Object cell) {
        Vector vector = checked(cell);
        return sparse ? entries(vector) : vector.toArray();
    }

    static SparseVector entries(Vector vector) {
        org.apache.spark.ml.linalg.SparseVector entries = vector.toSparse();
        return SparseVector.of(
                IntStream.of(entries.indices()).map(index -> index + 1).toArray(), entries.values());
    }
}
