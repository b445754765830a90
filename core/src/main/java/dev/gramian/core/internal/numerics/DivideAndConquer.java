package dev.gramian.core.internal.numerics;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.blas.Matrix;
import dev.gramian.core.internal.runtime.Arena;
import dev.gramian.core.internal.runtime.Parallel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The eigenpairs of a symmetric tridiagonal matrix, by Cuppen's method. The matrix is two halves and a term of rank
 * one. In the basis of the halves' eigenvectors that is a {@link SecularEquation}, and most of the work is the product
 * that changes the basis back.
 */
final class DivideAndConquer {
    /** The most vectors that one task forms. */
    private static final int STRIP = 128;

    private static final int LEAF = 32;

    private final double[] diagonal;
    private final double[] beside;
    private final Arena arena;

    /** A change to the matrix that is within its rounding. */
    private final double tolerance;

    private DivideAndConquer(double[] diagonal, double[] beside, Arena arena) {
        this.diagonal = diagonal.clone();
        this.beside = beside;
        this.arena = arena;
        tolerance = 4
                * Math.ulp(1.0)
                * Stream.of(diagonal, beside)
                        .flatMapToDouble(DoubleStream::of)
                        .map(Math::abs)
                        .max()
                        .orElse(0);
    }

    static Decompositions.Eigen eigen(double[] diagonal, double[] beside, Arena arena) {
        return diagonal.length <= LEAF
                ? QrIteration.eigen(diagonal, beside, true)
                : new DivideAndConquer(diagonal, beside, arena).solve(0, diagonal.length);
    }

    /** A vector of the basis, with its entries of {@code D} and {@code z}. A half that is all zeros may be empty. */
    private static final class Direction {
        final double[][] halves = {{}, {}};
        double value;
        double z;

        Direction(double value, double z, int side, double[] half) {
            this.value = value;
            this.z = z;
            halves[side] = half;
        }
    }

    private Decompositions.Eigen solve(int from, int to) {
        if (to - from <= LEAF) {
            return QrIteration.eigen(
                    Arrays.copyOfRange(diagonal, from, to), Arrays.copyOfRange(beside, from, to), true);
        }
        int middle = (from + to) >>> 1;
        double link = beside[middle - 1];
        diagonal[middle - 1] -= Math.abs(link);
        diagonal[middle] -= Math.abs(link);
        List<Direction> basis = new ArrayList<>();
        add(basis, solve(from, middle), 0, Math.sqrt(0.5));
        add(basis, solve(middle, to), 1, Math.copySign(Math.sqrt(0.5), link));
        basis.sort(Comparator.comparingDouble(direction -> direction.value));
        return merge(basis, 2 * Math.abs(link), new int[] {middle - from, to - middle});
    }

    private static void add(List<Direction> basis, Decompositions.Eigen half, int side, double factor) {
        int n = half.values().length;
        for (int i = 0; i < n; i++) {
            double[] vector = half.vectors()[i];
            basis.add(new Direction(half.values()[i], factor * vector[side == 0 ? n - 1 : 0], side, vector));
        }
    }

    private Decompositions.Eigen merge(List<Direction> basis, double rho, int[] widths) {
        List<Direction> coupled = deflate(basis, rho, widths);
        SecularEquation equation = new SecularEquation(
                coupled.stream().mapToDouble(direction -> direction.value).toArray(),
                coupled.stream().mapToDouble(direction -> direction.z).toArray(),
                rho,
                arena.execution());
        int[][] used = new int[2][];
        Matrix[] halves = new Matrix[2];
        Parallel.run(arena.execution(), 2, (side, workspace) -> {
            used[side] = IntStream.range(0, coupled.size())
                    .filter(j -> coupled.get(j).halves[side].length > 0)
                    .toArray();
            halves[side] = arena.copy(
                    IntStream.of(used[side])
                            .mapToObj(j -> coupled.get(j).halves[side])
                            .toArray(double[][]::new),
                    widths[side]);
        });
        int n = basis.size();
        int count = coupled.size();
        double[] values = new double[n];
        double[][] vectors = new double[n][];
        Arrays.setAll(values, i -> i < count ? equation.value(i) : 0);
        coupled.clear();
        basis.removeIf(direction -> direction.z != 0);
        for (int i = n - 1; i >= count; i--) {
            Direction deflated = basis.remove(basis.size() - 1);
            values[i] = deflated.value;
            vectors[i] = Arrays.copyOf(deflated.halves[0], n);
            System.arraycopy(deflated.halves[1], 0, vectors[i], widths[0], deflated.halves[1].length);
        }
        Parallel.run(arena.execution(), Parallel.blocks(count, STRIP), (strip, workspace) -> {
            int top = strip * STRIP;
            double[][] rows = combine(equation, top, Math.min(STRIP, count - top), used, halves);
            System.arraycopy(rows, 0, vectors, top, rows.length);
        });
        arena.free(halves);
        return Decompositions.Eigen.sorted(values, vectors);
    }

    /**
     * Returns the directions that the term of rank one mixes. The others are eigenvectors already, and get a {@code z}
     * of 0: those where it was negligible, and one of each two with nearly the same value, after a rotation.
     */
    private List<Direction> deflate(List<Direction> basis, double rho, int[] widths) {
        List<Direction> coupled = new ArrayList<>();
        for (Direction next : basis) {
            if (rho * Math.abs(next.z) <= tolerance) {
                next.z = 0;
            } else if (!coupled.isEmpty() && absorb(next, coupled.get(coupled.size() - 1), widths)) {
                coupled.set(coupled.size() - 1, next);
            } else {
                coupled.add(next);
            }
        }
        return coupled;
    }

    /** Turns two directions so that the first has all of their {@code z}, if {@code D} then stays diagonal. */
    private boolean absorb(Direction next, Direction previous, int[] widths) {
        double length = Math.sqrt(next.z * next.z + previous.z * previous.z);
        double cosine = next.z / length;
        double sine = previous.z / length;
        double gap = next.value - previous.value;
        if (Math.abs(gap * cosine * sine) > tolerance) {
            return false;
        }
        for (int side = 0; side < 2; side++) {
            int width = next.halves[side].length + previous.halves[side].length == 0 ? 0 : widths[side];
            next.halves[side] = Arrays.copyOf(next.halves[side], width);
            previous.halves[side] = Arrays.copyOf(previous.halves[side], width);
            Loops.rotate(next.halves[side], previous.halves[side], cosine, sine);
        }
        next.value -= gap * sine * sine;
        previous.value += gap * sine * sine;
        next.z = length;
        previous.z = 0;
        return true;
    }

    /** Returns some of the equation's vectors in the matrix's own basis. Each half comes from the directions that have it. */
    private double[][] combine(SecularEquation equation, int top, int height, int[][] used, Matrix[] halves) {
        Matrix[] shares = {arena.allocate(height, used[0].length), arena.allocate(height, used[1].length)};
        double[] picked = new double[Math.max(used[0].length, used[1].length)];
        for (int i = 0; i < height; i++) {
            double[] vector = equation.vector(top + i);
            for (int side = 0; side < 2; side++) {
                Vectors.pick(vector, used[side], picked);
                shares[side].write(i, picked, 0);
            }
        }
        Matrix product = arena.allocate(height, halves[0].width() + halves[1].width());
        for (int side = 0; side < 2; side++) {
            product.columns(side * halves[0].width(), halves[side].width()).setProduct(shares[side], halves[side]);
        }
        arena.free(shares);
        double[][] rows = product.toArray();
        arena.free(product);
        return rows;
    }
}
