package dev.gramian.machines.representer;

import dev.gramian.core.Kernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.numerics.PivotedCholesky;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.internal.Coefficients;
import dev.gramian.machines.internal.DualExpansion;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Minimises {@code loss(f(x₁), …, f(xₙ)) + penalty(‖f‖)} over a kernel's whole space. By the representer theorem it is
 * enough to search among {@code f = Σαᵢk(·, xᵢ)}.
 *
 * <p>The theorem promises neither that a minimum exists nor that it is found. The solver descends by conjugate
 * gradients. If that doesn't end where the slopes of the loss and the penalty balance, and the rows span at most 100
 * dimensions, it goes on by CMA-ES, which needs no derivative. The model's {@link RepresenterModel#stop} says what was
 * established. Instances are immutable.
 *
 * @param <T> the type of the inputs
 */
public final class Representer<T> {
    private static final double BALANCED = 1e-4;
    private static final double SETTLED = 1e-7;
    private static final int MOST_SEARCHED = 100;
    private static final int TRIES_AT_A_START = 2000;

    private final Kernel<T> kernel;
    private final double[] start;
    private final int maxEvaluations;
    private final long seed;

    private Representer(Kernel<T> kernel, double[] start, int maxEvaluations, long seed) {
        this.kernel = kernel;
        this.start = start;
        this.maxEvaluations = maxEvaluations;
        this.seed = seed;
    }

    /**
     * {@return the solver that starts from {@code f = 0}} Where that is forbidden, it tries constants and random functions.
     *
     * @param <T> the type of the inputs
     * @param kernel the kernel
     */
    public static <T> Representer<T> of(Kernel<T> kernel) {
        return new Representer<>(Objects.requireNonNull(kernel, "kernel"), new double[0], 500_000, 0);
    }

    /**
     * {@return this solver with another start} A loss that is infinite nearly everywhere needs one, and for a loss that
     * isn't convex it chooses the valley.
     *
     * @param fitted a finite value for each training row
     */
    public Representer<T> withStart(double[] fitted) {
        return new Representer<>(
                kernel, Require.finiteEach(fitted.length, fitted, "starting value"), maxEvaluations, seed);
    }

    /**
     * {@return this solver with another cap} Reaching it shows in the model.
     *
     * @param evaluations the most values of the loss, not counting those within its gradient; 500,000 by default
     * @throws InvalidInputException if it is less than 1
     */
    public Representer<T> withMaxEvaluations(int evaluations) {
        return new Representer<>(kernel, start, Require.atLeast("The cap on evaluations", evaluations, 1), seed);
    }

    /**
     * {@return this solver with another seed}
     *
     * @param seed 0 by default
     */
    public Representer<T> withSeed(long seed) {
        return new Representer<>(kernel, start, maxEvaluations, seed);
    }

    /**
     * {@return the best function that was found with the default execution}
     *
     * @param rows the inputs, at least one
     * @param loss of the values on those rows
     * @param penalty an increasing function of the norm, not of its square
     */
    public RepresenterModel<T> fit(List<? extends T> rows, Loss loss, DoubleUnaryOperator penalty) {
        return fit(rows, loss, penalty, Execution.defaults());
    }

    /**
     * {@return the best function that was found}
     *
     * @param rows the inputs, at least one
     * @param loss of the values on those rows
     * @param penalty an increasing function of the norm, not of its square
     * @param execution how to compute the Gram matrix
     * @throws InvalidInputException if a row is unfit, the penalty is seen to fall, or no start has a finite loss
     * @throws NumericalException if the loss or the penalty is NaN or negative infinity
     */
    public RepresenterModel<T> fit(
            List<? extends T> rows, Loss loss, DoubleUnaryOperator penalty, Execution execution) {
        int n = Require.atLeast("The number of rows", rows.size(), 1);
        requireIncreasing(penalty);
        Node<T> node = Nodes.of(kernel);
        List<T> inputs = new ArrayList<>(rows);
        GramMatrices.requireRoom(n, n, 2, execution);
        Inputs.check(node, inputs);
        double[][] gram = GramMatrices.full(node, inputs, execution);
        double[] diagonal = IntStream.range(0, n).mapToDouble(i -> gram[i][i]).toArray();
        PivotedCholesky span = PivotedCholesky.greedy(
                diagonal,
                i -> gram[i].clone(),
                1e-13 * DoubleStream.of(diagonal).sum(),
                n);
        RegularizedRisk risk = new RegularizedRisk(span.columns(), n, loss, penalty, maxEvaluations);
        RepresenterModel.Stop stop;
        try {
            begin(risk, span, n);
            stop = minimise(risk, span.rank());
        } catch (RegularizedRisk.Spent spent) {
            stop = RepresenterModel.Stop.UNSETTLED;
        }
        if (risk.least() == Double.POSITIVE_INFINITY) {
            throw new InvalidInputException(
                    "No function that was tried has a finite loss. Give fitted values that are allowed to withStart.");
        }
        double[] onPivots = risk.best();
        span.onPivots().solveUpper(new double[][] {onPivots});
        double[] coefficients = new double[n];
        int[] pivots = span.pivots();
        IntStream.range(0, pivots.length).forEach(k -> coefficients[pivots[k]] = onPivots[k]);
        Evidence evidence = Evidence.of(stop != RepresenterModel.Stop.UNSETTLED, risk.evaluations(), risk.imbalance())
                .withObjective(risk.least());
        return new RepresenterModel<>(
                new DualExpansion<>(node, inputs, pivots, Coefficients.dense(new double[][] {onPivots}), new double[1]),
                coefficients,
                Vectors.norm(risk.best()),
                stop,
                evidence);
    }

    private static void requireIncreasing(DoubleUnaryOperator penalty) {
        for (double norm = 0, next = 0x1p-10; next < 2000; norm = next, next *= 2) {
            if (penalty.applyAsDouble(next) < penalty.applyAsDouble(norm)) {
                throw new InvalidInputException("The penalty must increase with the norm, but falls from "
                        + Numbers.exact(norm) + " to " + Numbers.exact(next) + ".");
            }
        }
    }

    private void begin(RegularizedRisk risk, PivotedCholesky span, int n) {
        if (start.length > 0) {
            Require.oneEach(n, start.length, "starting value");
            risk.value(through(span, start));
            return;
        }
        risk.value(new double[span.rank()]);
        RandomGenerator random = RandomDraws.stream(seed, 0);
        double[] ones = through(span, Vectors.ones(n));
        for (int k = 0; k < TRIES_AT_A_START && risk.least() == Double.POSITIVE_INFINITY; k++) {
            double size = StrictMath.pow(10, 2 * random.nextGaussian()) * (random.nextInt(2) * 2 - 1);
            boolean constant = k % 2 == 0;
            risk.value(DoubleStream.of(ones)
                    .map(one -> size * (constant ? one : random.nextGaussian()))
                    .toArray());
        }
    }

    /** Returns the coordinates of the function that takes some values on the pivots. */
    private static double[] through(PivotedCholesky span, double[] values) {
        double[] point = Vectors.pick(values, span.pivots());
        span.onPivots().solveLower(new double[][] {point}, new Workspace(Workspace.PLAIN));
        return point;
    }

    private RepresenterModel.Stop minimise(RegularizedRisk risk, int rank) {
        if (rank == 0 || risk.least() == Double.POSITIVE_INFINITY) {
            return RepresenterModel.Stop.SETTLED;
        }
        for (double share : new double[] {1e-2, 1e-4, 1e-7, 1}) {
            Optimisers.descend(risk, share);
            if (risk.imbalance() <= BALANCED) {
                return RepresenterModel.Stop.STATIONARY;
            }
        }
        int idle = 0;
        for (int run = 0; rank <= MOST_SEARCHED && idle < 3; run++) {
            double before = risk.least();
            double size = Vectors.norm(risk.best());
            Optimisers.search(risk, (size > 0 ? size : 1) * (idle == 0 ? 0.3 : idle == 1 ? 0.003 : 3), seed + run);
            idle = before - risk.least() > SETTLED * Math.abs(before) ? 0 : idle + 1;
        }
        return idle == 3 && risk.isBounded() ? RepresenterModel.Stop.SETTLED : RepresenterModel.Stop.UNSETTLED;
    }
}
