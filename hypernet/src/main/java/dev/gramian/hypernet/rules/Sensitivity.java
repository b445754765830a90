package dev.gramian.hypernet.rules;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.Ranking;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.hypernet.internal.match.BitSlicedRows;
import dev.gramian.hypernet.internal.match.Edge;
import dev.gramian.hypernet.internal.match.Network;
import dev.gramian.machines.Relevance;
import dev.gramian.machines.internal.MixedRows;
import dev.gramian.machines.internal.Targets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.util.MathArrays;

/**
 * How much a network's outputs depend on each variable, and on each pair: Sobol's total effects, and the total
 * interactions of Liu and Owen (2006).
 *
 * <p>An edge is a product, so averaging over a variable only replaces its factor by that factor's mean. The effects are
 * thus exact at each row, and need no shuffling.
 */
final class Sensitivity {
    private static final int MOST_ROWS = 1024;
    private static final int FEWEST_ROWS = 256;

    /** A very large network is measured on fewer rows, so that its rows times its edges stay near this. */
    private static final int MOST_WORK = 10_000_000;

    private static final int MOST_PAIRED = 10;

    private final Network network;
    private final BitSlicedRows rows;
    private final double unit;

    /** The rows that meet each factor that has been asked for. Many edges share one. */
    private final Map<Edge, long[]> factors = new HashMap<>();

    /** By variable, the edges that have it. */
    private final List<BitSet> edgesOf;

    Sensitivity(Network network, List<? extends double[]> given) {
        this.network = network;
        unit = DoubleStream.of(network.weights()).max().orElse(1);
        Require.atLeast("The number of rows", given.size(), 1);
        rows = BitSlicedRows.sample(
                network.index(),
                MixedRows.checked(network.index().variables(), given),
                Math.max(
                        FEWEST_ROWS,
                        Math.min(MOST_ROWS, MOST_WORK / (network.edges().size() + 1))));
        edgesOf =
                Stream.generate(BitSet::new).limit(network.index().dimension()).toList();
        for (int e = 0; e < network.edges().size(); e++) {
            for (int variable : network.index().variablesOf(network.edges().get(e))) {
                edgesOf.get(variable).set(e);
            }
        }
    }

    /** If the outputs never vary, the shares are equal. */
    List<Relevance> relevance() {
        double[] effects = effects();
        double total = DoubleStream.of(effects).sum();
        return strongest(effects)
                .mapToObj(v -> new Relevance(name(v), total > 0 ? effects[v] / total : 1.0 / effects.length))
                .toList();
    }

    List<Interaction> interactions(int count) {
        Require.atLeast("The number of interactions", count, 0);
        int[] leading = strongest(effects()).limit(MOST_PAIRED).toArray();
        double total = variance();
        List<Interaction> pairs = new ArrayList<>();
        for (int a = 0; a < leading.length && total > 0; a++) {
            for (int b = a + 1; b < leading.length; b++) {
                pairs.add(
                        new Interaction(name(leading[a]), name(leading[b]), variance(leading[a], leading[b]) / total));
            }
        }
        return pairs.stream()
                .filter(pair -> pair.share() > 0)
                .sorted(Comparator.comparingDouble(Interaction::share).reversed())
                .limit(count)
                .toList();
    }

    private double[] effects() {
        return IntStream.range(0, edgesOf.size()).mapToDouble(v -> variance(v)).toArray();
    }

    private static IntStream strongest(double[] effects) {
        return Ranking.ascending(effects.length, v -> -effects[v]);
    }

    private String name(int variable) {
        return network.index().variables().get(variable).name();
    }

    /** Returns the variance of the part of the outputs that depends on all of some variables, in a unit of its own. */
    private double variance(int... variables) {
        Parallel.checkInterrupt();
        BitSet edges = new BitSet();
        edges.set(0, network.edges().size());
        IntStream.of(variables).forEach(v -> edges.and(edgesOf.get(v)));

        double[][] effects = new double[network.biases().length][rows.count()];
        BitSet chosen = new BitSet();
        IntStream.of(variables).forEach(chosen::set);
        edges.stream().forEach(e -> {
            Edge edge = network.edges().get(e);
            long[] rest =
                    matches(edge.filter(condition -> !chosen.get(network.index().variableOf(condition))));
            add(edge, rest, network.weight(e) / unit, variables, 0, effects[edge.output()]);
        });
        // Only the differences between the outputs matter.
        double[] mean = new double[rows.count()];
        Stream.of(effects).forEach(effect -> Loops.addScaled(mean, 1.0 / effects.length, effect, mean.length));
        return Stream.of(effects)
                .mapToDouble(effect -> Math.pow(Targets.deviation(MathArrays.ebeSubtract(effect, mean)), 2))
                .sum();
    }

    /** Adds a weight on a set of rows, times the factor of each variable from some place on, less that factor's mean. */
    private void add(Edge edge, long[] set, double weight, int[] variables, int from, double[] effect) {
        if (from == variables.length) {
            BitSlicedRows.add(set, weight, effect);
            return;
        }
        long[] factor = factors.computeIfAbsent(
                edge.filter(condition -> network.index().variableOf(condition) == variables[from]), this::matches);
        long[] both = new long[set.length];
        for (int w = 0; w < both.length; w++) {
            both[w] = set[w] & factor[w];
        }
        add(edge, both, weight, variables, from + 1, effect);
        add(edge, set, -weight * BitSlicedRows.size(factor) / rows.count(), variables, from + 1, effect);
    }

    private long[] matches(Edge edge) {
        long[] set = rows.newSet();
        rows.match(edge, set);
        return set;
    }
}
