package dev.gramian.machines.svm;

import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.internal.Coefficients;
import dev.gramian.machines.internal.DualExpansion;
import dev.gramian.machines.internal.smo.Solution;
import java.util.List;
import java.util.stream.IntStream;

/** The function {@code Σβᵢk(xᵢ, x) + b} that solves one problem, with its evidence. */
record SingleFunction<T>(DualExpansion<T> function, Evidence evidence) {
    /** A row may have two variables in the problem, and then has their sum. */
    static <T> SingleFunction<T> of(Node<T> node, List<T> rows, Solution solution) {
        double[] byRow = new double[rows.size()];
        for (int k = 0; k < solution.rows().length; k++) {
            byRow[solution.rows()[k]] += solution.coefficients()[k];
        }
        int[] support =
                IntStream.range(0, byRow.length).filter(row -> byRow[row] != 0).toArray();
        double[][] coefficients = {
            IntStream.of(support).mapToDouble(row -> byRow[row]).toArray()
        };
        return new SingleFunction<>(
                new DualExpansion<>(
                        node, rows, support, Coefficients.dense(coefficients), new double[] {solution.bias()}),
                Solution.evidence(List.of(solution)));
    }

    @Override
    public String toString() {
        return Numbers.count(function.centreRows().length, "support vector") + ", " + evidence;
    }

    Archive store() {
        return new Archive().put("evidence", evidence).put("function", function);
    }

    static <T> SingleFunction<T> restore(Archive archive) {
        DualExpansion<T> function = archive.part("function");
        Archive.require(function.offsets().length == 1, "offsets");
        return new SingleFunction<>(function, archive.part("evidence"));
    }
}
