package dev.gramian.spark;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Suggestions;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** Checks of a DataFrame's columns and cells, whose errors name the column. */
final class FrameColumns {
    private FrameColumns() {}

    static StructField require(StructType schema, String name, Predicate<DataType> fits, String wanted) {
        if (!List.of(schema.fieldNames()).contains(name)) {
            throw new InvalidInputException("The DataFrame has no column '" + name + "'. "
                    + Suggestions.offer(name, List.of(schema.fieldNames())));
        }
        StructField field = schema.apply(name);
        if (!fits.test(field.dataType())) {
            throw new InvalidInputException("The column '" + name + "' must hold " + wanted + ", but is of the type "
                    + field.dataType().simpleString() + ".");
        }
        return field;
    }

    static void requireNumbers(StructType schema, String name) {
        require(schema, name, NumericType.class::isInstance, "numbers");
    }

    /** Adds a column, unless its name is empty. */
    static StructType append(StructType schema, StructField field) {
        if (field.name().isEmpty()) {
            return schema;
        }
        // By default Spark can't tell such names apart.
        if (Stream.of(schema.fieldNames()).anyMatch(field.name()::equalsIgnoreCase)) {
            throw new InvalidInputException(
                    "The DataFrame already has a column '" + field.name() + "'. Give the stage's output another name.");
        }
        return schema.add(field);
    }

    /** Returns the column of that very name, which may have dots in it. */
    private static Column named(String name) {
        return functions.col("`" + name.replace("`", "``") + "`");
    }

    static JavaRDD<Row> select(Dataset<?> rows, List<String> names) {
        return rows.select(names.stream().map(FrameColumns::named).toArray(Column[]::new))
                .javaRDD();
    }

    static double number(String name, @Nullable Object cell) {
        if (cell instanceof Number number && Double.isFinite(number.doubleValue())) {
            return number.doubleValue();
        }
        throw fault(name, (cell == null ? "a null" : cell) + ", where a finite number is needed");
    }

    /** Returns the weight in a row's last cell, or 1 if no column is named. */
    static double weight(String name, Row row) {
        double weight = name.isEmpty() ? 1 : number(name, row.get(row.size() - 1));
        if (weight < 0) {
            throw fault(name, "the negative weight " + Numbers.exact(weight));
        }
        return weight;
    }

    static InvalidInputException fault(String name, String what) {
        return new InvalidInputException("The column '" + name + "' has " + what + ".");
    }
}
