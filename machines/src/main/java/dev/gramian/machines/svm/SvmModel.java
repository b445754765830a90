package dev.gramian.machines.svm;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.internal.Coefficients;
import dev.gramian.machines.internal.DualExpansion;
import dev.gramian.machines.internal.smo.Solution;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A fitted {@link Svm}. Each pair of classes has a decision function {@code Σβᵢk(xᵢ, x) + b}, which is positive for the
 * later class. Pairs are in the order (0, 1), (0, 2), …, (1, 2), ….
 *
 * <p>With two classes the scores are that function and its negative. With more, they are the votes. In the evidence,
 * the residual is the largest violation of the KKT conditions in any pair, and the iterations, the dual objective and
 * the duality gap are sums over the pairs.
 *
 * @param <T> the type of the inputs
 * @param <L> the type of the labels
 */
public final class SvmModel<T, L> implements Classifier<T, L> {

    private final List<L> classes;

    private final DualExpansion<T> decisions;
    private final Evidence evidence;

    private SvmModel(List<L> classes, DualExpansion<T> decisions, Evidence evidence) {
        Archive.require(decisions.offsets().length == classes.size() * (classes.size() - 1L) / 2, "pairs");
        this.classes = classes;
        this.decisions = decisions;
        this.evidence = evidence;
    }

    static <T, L> SvmModel<T, L> of(Node<T> kernel, List<L> classes, List<T> rows, List<Solution> pairs) {
        int[] uses = new int[rows.size()];
        for (Solution pair : pairs) {
            for (int row : pair.rows()) {
                uses[row]++;
            }
        }
        int[] supportRows =
                IntStream.range(0, uses.length).filter(row -> uses[row] > 0).toArray();
        double[] biases = pairs.stream().mapToDouble(Solution::bias).toArray();
        return new SvmModel<>(
                classes,
                new DualExpansion<>(kernel, rows, supportRows, bySupportVector(pairs, supportRows, uses), biases),
                Solution.evidence(pairs));
    }

    private static Coefficients bySupportVector(List<Solution> pairs, int[] supportRows, int[] uses) {
        int[] starts = new int[supportRows.length + 1];
        int[] next = new int[uses.length];
        for (int s = 0; s < supportRows.length; s++) {
            next[supportRows[s]] = starts[s];
            starts[s + 1] = Math.addExact(starts[s], uses[supportRows[s]]);
        }
        int[] outputs = new int[starts[supportRows.length]];
        double[] values = new double[outputs.length];
        for (int p = 0; p < pairs.size(); p++) {
            Solution pair = pairs.get(p);
            for (int k = 0; k < pair.rows().length; k++) {
                int entry = next[pair.rows()[k]]++;
                outputs[entry] = p;
                values[entry] = pair.coefficients()[k];
            }
        }
        return new Coefficients(starts, outputs, values);
    }

    /** {@return the kernel} */
    public ConditionalKernel<T> kernel() {
        return decisions.kernel();
    }

    /** {@return the numbers of the training rows that are support vectors in any pair, in increasing order} */
    public int[] supportRows() {
        return decisions.centreRows().clone();
    }

    /**
     * {@return one pair's {@code βᵢ = yᵢαᵢ} for each of the {@link #supportRows}, which is 0 for those it doesn't use}
     *
     * @param pair the pair's number, from 0
     * @throws IndexOutOfBoundsException if there is no such pair
     */
    public double[] coefficients(int pair) {
        return decisions.coefficients(pair);
    }

    /** {@return the bias {@code b} of each pair} */
    public double[] intercepts() {
        return decisions.offsets().clone();
    }

    /**
     * {@return the value of each pair's decision function}
     *
     * @param row the input
     */
    public double[] decisionValues(T row) {
        return decisions.apply(row);
    }

    @Override
    public List<L> classes() {
        return classes;
    }

    @Override
    public double[] scores(T row) {
        return vote(decisions.apply(row));
    }

    @Override
    public double[][] scoresAll(List<? extends T> rows, Execution execution) {
        return decisions.applyAll(rows, execution, this::vote);
    }

    @Override
    public InputSpace inputSpace() {
        return decisions.inputSpace();
    }

    @Override
    public Evidence evidence() {
        return evidence;
    }

    /** Returns each class's decision value against its strongest rival, which is positive only if it beats them all. */
    double[] margins(double[] values) {
        double[] margins = new double[classes.size()];
        Arrays.fill(margins, Double.POSITIVE_INFINITY);
        int pair = 0;
        for (int first = 0; first < margins.length; first++) {
            for (int second = first + 1; second < margins.length; second++, pair++) {
                margins[first] = Math.min(margins[first], -values[pair]);
                margins[second] = Math.min(margins[second], values[pair]);
            }
        }
        return margins;
    }

    /**
     * {@return for each row, each class's decision value against its strongest rival} It is positive only for a class that beats all the others.
     *
     * @param rows the inputs
     * @param execution how to run
     */
    public double[][] marginsAll(List<? extends T> rows, Execution execution) {
        return decisions.applyAll(rows, execution, this::margins);
    }

    private double[] vote(double[] values) {
        if (values.length == 1) {
            return new double[] {-values[0], values[0]};
        }
        double[] votes = new double[classes.size()];
        int pair = 0;
        for (int first = 0; first < votes.length; first++) {
            for (int second = first + 1; second < votes.length; second++) {
                votes[values[pair++] > 0 ? second : first]++;
            }
        }
        return votes;
    }

    @Override
    public String toString() {
        return "SVM with " + kernel() + ": " + Numbers.count(decisions.centreRows().length, "support vector") + ", "
                + evidence;
    }

    static {
        Kinds.register("svm", SvmModel.class, part -> part.store(), SvmModel::restore);
    }

    private Archive store() {
        return new Archive()
                .put("classes", new Archive.Values<>(classes))
                .put("evidence", evidence)
                .put("decisions", decisions);
    }

    private static <T, L> SvmModel<T, L> restore(Archive archive) {
        return new SvmModel<>(
                archive.<L>values("classes"), archive.<DualExpansion<T>>part("decisions"), archive.part("evidence"));
    }
}
