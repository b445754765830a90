package dev.gramian.verification.internal.witness;

import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.GramEstimate;
import dev.gramian.core.internal.numerics.Ranking;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Require;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * The claim that a function is positive semi-definite, or conditionally so, and the test that refutes it. Weights
 * {@code u} on {@code n} points are a counterexample if, with {@code S} the error scales of a {@link GramEstimate} and
 * {@code τ} the accuracy of an entry,
 *
 * <pre>
 * u'Gu &lt; −[(τ + (2n + 4)·2⁻⁵³)·Σ|uᵢ||uⱼ|Sᵢⱼ + 2⁻¹⁰⁰⁰·(Σ|uᵢ|)²]
 * </pre>
 *
 * <p>The first term covers the entries' own errors, the second the rounding of this sum, and the last underflow. So an
 * eigensolver only ever proposes weights, and its errors can't raise a false alarm.
 *
 * @param effort the share of its usual work that a search may do, which is below 1 if each value is costly
 */
public record DefinitenessClaim<T>(Evaluator<T> evaluator, double accuracy, boolean conditional, double effort) {
    public static final double DEFAULT_ACCURACY = 1e-10;

    public static double requireAccuracy(double accuracy) {
        return Require.between("The accuracy", accuracy, 1e-15, 0.1);
    }

    public DefinitenessClaim(Evaluator<T> evaluator, double accuracy, boolean conditional) {
        this(evaluator, accuracy, conditional, 1);
    }

    /** Evaluates some points, and leaves out the fewest that it readily can to have only finite entries. */
    public PointSet<T> sample(List<T> points) {
        Parallel.checkInterrupt();
        GramEstimate gram = evaluator.estimate(points, accuracy);
        int n = points.size();
        int[] faults = new int[n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j <= i; j++) {
                int fault = isUsable(gram, i, j) ? 0 : 1;
                faults[i] += fault;
                faults[j] += fault;
            }
        }
        List<Integer> kept = new ArrayList<>();
        Ranking.ascending(n, i -> faults[i]).forEachOrdered(i -> {
            if (faults[i] == 0 || (isUsable(gram, i, i) && kept.stream().allMatch(j -> isUsable(gram, i, j)))) {
                kept.add(i);
            }
        });
        return new PointSet<>(
                points, gram, kept.stream().mapToInt(Integer::intValue).sorted().toArray());
    }

    /** A scale is at least the size of its value, so a finite one vouches for both. */
    private static boolean isUsable(GramEstimate gram, int i, int j) {
        return Double.isFinite(gram.scale(i, j)) && Double.isFinite(gram.scale(j, i));
    }

    /** Looks for an asymmetry, and then for the most negative direction. */
    public Optional<Counterexample<T>> examine(PointSet<T> sample) {
        return asymmetry(sample)
                .or(() -> CandidateWeights.mostNegative(sample, accuracy, conditional)
                        .flatMap(u -> certify(sample, u)));
    }

    public Optional<Counterexample<T>> asymmetry(PointSet<T> sample) {
        Counterexample<T> worst = null;
        for (int i = 0; i < sample.size(); i++) {
            for (int j = 0; j < i; j++) {
                double strength =
                        Math.abs(sample.value(i, j) - sample.value(j, i)) / (sample.scale(i, j) + sample.scale(j, i));
                if (strength > (worst == null ? accuracy + 0x1p-51 : worst.strength())) {
                    worst = new Counterexample<>(sample.subset(j, i), new double[0], strength);
                }
            }
        }
        return Optional.ofNullable(worst);
    }

    /** Tests the inequality. For a conditional claim the weights are first made whole numbers that sum to 0. */
    public Optional<Counterexample<T>> certify(PointSet<T> sample, double[] proposed) {
        double[] u = conditional && !isBalanced(proposed) ? CandidateWeights.whole(proposed, 0x1p36, true) : proposed;
        double form = 0;
        double scale = 0;
        double length = 0;
        for (int i = 0; i < u.length; i++) {
            double rowForm = 0;
            double rowScale = 0;
            for (int j = 0; j < u.length; j++) {
                rowForm += u[j] * sample.value(i, j);
                rowScale += Math.abs(u[j]) * sample.scale(i, j);
            }
            form += u[i] * rowForm;
            scale += Math.abs(u[i]) * rowScale;
            length += Math.abs(u[i]);
        }
        double margin = (accuracy + (2 * u.length + 4) * 0x1p-53) * scale + GramEstimate.UNDERFLOW * length * length;
        return form < -margin ? Optional.of(new Counterexample<>(sample, u, -form / scale)) : Optional.empty();
    }

    /** Whole numbers of this size add without rounding. */
    private static boolean isBalanced(double[] weights) {
        return Arrays.stream(weights).allMatch(u -> u == Math.rint(u) && Math.abs(u) < 0x1p40)
                && Arrays.stream(weights).sum() == 0;
    }
}
