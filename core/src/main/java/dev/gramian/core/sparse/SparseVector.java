package dev.gramian.core.sparse;

import dev.gramian.core.error.InvalidInputException;
import java.util.Arrays;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable vector with finitely many non-zero coordinates, all finite.
 *
 * <p>It has no dimension of its own: every coordinate that isn't stored is zero, so any two sparse vectors can be
 * compared.
 */
public final class SparseVector {
    private final int[] indices;
    private final double[] values;

    private SparseVector(int[] indices, double[] values) {
        this.indices = indices;
        this.values = values;
    }

    /**
     * Makes a vector from its entries. Zeros are dropped.
     *
     * @param indices distinct coordinates from 0, in any order
     * @param values the value at each of them
     * @return the vector
     * @throws InvalidInputException if the lengths differ, an index is negative or repeated, or a value isn't finite
     */
    public static SparseVector of(int[] indices, double[] values) {
        if (indices.length != values.length) {
            throw new InvalidInputException(
                    "A sparse vector was given " + indices.length + " indices but " + values.length + " values.");
        }
        long[] order = new long[indices.length];
        for (int i = 0; i < order.length; i++) {
            if (indices[i] < 0 || indices[i] == Integer.MAX_VALUE) {
                throw new InvalidInputException(
                        "A sparse vector's indices run from 0 to 2^31 - 2, but one is " + indices[i] + ".");
            }
            if (!Double.isFinite(values[i])) {
                throw new InvalidInputException(
                        "Coordinate " + indices[i] + " is " + values[i] + ", but must be finite.");
            }
            order[i] = (long) indices[i] << 32 | i;
        }
        Arrays.sort(order);
        int[] keptIndices = new int[order.length];
        double[] keptValues = new double[order.length];
        int kept = 0;
        for (int i = 0; i < order.length; i++) {
            int at = (int) order[i];
            if (i > 0 && indices[at] == indices[(int) order[i - 1]]) {
                throw new InvalidInputException("A sparse vector was given index " + indices[at] + " twice.");
            }
            if (values[at] != 0) {
                keptIndices[kept] = indices[at];
                keptValues[kept++] = values[at];
            }
        }
        return new SparseVector(Arrays.copyOf(keptIndices, kept), Arrays.copyOf(keptValues, kept));
    }

    /**
     * Keeps the non-zero coordinates of a dense vector.
     *
     * @param dense finite coordinates
     * @return the vector
     * @throws InvalidInputException if a coordinate isn't finite
     */
    public static SparseVector fromDense(double... dense) {
        int[] indices =
                IntStream.range(0, dense.length).filter(i -> dense[i] != 0).toArray();
        return of(indices, Arrays.stream(indices).mapToDouble(i -> dense[i]).toArray());
    }

    /** {@return the number of non-zero coordinates} */
    public int nonZeroCount() {
        return indices.length;
    }

    /**
     * {@return the coordinate of a stored entry} Entries are in increasing order of coordinate.
     *
     * @param entry from 0 to {@code nonZeroCount() - 1}
     */
    public int indexAt(int entry) {
        return indices[entry];
    }

    /**
     * {@return the value of a stored entry}
     *
     * @param entry from 0 to {@code nonZeroCount() - 1}
     */
    public double valueAt(int entry) {
        return values[entry];
    }

    /**
     * {@return the value at a coordinate, which is 0 if none is stored}
     *
     * @param index the coordinate, from 0
     */
    public double get(int index) {
        int entry = Arrays.binarySearch(indices, index);
        return entry < 0 ? 0 : values[entry];
    }

    /** {@return the least dimension that holds this vector: its highest non-zero coordinate plus 1} */
    public int extent() {
        return indices.length == 0 ? 0 : indices[indices.length - 1] + 1;
    }

    /**
     * {@return the coordinates as a new array}
     *
     * @param dimension the array's length
     * @throws InvalidInputException if it is less than {@link #extent()}
     */
    public double[] toDense(int dimension) {
        if (dimension < extent()) {
            throw new InvalidInputException("A sparse vector with coordinate " + (extent() - 1) + " doesn't fit in "
                    + dimension + " dimensions.");
        }
        double[] dense = new double[dimension];
        for (int i = 0; i < indices.length; i++) {
            dense[indices[i]] = values[i];
        }
        return dense;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SparseVector that
                && Arrays.equals(indices, that.indices)
                && Arrays.equals(values, that.values);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(indices) + Arrays.hashCode(values);
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int i = 0; i < indices.length; i++) {
            text.add(indices[i] + ": " + values[i]);
        }
        return text.toString();
    }
}
