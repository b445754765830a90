package dev.gramian.machines.auto;

import dev.gramian.core.internal.blas.Exponentials;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Ranking;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.machines.internal.Labels;
import dev.gramian.machines.internal.Probabilities;
import dev.gramian.machines.internal.Targets;
import dev.gramian.machines.internal.optimise.BoundedLbfgs;
import dev.gramian.machines.internal.optimise.DifferentiableFunction;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.Metric;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;

/**
 * Classes. Ridge fits their indicators, and an SVM gives their margins. The probabilities are the softmax of a non-negative combination of
 * those outputs, which is fitted to held-out rows, so that blending and calibrating are one convex problem.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
record ClassResponse(List<?> classes, int[] codes, Optional<Metric<ClassificationScore>> metric) implements Response {
    /** A metric is learned from at most this many of the commonest classes. */
    private static final int MOST_METRIC_CLASSES = 32;
    /** The penalty that draws the machines' weights towards each other. */
    private static final double EVENNESS = 10;

    private static final int MOST_STEPS = 100;

    @Override
    public double[][] targets(int[] rows) {
        double[][] indicators = new double[classes.size()][rows.length];
        IntStream.range(0, rows.length).forEach(i -> indicators[codes[rows[i]]][i] = 1);
        return indicators;
    }

    @Override
    public double[][] metricTargets(int[] rows) {
        double[][] all = targets(rows);
        double[] counts = Stream.of(all)
                .mapToDouble(indicator -> DoubleStream.of(indicator).sum())
                .toArray();
        return Ranking.ascending(all.length, c -> -counts[c])
                .limit(all.length == 2 ? 1 : MOST_METRIC_CLASSES)
                .mapToObj(c -> all[c])
                .toArray(double[][]::new);
    }

    @Override
    public double loss(double[][] outputs, Rows held) {
        return fit(List.<double[][]>of(outputs), held, 1e-3).loss();
    }

    @Override
    public Blend blend(List<double[][]> outputs, Rows held) {
        return fit(outputs, held, 1e-6);
    }

    @Override
    public double constantLoss(Rows held, double[] weights) {
        return -DoubleStream.of(Probabilities.normalise(totals(held)))
                .filter(share -> share > 0)
                .map(share -> share * StrictMath.log(share))
                .sum();
    }

    private double[] totals(Rows held) {
        double[] totals = new double[classes.size()];
        IntStream.range(0, held.numbers().length).forEach(i -> totals[codes[held.numbers()[i]]] += held.weights()[i]);
        return totals;
    }

    private Blend fit(List<double[][]> outputs, Rows held, double tolerance) {
        int m = outputs.size();
        int n = held.numbers().length;
        int k = classes.size();
        double[][] flat = outputs.stream().map(ClassResponse::centred).toArray(double[][]::new);
        double[] sizes = Stream.of(flat)
                .mapToDouble(values -> Math.max(
                        1e-9, DoubleStream.of(values).map(Math::abs).average().orElseThrow()))
                .toArray();
        double meanWeight = Targets.mean(held.weights());
        // As in Platt's method, a little of each label is spread over the classes, so a few rows can't prove certainty.
        double smoothing = 2.0 / (n + 4);
        double[] logits = new double[n * k];
        double[] excess = new double[n * k];
        double[] scratch = new double[n * k];
        DifferentiableFunction loss = (point, gradient) -> {
            Arrays.setAll(logits, e -> point[m + e % k]);
            for (int j = 0; j < m; j++) {
                Loops.addScaled(logits, point[j] / sizes[j], flat[j], logits.length);
            }
            for (int i = 0; i < n; i++) {
                lowerToZero(logits, i * k, k);
            }
            System.arraycopy(logits, 0, excess, 0, logits.length);
            Exponentials.apply(excess, 1, excess.length, scratch);
            Arrays.fill(gradient, 0);
            double sum = 0;
            for (int i = 0; i < n; i++) {
                sum += crossEntropy(
                        logits,
                        excess,
                        i * k,
                        codes[held.numbers()[i]],
                        smoothing,
                        held.weights()[i] / meanWeight,
                        gradient);
            }
            double mean = Arrays.stream(point, 0, m).sum() / m;
            for (int j = 0; j < point.length; j++) {
                double strength = j < m ? EVENNESS : 1;
                double away = point[j] - (j < m ? mean : 0);
                sum += strength * away * away;
                gradient[j] += 2 * strength * away + (j < m ? Loops.dot(flat[j], excess, excess.length) / sizes[j] : 0);
            }
            return sum;
        };
        // A class that isn't held out gives no evidence on its intercept.
        double[] reach = DoubleStream.of(totals(held))
                .map(total -> total > 0 ? Double.POSITIVE_INFINITY : 0)
                .toArray();
        BoundedLbfgs descent = new BoundedLbfgs(
                loss,
                IntStream.range(0, m + k).mapToDouble(j -> j < m ? 1.0 / m : 0).toArray(),
                IntStream.range(0, m + k)
                        .mapToDouble(j -> j < m ? 0 : -reach[j - m])
                        .toArray(),
                IntStream.range(0, m + k)
                        .mapToDouble(j -> j < m ? Double.POSITIVE_INFINITY : reach[j - m])
                        .toArray(),
                10);
        boolean moving = true;
        while (moving && descent.steps() < MOST_STEPS && Vectors.norm(descent.freeGradient()) > tolerance * n) {
            moving = descent.step();
        }
        double[] point = descent.point();
        double total = Arrays.stream(point, 0, m).sum();
        return new Blend(
                IntStream.range(0, m)
                        .mapToObj(j -> new double[] {point[j] / sizes[j]})
                        .toArray(double[][]::new),
                Arrays.stream(point, 0, m)
                        .map(weight -> total > 0 ? weight / total : 1.0 / m)
                        .toArray(),
                Arrays.copyOfRange(point, m, m + k),
                descent.value() / n);
    }

    private static double[] centred(double[][] outputs) {
        int k = outputs[0].length;
        double[] flat = new double[outputs.length * k];
        for (int i = 0; i < outputs.length; i++) {
            double mean = Targets.mean(outputs[i]);
            for (int c = 0; c < k; c++) {
                flat[i * k + c] = outputs[i][c] - mean;
            }
        }
        return flat;
    }

    private static void lowerToZero(double[] logits, int from, int count) {
        double highest = Double.NEGATIVE_INFINITY;
        for (int e = from; e < from + count; e++) {
            highest = Math.max(highest, logits[e]);
        }
        for (int e = from; e < from + count; e++) {
            logits[e] -= highest;
        }
    }

    /** Returns one row's loss, replaces its powers by the loss's derivatives, and adds those to the intercepts' at the end of the gradient. */
    private double crossEntropy(
            double[] logits, double[] powers, int from, int own, double smoothing, double weight, double[] gradient) {
        int k = classes.size();
        double total = 0;
        for (int c = 0; c < k; c++) {
            total += powers[from + c];
        }
        double loss = StrictMath.log(total);
        for (int c = 0; c < k; c++) {
            double target = smoothing / k + (c == own ? 1 - smoothing : 0);
            loss -= target * logits[from + c];
            powers[from + c] = weight * (powers[from + c] / total - target);
            gradient[gradient.length - k + c] += powers[from + c];
        }
        return weight * loss;
    }

    /** Returns the probabilities of one row, from each machine's outputs. */
    static double[] probabilities(double[][] weights, double[] intercepts, List<double[]> outputs) {
        double[] logits = intercepts.clone();
        IntStream.range(0, weights.length)
                .forEach(j -> Loops.addScaled(logits, weights[j][0], outputs.get(j), logits.length));
        return Probabilities.softmax(logits);
    }

    /** Scores a blend whose decisions weigh each class's probability. */
    ClassificationScore score(Blend blend, double[] classWeights, List<double[][]> outputs, Rows held) {
        double[][] probabilities = IntStream.range(0, held.numbers().length)
                .mapToObj(i -> probabilities(
                        blend.weights(),
                        blend.intercepts(),
                        outputs.stream().map(own -> own[i]).toList()))
                .toArray(double[][]::new);
        return ClassificationScore.<Object>of(
                        IntStream.of(held.numbers())
                                .<Object>mapToObj(row -> classes.get(codes[row]))
                                .toList(),
                        Stream.of(probabilities)
                                .<Object>map(row -> Labels.best(classes, MathArrays.ebeMultiply(row, classWeights)))
                                .toList())
                .withProbabilities(classes, probabilities)
                .withWeights(held.weights());
    }

    /**
     * Returns the weights on the classes' probabilities that suit the metric best. They are a power of the classes' shares, from 0 for
     * plain accuracy to −1 for balanced accuracy, and a little beyond.
     */
    double[] decision(Blend blend, List<double[][]> outputs, Rows held) {
        double[] best = Vectors.ones(classes.size());
        if (metric.isEmpty()) {
            return best;
        }
        double[] totals = totals(held);
        double most = DoubleStream.of(totals).max().orElseThrow();
        double least = DoubleStream.of(totals).filter(total -> total > 0).min().orElseThrow();
        ClassificationScore record = score(blend, best, outputs, held);
        for (int step = 1; step <= 12; step++) {
            double power = step / 10.0;
            double[] weights = DoubleStream.of(totals)
                    .map(total -> StrictMath.pow(most / Math.max(least, total), power))
                    .toArray();
            ClassificationScore score = score(blend, weights, outputs, held);
            if (metric.get().isBetter(score, record)) {
                record = score;
                best = weights;
            }
        }
        return best;
    }

    @Override
    public boolean isBetter(Blend blend, Blend other, List<double[][]> outputs, Rows held) {
        return metric.isPresent()
                && metric.get()
                        .isBetter(
                                score(blend, decision(blend, outputs, held), outputs, held),
                                score(other, decision(other, outputs, held), outputs, held));
    }
}
