package dev.gramian.hypernet;

import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.expression.Catalogue;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.hypernet.internal.kernel.BaseKernelList;
import dev.gramian.hypernet.internal.kernel.CompleteOrders;
import dev.gramian.hypernet.internal.kernel.EdgeList;
import dev.gramian.hypernet.internal.kernel.EdgeSampling;
import dev.gramian.hypernet.internal.kernel.EdgeWeights;
import dev.gramian.hypernet.internal.kernel.OrthogonalGaussian;
import dev.gramian.hypernet.internal.kernel.VarianceByOrder;
import dev.gramian.hypernet.internal.kernel.WeightedOrders;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.gp.GaussianProcessModel;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Weighted hyperedges over base kernels, and so the kernel {@code Σ μ_E·Π_{i∈E} kᵢ(x, z)}. Instances are immutable.
 *
 * <p>A network of whole orders is never listed: a value takes time in proportion to the variables times the order.
 *
 * @param <T> the type of the inputs
 */
public final class Hypernetwork<T> {
    private static final Catalogue CATALOGUE = Kernels.catalogue()
            .with(Entries.HYPERNETWORK)
            .with(Entries.POLYNOMIAL)
            .with(OrthogonalGaussian.ENTRY);

    private final EdgeWeights edgeWeights;
    private final BaseKernelList<T> bases;

    private Hypernetwork(EdgeWeights edgeWeights, BaseKernelList<T> bases) {
        this.edgeWeights = edgeWeights;
        this.bases = bases;
    }

    /** {@return the catalogue of {@code Kernels}, with {@code hypernetwork}, {@code randomized_polynomial} and {@code orthogonal_gaussian} added} */
    public static Catalogue catalogue() {
        return CATALOGUE;
    }

    /**
     * {@return the network of every edge, the empty one included} It is the all-subsets kernel, {@code Π(1 + kᵢ)}.
     *
     * @param <T> the type of the inputs
     * @param kernels the variables
     */
    public static <T> Hypernetwork<T> complete(BaseKernels<T> kernels) {
        return new Hypernetwork<>(CompleteOrders.of(0, kernels.size(), kernels.size()), kernels.bases);
    }

    /**
     * {@return the network of every edge of one order} It is the ANOVA kernel of that degree.
     *
     * @param <T> the type of the inputs
     * @param order from 0 to the number of variables
     * @param kernels the variables
     * @throws InvalidInputException if the order is out of range
     */
    public static <T> Hypernetwork<T> ofOrder(int order, BaseKernels<T> kernels) {
        return new Hypernetwork<>(
                CompleteOrders.of(Math.max(0, Math.min(order, kernels.size())), order, kernels.size()), kernels.bases);
    }

    /**
     * {@return the network of every edge from order 1 up to some order} It is ANOVA up to that degree, less 1.
     *
     * @param <T> the type of the inputs
     * @param order from 1 to the number of variables
     * @param kernels the variables
     * @throws InvalidInputException if the order is out of range
     */
    public static <T> Hypernetwork<T> upToOrder(int order, BaseKernels<T> kernels) {
        return new Hypernetwork<>(CompleteOrders.of(1, order, kernels.size()), kernels.bases);
    }

    /**
     * {@return the network of every edge from order 1 up, with a weight for each order} Its kernel is
     * {@code Σₚ aₚ·ANOVAₚ}. The weights are hyperparameters, named {@code hypernetwork.order1} and so on, so a Gaussian
     * process can learn them.
     *
     * @param <T> the type of the inputs
     * @param weights {@code a₁, a₂, …}, each finite and at least 0
     * @param kernels the variables
     * @throws InvalidInputException if a weight is unfit, or there are none, or more than there are variables
     */
    public static <T> Hypernetwork<T> ofOrderWeights(double[] weights, BaseKernels<T> kernels) {
        return new Hypernetwork<>(WeightedOrders.of(weights, kernels.size()), kernels.bases);
    }

    /**
     * {@return each order's share of the variance of the function that a Gaussian process has learned} The share of
     * order p is that of the interactions of p variables, taken as independent. The map is empty unless the kernel is
     * that of {@link #ofOrderWeights}, alone or within a sum or a multiple.
     *
     * @param <T> the type of the inputs
     * @param process the fitted process
     * @param rows its training rows
     */
    public static <T> SortedMap<Integer, Double> orderShares(GaussianProcessModel<T> process, List<? extends T> rows) {
        return VarianceByOrder.of(process.kernel(), process, rows);
    }

    /**
     * {@return the network of some edges} An edge that is given twice counts once, with the sum of its weights.
     *
     * @param <T> the type of the inputs
     * @param edges at least one
     * @param kernels the variables
     * @throws InvalidInputException if there are none, or one has a variable beyond the kernels
     */
    public static <T> Hypernetwork<T> ofEdges(List<Hyperedge> edges, BaseKernels<T> kernels) {
        Require.atLeast("The number of edges", edges.size(), 1);
        for (Hyperedge edge : edges) {
            if (IntStream.of(edge.variables()).anyMatch(variable -> variable >= kernels.size())) {
                throw new InvalidInputException("The edge " + Values.brief(edge.toString())
                        + " has a variable beyond the last, which is " + (kernels.size() - 1) + ".");
            }
        }
        EdgeList list = new EdgeList(
                edges.stream().map(Hyperedge::variables).toArray(int[][]::new),
                edges.stream().mapToDouble(Hyperedge::weight).toArray());
        return new Hypernetwork<>(list.merged(), kernels.bases);
    }

    /**
     * {@return the network in which each edge's weight is multiplied by {@code Π_{i∈E} aᵢ}}
     *
     * @param weights {@code aᵢ} for each variable, finite and at least 0
     * @throws InvalidInputException if they aren't, or are too few or too many
     */
    public Hypernetwork<T> withVariableWeights(double... weights) {
        Hyperedge.requireOneEach("weights", weights, "variables", bases.size());
        return new Hypernetwork<>(
                edgeWeights.tilt(DoubleStream.of(weights)
                        .map(weight -> Require.nonNegative("A variable's weight", weight))
                        .toArray()),
                bases);
    }

    /** {@return its kernel, which has an exact feature map if each base kernel has one} */
    public Kernel<T> kernel() {
        return (Kernel<T>) similarity();
    }

    /** An expression may give base kernels that aren't proved, and then this is no kernel. */
    Similarity<T> similarity() {
        return Nodes.wrap(edgeWeights.node(bases));
    }

    /** {@return the number of edges, found without listing them} */
    public BigInteger edgeCount() {
        return edgeWeights.count();
    }

    /**
     * {@return the edges, by order and then by their variables}
     *
     * @throws TooLargeException if they have more than about 16 million variables in all
     */
    public List<Hyperedge> edges() {
        EdgeList list = edgeWeights.list();
        return IntStream.range(0, list.edges().length)
                .mapToObj(e -> Hyperedge.of(list.edges()[e]).withWeight(list.weights()[e]))
                .toList();
    }

    /** {@return the sum of the edges' weights, which is infinite if it overflows} */
    public double totalWeight() {
        return EdgeSampling.totalWeight(edgeWeights, bases.size());
    }

    /**
     * {@return an unbiased estimate of the kernel, from edges drawn in proportion to their weights} It is the mean of
     * their microkernels, times {@link #totalWeight}.
     *
     * @param count how many to draw, with replacement; at least 2
     * @param seed the same seed gives the same edges
     * @throws InvalidInputException if the total weight is 0 or overflows
     */
    public RandomizedKernel<T> sample(int count, long seed) {
        EdgeList drawn = EdgeSampling.byWeight(edgeWeights, bases.size(), count, seed);
        return RandomizedKernel.ofEdges(
                List.of(drawn), bases, RandomizedKernel.recipe(edgeWeights.call(), count, seed));
    }

    /**
     * {@return an estimate of the kernel, from edges drawn where the data are} An edge is drawn in proportion to
     * {@code μ_E·Σ h_E(x, x)} over the rows, and weighted to make up for it. On sparse data that wastes no draws on
     * edges that are always 0. It is unbiased for any pair with one input among the rows.
     *
     * @param rows the data, at least one row
     * @param count how many to draw, with replacement; at least 2
     * @param seed the same seed gives the same edges
     * @throws InvalidInputException if a row is unfit, or the kernel is 0 on them all
     */
    public RandomizedKernel<T> sampleFrom(List<? extends T> rows, int count, long seed) {
        EdgeList drawn = EdgeSampling.byRows(edgeWeights, bases, new ArrayList<>(rows), count, seed);
        return RandomizedKernel.ofEdges(List.of(drawn), bases, EdgeList::call);
    }

    @Override
    public String toString() {
        return similarity().toString();
    }
}
