package dev.gramian.machines;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Subset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** The weights, groups and times of a {@link Dataset}'s rows. Each is null if it wasn't given. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
record RowAttributes(double @Nullable [] weights, @Nullable List<?> groups, double @Nullable [] times) {
    static final RowAttributes NONE = new RowAttributes(null, null, null);

    RowAttributes withWeights(int rows, double[] given) {
        double[] copy = Require.finiteEach(rows, given, "weight");
        for (int row = 0; row < rows; row++) {
            if (copy[row] < 0) {
                Require.nonNegative("The weight of row " + row, copy[row]);
            }
        }
        return new RowAttributes(requireSome(copy), groups, times);
    }

    private static double[] requireSome(double[] weights) {
        if (Require.finite("The sum of the weights", DoubleStream.of(weights).sum()) == 0) {
            throw new InvalidInputException("Every row has weight 0.");
        }
        return weights;
    }

    RowAttributes withGroups(int rows, List<?> given) {
        Require.oneEach(rows, given.size(), "group");
        List<?> copy = new ArrayList<>(given);
        if (copy.contains(null)) {
            throw new InvalidInputException("The group of row " + copy.indexOf(null) + " is null.");
        }
        return new RowAttributes(weights, List.copyOf(copy), times);
    }

    RowAttributes withTimes(int rows, double[] given) {
        return new RowAttributes(weights, groups, Require.finiteEach(rows, given, "time"));
    }

    RowAttributes select(int[] rows) {
        return new RowAttributes(
                weights == null ? null : requireSome(Vectors.pick(weights, rows)),
                groups == null ? null : Subset.of(groups, rows),
                times == null ? null : Vectors.pick(times, rows));
    }

    RowAttributes withoutWeights() {
        return new RowAttributes(null, groups, times);
    }
}
