package dev.gramian.machines.gp;

import dev.gramian.core.Kernel;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.GramMatrices;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.evaluation.Panel;
import dev.gramian.core.internal.numerics.Cholesky;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.ProbabilisticClassifier;
import dev.gramian.machines.internal.DualExpansion;
import dev.gramian.machines.internal.Predictor;
import dev.gramian.machines.internal.Probabilities;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A fitted {@link GaussianProcessClassificationLearner}. A probability is the logistic function averaged over the latent posterior, so it
 * nears a half far from the data. With more than two classes, those of each against the rest are scaled to sum to 1.
 *
 * <p>In the evidence the objective is the log marginal likelihood. After tuning, the residual is its steepest slope in the logarithm of
 * a hyperparameter, and otherwise it is the last move of Newton's method.
 *
 * @param <T> the type of the inputs
 * @param <L> the type of the labels
 */
public final class GaussianProcessClassifier<T, L> implements ProbabilisticClassifier<T, L> {
    private static final int BLOCK = 128;
    // The trapezoid rule on these smooth, fading integrands is accurate to about 1e-12.
    private static final double STEP = 0.5;
    private static final int NORMAL_STEPS = 16;
    private static final int LOGISTIC_STEPS = 64;

    private final List<L> classes;
    private final DualExpansion<T> means;
    private final List<Cholesky> factors;
    private final Evidence evidence;
    private final Node<T> node;
    private final List<Panel<T>> training;

    GaussianProcessClassifier(List<L> classes, DualExpansion<T> means, List<Cholesky> factors, Evidence evidence) {
        Archive.require(
                factors.size() == means.offsets().length
                        && factors.size() == (classes.size() == 2 ? 1 : classes.size()),
                "classes");
        this.classes = classes;
        this.means = means;
        this.factors = factors;
        this.evidence = evidence;
        node = Nodes.of(means.kernel());
        training = Panel.blocks(node, means.centres(), GramMatrices.TILE, Workspace.PLAIN);
    }

    /** {@return the kernel, with any tuned values} */
    public Kernel<T> kernel() {
        return (Kernel<T>) means.kernel();
    }

    /** {@return Laplace's approximation to the log probability of the training labels} With more than two classes it is the mean over them. */
    public double logMarginalLikelihood() {
        return evidence.objective().orElseThrow();
    }

    @Override
    public List<L> classes() {
        return classes;
    }

    @Override
    public double[] scores(T row) {
        return scoresAll(List.of(row), Workspace.PLAIN)[0];
    }

    @Override
    public double[][] scoresAll(List<? extends T> rows, Execution execution) {
        List<T> inputs = new ArrayList<>(rows);
        double[][] scores = means.applyAll(inputs, execution, UnaryOperator.identity());
        int n = means.centres().size();
        Parallel.run(execution, "Variances", Parallel.blocks(inputs.size(), BLOCK), (block, workspace) -> {
            Panel<T> some = Panel.block(node, inputs, block, BLOCK);
            Tile values = workspace.borrow(some.size(), n);
            Tile white = workspace.borrow(values);
            GramMatrices.fill(some, training, values.rows(), workspace);
            for (int c = 0; c < factors.size(); c++) {
                white.copyFrom(values);
                factors.get(c).solveLower(Arrays.copyOf(white.rows(), some.size()), workspace);
                for (int i = 0, row = block * BLOCK; i < some.size(); i++, row++) {
                    double variance = Inputs.apply(node, inputs.get(row), inputs.get(row))
                            - Loops.dot(white.row(i), white.row(i), n);
                    scores[row][c] = meanLogistic(scores[row][c], Math.sqrt(Math.max(0, variance)));
                }
            }
            workspace.release(2);
        });
        Arrays.setAll(
                scores,
                row -> Predictor.requireFinite(
                        factors.size() == 1
                                ? new double[] {1 - scores[row][0], scores[row][0]}
                                : Probabilities.normalise(scores[row])));
        return scores;
    }

    /** It is the chance that a normal variable exceeds a logistic one, so the integral runs over whichever is the narrower. */
    static double meanLogistic(double mean, double deviation) {
        double sum = 0;
        int steps = deviation <= 1 ? NORMAL_STEPS : LOGISTIC_STEPS;
        for (int k = -steps; k <= steps; k++) {
            double t = k * STEP;
            sum += deviation <= 1
                    ? Normal.density(t) * LaplaceApproximation.logistic(mean + deviation * t)
                    : LaplaceApproximation.logistic(t)
                            * LaplaceApproximation.logistic(-t)
                            * Normal.cumulative((mean - t) / deviation);
        }
        return Math.max(Double.MIN_NORMAL, Math.min(1, STEP * sum));
    }

    @Override
    public InputSpace inputSpace() {
        return means.inputSpace();
    }

    @Override
    public Evidence evidence() {
        return evidence;
    }

    @Override
    public String toString() {
        return "Gaussian process classifier with " + kernel() + ": " + evidence;
    }

    static {
        Kinds.register(
                "gaussianProcessClassifier",
                GaussianProcessClassifier.class,
                part -> part.store(),
                GaussianProcessClassifier::restore);
    }

    private Archive store() {
        Archive archive = new Archive()
                .put("classes", new Archive.Values<>(classes))
                .put("evidence", evidence)
                .put("means", means);
        IntStream.range(0, factors.size())
                .forEach(c -> archive.put("factor" + c, factors.get(c).rows()));
        return archive;
    }

    private static <T, L> GaussianProcessClassifier<T, L> restore(Archive archive) {
        DualExpansion<T> means = archive.part("means");
        return new GaussianProcessClassifier<>(
                archive.<L>values("classes"),
                means,
                IntStream.range(0, means.offsets().length)
                        .mapToObj(c -> Cholesky.of(
                                archive.triangle("factor" + c, means.centres().size())))
                        .toList(),
                archive.part("evidence"));
    }
}
