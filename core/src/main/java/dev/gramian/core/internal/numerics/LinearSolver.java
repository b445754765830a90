package dev.gramian.core.internal.numerics;

import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.blas.Precision;
import dev.gramian.core.internal.runtime.Arena;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Solves {@code (A + shift·I)x = b} for a positive semi-definite {@code A} and several {@code b}, by the method that should
 * be quickest of those that fit the memory budget. Whatever the method, the residual is computed afresh in doubles.
 *
 * <p>Costs are counted in {@code n²} floating-point operations of a matrix product. They are constants and never timings, so a
 * problem is always solved in the same way.
 */
public final class LinearSolver {

    /** A product with stored tiles waits for memory, and one without them for the kernel. */
    private static final double STORED_PRODUCT = 24;

    private static final double STREAMED_PRODUCT = 200;

    /** The preconditioner's rank is at most this times {@code √n}. */
    private static final double RANK = 12;

    /** Once the trace that the preconditioner leaves out is this many times the shift, a higher rank saves less than it costs. */
    private static final double ENOUGH = 100;

    /** Conjugate gradients are tried first if this many iterations cost less than a factor. */
    private static final int USUAL_ITERATIONS = 40;

    /** A smooth kernel needs fewer than this. Where a factor would have no room for the matrix beside it, that is worth a try. */
    private static final int FEW_ITERATIONS = 12;

    private static final int MOST_ITERATIONS = 1000;

    /** Refinement gains digits cheaply, so by default it goes further than conjugate gradients do. */
    private static final double REFINED = 1e-11;

    private static final double ITERATED = 5e-7;

    /** Refinement that stalls above this residual gives way to a factor in doubles. */
    private static final double STALLED = 1e-8;

    /** Below this multiple of the unit, a shift may be lost in rounding. An inaccurate solution then tells the caller to add more. */
    private static final double LEAST_SHIFT = 5e-7;

    /** The vectors that a method holds for each right side. */
    private static final int VECTORS = 8;

    private static final String FEWER_ROWS = "Or use fewer rows.";

    public enum Method {
        CHOLESKY,
        MIXED_PRECISION,
        CONJUGATE_GRADIENTS
    }

    /** What a caller needs besides the solutions. */
    public enum Need {
        SOLUTIONS,
        ROUGH_FACTOR,
        FACTOR
    }

    /** Solutions, and how they were found. The residual is the largest {@code ‖(A + shift·I)x − b‖ / ‖b‖}. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
    public record Solution(double[][] vectors, Method method, int iterations, double residual) {}

    private final SymmetricOperator matrix;
    private final Arena arena;
    private final int size;
    private @Nullable TiledCholesky factor;
    private @Nullable NystroemPreconditioner preconditioner;

    /** Takes its memory from an arena, which the caller closes. */
    public LinearSolver(Arena arena, SymmetricTiles tiles) {
        this.arena = arena;
        matrix = new SymmetricOperator(arena, tiles);
        size = tiles.size();
    }

    /** Refuses a system for which no method has room. */
    public static void requireRoom(int size, int rightSides, Execution execution) {
        if (factorEntries(size, rightSides) * Double.BYTES > execution.memoryBudget()
                && mostRank(size, rightSides, execution) == 0) {
            throw refusal(size, rightSides, execution, FEWER_ROWS);
        }
    }

    private static TooLargeException refusal(int size, int rightSides, Execution execution, String remedy) {
        return Memory.refusal(
                factorEntries(size, rightSides),
                execution,
                "A Gram matrix of " + Numbers.count(size) + " by " + Numbers.count(size),
                remedy);
    }

    /** Returns the size of a typical diagonal entry. */
    public double unit() {
        return matrix.unit();
    }

    /** Returns the factor that the last solve made. The next solve frees it. */
    public TiledCholesky factor() {
        return Objects.requireNonNull(factor, "The last solve made no factor.");
    }

    /** Returns the doubles that a solve needs with a factor in doubles. */
    public static double factorEntries(int size, int rightSides) {
        return Triangle.entries(size) + vectorEntries(size, rightSides);
    }

    private static double vectorEntries(int size, int rightSides) {
        return (double) VECTORS * Math.min(rightSides, atOnce(size)) * size;
    }

    /** Returns how many right sides are solved together. Their vectors then take at most half the room of a large triangle. */
    private static int atOnce(int size) {
        return Math.max(32, size / 32);
    }

    /** Solves a block of right sides at a time, until one proves that the matrix isn't positive definite. */
    private Optional<Solution> inBlocks(double[][] rightSides, Function<double[][], Optional<Solution>> solver) {
        List<Solution> parts = new ArrayList<>();
        for (int from = 0; from == 0 || from < rightSides.length; from += atOnce(size)) {
            Optional<Solution> part = solver.apply(
                    Arrays.copyOfRange(rightSides, from, Math.min(rightSides.length, from + atOnce(size))));
            if (part.isEmpty()) {
                return part;
            }
            parts.add(part.get());
        }
        return Optional.of(new Solution(
                parts.stream().flatMap(part -> Stream.of(part.vectors)).toArray(double[][]::new),
                parts.get(0).method,
                parts.stream().mapToInt(Solution::iterations).max().orElseThrow(),
                parts.stream().mapToDouble(Solution::residual).max().orElseThrow()));
    }

    /** Says whether a matrix of some size is better factored than iterated on, for a few right sides. */
    public static boolean suitsFactoring(int size, int rightSides, Execution execution) {
        boolean floats = execution.engine() == Engine.OPENBLAS;
        return factorEntries(size, rightSides) * Double.BYTES <= execution.memoryBudget()
                && iterationsPerFactor(size, rightSides, floats, true) < USUAL_ITERATIONS;
    }

    private static double iterationsPerFactor(int size, int rightSides, boolean floats, boolean stored) {
        return (size / (floats ? 6.0 : 3.0) - 2 * RANK * RANK)
                / (2 * rightSides + (stored ? STORED_PRODUCT : STREAMED_PRODUCT));
    }

    /**
     * Returns the solutions, or nothing if the matrix proves not to be positive definite.
     *
     * @param tolerance a residual that will do, or 0 for the method's own
     * @throws TooLargeException if no factor fits, and conjugate gradients don't either or are too slow
     */
    public Optional<Solution> solve(double shift, double[][] rightSides, double tolerance, Need need) {
        freeFactor();
        int count = rightSides.length;
        boolean floats = need != Need.FACTOR && suitsFloats(shift, count);
        double inDoubles = factorEntries(size, count);
        double inFloats = inDoubles - Triangle.entries(size) / 2;
        double budget = (double) arena.execution().memoryBudget() / Double.BYTES;
        if ((floats ? inFloats : inDoubles) <= budget) {
            boolean stored = Triangle.entries(size) + inFloats <= budget;
            double worth = iterationsPerFactor(size, count, floats, stored);
            if (need == Need.SOLUTIONS
                    && worth >= (stored ? USUAL_ITERATIONS : FEW_ITERATIONS)
                    && shift > 0
                    && mostRank(count) > 0) {
                Optional<Solution> iterated = iterate(shift, rightSides, tolerance, (int) worth)
                        .filter(solution -> solution.residual <= Math.max(tolerance, ITERATED));
                if (iterated.isPresent()) {
                    return iterated;
                }
            }
            if (floats) {
                Optional<Solution> refined = direct(
                                shift, rightSides, Math.max(tolerance, REFINED), Precision.SINGLE, inFloats)
                        .filter(solution -> solution.residual <= Math.max(tolerance, STALLED));
                if (refined.isPresent()) {
                    return refined;
                }
            }
            if (inDoubles <= budget) {
                return direct(shift, rightSides, Double.POSITIVE_INFINITY, Precision.DOUBLE, inDoubles);
            }
        }
        if (need != Need.SOLUTIONS || mostRank(count) == 0) {
            throw refusal(size, count, arena.execution(), FEWER_ROWS);
        }
        Optional<Solution> iterated = iterate(shift, rightSides, tolerance, MOST_ITERATIONS);
        if (shift >= LEAST_SHIFT * unit()
                && iterated.isPresent()
                && iterated.get().residual > Math.max(tolerance, ITERATED)) {
            throw refusal(
                    size,
                    count,
                    arena.execution(),
                    "With no room to factor that matrix, conjugate gradients converge too slowly at so small a lambda or noise. Or raise that, or use fewer rows.");
        }
        return iterated;
    }

    /** Floats halve the factor's time if the steps of refinement are cheap beside it, and the shift is well above their rounding. */
    private boolean suitsFloats(double shift, int count) {
        return arena.isNative()
                && size >= Math.max(2000, 18 * (4 * count + 2 * STORED_PRODUCT))
                && shift
                        >= 30
                                * 0x1p-24
                                * Math.sqrt(size)
                                * DoubleStream.of(matrix.diagonal()).max().orElseThrow();
    }

    /** Returns the rank that the preconditioner may have, or 0 if a useful one doesn't fit. */
    private int mostRank(int count) {
        return mostRank(size, count, arena.execution());
    }

    private static int mostRank(int size, int count, Execution execution) {
        double room = (double) execution.memoryBudget() / Double.BYTES - vectorEntries(size, count);
        int rank = (int) Math.min(size, RANK * Math.sqrt(size));
        // The rest of the budget is left for the rows and for scratch.
        double least = Math.max(NystroemPreconditioner.BLOCK, Math.sqrt(size));
        while (rank >= least && NystroemPreconditioner.entries(size, rank) > 0.7 * room) {
            rank--;
        }
        return rank >= least ? rank : 0;
    }

    private NystroemPreconditioner preconditioner(int count) {
        freeFactor();
        if (preconditioner == null) {
            matrix.makeRoom(NystroemPreconditioner.entries(size, mostRank(count)) + vectorEntries(size, count));
            preconditioner = new NystroemPreconditioner(arena, matrix, mostRank(count));
        }
        return preconditioner;
    }

    /**
     * Returns rows whose span leaves out little of the matrix beside a shift, or as many as there is room for. It follows a
     * solve, whose pivots it starts from.
     */
    public int[] landmarks(double shift) {
        NystroemPreconditioner approximation = preconditioner(1);
        approximation.grow(Math.min(shift, 1e-3 * size * unit()));
        return approximation.pivots();
    }

    private void freeFactor() {
        if (factor != null) {
            factor.free();
        }
        factor = null;
    }

    private Optional<Solution> direct(
            double shift, double[][] rightSides, double tolerance, Precision precision, double entries) {
        freeFactor();
        if (preconditioner != null) {
            preconditioner.free();
        }
        preconditioner = null;
        matrix.makeRoom(entries);
        matrix.store(entries);
        TiledCholesky found =
                TiledCholesky.factor(arena, matrix, shift, precision).orElse(null);
        factor = found;
        if (found == null) {
            return Optional.empty();
        }
        return inBlocks(rightSides, block -> {
            Iterate x = new Iterate(shift, block);
            double before;
            do {
                before = x.residual;
                double[][] steps = found.solve(x.residuals);
                for (int v = 0; v < steps.length; v++) {
                    Loops.addScaled(x.solutions[v], 1, steps[v], size);
                }
                x.check();
            } while (x.residual > tolerance && x.residual < before / 4);
            return Optional.of(x.solution(precision == Precision.DOUBLE ? Method.CHOLESKY : Method.MIXED_PRECISION, 0));
        });
    }

    private Optional<Solution> iterate(double shift, double[][] rightSides, double given, int mostIterations) {
        int count = rightSides.length;
        NystroemPreconditioner approximation = preconditioner(count);
        matrix.store(vectorEntries(size, count)
                + 2 * Triangle.entries(mostRank(count))
                + (double) NystroemPreconditioner.BLOCK * size);
        approximation.grow(ENOUGH * shift);
        double tolerance = Math.max(given, ITERATED);
        UnaryOperator<double[][]> inverse = approximation.inverse(shift);
        return inBlocks(rightSides, block -> {
            ConjugateGradients method = new ConjugateGradients(matrix, shift, inverse, mostIterations);
            Iterate x = new Iterate(shift, block);
            ConjugateGradients.Outcome outcome;
            double before;
            do {
                before = x.residual;
                // The iteration's own residual drifts from the true one. A small margin avoids a restart.
                outcome = method.improve(x.solutions, x.residuals, 0.99 * tolerance);
                x.check();
            } while (outcome == ConjugateGradients.Outcome.CONVERGED
                    && x.residual > tolerance
                    && x.residual < before / 2);
            return outcome == ConjugateGradients.Outcome.INDEFINITE
                    ? Optional.empty()
                    : Optional.of(x.solution(Method.CONJUGATE_GRADIENTS, method.iterations()));
        });
    }

    /** Solutions in the making, from 0. The right sides are divided by powers of two to lengths near 1, so that no square overflows. */
    private final class Iterate {
        private final double shift;
        private final double[][] targets;
        private final double[] units;
        final double[][] solutions;
        double[][] residuals;
        double residual = Double.POSITIVE_INFINITY;

        Iterate(double shift, double[][] rightSides) {
            this.shift = shift;
            targets = Vectors.copy(rightSides);
            units = Stream.of(targets)
                    .mapToDouble(b -> Math.scalb(1.0, Math.max(Double.MIN_EXPONENT, Math.getExponent(Vectors.norm(b)))))
                    .toArray();
            for (int v = 0; v < units.length; v++) {
                Loops.affine(targets[v], 1 / units[v], 0, size);
            }
            solutions = new double[targets.length][size];
            residuals = Vectors.copy(targets);
        }

        void check() {
            residuals = matrix.multiply(solutions);
            residual = 0;
            for (int v = 0; v < targets.length; v++) {
                Loops.affine(residuals[v], -1, 0, size);
                Loops.addScaled(residuals[v], -shift, solutions[v], size);
                Loops.addScaled(residuals[v], 1, targets[v], size);
                residual = Math.max(
                        residual, Vectors.norm(residuals[v]) / Math.max(Vectors.norm(targets[v]), Double.MIN_NORMAL));
            }
        }

        Solution solution(Method method, int iterations) {
            boolean finite = true;
            for (int v = 0; v < units.length; v++) {
                Loops.affine(solutions[v], units[v], 0, size);
                finite &= DoubleStream.of(solutions[v]).allMatch(Double::isFinite);
            }
            return new Solution(solutions, method, iterations, finite ? residual : Double.NaN);
        }
    }
}
