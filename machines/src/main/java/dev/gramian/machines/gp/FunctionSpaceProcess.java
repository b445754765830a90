package dev.gramian.machines.gp;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.Nystroem;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.KernelTiles;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.numerics.LinearSolver;
import dev.gramian.core.internal.runtime.Arena;
import dev.gramian.core.internal.runtime.Subset;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.internal.DualExpansion;
import dev.gramian.machines.internal.linear.NormalEquations;
import dev.gramian.machines.internal.linear.ScaledTiles;
import dev.gramian.machines.internal.linear.SymmetricSystem;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import org.hipparchus.util.MathArrays;

/** A Gaussian process with a settled kernel, in the function-space view (Rasmussen and Williams, 2006, chapter 2). */
final class FunctionSpaceProcess<T> {
    private final Kernel<T> kernel;
    private final Node<T> node;
    private final List<T> rows;
    private final Observations observed;
    private final double[][] centred;
    private final Execution execution;
    private final KernelTiles<T> gram;

    /** Keeps the rows, which must be copies. */
    FunctionSpaceProcess(Kernel<T> kernel, List<T> rows, Observations observed, Execution execution) {
        this.kernel = kernel;
        this.rows = rows;
        this.observed = observed;
        centred = new double[][] {observed.centred()};
        this.execution = execution;
        LinearSolver.requireRoom(rows.size(), 1, execution);
        node = Nodes.of(kernel);
        gram = new KernelTiles<>(node, rows, execution);
    }

    /** A covariance, with the solve for the mean and the logarithm of the determinant of {@code G + noise·I}. */
    private record Posterior<T>(SymmetricSystem system, PosteriorCovariance<T> covariance, double logDeterminant) {}

    /** Fits with a noise. The model's evidence is made from that of the solve. */
    GaussianProcessModel<T> fit(double noise, UnaryOperator<Evidence> evidence) {
        int n = rows.size();
        boolean factorFits = LinearSolver.factorEntries(n, 1) * Double.BYTES <= execution.memoryBudget();
        Posterior<T> posterior = factorFits || observed.leastNoise(noise) == 0 ? exact(noise) : sparse(noise);
        double[][] alphas = posterior.system.solutions();
        double likelihood =
                MarginalLikelihood.logDensity(Loops.dot(alphas[0], centred[0], n), posterior.logDeterminant, n);
        return new GaussianProcessModel<>(
                noise,
                DualExpansion.dense(node, rows, alphas, observed.offset()),
                posterior.covariance,
                evidence.apply(posterior.system.evidence()).withObjective(likelihood),
                observed.centring()
                        ? OptionalDouble.of(DoubleStream.of(observed.weights()).sum())
                        : OptionalDouble.empty());
    }

    private Posterior<T> exact(double noise) {
        SymmetricSystem.Factored solved = SymmetricSystem.factor(
                observed.withExtraNoise(gram, noise), observed.leastNoise(noise), centred, execution);
        return new Posterior<>(
                solved.system(),
                new DualCovariance<>(node, rows, solved.factor()),
                solved.factor().logDeterminant());
    }

    /** The mean is still exact. The determinant is bounded from above, as by Artemev, Burt and van der Wilk (2021). */
    private Posterior<T> sparse(double shared) {
        int n = rows.size();
        double given = observed.leastNoise(shared);
        double[] factors = observed.rowScales(shared);
        SymmetricSystem system;
        int[] landmarks;
        try (Arena arena = Arena.forOrder(n, execution)) {
            // Unequal noise on the diagonal would defeat a preconditioner of low rank, so the rows are scaled to equal
            // noise.
            LinearSolver solver = new LinearSolver(arena, ScaledTiles.of(gram, factors));
            double[][] targets = {MathArrays.ebeMultiply(centred[0], factors)};
            system = SymmetricSystem.solve(solver, given, targets, 0, LinearSolver.Need.SOLUTIONS);
            Loops.multiply(system.solutions()[0], factors, n);
            landmarks = solver.landmarks(given);
        }
        double noise = given + system.evidence().jitter();
        List<T> chosen = landmarks.length == 0 ? rows.subList(0, 1) : Subset.copy(rows, landmarks);
        FeatureMap<T> map =
                Nystroem.uniform(kernel, chosen, chosen.size(), 0, execution).featureMap();
        NormalEquations sums = NormalEquations.of(map, rows, row -> factors[row], centred, execution);
        Cholesky factor = Cholesky.factor(sums.triangle(), noise, execution)
                .orElseThrow(() ->
                        new NumericalException("The noise is lost in the rounding of the kernel's values. Raise it."));
        double leftOut = WeightSpaceProcess.leftOut(sums, gram.diagonal(), factors);
        double bound = factor.logDeterminant()
                + (n - map.dimension()) * StrictMath.log(noise)
                + n * StrictMath.log1p(leftOut / (n * noise))
                - 2 * DoubleStream.of(factors).map(StrictMath::log).sum();
        return new Posterior<>(system, new LandmarkCovariance<>(map, factor, noise), bound);
    }
}
