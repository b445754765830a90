package dev.gramian.core.internal.evaluation;

/**
 * The function {@code f} that a {@link Transform} applies to each value, with its derivatives by its argument and by
 * any hyperparameters.
 */
public interface ScalarFunction {
    double value(double argument);

    /** Returns the derivative with respect to the argument. */
    double slope(double argument);

    /** Replaces the first {@code n} arguments by their values. The scratch is as long, and free to overwrite. */
    default void values(double[] arguments, int n, double[] scratch) {
        for (int j = 0; j < n; j++) {
            arguments[j] = value(arguments[j]);
        }
    }

    /** Replaces the first {@code n} arguments by the slopes there. The scratch is as for {@link #values}. */
    default void slopes(double[] arguments, int n, double[] scratch) {
        for (int j = 0; j < n; j++) {
            arguments[j] = slope(arguments[j]);
        }
    }

    default int parameterCount() {
        return 0;
    }

    /** Returns the derivative with respect to one hyperparameter. Only the default {@link #addPartials} calls it. */
    default double partial(int parameter, double argument) {
        throw new IndexOutOfBoundsException(parameter);
    }

    /** Adds the weighted sum of each partial derivative over some arguments to {@code sums}. Both rows of scratch are free. */
    default void addPartials(
            double[] arguments, double[] weights, int n, double[] sums, int offset, double[][] scratch) {
        for (int p = 0; p < parameterCount(); p++) {
            for (int j = 0; j < n && !Double.isNaN(sums[offset + p]); j++) {
                sums[offset + p] += weights[j] * partial(p, arguments[j]);
            }
        }
    }

    /** Returns the scale of the value, in the sense of {@link GramEstimate}, given that of the argument. */
    default double scale(double argument, double argumentScale, double accuracy) {
        return GramEstimate.spread(this::value, argument, accuracy * argumentScale) / accuracy;
    }
}
