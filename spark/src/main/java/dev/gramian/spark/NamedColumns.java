package dev.gramian.spark;

import dev.gramian.io.Schema;
import dev.gramian.io.internal.JavaValues;
import dev.gramian.io.internal.TextType;
import dev.gramian.io.model.ModelFile;
import dev.gramian.machines.variable.Variable;
import java.io.Serializable;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.StructType;

/** A model's input columns, found in a DataFrame by their names. */
final class NamedColumns implements Serializable {
    private static final long serialVersionUID = 1;

    private final String[] names;
    private final int[] places;

    NamedColumns(ModelFile file, StructType schema) {
        List<Variable> variables = file.schema()
                .map(Schema::variables)
                .orElseGet(() -> List.of(Variable.category(file.textColumn().orElseThrow(), List.of(""))));
        names = variables.stream().map(Variable::name).toArray(String[]::new);
        Set<String> exact = Set.copyOf(List.of(schema.fieldNames()));
        places = variables.stream()
                .mapToInt(variable -> place(variable, schema, exact))
                .toArray();
    }

    /** As in a file, a name may be in another letter case. As in a record, it may lack its spaces and brackets. */
    private int place(Variable variable, StructType schema, Set<String> exact) {
        List<String> alike = exact.contains(variable.name())
                ? List.of(variable.name())
                : exact.stream()
                        .filter(name -> JavaValues.haveSameLetters(name, variable.name())
                                && !List.of(names).contains(name))
                        .toList();
        String name = alike.size() == 1 ? alike.get(0) : variable.name();
        if (variable.timeUnit().isPresent()) {
            FrameColumns.require(
                    schema,
                    name,
                    type -> type instanceof StringType || type.typeName().matches("date|timestamp.*"),
                    "dates or timestamps");
        } else if (variable.isCategory()) {
            FrameColumns.require(
                    schema,
                    name,
                    type -> !type.typeName().matches("array|map|struct|vector|binary"),
                    "text or other single values");
        } else {
            FrameColumns.require(
                    schema, name, type -> type instanceof NumericType || type.equals(DataTypes.NullType), "numbers");
        }
        return schema.fieldIndex(name);
    }

    /** Says whether any column holds timestamps that Spark has placed in a time zone. */
    boolean hasInstants(StructType schema) {
        return IntStream.of(places)
                .anyMatch(place -> schema.apply(place).dataType().equals(DataTypes.TimestampType));
    }

    /** Returns a row as the model's input. */
    Object input(ModelFile file, Row row) {
        Map<String, Object> values = new HashMap<>();
        for (int v = 0; v < names.length; v++) {
            Object cell = row.get(places[v]);
            values.put(
                    names[v],
                    cell instanceof java.sql.Timestamp time
                            ? time.toInstant()
                            : cell instanceof java.sql.Date day ? day.toLocalDate() : cell);
        }
        if (file.schema().isPresent()) {
            return file.schema().get().row(values);
        }
        String text = Optional.ofNullable(values.get(names[0]))
                .orElseThrow(() -> FrameColumns.fault(names[0], "a null, where text is needed"))
                .toString();
        return TextType.of(file.model().inputSpace().type().orElse(String.class))
                .orElseThrow()
                .parse(text.strip());
    }

    /** Refuses a missing value in some inputs, for a model that has no way to fill one in. */
    void requireKnown(List<Object> inputs) {
        for (Object input : inputs) {
            for (int v = 0; input instanceof double[] row && v < row.length; v++) {
                if (Double.isNaN(row[v])) {
                    throw FrameColumns.fault(names[v], "a null or NaN, which this model doesn't take");
                }
            }
        }
    }
}
