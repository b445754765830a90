package dev.gramian.hypernet.rules;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.hypernet.internal.match.Edge;
import dev.gramian.hypernet.internal.match.Network;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.internal.MixedRows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A learned network read as rules: the part that the classifier and the regressor share.
 *
 * @param training how each edge fares on the training rows
 * @param weighted where the rows had weights, the strength of each edge under them
 * @param ranking the numbers of the edges, in the order of {@link EdgeRanking}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
record RuleSet(
        Network network, Evidence evidence, EdgeStatistics training, double @Nullable [] weighted, int[] ranking) {
    static RuleSet of(
            Network network,
            Evidence evidence,
            Dataset<double[]> data,
            EdgeStatistics.Worth worth,
            Execution execution) {
        double[][] rows = data.rows().toArray(new double[0][]);
        EdgeStatistics training = EdgeStatistics.of(network, rows, worth, execution);
        EdgeStatistics counted = data.isWeighted()
                ? EdgeStatistics.of(network, rows, worth.weighted(data.weights(), network.biases().length), execution)
                : training;
        return new RuleSet(
                network,
                evidence,
                training,
                data.isWeighted() ? counted.strengths(network) : null,
                EdgeRanking.of(network, counted.merits(network), rows));
    }

    /** Returns how each edge fares on other rows. */
    EdgeStatistics measure(List<? extends double[]> rows, EdgeStatistics.Worth worth) {
        return EdgeStatistics.of(network, MixedRows.checked(network.index().variables(), rows), worth, Workspace.PLAIN);
    }

    /** Returns the strongest edges. */
    IntStream strongest(int count) {
        return first(count, IntStream.of(ranking));
    }

    /** Returns the strongest edges that match a row, among those of some outputs. */
    IntStream matching(double[] row, IntPredicate outputs, int count) {
        boolean[] met = network.index().met(row);
        return first(
                count,
                IntStream.of(ranking)
                        .filter(e -> outputs.test(output(e))
                                && network.index().matches(network.edges().get(e), met)));
    }

    private static IntStream first(int count, IntStream edges) {
        return edges.limit(Require.atLeast("The number of rules", count, 0));
    }

    int output(int edge) {
        return network.edges().get(edge).output();
    }

    List<Condition> conditions(int edge) {
        Edge whole = network.edges().get(edge);
        List<Condition> conditions = new ArrayList<>();
        for (int k = 0, end; k < whole.size(); k = end) {
            end = network.index().alternativesEnd(whole, k);
            conditions.add(new Condition(network.index(), Arrays.copyOfRange(whole.conditions(), k, end)));
        }
        return List.copyOf(conditions);
    }

    SortedMap<Integer, Double> orderShares() {
        double[] strengths = weighted == null ? training.strengths(network) : weighted;
        double total =
                DoubleStream.of(strengths).filter(strength -> strength > 0).sum();
        SortedMap<Integer, Double> shares = new TreeMap<>();
        for (int e = 0; e < strengths.length; e++) {
            if (strengths[e] > 0) {
                shares.merge(
                        network.index().variablesOf(network.edges().get(e)).length, strengths[e] / total, Double::sum);
            }
        }
        return Collections.unmodifiableSortedMap(shares);
    }

    @Override
    public String toString() {
        return "Hypernetwork of " + Numbers.count(network.edges().size(), "edge") + ", " + evidence;
    }

    /** Adds its entries to those of its model. */
    Archive store(Archive archive) {
        archive.put("evidence", evidence)
                .put("network", network)
                .put("training", training.store())
                .put("ranking", ranking);
        return weighted == null ? archive : archive.put("strengths", weighted);
    }

    static RuleSet restore(Archive archive) {
        Network network = archive.part("network");
        double[] weighted = archive.has("strengths") ? archive.doubles("strengths") : null;
        Archive.require(weighted == null || weighted.length == network.edges().size(), "strengths");
        return new RuleSet(
                network,
                archive.part("evidence"),
                EdgeStatistics.restore(archive.part("training"), network),
                weighted,
                archive.ints("ranking"));
    }
}
