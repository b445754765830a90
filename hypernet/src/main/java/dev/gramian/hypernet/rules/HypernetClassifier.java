package dev.gramian.hypernet.rules;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.hypernet.internal.match.Network;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.ProbabilisticClassifier;
import dev.gramian.machines.internal.MixedRows;
import dev.gramian.machines.internal.Probabilities;
import dev.gramian.machines.internal.Targets;
import dev.gramian.machines.variable.Variable;
import java.util.List;
import java.util.SortedMap;

/**
 * A learned hypernetwork for classes. A class's output is its bias plus the weights of its rules that match, and the
 * probabilities are the softmax of the outputs.
 *
 * @param <L> the type of the labels
 */
public final class HypernetClassifier<L> implements ProbabilisticClassifier<double[], L>, RuleModel<ClassRule<L>> {
    private final Network network;
    private final List<L> classes;
    private final Evidence evidence;
    private final EdgeStatistics training;
    private final EdgeRanking ranking;

    HypernetClassifier(
            Network network, List<L> classes, Evidence evidence, double[][] rows, int[] codes, Execution execution) {
        this.network = network;
        this.classes = classes;
        this.evidence = evidence;
        training = tally(network, rows, codes, execution);
        ranking = new EdgeRanking(network, training, rows);
    }

    private static EdgeStatistics tally(Network network, double[][] rows, int[] codes, Execution execution) {
        return EdgeStatistics.of(network, rows, (row, output) -> codes[row] == output ? 1 : 0, execution);
    }

    Network network() {
        return network;
    }

    @Override
    public List<L> classes() {
        return classes;
    }

    /** {@return each class's output when no rule matches} */
    public double[] intercepts() {
        return network.biases().clone();
    }

    @Override
    public double[] scores(double[] row) {
        return Probabilities.softmax(network.apply(row));
    }

    @Override
    public double[][] scoresAll(List<? extends double[]> rows, Execution execution) {
        return network.applyAll(rows, execution, Probabilities::softmax);
    }

    @Override
    public List<ClassRule<L>> rules(int count) {
        return ranking.strongest(count).mapToObj(e -> rule(e, training)).toList();
    }

    /**
     * {@return the same rules as {@link #rules(int)}, with their figures on other rows} On held-out rows those aren't
     * flattered by the search.
     *
     * @param count the most to return, at least 0
     * @param rows at least one
     * @param labels one for each row
     * @throws InvalidInputException if a row is unfit, or the counts differ
     */
    public List<ClassRule<L>> rules(int count, List<? extends double[]> rows, List<L> labels) {
        Targets.requireOneEach(rows.size(), labels.size(), "label");
        EdgeStatistics tally = tally(
                network,
                MixedRows.checked(variables(), rows),
                labels.stream().mapToInt(classes::indexOf).toArray(),
                Workspace.PLAIN);
        return ranking.strongest(count).mapToObj(e -> rule(e, tally)).toList();
    }

    @Override
    public List<ClassRule<L>> explain(double[] row, int count) {
        int predicted = classes.indexOf(predict(row));
        return ranking.matching(row)
                .filter(e -> network.edges().get(e).output() == predicted)
                .limit(Require.atLeast("The number of rules", count, 0))
                .mapToObj(e -> rule(e, training))
                .toList();
    }

    private ClassRule<L> rule(int edge, EdgeStatistics tally) {
        return new ClassRule<>(
                ranking.conditions(edge),
                network.weight(edge),
                tally.supports()[edge],
                tally.rows(),
                classes.get(network.edges().get(edge).output()),
                (int) tally.scores()[edge]);
    }

    @Override
    public List<Variable> variables() {
        return network.vocabulary().variables();
    }

    @Override
    public int edgeCount() {
        return network.edges().size();
    }

    @Override
    public SortedMap<Integer, Double> orderShares() {
        return ranking.orders();
    }

    @Override
    public InputSpace<double[]> inputSpace() {
        return InputSpace.of(double[].class);
    }

    @Override
    public Evidence evidence() {
        return evidence;
    }

    @Override
    public String toString() {
        return "Hypernetwork of " + Numbers.count(edgeCount(), "edge") + ", " + evidence;
    }

    private HypernetClassifier(Archive archive) {
        network = archive.part("network");
        classes = archive.values("classes");
        evidence = archive.part("evidence");
        training = EdgeStatistics.restore(archive.part("training"));
        ranking = new EdgeRanking(network, training, archive.ints("ranking"));
    }

    static {
        Kinds.register(
                "hypernetClassifier", HypernetClassifier.class, HypernetClassifier::store, HypernetClassifier::restore);
    }

    private Archive store() {
        return new Archive()
                .put("classes", new Archive.Values<>(classes))
                .put("evidence", evidence)
                .put("network", network)
                .put("training", training.store())
                .put("ranking", ranking.order());
    }

    private static <L> HypernetClassifier<L> restore(Archive archive) {
        return new HypernetClassifier<>(archive);
    }
}
