package dev.gramian.machines.svm;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.ClassWeights;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.internal.Labels;
import dev.gramian.machines.internal.smo.Solution;
import dev.gramian.machines.internal.smo.WarmStart;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The C-SVM: for two classes, minimise {@code ½‖f‖² + Σ Cᵢ·max(0, 1 − yᵢ(f(xᵢ) + b))}. More classes are fitted one
 * against one, and vote.
 *
 * <p>{@code Cᵢ} is the cost times the row's class weight and its own weight. Because of the bias, a conditional kernel
 * is enough. Instances are immutable.
 *
 * @param <T> the type of the inputs
 */
public final class Svm<T> implements ClassificationLearner<T> {
    private final ConditionalKernel<T> kernel;
    private final double cost;
    private final ClassWeights classWeights;
    private final SolverLimits limits;

    private Svm(ConditionalKernel<T> kernel, double cost, ClassWeights classWeights, SolverLimits limits) {
        this.kernel = kernel;
        this.cost = cost;
        this.classWeights = classWeights;
        this.limits = limits;
    }

    /**
     * {@return an SVM with a cost of 10 and a tolerance of 1e-3}
     *
     * @param <T> the type of the inputs
     * @param kernel the kernel
     */
    public static <T> Svm<T> of(ConditionalKernel<T> kernel) {
        return new Svm<>(Objects.requireNonNull(kernel, "kernel"), 10, ClassWeights.none(), SolverLimits.DEFAULTS);
    }

    /**
     * {@return this learner with another cost}
     *
     * @param cost {@code C > 0}: the higher, the more closely the training rows are fitted
     * @throws InvalidInputException if it isn't positive and finite
     */
    public Svm<T> withCost(double cost) {
        return new Svm<>(kernel, Require.positive("The SVM's cost", cost), classWeights, limits);
    }

    /**
     * {@return this learner with weights on the cost of each class} A class that isn't named has weight 1, and a name
     * that is no class of the training rows is an error at the fit.
     *
     * @param weights a positive weight by label
     * @throws InvalidInputException if one isn't positive and finite
     */
    public Svm<T> withClassWeights(Map<?, Double> weights) {
        return withClassWeights(ClassWeights.of(weights));
    }

    /**
     * {@return this learner with weights on the cost of each class}
     *
     * @param weights such as {@link ClassWeights#balanced()}
     */
    public Svm<T> withClassWeights(ClassWeights weights) {
        return new Svm<>(kernel, cost, Objects.requireNonNull(weights, "weights"), limits);
    }

    @Override
    public ClassWeights classWeights() {
        return classWeights;
    }

    /**
     * {@return this learner with another stopping tolerance}
     *
     * @param tolerance the largest violation of the optimality (KKT) conditions that is accepted, in units of the margin
     * @throws InvalidInputException if it isn't above 0 and at most 1
     */
    public Svm<T> withTolerance(double tolerance) {
        return new Svm<>(kernel, cost, classWeights, limits.withTolerance(tolerance));
    }

    /**
     * {@return this learner with another cap on the solver} By default it is 10 million steps, or 1000 a row if that is
     * more. Reaching it shows in the evidence.
     *
     * @param iterations the most steps for each pair of classes, at least 1
     * @throws InvalidInputException if it is less
     */
    public Svm<T> withMaxIterations(long iterations) {
        return new Svm<>(kernel, cost, classWeights, limits.withMaxIterations(iterations));
    }

    /**
     * {@return this learner with a budget for cached kernel rows} By default it is a third of the execution's memory
     * budget. The cache grows only as it is needed, and its size changes the speed alone.
     *
     * @param bytes the budget over all threads, at least 0
     * @throws InvalidInputException if it is negative
     */
    public Svm<T> withCacheBytes(long bytes) {
        return new Svm<>(kernel, cost, classWeights, limits.withCacheBytes(bytes));
    }

    /**
     * {@return the learner that fits these settings, and calibrates class probabilities by 5-fold cross-validation} It
     * takes about five times as long.
     */
    public CalibratedSvm<T> calibrated() {
        return new CalibratedSvm<>(this, 0);
    }

    @Override
    public <L extends Comparable<? super L>> SvmModel<T, L> fit(List<? extends T> rows, List<L> labels) {
        return fit(rows, labels, Execution.defaults());
    }

    @Override
    public <L extends Comparable<? super L>> SvmModel<T, L> fit(
            List<? extends T> rows, List<L> labels, Execution execution) {
        return fit(Dataset.of(rows, labels), execution);
    }

    /**
     * {@return a classifier fitted to weighted rows with the default execution}
     *
     * @param <L> the type of the labels
     * @param rows the inputs
     * @param labels one for each row, of at least two classes
     * @param rowWeights one for each row, at least 0, and not all 0 in any class
     */
    public <L extends Comparable<? super L>> SvmModel<T, L> fit(
            List<? extends T> rows, List<L> labels, double[] rowWeights) {
        return fit(rows, labels, rowWeights, Execution.defaults());
    }

    /**
     * {@return a classifier fitted to weighted rows} A weight of 2 counts as the row twice, and 0 leaves it out.
     *
     * @param <L> the type of the labels
     * @param rows the inputs
     * @param labels one for each row, of at least two classes
     * @param rowWeights one for each row, at least 0, and not all 0 in any class
     * @param execution how to run
     * @throws InvalidInputException if a row, a label or a weight is unfit; the message says which
     */
    public <L extends Comparable<? super L>> SvmModel<T, L> fit(
            List<? extends T> rows, List<L> labels, double[] rowWeights, Execution execution) {
        Dataset.Labeled<T, L> data = Dataset.<T, L>of(rows, labels).withWeights(rowWeights);
        Set<L> counted = data.classTotals().keySet();
        for (L label : new TreeSet<>(labels)) {
            if (!counted.contains(label)) {
                throw new InvalidInputException("Every row of class " + label + " has weight 0. Leave the class out.");
            }
        }
        return fit(data, execution);
    }

    @Override
    public <L extends Comparable<? super L>> SvmModel<T, L> fit(Dataset.Labeled<? extends T, L> data) {
        return fit(data, Execution.defaults());
    }

    @Override
    public <L extends Comparable<? super L>> SvmModel<T, L> fit(
            Dataset.Labeled<? extends T, L> data, Execution execution) {
        List<L> labels = data.labels();
        Labels<L> coded = new Labels<>(data.rowCount(), labels);
        List<L> classes = List.copyOf(data.classTotals().keySet());
        Labels.requireTwo(classes);
        double[] costs = classWeights.applyTo(data).weights();
        for (int row = 0; row < costs.length; row++) {
            costs[row] *= cost;
            if (!Double.isFinite(costs[row])) {
                Require.finite("The weighted cost of row " + row, costs[row]);
            }
        }
        double[] weights = data.weights();
        int[][] members = Stream.of(coded.rowsByClass())
                .map(own -> IntStream.of(own).filter(row -> weights[row] > 0).toArray())
                .filter(own -> own.length > 0)
                .toArray(int[][]::new);
        Node<T> node = Nodes.of(kernel);
        List<T> inputs = new ArrayList<>(data.rows());
        Inputs.check(node, inputs);
        // A fit that stops far from the optimum would keep a trace of its start, which was fitted to the held-out rows.
        WarmStart.Fold<L> fold = limits.areTight() && labels instanceof WarmStart.Fold<L> carried ? carried : null;
        List<Solution> pairs = new OneAgainstOne<>(node, inputs, members, costs, limits)
                .solve(fold == null ? (pair, problem) -> problem : fold.starts(classes), execution);
        if (fold != null && pairs.stream().allMatch(Solution::converged)) {
            fold.remember(classes, pairs);
        }
        return SvmModel.of(node, classes, inputs, pairs);
    }
}
