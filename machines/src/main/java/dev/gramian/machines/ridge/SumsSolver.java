package dev.gramian.machines.ridge;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.numerics.LinearSolver;
import dev.gramian.core.internal.numerics.SymmetricTiles;
import dev.gramian.core.internal.runtime.Arena;
import dev.gramian.machines.internal.LinearFunctions;
import dev.gramian.machines.internal.linear.SymmetricSystem;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Solves ridge regression from its sums, and chooses λ by fitting each half of the rows and scoring it on the other. */
final class SumsSolver {
    /** Below this share of the trace, λ would leave the answer to depend on the order in which the sums were added. */
    private static final double LEAST_SHARE = 1e-10;

    /** A smaller gain than this share of the targets' variance may be rounding. */
    private static final double ROUNDING = 1e-11;

    /** The best λ raises the training error by about 2N/n of itself at most, for N degrees of freedom and n rows. This leaves room. */
    private static final double MOST_RISE = 4;

    private final RidgeSums sums;
    private final FeatureSums all = new FeatureSums();
    private final List<?> names;
    private final double[] means;

    /** The squared error of predicting the means. */
    private final double totalSquares;

    private final Execution execution;
    private double leastError = Double.POSITIVE_INFINITY;

    SumsSolver(RidgeSums sums, Execution execution) {
        this.sums = sums;
        this.execution = execution;
        Stream.of(sums.halves).forEach(all::add);
        names = all.names().stream().sorted().toList();
        means = names.stream().mapToDouble(all::mean).toArray();
        totalSquares = error(all, new double[means.length][all.triangle.length]);
        if (!Double.isFinite(totalSquares)) {
            throw new NumericalException("The squares of the targets overflow. Scale them.");
        }
    }

    /** Returns the classes in order, or the one name of a quantity. */
    List<?> names() {
        return names;
    }

    <T> RidgeProblem.Fit<T> fit(FeatureMap<T> map, OptionalDouble given) {
        double lambda = given.orElseGet(this::choose);
        SymmetricSystem system = solve(all, lambda);
        double left = totalSquares > 0 ? Math.max(0, error(all, system.solutions()) / totalSquares) : 0;
        return new RidgeProblem.Fit<>(
                new LinearFunctions<>(map, system.solutions(), means),
                lambda,
                system.evidence().withObjective(left));
    }

    private SymmetricSystem solve(FeatureSums rows, double lambda) {
        double[][] sides = IntStream.range(0, means.length)
                .mapToObj(t -> rows.products(names.get(t), means[t]))
                .toArray(double[][]::new);
        try (Arena arena = Arena.forOrder(rows.triangle.length, execution)) {
            return SymmetricSystem.solve(
                    new LinearSolver(arena, SymmetricTiles.of(rows.triangle)),
                    lambda,
                    sides,
                    0,
                    LinearSolver.Need.FACTOR);
        }
    }

    private double error(FeatureSums rows, double[][] coefficients) {
        return IntStream.range(0, means.length)
                .mapToDouble(t -> rows.squaredError(names.get(t), means[t], coefficients[t]))
                .sum();
    }

    private double choose() {
        double trace = SymmetricTiles.of(all.triangle).unit() * all.triangle.length;
        double unit = trace / all.rows;
        double least = Math.max(LambdaPowers.LEAST, Math.ceil(2 * Math.log10(LEAST_SHARE * all.rows)) / 2);
        FeatureSums[] halves = sums.halves;
        double power = halves[0].rows == 0 || halves[1].rows == 0
                ? LambdaPowers.FIRST
                : LambdaPowers.walk(tried -> {
                    double lambda = LambdaPowers.lambda(unit, tried);
                    double error = tried < least
                            ? Double.POSITIVE_INFINITY
                            : error(halves[1], solve(halves[0], lambda).solutions())
                                    + error(halves[0], solve(halves[1], lambda).solutions());
                    boolean better = error < leastError - ROUNDING * totalSquares;
                    leastError = better ? error : leastError;
                    return better;
                });
        // Equal rows share a half. So with few different rows, each half looks unlike the other, and λ comes out far
        // too large.
        double freedom = power > least ? freedom(LambdaPowers.lambda(unit, least)) : all.rows;
        if (all.rows > 2 * freedom) {
            DoubleUnaryOperator training = tried ->
                    error(all, solve(all, LambdaPowers.lambda(unit, tried)).solutions());
            double most = training.applyAsDouble(least) * (1 + MOST_RISE * freedom / (all.rows - freedom))
                    + ROUNDING * totalSquares;
            while (power > least && training.applyAsDouble(power) > most) {
                power -= 0.5;
            }
        }
        return LambdaPowers.lambda(unit, Math.max(least, power));
    }

    /** Returns the fit's effective degrees of freedom: the trace of its hat matrix. */
    private double freedom(double lambda) {
        SymmetricSystem.Factored solved = SymmetricSystem.factor(
                SymmetricTiles.of(all.triangle), lambda, new double[1][all.triangle.length], execution);
        double shift = lambda + solved.system().evidence().jitter();
        return Math.max(
                1,
                DoubleStream.of(solved.factor().inverseDiagonal(execution))
                        .map(entry -> 1 - shift * entry)
                        .sum());
    }
}
