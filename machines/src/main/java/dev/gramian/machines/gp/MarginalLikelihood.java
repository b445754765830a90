package dev.gramian.machines.gp;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.numerics.SymmetricTiles;
import dev.gramian.machines.internal.linear.TraceGradient;
import java.util.List;
import java.util.stream.DoubleStream;
import org.hipparchus.util.MathArrays;
import org.jspecify.annotations.Nullable;

/** The log marginal likelihood of a Gaussian process, with its gradient (Rasmussen and Williams, 2006, chapter 5). */
final class MarginalLikelihood<T> implements Likelihood<T> {
    private final List<T> rows;
    private final Observations observed;
    private final Execution execution;
    // The last kernel's matrix, which serves again when only the noise moves.
    private @Nullable Node<T> cached;
    private double[][] gram = new double[0][];

    MarginalLikelihood(List<T> rows, Observations observed, Execution execution) {
        this.rows = rows;
        this.observed = observed;
        this.execution = execution;
    }

    /** Returns {@code log p(y)} from {@code y'K⁻¹y} and {@code log det K}. */
    static double logDensity(double quadratic, double logDeterminant, int n) {
        return -0.5 * (quadratic + logDeterminant + n * StrictMath.log(2 * Math.PI));
    }

    private double[][] gram(Node<T> node) {
        if (node != cached) {
            cached = null;
            gram = new double[0][];
            gram = GramMatrices.triangle(node, rows, execution);
            cached = node;
        }
        return gram;
    }

    /** The derivative is {@code ½ΣΣ(αα' − K⁻¹)ᵢⱼ·∂Kᵢⱼ}. */
    @Override
    public double evaluate(Node<T> node, double noise, double[] gradient) {
        Cholesky factor = Cholesky.factor(
                        observed.withExtraNoise(SymmetricTiles.of(gram(node)), noise),
                        observed.leastNoise(noise),
                        execution)
                .orElse(null);
        if (factor == null) {
            return Double.NEGATIVE_INFINITY;
        }
        double[][] alpha = {observed.centred().clone()};
        factor.solve(alpha, execution);
        if (gradient.length > 0) {
            double[] diagonal = TraceGradient.add(node, rows, alpha, alpha, 1, factor, gradient, execution);
            gradient[gradient.length - 1] += DoubleStream.of(MathArrays.ebeDivide(diagonal, observed.weights()))
                    .sum();
        }
        return logDensity(Loops.dot(alpha[0], observed.centred(), rows.size()), factor.logDeterminant(), rows.size());
    }

    @Override
    public double withoutSignal() {
        return observed.withoutSignal();
    }
}
