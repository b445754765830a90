package dev.gramian.hypernet.rules;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.hypernet.internal.learn.SquaredLoss;
import dev.gramian.hypernet.internal.match.Network;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.internal.MixedRows;
import dev.gramian.machines.internal.Predictor;
import dev.gramian.machines.internal.Targets;
import dev.gramian.machines.variable.Variable;
import java.util.List;
import java.util.SortedMap;

/** A learned hypernetwork for numbers. It predicts its intercept plus the weights of the rules that match. */
public final class HypernetRegressor implements Regressor<double[]>, RuleModel<NumberRule> {
    private final Network network;
    private final Evidence evidence;
    private final EdgeStatistics training;
    private final EdgeRanking ranking;

    /** The network is in the targets' units. */
    HypernetRegressor(Network network, Evidence evidence, double[][] rows, double[] targets, Execution execution) {
        this.network = network;
        this.evidence = evidence;
        training = tally(network, rows, targets, execution);
        ranking = new EdgeRanking(network, training, rows);
    }

    private static EdgeStatistics tally(Network network, double[][] rows, double[] targets, Execution execution) {
        return EdgeStatistics.of(network, rows, (row, output) -> sign(output) * targets[row], execution);
    }

    private static int sign(int output) {
        return output == SquaredLoss.RAISES ? 1 : -1;
    }

    private static double net(double[] outputs) {
        return Predictor.requireFinite(new double[] {outputs[SquaredLoss.RAISES] - outputs[SquaredLoss.LOWERS]})[0];
    }

    /** {@return the prediction when no rule matches} */
    public double intercept() {
        return net(network.biases());
    }

    @Override
    public double predict(double[] row) {
        return net(network.apply(row));
    }

    @Override
    public double[] predictAll(List<? extends double[]> rows, Execution execution) {
        return network.reduceAll(rows, execution, HypernetRegressor::net);
    }

    @Override
    public List<NumberRule> rules(int count) {
        return ranking.strongest(count).mapToObj(e -> rule(e, training)).toList();
    }

    /**
     * {@return the same rules as {@link #rules(int)}, with their figures on other rows}
     *
     * @param count the most to return, at least 0
     * @param rows at least one
     * @param targets a finite number for each row
     * @throws InvalidInputException if a row or a target is unfit
     */
    public List<NumberRule> rules(int count, List<? extends double[]> rows, double[] targets) {
        double[] checked = Targets.checked(rows.size(), targets, "target");
        EdgeStatistics tally = tally(network, MixedRows.checked(variables(), rows), checked, Workspace.PLAIN);
        return ranking.strongest(count).mapToObj(e -> rule(e, tally)).toList();
    }

    @Override
    public List<NumberRule> explain(double[] row, int count) {
        return ranking.matching(row)
                .limit(Require.atLeast("The number of rules", count, 0))
                .mapToObj(e -> rule(e, training))
                .toList();
    }

    private NumberRule rule(int edge, EdgeStatistics tally) {
        int sign = sign(network.edges().get(edge).output());
        int support = tally.supports()[edge];
        return new NumberRule(
                ranking.conditions(edge),
                sign * network.weight(edge),
                support,
                tally.rows(),
                sign * tally.scores()[edge] / Math.max(1, support));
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

    private HypernetRegressor(Archive archive) {
        network = archive.part("network");
        evidence = archive.part("evidence");
        training = EdgeStatistics.restore(archive.part("training"));
        ranking = new EdgeRanking(network, training, archive.ints("ranking"));
    }

    static {
        Kinds.register(
                "hypernetRegressor", HypernetRegressor.class, HypernetRegressor::store, HypernetRegressor::restore);
    }

    private Archive store() {
        return new Archive()
                .put("evidence", evidence)
                .put("network", network)
                .put("training", training.store())
                .put("ranking", ranking.order());
    }

    private static HypernetRegressor restore(Archive archive) {
        return new HypernetRegressor(archive);
    }
}
