package dev.gramian.core.internal.numerics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Full matrices and plain loops, to check the tuned routines against. */
final class Dense {
    private Dense() {}

    static double[][] random(int height, int width, long seed) {
        Random random = new Random(seed);
        return Stream.generate(() -> random.doubles(width, -1, 1).toArray())
                .limit(height)
                .toArray(double[][]::new);
    }

    static double dot(double[] x, double[] z) {
        double sum = 0;
        for (int k = 0; k < x.length; k++) {
            sum += x[k] * z[k];
        }
        return sum;
    }

    static double[] times(double[][] matrix, double[] x) {
        return Stream.of(matrix).mapToDouble(row -> dot(row, x)).toArray();
    }

    static double[][] gram(double[][] rows) {
        return Stream.of(rows).map(row -> times(rows, row)).toArray(double[][]::new);
    }

    static double[][] triangle(double[][] matrix) {
        return IntStream.range(0, matrix.length)
                .mapToObj(i -> Arrays.copyOf(matrix[i], i + 1))
                .toArray(double[][]::new);
    }

    static double gap(double[][] a, double[][] b) {
        assertThat(a).hasSameDimensionsAs(b);
        double most = 0;
        for (int i = 0; i < a.length; i++) {
            for (int j = 0; j < a[i].length; j++) {
                most = Math.max(most, Math.abs(a[i][j] - b[i][j]));
            }
        }
        return most;
    }

    /** Returns a matrix's tiles, as if each had to be computed. */
    static SymmetricTiles computed(double[][] matrix) {
        SymmetricTiles held = SymmetricTiles.of(matrix);
        return new SymmetricTiles() {
            @Override
            public int size() {
                return held.size();
            }

            @Override
            public double[] diagonal() {
                return held.diagonal();
            }

            @Override
            public void fill(int row, int column, Tile out, Workspace workspace) {
                held.fill(row, column, out, workspace);
            }

            @Override
            public Columns columns(int[] chosen) {
                return held.columns(chosen);
            }
        };
    }
}
