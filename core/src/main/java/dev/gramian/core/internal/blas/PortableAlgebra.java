package dev.gramian.core.internal.blas;

import java.util.Arrays;

/** The engine in plain Java. Its matrices are arrays of doubles, and its products run over panels that stay in the cache. */
public final class PortableAlgebra implements LinearAlgebra {

    public static final PortableAlgebra INSTANCE = new PortableAlgebra();

    private static final int PANEL_DEPTH = 64;
    private static final int STRIP_HEIGHT = 8;
    private static final int PANEL_WIDTH = 512;

    /** With fewer rows than this, a product doesn't pay for a transposed copy. */
    private static final int FEW = 4;

    private PortableAlgebra() {}

    @SuppressWarnings("ArrayRecordComponent") // A view: it is meant to share its rows.
    private record Rows(double[][] rows) implements Storage {

        @Override
        public LinearAlgebra algebra() {
            return INSTANCE;
        }

        @Override
        public void read(int row, int column, double[] out, int at, int count) {
            System.arraycopy(rows[row], column, out, at, count);
        }

        @Override
        public void write(int row, int column, double[] values, int at, int count) {
            System.arraycopy(values, at, rows[row], column, count);
        }

        @Override
        public void free() {
            // The collector does it.
        }
    }

    /** Views the start of some arrays as a matrix, without a copy. */
    public static Matrix view(double[][] rows, int height, int width) {
        return new Matrix(new Rows(rows), height, width);
    }

    @Override
    public Matrix allocate(int height, int width, Precision precision) {
        return view(new double[height][width], height, width);
    }

    @Override
    public void multiply(double alpha, Matrix a, Matrix b, double beta, Matrix c) {
        for (int left = 0; left < c.width(); left += PANEL_WIDTH) {
            int width = Math.min(PANEL_WIDTH, c.width() - left);
            multiplyPanel(alpha, a, b.columns(left, width), beta, c.columns(left, width));
        }
    }

    private static void multiplyPanel(double alpha, Matrix a, Matrix b, double beta, Matrix c) {
        // The JIT vectorises a loop only if its arrays are indexed alike, so the sums start at entry 0.
        boolean inPlace = alpha == 1 && beta == 0 && c.left() == 0;
        double[][] target = rows(c);
        double[][] sums = inPlace ? target : new double[c.height()][c.width()];
        if (a.height() < FEW && b.isTransposed()) {
            innerProducts(a.toArray(), b.transpose(), sums);
        } else {
            combineRows(a, b, sums);
        }
        for (int i = 0; !inPlace && i < sums.length; i++) {
            double[] row = target[i];
            for (int j = 0, at = c.left(); j < sums[i].length; j++, at++) {
                row[at] = beta == 0 ? alpha * sums[i][j] : row[at] + alpha * sums[i][j];
            }
        }
    }

    private static void innerProducts(double[][] a, Matrix b, double[][] out) {
        double[][] rows = rows(b);
        for (int j = 0; j < b.height(); j += 4) {
            for (int i = 0; i < a.length; i++) {
                dotFour(a[i], rows, j, b.left(), out[i]);
            }
        }
    }

    /** Takes the inner products with up to four rows, from a column on. They share each load of {@code x}. */
    private static void dotFour(double[] x, double[][] rows, int first, int left, double[] out) {
        int last = rows.length - 1;
        double[] r0 = rows[first];
        double[] r1 = rows[Math.min(first + 1, last)];
        double[] r2 = rows[Math.min(first + 2, last)];
        double[] r3 = rows[Math.min(first + 3, last)];
        double s0 = 0;
        double s1 = 0;
        double s2 = 0;
        double s3 = 0;
        for (int k = 0; k < x.length; k++) {
            s0 += x[k] * r0[left + k];
            s1 += x[k] * r1[left + k];
            s2 += x[k] * r2[left + k];
            s3 += x[k] * r3[left + k];
        }
        out[Math.min(first + 3, last)] = s3;
        out[Math.min(first + 2, last)] = s2;
        out[Math.min(first + 1, last)] = s1;
        out[first] = s0;
    }

    private static void combineRows(Matrix a, Matrix b, double[][] out) {
        for (int i = 0; i < a.height(); i++) {
            Arrays.fill(out[i], 0, b.width(), 0);
        }
        int most = Math.min(a.height() < FEW ? FEW : PANEL_DEPTH, a.width());
        double[][] panel = new double[most][b.width()];
        double[][] factors = new double[Math.min(STRIP_HEIGHT, a.height())][most];
        for (int start = 0; start < a.width(); start += most) {
            int depth = Math.min(most, a.width() - start);
            copy(b.rows(start, depth), panel);
            for (int top = 0; top < a.height(); top += STRIP_HEIGHT) {
                int height = Math.min(STRIP_HEIGHT, a.height() - top);
                copy(a.block(top, start, height, depth), factors);
                addStrip(factors, height, depth, panel, out, top);
            }
        }
    }

    private static void addStrip(double[][] a, int height, int depth, double[][] panel, double[][] out, int top) {
        int width = panel[0].length;
        int k = 0;
        for (; k + 4 <= depth; k += 4) {
            for (int i = 0; i < height; i++) {
                Loops.addScaled4(out[top + i], a[i], k, panel, k, width);
            }
        }
        for (; k < depth; k++) {
            for (int i = 0; i < height; i++) {
                Loops.addScaled(out[top + i], a[i][k], panel[k], width);
            }
        }
    }

    private static void copy(Matrix matrix, double[][] out) {
        if (matrix.isTransposed()) {
            Loops.transpose(rows(matrix.transpose()), matrix.left(), matrix.height(), out);
        } else {
            matrix.read(out, 0);
        }
    }

    /** Returns the arrays that hold the rows of a matrix that isn't transposed. */
    private static double[][] rows(Matrix matrix) {
        return Arrays.copyOfRange(((Rows) matrix.storage()).rows, matrix.top(), matrix.top() + matrix.height());
    }

    @Override
    public void rankUpdate(double alpha, Matrix a, Matrix c) {
        multiply(alpha, a, a.transpose(), 1, c);
    }

    @Override
    public void substitute(Matrix triangle, Matrix b) {
        int n = b.width();
        double[][] entries = new double[n][n];
        copy(triangle.transpose(), entries);
        double[][] columns = new double[n][b.height()];
        copy(b.transpose(), columns);
        for (int step = 0; step < n; step++) {
            int j = triangle.isTransposed() ? step : n - 1 - step;
            int from = triangle.isTransposed() ? 0 : j + 1;
            for (int k = from; k < from + step; k++) {
                Loops.addScaled(columns[j], -entries[j][k], columns[k], b.height());
            }
            for (int i = 0; i < columns[j].length; i++) {
                columns[j][i] /= entries[j][j];
            }
        }
        double[][] solved = new double[b.height()][n];
        Loops.transpose(columns, 0, b.height(), solved);
        b.write(solved, 0);
    }
}
