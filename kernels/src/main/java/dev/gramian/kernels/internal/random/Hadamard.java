package dev.gramian.kernels.internal.random;

/**
 * The unnormalised Walsh–Hadamard transform of several vectors at once, in a layout that lets the JIT vectorise it.
 *
 * <p>Each vector is cut into runs of {@link #RUN} entries. Line {@code r} holds run {@code r} of every vector, side by
 * side. Butterflies within a run are done in registers, and those between runs are sums and differences of whole lines.
 */
final class Hadamard {
    static final int RUN = 8;

    private Hadamard() {}

    /** Transforms one run, given its entries, and stores it. */
    static void run(
            double[] out, int at, double a, double b, double c, double d, double e, double f, double g, double h) {
        double ab = a + b;
        double ba = a - b;
        double cd = c + d;
        double dc = c - d;
        double ef = e + f;
        double fe = e - f;
        double gh = g + h;
        double hg = g - h;
        double p0 = ab + cd;
        double p1 = ba + dc;
        double p2 = ab - cd;
        double p3 = ba - dc;
        double q0 = ef + gh;
        double q1 = fe + hg;
        double q2 = ef - gh;
        double q3 = fe - hg;
        out[at] = p0 + q0;
        out[at + 1] = p1 + q1;
        out[at + 2] = p2 + q2;
        out[at + 3] = p3 + q3;
        out[at + 4] = p0 - q0;
        out[at + 5] = p1 - q1;
        out[at + 6] = p2 - q2;
        out[at + 7] = p3 - q3;
    }

    /** Finishes the transform over a power of two of lines. Depth first, most of it happens in the first-level cache. */
    static void acrossLines(double[][] lines, int from, int count, int width) {
        if (count == 2) {
            two(lines[from], lines[from + 1], width);
        } else if (count > 2) {
            int quarter = count / 4;
            for (int part = 0; part < 4; part++) {
                acrossLines(lines, from + part * quarter, quarter, width);
            }
            for (int r = from; r < from + quarter; r++) {
                four(lines[r], lines[r + quarter], lines[r + 2 * quarter], lines[r + 3 * quarter], width);
            }
        }
    }

    private static void two(double[] a, double[] b, int n) {
        for (int j = 0; j < n; j++) {
            double x = a[j];
            double y = b[j];
            a[j] = x + y;
            b[j] = x - y;
        }
    }

    private static void four(double[] a, double[] b, double[] c, double[] d, int n) {
        for (int j = 0; j < n; j++) {
            double p = a[j] + b[j];
            double q = a[j] - b[j];
            double r = c[j] + d[j];
            double s = c[j] - d[j];
            a[j] = p + r;
            b[j] = q + s;
            c[j] = p - r;
            d[j] = q - s;
        }
    }
}
