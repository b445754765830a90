package dev.gramian.hypernet.internal.kernel;

import dev.gramian.core.Kernel;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.ScaleNode;
import dev.gramian.core.internal.algebra.SumNode;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.internal.Targets;
import dev.gramian.machines.ridge.Ridge;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Splits the variance of a function that was fitted with {@link WeightedOrders} by the order of its interactions. That is
 * its functional ANOVA decomposition, with the variables taken as independent.
 *
 * <p>The weights of the orders don't say as much. Each base kernel is its mean over the rows plus a part that varies, so
 * an edge of order p holds interactions of every order up to p. The ANOVA recursion sorts them by their varying factors.
 */
public final class VarianceByOrder {
    private static final int MOST_CENTRES = 1000;
    private static final int MOST_PROBES = 300;

    /** The ridge with which the function is interpolated, as a share of the kernel's variance. */
    private static final double RIDGE = 1e-10;

    private VarianceByOrder() {}

    /** Returns each order's share, or nothing if the kernel is no such network, nor a sum or a multiple with one. */
    public static <T> SortedMap<Integer, Double> of(Kernel<T> kernel, Regressor<T> function, List<? extends T> rows) {
        Map<WeightedOrdersNode<T>, Double> networks = new LinkedHashMap<>();
        collect(Nodes.of(kernel), 1, networks);
        if (networks.isEmpty()) {
            return Collections.emptySortedMap();
        }
        List<T> centres = spaced(rows, MOST_CENTRES);
        double variance = centres.stream()
                .mapToDouble(row -> kernel.apply(row, row))
                .average()
                .orElse(0);
        double[] coefficients = Ridge.of(kernel.plus(Kernel.constant(variance)))
                .withLambda(RIDGE * variance)
                .fit(centres, function.predictAll(centres))
                .coefficients();
        List<T> probes = spaced(rows, MOST_PROBES);
        int highest = networks.keySet().stream()
                .mapToInt(network -> network.orders().orderWeights().length)
                .max()
                .orElseThrow();
        double[][] components = new double[highest + 1][probes.size()];
        networks.forEach((network, factor) -> {
            for (int c = 0; c < coefficients.length; c++) {
                Parallel.checkInterrupt();
                add(network, centres.get(c), factor * coefficients[c], probes, components);
            }
        });
        double[] deviations =
                Stream.of(components).mapToDouble(Targets::deviation).toArray();
        double total = Vectors.norm(deviations);
        SortedMap<Integer, Double> shares = new TreeMap<>();
        IntStream.rangeClosed(1, highest)
                .forEach(order -> shares.put(order, total > 0 ? Math.pow(deviations[order] / total, 2) : 0));
        return Collections.unmodifiableSortedMap(shares);
    }

    @SuppressWarnings("unchecked") // The operands of a sum or a multiple read its own inputs.
    private static <T> void collect(Node<T> node, double factor, Map<WeightedOrdersNode<T>, Double> found) {
        if (node instanceof WeightedOrdersNode<T> network) {
            found.merge(network, factor, Double::sum);
        } else if (node instanceof ScaleNode<T> multiple) {
            collect((Node<T>) node.operands().get(0), factor * multiple.factor(), found);
        } else if (node instanceof SumNode) {
            node.operands().forEach(term -> collect((Node<T>) term, factor, found));
        }
    }

    private static <T> List<T> spaced(List<? extends T> rows, int most) {
        int count = Math.min(most, rows.size());
        return IntStream.range(0, count)
                .<T>mapToObj(i -> rows.get((int) ((long) i * rows.size() / count)))
                .toList();
    }

    /** Adds a multiple of one centre's kernel function to the component of each order, at each probe. */
    private static <T> void add(
            WeightedOrdersNode<T> network, T centre, double amount, List<T> probes, double[][] components) {
        double[] orderWeights = network.orders().orderWeights();
        int count = probes.size();
        // sums[p][q] is the sum over the edges of order p of their terms with q varying factors.
        double[][][] sums = new double[orderWeights.length + 1][orderWeights.length + 1][count];
        Arrays.fill(sums[0][0], 1);
        List<Evaluator<T>> bases = network.bases().evaluators(network.orders().weights());
        for (Evaluator<T> base : bases) {
            double[] values = probes.stream()
                    .mapToDouble(probe -> base.apply(probe, centre))
                    .toArray();
            double mean = Targets.mean(values);
            Loops.affine(values, 1, -mean, count);
            for (int p = orderWeights.length; p > 0; p--) {
                for (int q = 0; q < p; q++) {
                    Loops.addScaled(sums[p][q], mean, sums[p - 1][q], count);
                    Loops.addProduct(sums[p][q + 1], values, sums[p - 1][q], count);
                }
            }
        }
        for (int p = 1; p < sums.length; p++) {
            for (int q = 1; q <= p; q++) {
                Loops.addScaled(components[q], amount * orderWeights[p - 1], sums[p][q], count);
            }
        }
    }
}
