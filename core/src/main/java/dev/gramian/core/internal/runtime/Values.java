package dev.gramian.core.internal.runtime;

import java.nio.DoubleBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Copies and descriptions of inputs of any type. */
public final class Values {
    private Values() {}

    /** Returns a deep copy of an array, and any other input itself: those must be immutable. */
    @SuppressWarnings("unchecked") // The copy has the input's own class.
    public static <T> T snapshot(T input) {
        if (input instanceof double[] vector) {
            return (T) vector.clone();
        }
        if (!input.getClass().isArray()) {
            return input;
        }
        int length = java.lang.reflect.Array.getLength(input);
        Object copy = java.lang.reflect.Array.newInstance(input.getClass().getComponentType(), length);
        System.arraycopy(input, 0, copy, 0, length);
        if (copy instanceof Object[] elements) {
            Arrays.setAll(elements, i -> elements[i] == null ? null : snapshot(elements[i]));
        }
        return (T) copy;
    }

    public static <T> List<T> snapshots(List<? extends T> inputs) {
        return inputs.stream().<T>map(Values::snapshot).toList();
    }

    public static String describe(Object input) {
        if (input instanceof double[] vector) {
            return Arrays.stream(vector).mapToObj(Numbers::exact).collect(Collectors.joining(", ", "(", ")"));
        }
        if (input instanceof String text) {
            return '"' + text + '"';
        }
        String wrapped = Arrays.deepToString(new Object[] {input});
        return wrapped.substring(1, wrapped.length() - 1);
    }

    /** Returns the text, cut short with an ellipsis if it is too long for a message. */
    public static String brief(String text) {
        return text.length() <= 160 ? text : text.substring(0, 157) + "...";
    }

    /** Returns something that is equal for equal inputs, which two arrays never are. An array isn't copied. */
    public static Object key(Object input) {
        if (input instanceof double[] vector) {
            return new VectorKey(vector);
        }
        return input.getClass().isArray() ? new ArrayKey(input) : input;
    }

    private record ArrayKey(Object array) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof ArrayKey that && Objects.deepEquals(array, that.array);
        }

        @Override
        public int hashCode() {
            return Arrays.deepHashCode(new Object[] {array});
        }
    }

    /** A buffer's own hash drops the fractions, so all rows between −1 and 1 would collide. */
    @SuppressWarnings("ArrayRecordComponent") // Compared by content.
    private record VectorKey(double[] values) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof VectorKey that && DoubleBuffer.wrap(values).equals(DoubleBuffer.wrap(that.values));
        }

        @Override
        public int hashCode() {
            int hash = 0;
            for (double value : values) {
                // Adding 0 turns −0 into 0, which it equals.
                hash = 0x9E3779B1 * Integer.rotateLeft(hash, 13) + Double.hashCode(value + 0.0);
            }
            return hash;
        }
    }
}
