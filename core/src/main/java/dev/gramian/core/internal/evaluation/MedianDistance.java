package dev.gramian.core.internal.evaluation;

import dev.gramian.core.internal.runtime.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.hipparchus.util.KthSelector;

/** The median heuristic, which takes the median non-zero distance between rows as a kernel's length scale. */
public final class MedianDistance {
    /** More rows than this are thinned evenly, which moves the median by about a percent. */
    private static final int MOST_ROWS = 1500;

    private MedianDistance() {}

    /** Returns the median of the positive values that a distance-like evaluator takes on pairs, or 1 if none is. */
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
            for (int j = 0; j < i; j++) {
                if (triangle[i][j] > 0) {
                    positive[count++] = squared ? Math.sqrt(triangle[i][j]) : triangle[i][j];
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
