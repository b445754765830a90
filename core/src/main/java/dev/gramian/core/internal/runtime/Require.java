package dev.gramian.core.internal.runtime;

import dev.gramian.core.error.InvalidInputException;
import java.util.List;

/** Range checks that NaN can't slip through. Each returns its argument. */
public final class Require {
    private Require() {}

    public static double positive(String what, double value) {
        return that(value > 0 && Double.isFinite(value), what, "positive and finite", value);
    }

    public static double nonNegative(String what, double value) {
        // Adding 0 turns -0 into 0.
        return that(value >= 0 && Double.isFinite(value), what, "at least 0 and finite", value) + 0.0;
    }

    public static double finite(String what, double value) {
        return that(Double.isFinite(value), what, "finite", value);
    }

    public static double between(String what, double value, double least, double most) {
        return that(
                value >= least && value <= most,
                what,
                "from " + Numbers.exact(least) + " to " + Numbers.exact(most),
                value);
    }

    public static int atLeast(String what, int value, int least) {
        that(value >= least, what, "at least " + least, value);
        return value;
    }

    public static double that(boolean holds, String what, String rule, double value) {
        if (!holds) {
            throw new InvalidInputException(what + " must be " + rule + ", but is " + Numbers.exact(value) + ".");
        }
        return value;
    }

    public static double[] finite(double[] vector) {
        for (int i = 0; i < vector.length; i++) {
            if (!Double.isFinite(vector[i])) {
                throw new InvalidInputException("Coordinate " + i + " is " + vector[i] + ", but must be finite.");
            }
        }
        return vector;
    }

    /** Requires some rows, and one of something for each. */
    public static void oneEach(int rows, int given, String noun) {
        if (rows == 0) {
            throw new InvalidInputException("There are no rows.");
        }
        if (rows != given) {
            throw new InvalidInputException("Each row needs one " + noun + ", but the counts are "
                    + Numbers.count(rows, "row") + " and " + Numbers.count(given, noun) + ".");
        }
    }

    /** Returns a copy of one finite number a row. */
    public static double[] finiteEach(int rows, double[] values, String noun) {
        oneEach(rows, values.length, noun);
        for (int i = 0; i < values.length; i++) {
            if (!Double.isFinite(values[i])) {
                finite("The " + noun + " of row " + i, values[i]);
            }
        }
        return values.clone();
    }

    /** Requires one label a row that is neither null nor NaN. */
    public static <L> List<L> labels(int rows, List<L> labels) {
        oneEach(rows, labels.size(), "label");
        int row = 0;
        for (L label : labels) {
            if (label == null || (label instanceof Double number && number.isNaN())) {
                throw new InvalidInputException("The label of row " + row + " is " + label + ".");
            }
            row++;
        }
        return labels;
    }

    public static void sameLength(int first, int second) {
        if (first != second) {
            throw new InvalidInputException(
                    "A vector of length " + first + " can't be paired with one of length " + second + ".");
        }
    }

    /** Returns a copy of a non-empty, rectangular, finite matrix. */
    public static double[][] matrix(String what, double[][] matrix) {
        return Values.snapshot(rectangular(what, matrix));
    }

    /** Requires that a matrix is non-empty, rectangular and finite. */
    public static double[][] rectangular(String what, double[][] matrix) {
        if (matrix.length == 0 || matrix[0].length == 0) {
            throw new InvalidInputException(what + " is empty.");
        }
        for (int i = 0; i < matrix.length; i++) {
            checkRow(what, matrix[i], i, matrix[0].length);
        }
        return matrix;
    }

    private static void checkRow(String what, double[] row, int index, int length) {
        if (row.length != length) {
            throw new InvalidInputException(
                    what + " has " + length + " entries in row 0 but " + row.length + " in row " + index + ".");
        }
        for (int j = 0; j < length; j++) {
            if (!Double.isFinite(row[j])) {
                finite(what + ", at row " + index + " and column " + j + ",", row[j]);
            }
        }
    }
}
