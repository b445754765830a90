package dev.gramian.onnx;

import com.google.protobuf.UnsafeByteOperations;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Memory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.DoubleBuffer;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * An ONNX graph as it is built. A value is known by its name, and is a matrix with a row for each input row unless its maker says
 * otherwise.
 */
final class Graph {
    static final int INT64 = 7;
    static final int STRING = 8;
    static final int DOUBLE = 11;

    static final String ML_DOMAIN = "ai.onnx.ml";

    /** The dimension that counts the rows. */
    static final int ROWS = -1;

    /** A protocol buffer holds less than 2 GB. */
    private static final double MOST_BYTES = 2e9;

    private final Message body = new Message().with(2, "gramian");
    private final Graph outermost;
    private final Set<String> names = new HashSet<>();
    private double bytes;

    Graph() {
        outermost = this;
    }

    /** Makes the body of a loop, which can use the values of the graph around it. */
    Graph(Graph outer) {
        outermost = outer.outermost;
    }

    /** Returns a name that no value has yet: the one that is wanted, with any underscores that it takes. */
    String claim(String wanted) {
        String name = wanted;
        while (name.isEmpty() || !outermost.names.add(name)) {
            name += "_";
        }
        return name;
    }

    String input(String wanted, int type, long... shape) {
        String name = claim(wanted);
        body.with(11, describe(name, type, shape));
        return name;
    }

    /** Gives a value out, under a name that has been claimed. */
    void output(String name, String value, int type, long... shape) {
        body.with(1, new Message().with(1, value).with(2, name).with(4, "Identity"))
                .with(12, describe(name, type, shape));
    }

    private static Message describe(String name, int type, long... shape) {
        Message dimensions = new Message();
        LongStream.of(shape)
                .forEach(size ->
                        dimensions.with(1, size == ROWS ? new Message().with(2, "N") : new Message().with(1, size)));
        return new Message()
                .with(1, name)
                .with(2, new Message().with(1, new Message().with(1, type).with(2, dimensions)));
    }

    String op(String type, String... inputs) {
        return op(type, Map.of(), inputs);
    }

    /** Adds a node. An attribute is a whole number, a graph, or a list of texts or of whole numbers. */
    String op(String type, Map<String, Object> attributes, String... inputs) {
        String name = fresh(type);
        Message node = new Message();
        Stream.of(inputs).forEach(input -> node.with(1, input));
        node.with(2, name).with(4, type);
        new TreeMap<>(attributes).forEach((key, value) -> node.with(5, attribute(key, value)));
        body.with(1, type.equals("LabelEncoder") ? node.with(7, ML_DOMAIN) : node);
        return name;
    }

    private String fresh(String kind) {
        return claim("gramian/" + kind + outermost.names.size());
    }

    private static Message attribute(String name, Object value) {
        Message attribute = new Message().with(1, name);
        if (value instanceof List<?> list) {
            list.forEach(item -> {
                if (item instanceof Number number) {
                    attribute.with(8, number.longValue());
                } else {
                    attribute.with(9, item.toString());
                }
            });
            return attribute.with(20, list.get(0) instanceof Number ? 7 : 8);
        }
        return value instanceof Graph loop
                ? attribute.with(6, loop.body).with(20, 5)
                : attribute.with(3, ((Number) value).longValue()).with(20, 2);
    }

    String scalar(double value) {
        return row(value);
    }

    String row(double... values) {
        return matrix(new double[][] {values});
    }

    String matrix(double[][] rows) {
        ByteBuffer data = allocate((double) rows.length * rows[0].length);
        DoubleBuffer numbers = data.asDoubleBuffer();
        Stream.of(rows).forEach(numbers::put);
        return tensor(DOUBLE, data, rows.length, rows[0].length);
    }

    /** Returns the matrix that has some arrays as its columns. */
    String columns(double[][] columns) {
        ByteBuffer data = allocate((double) columns.length * columns[0].length);
        DoubleBuffer numbers = data.asDoubleBuffer();
        for (int i = 0; i < columns[0].length; i++) {
            for (double[] column : columns) {
                numbers.put(column[i]);
            }
        }
        return tensor(DOUBLE, data, columns[0].length, columns.length);
    }

    /** Returns a vector of whole numbers. */
    String integers(long... values) {
        ByteBuffer data = allocate(values.length);
        data.asLongBuffer().put(values);
        return tensor(INT64, data, values.length);
    }

    /** Returns a vector of texts. */
    String texts(List<String> values) {
        String name = fresh("texts");
        Message tensor = new Message().with(1, values.size()).with(2, STRING).with(8, name);
        values.forEach(text -> tensor.with(6, text));
        body.with(5, tensor);
        return name;
    }

    /** Refuses some more numbers before they are made, if the file or the memory couldn't hold them. */
    void requireRoom(double numbers) {
        if (outermost.bytes + numbers * Double.BYTES > MOST_BYTES) {
            throw new TooLargeException(
                    "As dense arrays the model takes more than 2 GB, which is the limit of an ONNX file.");
        }
        Memory.require(
                outermost.bytes / Double.BYTES + 3 * numbers,
                Execution.defaults(),
                "Exporting the model",
                "Or use a smaller model.");
    }

    private ByteBuffer allocate(double numbers) {
        requireRoom(numbers);
        outermost.bytes += numbers * Double.BYTES;
        return ByteBuffer.allocate((int) (numbers * Double.BYTES)).order(ByteOrder.LITTLE_ENDIAN);
    }

    private String tensor(int type, ByteBuffer data, long... shape) {
        String name = fresh("constant");
        Message tensor = new Message();
        LongStream.of(shape).forEach(size -> tensor.with(1, size));
        body.with(5, tensor.with(2, type).with(8, name).with(9, UnsafeByteOperations.unsafeWrap(data)));
        return name;
    }

    /** ONNX Runtime would fuse a neighbouring factor into a MatMul, and round it to a float. It leaves a Gemm alone. */
    String multiply(String left, String right) {
        return op("Gemm", left, right);
    }

    /** Returns some columns of a matrix. */
    String pick(String matrix, IntStream columns) {
        return op(
                "Gather",
                Map.of("axis", 1),
                matrix,
                integers(columns.asLongStream().toArray()));
    }

    String concat(List<String> matrices) {
        return op("Concat", Map.of("axis", 1), matrices.toArray(new String[0]));
    }

    String reshape(String value, long... shape) {
        return op("Reshape", value, integers(shape));
    }

    String toDouble(String value) {
        return op("Cast", Map.of("to", DOUBLE), value);
    }

    String clip(String value, double least, double most) {
        return op("Max", op("Min", value, scalar(most)), scalar(least));
    }

    Message message() {
        return body;
    }
}
