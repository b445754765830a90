package dev.gramian.machines.auto;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.ArdNode;
import dev.gramian.core.internal.algebra.Lengths;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Batch;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.machines.internal.linear.TraceGradient;
import dev.gramian.machines.internal.optimise.BoundedLbfgs;
import dev.gramian.machines.internal.optimise.DifferentiableFunction;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;

/**
 * Automatic relevance determination: learns a length for each column by the marginal likelihood of a Gaussian process,
 * whose outputs share the kernel. The amplitude has a closed form.
 * A prior keeps the lengths near a common one, and a few steps of L-BFGS are enough.
 */
final class ArdMetric implements DifferentiableFunction {
    private static final int EVALUATIONS = 14;
    /** From this many rows, those evaluations are made on half of the rows, which is eight times as quick, and only a few more on them all. */
    private static final int FEWEST_TO_HALVE = 700;

    private static final int LAST_EVALUATIONS = 5;
    /** The prior's standard deviation, in the logarithm of a length. */
    private static final double SPREAD = 1.5;

    private final Falloff falloff;
    private final Sample sample;
    private final double[][] centred;
    private final Lengths layout;
    private final double unit;
    private final Execution execution;
    private int evaluations;

    private ArdMetric(Falloff falloff, Sample sample, Lengths layout, double unit, Execution execution) {
        this.falloff = falloff;
        this.sample = sample;
        this.execution = execution;
        centred = sample.centred();
        this.layout = layout;
        this.unit = unit;
    }

    /** Learns the lengths, each of which is shared by a run of coordinates of a given width. */
    static LinearMetric learn(Falloff falloff, Sample sample, int[] widths, Execution execution) {
        Lengths layout = new Lengths(Vectors.ones(widths.length), widths, List.of());
        double unit = 2 * falloff.medianDistance(sample.rows());
        // A point is the logarithms of the columns' own factors, of their common factor, and of the noise.
        double[] point = new double[widths.length + 2];
        point[widths.length + 1] = StrictMath.log(0.1);
        ArdMetric whole = new ArdMetric(falloff, sample, layout, unit, execution);
        if (widths.length > 1 && sample.size() < FEWEST_TO_HALVE) {
            point = whole.descend(point, EVALUATIONS);
        } else if (widths.length > 1) {
            point = whole.descend(
                    new ArdMetric(falloff, sample.half(), layout, unit, execution).descend(point, EVALUATIONS),
                    LAST_EVALUATIONS);
        }
        return LinearMetric.diagonal(whole.lengths(point).apply(Vectors.ones(layout.imageLength())));
    }

    private double[] descend(double[] start, int most) {
        int noise = start.length - 1;
        BoundedLbfgs descent = new BoundedLbfgs(
                this,
                start,
                IntStream.range(0, start.length)
                        .mapToDouble(k -> k < noise ? -6 : -11)
                        .toArray(),
                IntStream.range(0, start.length)
                        .mapToDouble(k -> k < noise ? 4 : 3)
                        .toArray(),
                most);
        boolean moving = true;
        while (moving && evaluations < most) {
            moving = descent.step();
        }
        return descent.point();
    }

    private Lengths lengths(double[] point) {
        int count = point.length - 2;
        return layout.withValues(IntStream.range(0, count)
                .mapToDouble(k -> unit * StrictMath.exp(-point[k] - point[count]))
                .toArray());
    }

    /** Returns minus the log posterior for each output, less a constant. */
    @Override
    public double evaluate(double[] point, double[] gradient) {
        evaluations++;
        int n = sample.size();
        int count = point.length - 2;
        Lengths lengths = lengths(point);
        Node<double[]> node = ArdNode.of(lengths, Nodes.of(falloff.kernel(1)));
        double noise = StrictMath.exp(point[count + 1]);
        Cholesky factor = sample.factor(GramMatrices.triangle(node, sample.rows(), execution), noise, execution)
                .orElse(null);
        if (factor == null) {
            return Double.POSITIVE_INFINITY;
        }
        double[][] alphas = sample.solve(factor, execution);
        double quadratic = IntStream.range(0, alphas.length)
                .mapToDouble(t -> Loops.dot(alphas[t], centred[t], n))
                .sum();
        if (!(quadratic > 0)) {
            return Double.POSITIVE_INFINITY;
        }
        double[][] left = Vectors.copy(alphas);
        Stream.of(left).forEach(alpha -> Loops.affine(alpha, n / quadratic, 0, n));
        double[] byLength = new double[node.evaluator().parameterCount()];
        Arrays.fill(byLength, count, byLength.length, Batch.UNWANTED);
        double[] diagonal = TraceGradient.add(node, sample.rows(), left, alphas, 1, factor, byLength, execution);
        double precision = 1 / (SPREAD * SPREAD * Math.sqrt(alphas.length));
        gradient[count] = 0;
        for (int k = 0; k < count; k++) {
            gradient[k] = byLength[k] * lengths.values()[k] + precision * point[k];
            gradient[count] += byLength[k] * lengths.values()[k];
        }
        gradient[count + 1] = -noise
                * DoubleStream.of(MathArrays.ebeDivide(diagonal, sample.weights()))
                        .sum();
        return (n * StrictMath.log(quadratic) + factor.logDeterminant() + precision * Loops.dot(point, point, count))
                / 2;
    }
}
