package dev.gramian.io.internal;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.ProbabilisticClassifier;
import dev.gramian.machines.internal.DualExpansion;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * An SVM with LIBSVM's probabilities: Platt's sigmoid for each pair of classes, coupled by the second method of Wu, Lin and Weng,
 * "Probability estimates for multi-class classification by pairwise coupling" (2004).
 */
public final class CoupledSvm<T, L> implements ProbabilisticClassifier<T, L> {
    // LIBSVM's own limits, on which the last digits of its probabilities depend.
    private static final double LEAST = 1e-7;
    private static final double TOLERANCE = 0.005;
    private static final int FEWEST_SWEEPS = 100;

    private final List<L> classes;
    private final DualExpansion<T> decisions;
    private final double[] slopes;
    private final double[] intercepts;

    /** With a pair's decision value v, its first class has the chance 1 / (1 + exp(intercept - slope v)). */
    public CoupledSvm(List<L> classes, DualExpansion<T> decisions, double[] slopes, double[] intercepts) {
        long pairs = classes.size() * (classes.size() - 1L) / 2;
        Archive.require(
                decisions.offsets().length == pairs && slopes.length == pairs && intercepts.length == pairs, "pairs");
        this.classes = List.copyOf(classes);
        this.decisions = decisions;
        this.slopes = slopes;
        this.intercepts = intercepts;
    }

    @Override
    public List<L> classes() {
        return classes;
    }

    @Override
    public double[] scores(T row) {
        return couple(decisions.apply(row));
    }

    @Override
    public double[][] scoresAll(List<? extends T> rows, Execution execution) {
        return decisions.applyAll(rows, execution, this::couple);
    }

    private double[] couple(double[] values) {
        int k = classes.size();
        double[][] form = new double[k][k];
        for (int i = 0, pair = 0; i < k; i++) {
            for (int j = i + 1; j < k; j++, pair++) {
                double chance = 1 / (1 + StrictMath.exp(intercepts[pair] - slopes[pair] * values[pair]));
                double wins = Math.max(LEAST, Math.min(1 - LEAST, chance));
                if (k == 2) {
                    return new double[] {wins, 1 - wins};
                }
                form[i][i] += (1 - wins) * (1 - wins);
                form[j][j] += wins * wins;
                form[i][j] = -wins * (1 - wins);
                form[j][i] = form[i][j];
            }
        }
        return minimise(form);
    }

    /** Minimises a quadratic form over the probabilities, one coordinate at a time. At the minimum its slopes are all equal. */
    private static double[] minimise(double[][] form) {
        int k = form.length;
        double[] p = DoubleStream.generate(() -> 1.0 / k).limit(k).toArray();
        for (int sweep = 0; sweep < Math.max(FEWEST_SWEEPS, k); sweep++) {
            double[] product =
                    Stream.of(form).mapToDouble(row -> Loops.dot(row, p, k)).toArray();
            double value = Loops.dot(product, p, k);
            if (DoubleStream.of(product).allMatch(slope -> Math.abs(slope - value) < TOLERANCE / k)) {
                break;
            }
            for (int t = 0; t < k; t++) {
                double step = (Loops.dot(product, p, k) - product[t]) / form[t][t];
                p[t] += step;
                Loops.addScaled(product, step, form[t], k);
                Loops.affine(p, 1 / (1 + step), 0, k);
                Loops.affine(product, 1 / (1 + step), 0, k);
            }
        }
        return p;
    }

    @Override
    public InputSpace inputSpace() {
        return decisions.inputSpace();
    }

    @Override
    public Evidence evidence() {
        return Evidence.of(true, 0, 0);
    }

    @Override
    public String toString() {
        return "SVM with " + decisions.kernel() + " and pairwise probabilities: "
                + Numbers.count(decisions.centres().size(), "support vector");
    }

    public static void register() {
        Kinds.register(
                "coupledSvm",
                CoupledSvm.class,
                part -> part.store(),
                archive -> new CoupledSvm<>(
                        archive.values("classes"),
                        archive.<DualExpansion<Object>>part("decisions"),
                        archive.doubles("slopes"),
                        archive.doubles("intercepts")));
    }

    private Archive store() {
        return new Archive()
                .put("classes", new Archive.Values<>(classes))
                .put("slopes", slopes)
                .put("intercepts", intercepts)
                .put("decisions", decisions);
    }
}
