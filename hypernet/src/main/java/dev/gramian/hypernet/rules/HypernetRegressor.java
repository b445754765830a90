package dev.gramian.hypernet.rules;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.hypernet.internal.learn.LearnedNetwork;
import dev.gramian.hypernet.internal.learn.NetworkSettings;
import dev.gramian.hypernet.internal.learn.NetworkTrainer;
import dev.gramian.hypernet.internal.learn.SquaredLoss;
import dev.gramian.hypernet.internal.match.Network;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.internal.Predictor;
import dev.gramian.machines.internal.Targets;
import java.util.List;
import java.util.stream.DoubleStream;

/** A learned hypernetwork for numbers. It predicts its intercept plus the weights of the rules that match. */
public final class HypernetRegressor extends LearnedHypernet implements Regressor<double[]>, RuleModel<NumberRule> {

    /** The network is in the targets' units. */
    private HypernetRegressor(RuleSet learned) {
        super(learned);
    }

    /** Learns from checked rows, none of weight 0, under settings that have their variables. */
    static HypernetRegressor learn(
            Dataset<double[]> data, double[] targets, NetworkSettings settings, boolean stream, Execution execution) {
        double mean = Targets.mean(targets, data.weights());
        double deviation = Targets.deviation(targets, data.weights());
        double[] standard = DoubleStream.of(targets)
                .map(value -> deviation == 0 ? 0 : (value - mean) / deviation)
                .toArray();
        LearnedNetwork found = NetworkTrainer.fit(data, new SquaredLoss(standard), settings, stream, execution);
        Network scaled = found.network().scaled(deviation);
        double[] biases = scaled.biases().clone();
        biases[SquaredLoss.RAISES] += mean;
        Network network = new Network(scaled.index(), scaled.edges(), scaled.weights(), biases);
        return new HypernetRegressor(RuleSet.of(network, found.evidence(), data, worth(targets), execution));
    }

    private static EdgeStatistics.Worth worth(double[] targets) {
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
        EdgeStatistics statistics = learned.measure(rows, worth(Require.finiteEach(rows.size(), targets, "target")));
        return learned.strongest(count).mapToObj(e -> rule(e, statistics)).toList();
    }

    @Override
    public List<NumberRule> explain(double[] row, int count) {
        return learned.matching(row, output -> true, count)
                .mapToObj(e -> rule(e, learned.training()))
                .toList();
    }

    /**
     * {@return the terms that add up to the prediction at a row}
     *
     * @param row the input
     * @param count the most rules to list, at least 0; the others are summed
     */
    public Contributions<NumberRule> contributions(double[] row, int count) {
        return new Contributions<>(
                "prediction",
                learned.network(),
                row,
                HypernetRegressor::sign,
                false,
                count,
                e -> rule(e, learned.training()));
    }

    private NumberRule rule(int edge, EdgeStatistics statistics) {
        int sign = sign(learned.output(edge));
        int support = statistics.supports()[edge];
        return new NumberRule(
                learned.conditions(edge),
                sign * learned.network().weight(edge),
                support,
                statistics.rows(),
                sign * statistics.scores()[edge] / Math.max(1, support),
                sign * statistics.means()[learned.output(edge)]);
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
