package dev.gramian.hypernet.rules;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.hypernet.internal.learn.SquaredLoss;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.InputSpace;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.internal.Predictor;
import dev.gramian.machines.internal.Targets;
import dev.gramian.machines.variable.Variable;
import java.util.List;
import java.util.SortedMap;

/** A learned hypernetwork for numbers. It predicts its intercept plus the weights of the rules that match. */
public final class HypernetRegressor implements Regressor<double[]>, RuleModel<NumberRule> {
    private final RuleSet learned;

    /** The network is in the targets' units. */
    HypernetRegressor(RuleSet learned) {
        this.learned = learned;
    }

    static EdgeStatistics.Worth worth(double[] targets) {
        return (row, output) -> sign(output) * targets[row];
    }

    private static int sign(int output) {
        return output == SquaredLoss.RAISES ? 1 : -1;
    }

    private static double net(double[] outputs) {
        return Predictor.requireFinite(new double[] {outputs[SquaredLoss.RAISES] - outputs[SquaredLoss.LOWERS]})[0];
    }

    /** {@return the prediction when no rule matches} */
    public double intercept() {
        return net(learned.network().biases());
    }

    @Override
    public double predict(double[] row) {
        return net(learned.network().apply(row));
    }

    @Override
    public double[] predictAll(List<? extends double[]> rows, Execution execution) {
        return learned.network().reduceAll(rows, execution, HypernetRegressor::net);
    }

    @Override
    public List<NumberRule> rules(int count) {
        return learned.strongest(count)
                .mapToObj(e -> rule(e, learned.training()))
                .toList();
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
        EdgeStatistics statistics = learned.measure(rows, worth(Targets.checked(rows.size(), targets, "target")));
        return learned.strongest(count).mapToObj(e -> rule(e, statistics)).toList();
    }

    @Override
    public List<NumberRule> explain(double[] row, int count) {
        return learned.matching(row, output -> true, count)
                .mapToObj(e -> rule(e, learned.training()))
                .toList();
    }

    private NumberRule rule(int edge, EdgeStatistics statistics) {
        int sign = sign(learned.output(edge));
        int support = statistics.supports()[edge];
        return new NumberRule(
                learned.conditions(edge),
                sign * learned.network().weight(edge),
                support,
                statistics.rows(),
                sign * statistics.scores()[edge] / Math.max(1, support));
    }

    @Override
    public List<Variable> variables() {
        return learned.network().index().variables();
    }

    @Override
    public int edgeCount() {
        return learned.network().edges().size();
    }

    @Override
    public SortedMap<Integer, Double> orderShares() {
        return learned.orderShares();
    }

    @Override
    public InputSpace<double[]> inputSpace() {
        return InputSpace.of(double[].class);
    }

    @Override
    public Evidence evidence() {
        return learned.evidence();
    }

    @Override
    public String toString() {
        return learned.toString();
    }

    static {
        Kinds.register(
                "hypernetRegressor", HypernetRegressor.class, HypernetRegressor::store, HypernetRegressor::restore);
    }

    private Archive store() {
        return learned.store(new Archive());
    }

    private static HypernetRegressor restore(Archive archive) {
        return new HypernetRegressor(RuleSet.restore(archive));
    }
}
