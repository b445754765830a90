package dev.gramian.machines.auto;

import dev.gramian.core.Kernel;
import dev.gramian.core.VectorMap;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.ArdNode;
import dev.gramian.core.internal.algebra.Lengths;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.numerics.LinearSolver;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Subset;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.internal.DualExpansion;
import dev.gramian.machines.internal.linear.SymmetricSystem;
import dev.gramian.machines.svm.Svm;
import dev.gramian.machines.svm.SvmModel;
import dev.gramian.machines.validation.Grids;
import dev.gramian.machines.variable.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One fitted machine of a blend, with the scaling and the metric of its rows.
 *
 * @param machine an SVM, or ridge's functions
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
record Member(
        ColumnScaling scaling,
        LinearMetric metric,
        Object machine,
        int outputs,
        Evidence evidence,
        String description) {
    /** Beyond this many rows, ridge is fitted on landmarks, in a time that is linear in the rows. */
    static final int MOST_EXACT = 12_000;

    private static final int MOST_LANDMARKS = 4000;

    static Member fit(
            Candidate candidate,
            List<double[]> all,
            Response response,
            Response.Rows some,
            long seed,
            Execution execution) {
        List<double[]> scaled =
                Subset.of(all, some.numbers()).stream().map(candidate.scaling()).toList();
        List<double[]> rows = candidate.metric().applyAll(scaled, execution);
        Falloff falloff = candidate.family().falloff();
        Kernel<double[]> kernel = falloff.kernel(candidate.stretch() * falloff.medianDistance(rows));
        Sample sample = Sample.of(rows, response.targets(some.numbers()), some.weights());
        int outputs = sample.targets().length;
        if (candidate.family().isSvm) {
            SvmModel<double[], Integer> svm = Svm.of(kernel)
                    .withCost(candidate.setting())
                    .fit(
                            rows,
                            IntStream.of(some.numbers())
                                    .mapToObj(row -> response.codes()[row])
                                    .toList(),
                            sample.weights(),
                            execution);
            return new Member(
                    candidate.scaling(),
                    candidate.metric(),
                    svm,
                    outputs,
                    svm.evidence(),
                    "SVM, cost " + Numbers.exact(candidate.setting()));
        }
        int n = rows.size();
        // Three matrices of the landmarks take half of the budget.
        int most = (int) Math.min(MOST_LANDMARKS, Math.sqrt(execution.memoryBudget() / (6.0 * Double.BYTES)));
        boolean exact = n <= MOST_EXACT
                && (n <= most || LinearSolver.factorEntries(n, outputs) * Double.BYTES <= execution.memoryBudget());
        Node<double[]> node = Nodes.of(kernel);
        List<double[]> centres = exact ? rows : Subset.copy(rows, landmarks(response, some, most, seed));
        SymmetricSystem system = exact
                ? sample.solve(node, candidate.setting(), execution)
                : sample.solveOnLandmarks(node, centres, candidate.setting(), execution);
        return new Member(
                candidate.scaling(),
                candidate.metric(),
                DualExpansion.dense(node, centres, system.solutions(), sample.means()),
                outputs,
                system.evidence(),
                "ridge, lambda " + Numbers.exact(candidate.setting())
                        + (exact ? "" : ", on " + Numbers.count(centres.size(), "Nystroem landmark")));
    }

    /** Returns the places of some landmarks among some rows. A rare class gets more than its share. */
    private static int[] landmarks(Response response, Response.Rows some, int most, long seed) {
        return IntStream.of(response.thinned(some, most, seed).numbers())
                .map(row -> Arrays.binarySearch(some.numbers(), row))
                .toArray();
    }

    /** Returns the outputs of some checked rows. */
    @SuppressWarnings("unchecked") // The machine is one of the two, on vectors.
    double[][] outputs(List<double[]> rows, Execution execution) {
        List<double[]> images = metric.applyAll(rows.stream().map(scaling).toList(), execution);
        if (machine instanceof SvmModel<?, ?> any) {
            SvmModel<double[], Integer> svm = (SvmModel<double[], Integer>) any;
            return Stream.of(svm.marginsAll(images, execution))
                    .map(margins -> FamilySearch.spread(margins, svm.classes(), outputs))
                    .toArray(double[][]::new);
        }
        return ((DualExpansion<double[]>) machine).applyAll(images, execution, UnaryOperator.identity());
    }

    /** Returns the kernel on the scaled coordinates, with the metric written into it. */
    @SuppressWarnings("unchecked") // The machine is one of the two, on vectors.
    Kernel<double[]> kernel(List<Variable> variables) {
        Kernel<double[]> plain = (Kernel<double[]>)
                (machine instanceof SvmModel<?, ?> svm ? svm.kernel() : ((DualExpansion<?>) machine).kernel());
        if (metric.isFull()) {
            return plain.compose(VectorMap.matrix(metric.matrix()));
        }
        double length = ArdNode.lengthOf(Nodes.of(plain)).orElseThrow();
        if (DoubleStream.of(metric.factors()).distinct().count() == 1) {
            return Grids.lengths(plain, 1 / metric.factors()[0]).get(0);
        }
        int[] firsts = IntStream.range(0, scaling.dimension())
                .filter(k -> k == 0 || scaling.sources()[k] != scaling.sources()[k - 1])
                .toArray();
        return (Kernel<double[]>) Nodes.wrap(ArdNode.of(
                new Lengths(
                        IntStream.of(firsts)
                                .mapToDouble(k -> length / metric.factors()[k])
                                .toArray(),
                        scaling.widths(),
                        IntStream.of(firsts)
                                .mapToObj(
                                        k -> variables.get(scaling.sources()[k]).name())
                                .toList()),
                Nodes.of(plain)));
    }

    Archive store() {
        return scaling.store()
                .put("factors", metric.factors())
                .put("matrix", metric.matrix())
                .put("outputs", outputs)
                .put("description", description)
                .put("evidence", evidence)
                .put("machine", machine);
    }

    static Member restore(Archive archive) {
        Member member = new Member(
                ColumnScaling.restore(archive),
                new LinearMetric(archive.doubles("factors"), archive.matrix("matrix")),
                archive.get("machine", Object.class),
                archive.integer("outputs"),
                archive.part("evidence"),
                archive.text("description"));
        int d = member.scaling.dimension();
        Archive.require(
                member.metric.isFull()
                        ? Stream.of(member.metric.matrix()).allMatch(row -> row.length == d)
                        : member.metric.factors().length == d,
                "metric's arrays");
        Archive.require(
                member.machine instanceof SvmModel
                        || ((DualExpansion<?>) member.machine).offsets().length == member.outputs,
                "outputs");
        return member;
    }
}
