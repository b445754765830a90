package dev.gramian.machines.svm;

import dev.gramian.core.internal.check.Numbers;
import dev.gramian.core.internal.node.Node;
import dev.gramian.core.internal.store.Archive;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.internal.Coefficients;
import dev.gramian.machines.internal.Expansion;
import dev.gramian.machines.internal.smo.Solution;
import java.util.List;
import java.util.stream.IntStream;

/** The function {@code Σβᵢk(xᵢ, x) + b} that solves one problem, with its support vectors and its evidence. */
final class SingleFunction<T> {
    final int[] supportRows;
    final double[] coefficients;
    final double bias;
    final Expansion<T> function;
    final Evidence evidence;

    /** A row may have two variables in the problem, and then has their sum. */
    SingleFunction(Node<T> node, List<T> rows, Solution solution) {
        double[] byRow = new double[rows.size()];
        for (int k = 0; k < solution.rows().length; k++) {
            byRow[solution.rows()[k]] += solution.coefficients()[k];
        }
        supportRows =
                IntStream.range(0, byRow.length).filter(row -> byRow[row] != 0).toArray();
        coefficients = IntStream.of(supportRows).mapToDouble(row -> byRow[row]).toArray();
        bias = solution.bias();
        function = new Expansion<>(
                node, rows, supportRows, Coefficients.dense(new double[][] {coefficients}), new double[] {bias});
        evidence = Evidence.of(solution.converged(), solution.iterations(), solution.violation())
                .withObjective(solution.objective())
                .withDualityGap(solution.dualityGap());
    }

    @Override
    public String toString() {
        return Numbers.count(supportRows.length, "support vector") + ", " + evidence;
    }

    SingleFunction(Archive archive) {
        function = archive.part("function");
        evidence = archive.part("evidence");
        supportRows = function.centreRows();
        coefficients = function.coefficients().values();
        bias = function.offsets()[0];
    }

    Archive store() {
        return new Archive().put("evidence", evidence).put("function", function);
    }
}
