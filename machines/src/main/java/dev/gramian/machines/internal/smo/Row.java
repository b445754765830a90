package dev.gramian.machines.internal.smo;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.blas.Precision;

/** The kernel values of one variable against a {@link PackedColumns}, as doubles or rounded to floats. */
final class Row {
    private static final double[] NO_DOUBLES = {};
    private static final float[] NO_FLOATS = {};

    /** The object, and its array's header. */
    private static final int OVERHEAD = 64;

    private final double[] doubles;
    private final float[] floats;

    /** The most that rounding changed a value. */
    private double error;

    Row(int capacity, Precision precision) {
        doubles = precision == Precision.DOUBLE ? new double[capacity] : NO_DOUBLES;
        floats = precision == Precision.SINGLE ? new float[capacity] : NO_FLOATS;
    }

    static long bytes(int capacity, Precision precision) {
        return (long) capacity * precision.bytes() + OVERHEAD;
    }

    int capacity() {
        return doubles.length + floats.length;
    }

    Precision precision() {
        return floats.length > 0 ? Precision.SINGLE : Precision.DOUBLE;
    }

    /** Returns the nearest finite float. */
    static float round(double value) {
        float rounded = (float) value;
        return Float.isInfinite(rounded) ? Math.copySign(Float.MAX_VALUE, rounded) : rounded;
    }

    synchronized double error() {
        return error;
    }

    /** Makes a used row ready for other values. */
    synchronized void clearError() {
        error = 0;
    }

    /** Sets some of the values. Threads may set ranges that don't overlap. */
    void store(double[] values, int at, int count) {
        if (floats.length == 0) {
            System.arraycopy(values, 0, doubles, at, count);
            return;
        }
        double most = 0;
        for (int j = 0; j < count; j++) {
            float rounded = round(values[j]);
            floats[at + j] = rounded;
            double change = Math.abs(values[j] - rounded);
            if (change > most) {
                most = change;
            }
        }
        synchronized (this) {
            error = Math.max(error, most);
        }
    }

    /** Sets {@code out[k]} to the value in column {@code columns[k]}, for a range of {@code k}. */
    void gather(int[] columns, int from, int to, double[] out) {
        if (floats.length == 0) {
            for (int k = from; k < to; k++) {
                out[k] = doubles[columns[k]];
            }
        } else {
            for (int k = from; k < to; k++) {
                out[k] = floats[columns[k]];
            }
        }
    }

    /** Adds multiples of rows of one precision, in order and in doubles, to a range of some sums. */
    static void addCombination(double[] sums, double[] factors, Row[] rows, int from, int to) {
        double[][] doubles = new double[rows.length][];
        for (int k = 0; k < rows.length; k++) {
            doubles[k] = rows[k].doubles;
        }
        int k = 0;
        for (; k + 4 <= rows.length; k += 4) {
            if (rows[k].floats.length == 0) {
                Loops.addScaled4(sums, factors, k, doubles, k, from, to);
            } else {
                addFour(sums, factors, k, rows, from, to);
            }
        }
        for (; k < rows.length; k++) {
            rows[k].addTo(sums, factors[k], from, to);
        }
    }

    private static void addFour(double[] sums, double[] a, int k, Row[] rows, int from, int to) {
        float[] x0 = rows[k].floats;
        float[] x1 = rows[k + 1].floats;
        float[] x2 = rows[k + 2].floats;
        float[] x3 = rows[k + 3].floats;
        double a0 = a[k];
        double a1 = a[k + 1];
        double a2 = a[k + 2];
        double a3 = a[k + 3];
        for (int j = from; j < to; j++) {
            sums[j] = sums[j] + a0 * x0[j] + a1 * x1[j] + a2 * x2[j] + a3 * x3[j];
        }
    }

    private void addTo(double[] sums, double factor, int from, int to) {
        if (floats.length == 0) {
            Loops.addScaled(sums, factor, doubles, from, to);
        } else {
            for (int j = from; j < to; j++) {
                sums[j] += factor * floats[j];
            }
        }
    }
}
