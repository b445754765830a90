package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.numerics.Rounding;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.util.KthSelector;

/** The median heuristic, which takes the median non-zero distance between rows as a kernel's length scale. */
public final class MedianDistance {
    /** More rows than this are thinned evenly, which moves the median by about a percent. */
    private static final int MOST_ROWS = 1500;

    private MedianDistance() {}

    private static boolean isSame(double[] x, double[] z) {
        return IntStream.range(0, x.length).allMatch(k -> Rounding.isSame(x[k], z[k]));
    }

    /** Returns the median of the positive values that a distance-like evaluator takes on pairs, or 1 if none is. Vectors
     * that differ only by rounding are the same.
     */
    public static <T> double of(Evaluable<T> distance, boolean squared, List<? extends T> rows) {
        Inputs.check(distance, rows);
        int n = Math.min(rows.size(), MOST_ROWS);
        List<T> sample = IntStream.range(0, n)
                .<T>mapToObj(i -> rows.get((int) ((long) i * rows.size() / n)))
                .toList();
        double[][] triangle = GramMatrices.triangle(distance, sample, Workspace.PLAIN);
        double[] positive = new double[n * (n - 1) / 2];
        int count = 0;
        for (int i = 0; i < n; i++) {
            // Few pairs are near enough to be worth comparing coordinate by coordinate.
            double[] x = sample.get(i) instanceof double[] vector ? vector : new double[0];
            double near = 1e-13 * DoubleStream.of(x).map(Math::abs).sum();
            for (int j = 0; j < i; j++) {
                double apart = squared ? Math.sqrt(triangle[i][j]) : triangle[i][j];
                if (apart > near || (apart > 0 && !isSame(x, (double[]) sample.get(j)))) {
                    positive[count++] = apart;
                }
            }
        }
        if (count == 0) {
            return 1;
        }
        double[] values = Arrays.copyOf(positive, count);
        KthSelector selector = new KthSelector();
        return (selector.select(values, null, (count - 1) / 2) + selector.select(values, null, count / 2)) / 2;
    }
}
