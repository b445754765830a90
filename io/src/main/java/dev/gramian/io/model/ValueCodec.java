package dev.gramian.io.model;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.io.internal.TextType;
import java.util.List;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How a list of inputs or labels of one type is stored. */
record ValueCodec<T>(String name, Class<T> type, Function<List<T>, Archive> writer, Function<Archive, List<T>> reader) {
    static final List<ValueCodec<?>> BUILT_IN = Stream.<ValueCodec<?>>concat(
                    TextType.all().stream().map(ValueCodec::ofText),
                    Stream.of(
                            new ValueCodec<>(
                                    "dense",
                                    double[].class,
                                    rows -> new Archive().put("rows", rows.toArray(new double[0][])),
                                    archive -> List.of(archive.matrix("rows"))),
                            new ValueCodec<>(
                                    "sparse", SparseVector.class, ValueCodec::writeSparse, ValueCodec::readSparse),
                            ofText("int", Integer.class, Object::toString, Integer::valueOf),
                            ofText("long", Long.class, Object::toString, Long::valueOf),
                            ofText("short", Short.class, Object::toString, Short::valueOf),
                            ofText("byte", Byte.class, Object::toString, Byte::valueOf),
                            ofText("double", Double.class, Object::toString, Double::valueOf),
                            ofText("float", Float.class, Object::toString, Float::valueOf),
                            ofText("char", Character.class, Object::toString, text -> text.charAt(0)),
                            ofText("boolean", Boolean.class, Object::toString, Boolean::valueOf)))
            .toList();

    private static <T> ValueCodec<T> ofText(TextType<T> text) {
        return ofText(text.name(), text.type(), Object::toString, text::parse);
    }

    /** A few texts are in the description, where they can be read. More are arrays of UTF-16 units. */
    static <T> ValueCodec<T> ofText(
            String name, Class<T> type, Function<? super T, String> writer, Function<String, ? extends T> reader) {
        return new ValueCodec<>(
                name,
                type,
                values -> {
                    List<String> texts = values.stream().map(writer).toList();
                    return texts.stream().mapToLong(text -> text.length() + 4).sum() <= 4096
                                    && texts.stream()
                                            .flatMapToInt(String::chars)
                                            .noneMatch(c -> Character.isSurrogate((char) c))
                            ? new Archive().put("texts", texts)
                            : new Archive()
                                    .put(
                                            "units",
                                            texts.stream()
                                                    .map(text -> text.chars().toArray())
                                                    .toArray(int[][]::new));
                },
                archive -> {
                    Stream<String> texts = archive.has("texts")
                            ? archive.list("texts", String.class).stream()
                            : Stream.of(archive.intMatrix("units")).map(units -> new String(units, 0, units.length));
                    return texts.<T>map(reader).toList();
                });
    }

    private static Archive writeSparse(List<SparseVector> rows) {
        return new Archive()
                .put(
                        "indices",
                        rows.stream()
                                .map(row -> IntStream.range(0, row.nonZeroCount())
                                        .map(row::indexAt)
                                        .toArray())
                                .toArray(int[][]::new))
                .put(
                        "values",
                        rows.stream()
                                .map(row -> IntStream.range(0, row.nonZeroCount())
                                        .mapToDouble(row::valueAt)
                                        .toArray())
                                .toArray(double[][]::new));
    }

    private static List<SparseVector> readSparse(Archive archive) {
        int[][] indices = archive.intMatrix("indices");
        double[][] values = archive.matrix("values");
        return IntStream.range(0, indices.length)
                .mapToObj(i -> SparseVector.of(indices[i], values[i]))
                .toList();
    }

    /** Requires that each value is read back as an equal one, or as one that serves as well. */
    void requireRoundTrip(List<?> values, BiPredicate<T, T> serves) {
        if (BUILT_IN.contains(this)) {
            return;
        }
        for (Object value : values) {
            String fault = "The codec '" + name + "' doesn't read back " + Values.brief(Values.describe(value));
            T again;
            try {
                again = reader.apply(write(List.of(value))).get(0);
            } catch (RuntimeException e) {
                throw new InvalidInputException(fault + ": " + e.getMessage(), e);
            }
            if (!Objects.deepEquals(value, again) && !serves.test(type.cast(value), again)) {
                throw new InvalidInputException(fault + ", but " + Values.brief(Values.describe(again)) + ".");
            }
        }
    }

    Archive write(List<?> values) {
        return writer.apply(values.stream().map(type::cast).toList());
    }
}
