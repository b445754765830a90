package dev.gramian.core.internal.numerics;

import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.blas.Matrix;
import dev.gramian.core.internal.runtime.Arena;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.ProgressMeter;
import dev.gramian.core.internal.runtime.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A low-rank approximation {@code A ≈ FF'} of a positive semi-definite matrix, by randomly pivoted Cholesky in blocks, and
 * solves with {@code FF' + shift·I}. It reads only the diagonal and a few columns of {@code A}.
 */
final class NystroemPreconditioner {

    private static final int SIDE = SymmetricTiles.SIDE;

    /** The columns that are proposed at once. */
    static final int BLOCK = 128;

    /** A pivot below this share of its diagonal entry is mostly rounding. */
    private static final double DEPENDENT = 1e-10;

    private final SymmetricTiles matrix;
    private final Arena arena;
    private final double[] residuals;
    private final List<Integer> pivots = new ArrayList<>();
    private final Matrix columns;

    private final RandomGenerator random = RandomDraws.stream(0, 0);

    /** The lower triangle of {@code F'F}, from when it is first needed. */
    private double @Nullable [][] square;

    /** Starts at rank 0, with room for a given rank. */
    NystroemPreconditioner(Arena arena, SymmetricTiles matrix, int mostRank) {
        this.arena = arena;
        this.matrix = matrix;
        residuals = DoubleStream.of(matrix.diagonal())
                .map(entry -> Math.max(0, entry))
                .toArray();
        columns = arena.allocate(matrix.size(), mostRank);
    }

    /** Takes pivots until the trace of {@code A − FF'} is at most a given one, or there is no more room. */
    void grow(double traceError) {
        int mostRank = columns.width();
        ProgressMeter meter = new ProgressMeter(arena.execution(), "Preconditioning", mostRank);
        while (rank() < mostRank && traceError() > traceError) {
            double[] cumulative = RandomDraws.cumulative(residuals);
            extend(IntStream.generate(() -> RandomDraws.index(cumulative, random))
                    .limit(Math.min(BLOCK, mostRank - rank()))
                    .distinct()
                    .toArray());
            square = null;
            meter.advanceTo(rank());
        }
        meter.advanceTo(mostRank);
    }

    int[] pivots() {
        return pivots.stream().mapToInt(Integer::intValue).toArray();
    }

    private double[][] square() {
        if (square == null) {
            Triangle sums = Triangle.zeros(arena, rank());
            sums.addSquare(factor());
            square = sums.moveToHeap();
        }
        return square;
    }

    /** Returns the doubles that a rank needs. */
    static double entries(int size, int rank) {
        return (double) size * (rank + BLOCK) + 2 * Triangle.entries(rank);
    }

    private int rank() {
        return pivots.size();
    }

    private Matrix factor() {
        return columns.columns(0, rank());
    }

    private Matrix strip(Matrix tall, int strip) {
        return tall.rows(strip * SIDE, matrix.height(strip));
    }

    private double traceError() {
        return DoubleStream.of(residuals).sum();
    }

    /** Adds those of some proposed pivots that aren't close to the span of the others. */
    private void extend(int[] proposed) {
        int count = proposed.length;
        Matrix rest = unexplained(proposed);
        double[][] block = rows(rest, proposed);
        double[] diagonal = new double[count];
        for (int k = 0; k < count; k++) {
            diagonal[k] = block[k][k] > DEPENDENT * matrix.diagonal()[proposed[k]] ? block[k][k] : 0;
            residuals[proposed[k]] = diagonal[k];
        }
        PivotedCholesky kept = PivotedCholesky.greedy(
                diagonal, k -> block[k].clone(), DoubleStream.of(diagonal).sum() / (2 * count), count);
        int[] order = kept.pivots();
        double[][] inverse = kept.onPivots().inverseColumns(arena.execution());
        double[][] weights = new double[count][order.length];
        for (int k = 0; k < order.length; k++) {
            weights[order[k]] = inverse[k];
        }
        Matrix solver = arena.copy(weights, order.length);
        Matrix added = columns.columns(rank(), order.length);
        Parallel.run(arena.execution(), matrix.strips(), (strip, workspace) -> {
            Matrix part = strip(added, strip);
            part.setProduct(strip(rest, strip), solver);
            double[] line = new double[order.length];
            for (int i = 0, row = strip * SIDE; i < part.height(); i++, row++) {
                part.read(i, line, 0);
                double left = residuals[row] - Loops.dot(line, line, line.length);
                residuals[row] = left > DEPENDENT * matrix.diagonal()[row] ? left : 0;
            }
        });
        IntStream.of(order).forEach(k -> pivots.add(proposed[k]));
        arena.free(rest, solver);
    }

    /** Returns some columns of {@code A − FF'}. */
    private Matrix unexplained(int[] chosen) {
        SymmetricTiles.Columns source = matrix.columns(chosen);
        Matrix known = arena.copy(rows(factor(), chosen), rank());
        Matrix rest = arena.allocate(matrix.size(), chosen.length);
        Parallel.run(arena.execution(), matrix.strips(), (strip, workspace) -> {
            Tile tile = workspace.borrow(matrix.height(strip), chosen.length);
            source.fill(strip, tile, workspace);
            strip(rest, strip).write(tile.rows(), 0);
            strip(rest, strip).addProduct(-1, strip(factor(), strip), known.transpose());
            workspace.release(1);
        });
        arena.free(known);
        return rest;
    }

    private static double[][] rows(Matrix matrix, int[] chosen) {
        return IntStream.of(chosen)
                .mapToObj(row -> matrix.rows(row, 1).toArray()[0])
                .toArray(double[][]::new);
    }

    /** Returns the map from vectors {@code v} to a multiple of {@code (FF' + μI)⁻¹v}, where {@code μ} is the shift plus a typical entry that is left out. */
    UnaryOperator<double[][]> inverse(double shift) {
        // The last term keeps the subtraction in Woodbury's identity, and the factoring, clear of rounding.
        double mu = shift + traceError() / matrix.size() + 1e-13 * matrix.size() * matrix.unit();
        Execution execution = ProgressMeter.silence(arena.execution());
        Cholesky inner = Cholesky.factor(square(), mu, execution)
                .orElseThrow(() -> new NumericalException("The Gram matrix overflows. Scale the inputs."));
        return vectors -> {
            Matrix x = arena.copy(vectors, matrix.size());
            Matrix shares = arena.allocate(vectors.length, rank());
            Parallel.run(execution, Parallel.blocks(rank(), SIDE), (part, workspace) -> {
                int width = Math.min(SIDE, rank() - part * SIDE);
                shares.columns(part * SIDE, width).setProduct(x, factor().columns(part * SIDE, width));
            });
            double[][] solved = shares.toArray();
            inner.solve(solved, execution);
            shares.write(solved, 0);
            Parallel.run(
                    execution,
                    matrix.strips(),
                    (strip, workspace) -> x.columns(strip * SIDE, matrix.height(strip))
                            .addProduct(-1, shares, strip(factor(), strip).transpose()));
            double[][] result = x.toArray();
            arena.free(x, shares);
            return result;
        };
    }

    void free() {
        arena.free(columns);
    }
}
