package dev.gramian.machines.auto;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.machines.internal.Probabilities;
import dev.gramian.machines.internal.Targets;
import dev.gramian.machines.validation.Metric;
import dev.gramian.machines.validation.RegressionScore;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;

/** Numbers. The prediction is a weighted mean of the machines' predictions, each from one form of the target. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
record NumberResponse(double[] values, TargetScale scale, Optional<Metric<RegressionScore>> metric)
        implements Response {
    /** The penalty that draws the weights towards each other counts as much as this many held-out rows. */
    private static final double EVENNESS = 40;

    private static final int SWEEPS = 2000;

    @Override
    public double[][] targets(int[] rows) {
        double[] plain = IntStream.of(rows)
                .mapToDouble(row -> values[row] / scale.unit())
                .toArray();
        return scale.forms() == 1 ? new double[][] {plain} : new double[][] {plain, metricTargets(rows)[0]};
    }

    @Override
    public double[][] metricTargets(int[] rows) {
        return new double[][] {
            IntStream.of(rows)
                    .mapToDouble(row -> scale.transformed(values[row]))
                    .toArray()
        };
    }

    @Override
    public int[] codes() {
        return new int[0];
    }

    /** The last form's errors have the lightest tails, so they compare settings most reliably. */
    @Override
    public double loss(double[][] outputs, Rows held) {
        double[] errors = MathArrays.ebeSubtract(
                metricTargets(held.numbers())[0],
                Stream.of(outputs).mapToDouble(row -> row[row.length - 1]).toArray());
        return Targets.rootMeanSquare(errors, 0, held.weights());
    }

    @Override
    public double constantLoss(Rows held, double[] weights) {
        double error = Targets.rootMeanSquare(
                        Vectors.pick(values, held.numbers()), Targets.mean(values, weights), held.weights())
                / scale.unit();
        return Targets.deviation(values) == 0 ? 0 : error * error;
    }

    /** A metric such as the absolute error may prefer the forms as they are. */
    @Override
    public Blend blend(List<double[][]> outputs, Rows held) {
        Blend unbiased = blend(outputs, held, true);
        Blend plain = metric.isPresent() ? blend(outputs, held, false) : unbiased;
        return isBetter(plain, unbiased, outputs, held) ? plain : unbiased;
    }

    /** The mean of a logarithm or a root stands for less than the mean. Returns the factor that makes up for that, as far as the rows show it. */
    private static double smearing(double[] predicted, double[] truth, double[] weights) {
        double[] errors = MathArrays.ebeSubtract(truth, predicted);
        double bias = Targets.mean(errors, weights);
        double mean = Targets.mean(predicted, weights);
        double doubt = Targets.deviation(errors, weights) / Math.sqrt(errors.length) / bias;
        return bias > 0 && mean > 0 ? 1 + Math.max(0, 1 - doubt * doubt) * bias / mean : 1;
    }

    /** Over weights that sum to 1, {@code w'Qw} is least in the direction where {@code w'Qw − 2Σw} is, which coordinate descent finds. */
    private Blend blend(List<double[][]> outputs, Rows held, boolean unbiased) {
        int n = held.numbers().length;
        int forms = scale.forms();
        double meanWeight = Targets.mean(held.weights());
        double[] truth = Vectors.pick(values, held.numbers());
        double[] factors = new double[outputs.size() * forms];
        double[][] errors = new double[factors.length][n];
        for (int e = 0; e < factors.length; e++) {
            int form = e % forms;
            double[] predicted = Stream.of(outputs.get(e / forms))
                    .mapToDouble(row -> scale.restored(form, row[form]))
                    .toArray();
            factors[e] = unbiased && form > 0 ? smearing(predicted, truth, held.weights()) : 1;
            for (int i = 0; i < n; i++) {
                errors[e][i] = Math.sqrt(held.weights()[i] / meanWeight)
                        * (factors[e] * predicted[i] - truth[i])
                        / scale.unit();
            }
        }
        double[][] products = Stream.of(errors)
                .map(own -> Stream.of(errors)
                        .mapToDouble(other -> Loops.dot(own, other, n))
                        .toArray())
                .toArray(double[][]::new);
        double penalty = EVENNESS
                        * IntStream.range(0, errors.length)
                                .mapToDouble(e -> products[e][e])
                                .min()
                                .orElseThrow()
                        / n
                + 1e-30;
        double[] weights = new double[errors.length];
        for (int step = 0; step < SWEEPS * weights.length; step++) {
            int e = step % weights.length;
            weights[e] = 0;
            weights[e] =
                    Math.max(0, (1 - Loops.dot(products[e], weights, weights.length)) / (products[e][e] + penalty));
        }
        Probabilities.normalise(weights);
        double[] scaled = MathArrays.ebeMultiply(weights, factors);
        return new Blend(
                IntStream.range(0, outputs.size())
                        .mapToObj(j -> Arrays.copyOfRange(scaled, j * forms, (j + 1) * forms))
                        .toArray(double[][]::new),
                IntStream.range(0, outputs.size())
                        .mapToDouble(j -> Arrays.stream(weights, j * forms, (j + 1) * forms)
                                .sum())
                        .toArray(),
                new double[0],
                IntStream.range(0, weights.length)
                                .mapToDouble(e -> weights[e] * Loops.dot(products[e], weights, weights.length))
                                .sum()
                        / n);
    }

    private RegressionScore score(Blend blend, List<double[][]> outputs, Rows held) {
        return RegressionScore.of(
                        Vectors.pick(values, held.numbers()),
                        IntStream.range(0, held.numbers().length)
                                .mapToDouble(i -> scale.combine(
                                        blend.weights(),
                                        outputs.stream().map(own -> own[i]).toList()))
                                .toArray())
                .withWeights(held.weights());
    }

    @Override
    public boolean isBetter(Blend blend, Blend other, List<double[][]> outputs, Rows held) {
        return metric.isPresent() && metric.get().isBetter(score(blend, outputs, held), score(other, outputs, held));
    }
}
