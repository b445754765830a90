package dev.gramian.machines.auto;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.numerics.SymmetricTiles;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Subset;
import dev.gramian.machines.internal.ShiftedTiles;
import dev.gramian.machines.internal.Targets;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Rows to fit ridge to.
 *
 * @param targets one array for each output
 * @param weights above 0, with a mean of 1
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
record Sample(List<double[]> rows, double[][] targets, double[] weights) {
    /** Scales the weights. */
    static Sample of(List<double[]> rows, double[][] targets, double[] weights) {
        double mean = Targets.mean(weights);
        return new Sample(
                rows,
                targets,
                DoubleStream.of(weights).map(weight -> weight / mean).toArray());
    }

    int size() {
        return rows.size();
    }

    /** Returns every other row. */
    Sample half() {
        int[] some = IntStream.range(0, size() / 2).map(i -> 2 * i).toArray();
        return of(Subset.copy(rows, some), Vectors.pick(targets, some), Vectors.pick(weights, some));
    }

    double[] means() {
        return Stream.of(targets)
                .mapToDouble(target -> Targets.mean(target, weights))
                .toArray();
    }

    double[][] centred() {
        double[] means = means();
        double[][] centred = Vectors.copy(targets);
        IntStream.range(0, means.length).forEach(t -> Loops.affine(centred[t], 1, -means[t], size()));
        return centred;
    }

    /** Factors a Gram matrix of the rows, with λ over each row's weight on its diagonal. */
    Optional<Cholesky> factor(double[][] gram, double lambda, Execution execution) {
        return Cholesky.factor(
                ShiftedTiles.of(
                        SymmetricTiles.of(gram),
                        DoubleStream.of(weights).map(weight -> lambda / weight).toArray()),
                0,
                execution);
    }

    /** Returns ridge's coefficients for the centred targets. */
    double[][] solve(Cholesky factor, Execution execution) {
        double[][] coefficients = centred();
        factor.solve(coefficients, execution);
        return coefficients;
    }
}
