package dev.gramian.machines.validation;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Subset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.DoubleStream;

/**
 * Predicted classes beside the true ones, row by row.
 *
 * @param scores for each class that has any, its score on each row
 * @param probabilities likewise; a model's are the same arrays as its scores
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
record ClassPredictions(
        List<?> labels,
        List<?> predicted,
        double[] weights,
        Map<Object, double[]> scores,
        Map<Object, double[]> probabilities) {
    private static final double ROUNDING = 1e-9;

    ClassPredictions withWeights(double[] others) {
        return new ClassPredictions(labels, predicted, others, scores, probabilities);
    }

    private static boolean isFit(double value, boolean probable) {
        return probable ? value >= -ROUNDING && value <= 1 + ROUNDING : !Double.isNaN(value);
    }

    static boolean areFit(double[][] values, int classes, boolean probable) {
        for (double[] row : values) {
            for (double value : row) {
                if (row.length != classes || !isFit(value, probable)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Turns a model's scores, given row by row, into one array for each class. */
    static Map<Object, double[]> byClass(int rows, List<?> classes, double[][] values, boolean probable) {
        Require.oneEach(rows, values.length, "score array");
        Map<Object, double[]> columns = new LinkedHashMap<>();
        for (Object label : classes) {
            int c = columns.size();
            double[] column = new double[rows];
            for (int row = 0; row < rows; row++) {
                if (values[row].length != classes.size()) {
                    Require.that(
                            false, "The number of scores of row " + row, "that of the classes", values[row].length);
                }
                column[row] = values[row][c];
                if (!isFit(column[row], probable)) {
                    Require.that(
                            false,
                            "The " + (probable ? "probability" : "score") + " of class " + label + " in row " + row,
                            probable ? "from 0 to 1" : "a number",
                            column[row]);
                }
                column[row] = probable ? Math.max(0, Math.min(1, column[row])) : column[row];
            }
            if (columns.put(label, column) != null) {
                throw new InvalidInputException("The classes have " + label + " twice.");
            }
        }
        return columns;
    }

    /** Joins the predictions of some folds, and puts them in a given order. A class that a fold lacks has its lowest score there. */
    static ClassPredictions pool(List<ClassPredictions> folds, int[] order) {
        boolean probable = folds.stream().noneMatch(fold -> fold.probabilities.isEmpty());
        Map<Object, double[]> scores =
                pool(folds, order, ClassPredictions::scores, probable ? 0 : Double.NEGATIVE_INFINITY);
        return new ClassPredictions(
                Subset.copy(
                        folds.stream()
                                .<Object>flatMap(fold -> fold.labels.stream())
                                .toList(),
                        order),
                Subset.copy(
                        folds.stream()
                                .<Object>flatMap(fold -> fold.predicted.stream())
                                .toList(),
                        order),
                Vectors.pick(
                        folds.stream()
                                .flatMapToDouble(fold -> DoubleStream.of(fold.weights))
                                .toArray(),
                        order),
                scores,
                !probable
                        ? Map.of()
                        : folds.stream().allMatch(fold -> fold.scores.equals(fold.probabilities))
                                ? scores
                                : pool(folds, order, ClassPredictions::probabilities, 0));
    }

    private static Map<Object, double[]> pool(
            List<ClassPredictions> folds,
            int[] order,
            Function<ClassPredictions, Map<Object, double[]>> part,
            double lowest) {
        Map<Object, double[]> columns = new LinkedHashMap<>();
        folds.stream()
                .flatMap(fold -> part.apply(fold).keySet().stream())
                .distinct()
                .forEach(label -> columns.put(
                        label,
                        Vectors.pick(
                                folds.stream()
                                        .flatMapToDouble(fold -> Optional.ofNullable(
                                                        part.apply(fold).get(label))
                                                .map(DoubleStream::of)
                                                .orElseGet(() -> DoubleStream.generate(() -> lowest)
                                                        .limit(fold.weights.length)))
                                        .toArray(),
                                order)));
        return columns;
    }
}
