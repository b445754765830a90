package dev.gramian.machines.svm;

import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.Model;
import dev.gramian.machines.internal.Coefficients;
import dev.gramian.machines.internal.DualExpansion;
import dev.gramian.machines.internal.smo.Solution;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A model of one function, {@code Σβᵢk(xᵢ, x) + b}, that solves one problem.
 *
 * @param <T> the type of the inputs
 */
abstract class SingleFunctionModel<T> implements Model {
    final DualExpansion<T> function;
    private final Evidence evidence;

    /** A row may have two variables in the problem, and then has their sum. */
    SingleFunctionModel(Node<T> node, List<T> rows, Solution solution) {
        double[] byRow = new double[rows.size()];
        for (int k = 0; k < solution.rows().length; k++) {
            byRow[solution.rows()[k]] += solution.coefficients()[k];
        }
        int[] support =
                IntStream.range(0, byRow.length).filter(row -> byRow[row] != 0).toArray();
        double[] coefficients = Vectors.pick(byRow, support);
        function = new DualExpansion<>(
                node, rows, support, Coefficients.dense(new double[][] {coefficients}), new double[] {solution.bias()});
        evidence = Solution.evidence(List.of(solution));
    }

    SingleFunctionModel(Archive archive) {
        function = archive.part("function");
        evidence = archive.part("evidence");
        Archive.require(function.offsets().length == 1, "offsets");
    }

    /** {@return the numbers of the training rows that are support vectors, in increasing order} */
    public int[] supportRows() {
        return function.centreRows().clone();
    }

    /** {@return {@code βᵢ} for each of the {@link #supportRows}} */
    public double[] coefficients() {
        return function.coefficients().values().clone();
    }

    /** {@return {@code b}, which is LIBSVM's {@code −ρ}} */
    public double intercept() {
        return function.offsets()[0];
    }

    @Override
    public InputSpace inputSpace() {
        return function.inputSpace();
    }

    @Override
    public Evidence evidence() {
        return evidence;
    }

    final String describe(String machine) {
        return machine + " with " + function.kernel() + ": "
                + Numbers.count(function.centreRows().length, "support vector") + ", " + evidence;
    }

    final Archive store() {
        return new Archive().put("evidence", evidence).put("function", function);
    }
}
