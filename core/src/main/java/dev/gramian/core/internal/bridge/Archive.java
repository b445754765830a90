package dev.gramian.core.internal.bridge;

import dev.gramian.core.internal.algebra.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * The saved state of one part of a model, as a map from names to numbers, text, arrays, lists and other parts. The
 * names are part of the file format. A getter fails if its entry is missing or of another type, and the loader reports
 * that as a damaged file.
 */
public final class Archive {
    /** Inputs or labels, which need a codec. */
    public record Values<T>(List<T> list) {}

    /**
     * A kernel, and at least one input, on which it is probed.
     *
     * @param shiftFree whether the model uses the kernel's distances in its place
     */
    public record KernelRows<T>(Node<T> kernel, List<T> rows, boolean shiftFree) {}

    private final Map<String, Object> entries = new LinkedHashMap<>();

    /** Keeps a value, which isn't copied. */
    public Archive put(String name, Object value) {
        entries.put(name, value);
        return this;
    }

    public Map<String, Object> entries() {
        return entries;
    }

    public boolean has(String name) {
        return entries.containsKey(name);
    }

    public <V> V get(String name, Class<V> type) {
        return type.cast(Objects.requireNonNull(entries.get(name), "'" + name + "' is missing"));
    }

    /** Returns a part of a generic type, whose arguments nothing can check. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public <V> V part(String name) {
        return (V) get(name, Object.class);
    }

    public <V> List<V> list(String name, Class<V> type) {
        return this.<List<?>>part(name).stream().map(type::cast).toList();
    }

    public <V> List<V> values(String name) {
        return this.<Values<V>>part(name).list();
    }

    public String text(String name) {
        return get(name, String.class);
    }

    public boolean flag(String name) {
        return get(name, Boolean.class);
    }

    public double number(String name) {
        return get(name, Number.class).doubleValue();
    }

    public int integer(String name) {
        return get(name, Integer.class);
    }

    public double[] doubles(String name) {
        return get(name, double[].class);
    }

    public int[] ints(String name) {
        return get(name, int[].class);
    }

    public double[][] matrix(String name) {
        return get(name, double[][].class);
    }

    public int[][] intMatrix(String name) {
        return get(name, int[][].class);
    }

    /** Says whether a preparation is known to leave its rows as they are, so that a file needs no code for it. */
    public static boolean isIdentity(Object preparation) {
        return preparation == Function.identity() || preparation == UnaryOperator.identity();
    }

    /** Requires that sizes or indices from a file agree. */
    public static void require(boolean holds, String what) {
        if (!holds) {
            throw new IllegalArgumentException("the " + what + " are of the wrong size");
        }
    }

    /** Returns a lower triangle's rows. */
    public double[][] triangle(String name, int size) {
        double[][] rows = matrix(name);
        require(
                rows.length == size && IntStream.range(0, size).allMatch(i -> rows[i].length == i + 1),
                "rows of " + name);
        return rows;
    }
}
