package dev.gramian.core.internal.blas;

import java.util.Arrays;

/**
 * Loops over the first {@code n} entries of arrays, shaped so that the JIT vectorises them: one small body a method,
 * and every array indexed by the same variable. An offset into one array, a longer body, or a sum that isn't one
 * chain from the left, turns that off on JDK 17.
 */
public final class Loops {
    /** Squaring loses a unit in the last place for each unit of the exponent, so larger powers aren't taken so. */
    private static final int MOST_SQUARED = 1000;

    private Loops() {}

    /** {@code out += a·x}. */
    public static void addScaled(double[] out, double a, double[] x, int n) {
        for (int j = 0; j < n; j++) {
            out[j] += a * x[j];
        }
    }

    /** The same, over a range of the entries. */
    public static void addScaled(double[] out, double a, double[] x, int from, int to) {
        for (int j = from; j < to; j++) {
            out[j] += a * x[j];
        }
    }

    /** {@code out += a[at]·x[row] + … + a[at + 3]·x[row + 3]}, with one pass over {@code out}. */
    public static void addScaled4(double[] out, double[] a, int at, double[][] x, int row, int n) {
        addScaled4(out, a, at, x, row, 0, n);
    }

    /** The same, over a range of the entries. */
    public static void addScaled4(double[] out, double[] a, int at, double[][] x, int row, int from, int to) {
        double a0 = a[at];
        double a1 = a[at + 1];
        double a2 = a[at + 2];
        double a3 = a[at + 3];
        double[] x0 = x[row];
        double[] x1 = x[row + 1];
        double[] x2 = x[row + 2];
        double[] x3 = x[row + 3];
        for (int j = from; j < to; j++) {
            out[j] = out[j] + a0 * x0[j] + a1 * x1[j] + a2 * x2[j] + a3 * x3[j];
        }
    }

    /** {@code out += a[0]·x[0] + … + a[count - 1]·x[count - 1]}. */
    public static void addCombination(double[] out, double[] a, double[][] x, int count, int n) {
        int k = 0;
        for (; k + 4 <= count; k += 4) {
            addScaled4(out, a, k, x, k, n);
        }
        for (; k < count; k++) {
            addScaled(out, a[k], x[k], n);
        }
    }

    /** {@code out += x·z}, entry by entry. */
    public static void addProduct(double[] out, double[] x, double[] z, int n) {
        for (int j = 0; j < n; j++) {
            out[j] += x[j] * z[j];
        }
    }

    /** {@code out = a·out + b}. */
    public static void affine(double[] out, double a, double b, int n) {
        for (int j = 0; j < n; j++) {
            out[j] = a * out[j] + b;
        }
    }

    /** {@code out *= x}, entry by entry. */
    public static void multiply(double[] out, double[] x, int n) {
        for (int j = 0; j < n; j++) {
            out[j] *= x[j];
        }
    }

    /** {@code out = out^exponent} for {@code exponent ≥ 0}, by repeated squaring. Overwrites the scratch. */
    public static void power(double[] out, int exponent, int n, double[] scratch) {
        if (exponent == 0) {
            Arrays.fill(out, 0, n, 1);
            return;
        }
        if (exponent > MOST_SQUARED) {
            for (int j = 0; j < n; j++) {
                out[j] = Math.pow(out[j], exponent);
            }
            return;
        }
        System.arraycopy(out, 0, scratch, 0, n);
        for (int bit = Integer.highestOneBit(exponent) >> 1; bit > 0; bit >>= 1) {
            multiply(out, out, n);
            if ((exponent & bit) != 0) {
                multiply(out, scratch, n);
            }
        }
    }

    /** Turns each pair of entries by an angle: {@code x = cosine·x + sine·y} and {@code y = cosine·y − sine·x}. */
    public static void rotate(double[] x, double[] y, double cosine, double sine) {
        for (int j = 0; j < x.length; j++) {
            double first = x[j];
            double second = y[j];
            x[j] = cosine * first + sine * second;
            y[j] = cosine * second - sine * first;
        }
    }

    /** {@code out = √out}. */
    public static void sqrt(double[] out, int n) {
        for (int j = 0; j < n; j++) {
            out[j] = Math.sqrt(out[j]);
        }
    }

    /** The inner product, in four partial sums so that the additions overlap. */
    public static double dot(double[] x, double[] z, int n) {
        double s0 = 0;
        double s1 = 0;
        double s2 = 0;
        double s3 = 0;
        int j = 0;
        for (; j + 4 <= n; j += 4) {
            s0 += x[j] * z[j];
            s1 += x[j + 1] * z[j + 1];
            s2 += x[j + 2] * z[j + 2];
            s3 += x[j + 3] * z[j + 3];
        }
        for (; j < n; j++) {
            s0 += x[j] * z[j];
        }
        return (s0 + s1) + (s2 + s3);
    }

    /** Sets {@code out[k][i] = rows[i][from + k]} for {@code k < count}. */
    public static void transpose(double[][] rows, int from, int count, double[][] out) {
        int i = 0;
        for (; i + 4 <= rows.length; i += 4) {
            transposeFour(rows, i, from, count, out);
        }
        for (; i < rows.length; i++) {
            for (int k = 0; k < count; k++) {
                out[k][i] = rows[i][from + k];
            }
        }
    }

    private static void transposeFour(double[][] rows, int i, int from, int count, double[][] out) {
        double[] r0 = rows[i];
        double[] r1 = rows[i + 1];
        double[] r2 = rows[i + 2];
        double[] r3 = rows[i + 3];
        for (int k = 0; k < count; k++) {
            double[] target = out[k];
            target[i] = r0[from + k];
            target[i + 1] = r1[from + k];
            target[i + 2] = r2[from + k];
            target[i + 3] = r3[from + k];
        }
    }
}
