package dev.gramian.core.internal.evaluation;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;

/**
 * A computed Gram matrix {@code G} with a bound on each entry's rounding error, so that the verifier can tell a
 * violation from noise.
 *
 * <p>The bounds are kept as scales {@code S}: each true value is within {@code accuracy·Sᵢⱼ} of {@code Gᵢⱼ}. A scale is
 * at least {@code max(|Gᵢⱼ|, √|Gᵢᵢ|·√|Gⱼⱼ|)}, and more where terms have cancelled.
 */
public final class GramEstimate {
    /** The absolute error allowed for underflow. */
    public static final double UNDERFLOW = 0x1p-1000;

    /** A function of a row and a column. */
    @FunctionalInterface
    public interface Entries {
        double at(int i, int j);
    }

    private final double[][] values;
    private final double[][] scales;

    private GramEstimate(double[][] values, double[][] scales) {
        this.values = values;
        this.scales = scales;
    }

    /** Tabulates the values, and raises the scales carried from the operands to the least that any entry has. */
    public static GramEstimate of(int size, Entries value, Entries carriedScale, double accuracy) {
        double[][] values = new double[size][size];
        double[] roots = new double[size];
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                values[i][j] = value.at(i, j);
            }
            roots[i] = Math.sqrt(Math.abs(values[i][i]));
        }
        double[][] scales = new double[size][size];
        double least = UNDERFLOW / accuracy;
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < size; j++) {
                double own = Math.max(Math.abs(values[i][j]), roots[i] * roots[j]);
                scales[i][j] = Math.max(Math.max(own, least), carriedScale.at(i, j));
            }
        }
        return new GramEstimate(values, scales);
    }

    /**
     * Tabulates a sum of products of some bases, with no negative weight. Such a sum grows with the size of each base,
     * so its error is at most its growth when they all grow by theirs.
     *
     * @param sum computes the sum from the value of each base, by index
     */
    public static <T> GramEstimate sumOfProducts(
            List<Evaluator<T>> bases,
            ToDoubleFunction<IntToDoubleFunction> sum,
            List<? extends T> points,
            double accuracy) {
        List<GramEstimate> k =
                bases.stream().map(base -> base.estimate(points, accuracy)).toList();
        return of(
                points.size(),
                (i, j) -> sum.applyAsDouble(b -> k.get(b).value(i, j)),
                (i, j) -> {
                    double sizes = sum.applyAsDouble(b -> Math.abs(k.get(b).value(i, j)));
                    double grown = sum.applyAsDouble(b ->
                            Math.abs(k.get(b).value(i, j)) + accuracy * k.get(b).scale(i, j));
                    return Math.max(sizes, (grown - sizes) / accuracy);
                },
                accuracy);
    }

    /** Returns how far a function moves when its argument moves by an error. A side with no value is ignored. */
    public static double spread(DoubleUnaryOperator function, double argument, double error) {
        double value = function.applyAsDouble(argument);
        double up = Math.abs(function.applyAsDouble(argument + error) - value);
        double down = Math.abs(function.applyAsDouble(argument - error) - value);
        return Double.isNaN(up) ? down : Double.isNaN(down) ? up : Math.max(up, down);
    }

    public double value(int i, int j) {
        return values[i][j];
    }

    public double scale(int i, int j) {
        return scales[i][j];
    }
}
