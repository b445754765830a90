package dev.gramian.hypernet;

import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.expression.Arguments;
import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.hypernet.internal.kernel.BaseKernelList;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * The catalogue entries {@code hypernetwork} and {@code randomized_polynomial}, which build those kernels from
 * expressions.
 */
final class Entries {
    private static final String DIMENSION = "the length of the vectors; with data, theirs by default";
    private static final String SEED = "a whole number, in quotes if it is beyond 2^31; 0 by default";

    static final CatalogueEntry HYPERNETWORK = CatalogueEntry.ofAnyType("hypernetwork", Entries::hypernetwork)
            .withDescription(
                    "the sum over edges E of weight_E prod_{i in E} k_i(x, z); every edge, by default",
                    "a kernel wherever the k_i are")
            .withParameter("order", "keep the edges of this order")
            .withParameter("up_to", "in place of order: keep the orders from 1 to this")
            .withParameter(
                    "order_weights", "in place of order: a number >= 0 for each order from 1, which tuning can learn")
            .withParameter("edges", "in place of order: lists of variables from 0, such as [[0, 1], [2]]")
            .withParameter("edge_weights", "a number >= 0 for each listed edge; all 1 by default")
            .withParameter("weights", "a number >= 0 for each variable, which multiplies the weights of its edges")
            .withParameter("samples", "estimate the sum from this many random edges")
            .withParameter("sampling", "\"weights\", the default, or \"data\" to draw the edges from the training rows")
            .withParameter("seed", SEED)
            .withParameter("dimension", DIMENSION)
            .withParameter("each", "the k_i, as one kernel to put on each column; by default x_i z_i")
            .withParameter("kernels", "in place of dimension: a list of the k_i, on any inputs")
            .withExamples(
                    "hypernetwork(order=2, dimension=2)",
                    "hypernetwork(weights=[0.5, 2], dimension=2)",
                    "hypernetwork(up_to=2, dimension=2, each=gaussian(sigma=1))",
                    "hypernetwork(order_weights=[2, 0.5], weights=[1, 3], dimension=2, each=gaussian(sigma=1))",
                    "hypernetwork(edges=[[], [0], [0, 1]], edge_weights=[1, 2, 0.5], dimension=2)",
                    "hypernetwork(edges=[[0, 2], [1]], kernels=[linear(offset=1), 3, on(linear(offset=2), 1)])",
                    "hypernetwork(up_to=2, samples=20, seed=1, kernels=[gaussian(sigma=1), linear, on(cauchy(sigma=2), 0)])");

    static final CatalogueEntry POLYNOMIAL = CatalogueEntry.of(
                    "randomized_polynomial", double[].class, Entries::polynomial)
            .withDescription(
                    "an unbiased estimate of (<x,z> + offset)^degree from random monomials",
                    "a kernel on all dense vectors")
            .withParameter("degree", "a whole number >= 1")
            .withParameter("offset", ">= 0; 1 by default")
            .withParameter("samples", "the number of monomials, at least 2 for each degree")
            .withParameter("seed", SEED)
            .withParameter("dimension", DIMENSION)
            .withExamples("randomized_polynomial(degree=3, samples=12, dimension=2)");

    private Entries() {}

    private static Similarity<double[]> polynomial(Arguments<double[]> given) {
        return RandomizedKernel.polynomial(
                        dimension(given),
                        given.integer("degree"),
                        given.number("offset", 1),
                        given.integer("samples"),
                        seed(given))
                .kernel();
    }

    private static <T> Similarity<T> hypernetwork(Arguments<T> given) {
        atMostOne(given, "order", "up_to", "order_weights", "edges");
        atMostOne(given, "kernels", "dimension");
        atMostOne(given, "kernels", "each");
        needs(given, "edge_weights", "edges");
        needs(given, "seed", "samples");
        needs(given, "sampling", "samples");
        Hypernetwork<T> plain = edges(given, bases(given));
        Hypernetwork<T> network = given.has("weights") ? plain.withVariableWeights(given.numbers("weights")) : plain;
        if (!given.has("samples")) {
            return network.similarity();
        }
        return switch (given.has("sampling") ? given.text("sampling") : "weights") {
            case "weights" ->
                network.sample(given.integer("samples"), seed(given)).similarity();
            case "data" ->
                network.sampleFrom(given.rows(), given.integer("samples"), seed(given))
                        .similarity();
            default -> throw new InvalidInputException("hypernetwork's sampling is \"weights\" or \"data\".");
        };
    }

    private static <T> Hypernetwork<T> edges(Arguments<T> given, BaseKernels<T> kernels) {
        if (given.has("order")) {
            return Hypernetwork.ofOrder(given.integer("order"), kernels);
        }
        if (given.has("up_to")) {
            return Hypernetwork.upToOrder(given.integer("up_to"), kernels);
        }
        if (given.has("order_weights")) {
            return Hypernetwork.ofOrderWeights(given.numbers("order_weights"), kernels);
        }
        if (!given.has("edges")) {
            return Hypernetwork.complete(kernels);
        }
        List<Hyperedge> edges = Stream.of(given.numberLists("edges"))
                .map(edge -> Hyperedge.of(DoubleStream.of(edge)
                        .mapToInt(v -> (int) Require.that(v == (int) v, "An edge's variable", "a whole number", v))
                        .toArray()))
                .collect(Collectors.toCollection(ArrayList::new));
        if (given.has("edge_weights")) {
            double[] weights = given.numbers("edge_weights");
            Hyperedge.requireOneEach("edge_weights", weights, "edges", edges.size());
            for (int e = 0; e < weights.length; e++) {
                edges.set(e, edges.get(e).withWeight(weights[e]));
            }
        }
        return Hypernetwork.ofEdges(edges, kernels);
    }

    @SuppressWarnings("unchecked") // The input type has just shown that T is double[].
    private static <T> BaseKernels<T> bases(Arguments<T> given) {
        if (given.has("kernels")) {
            return new BaseKernels<>(new BaseKernelList<>(
                    given.similarities("kernels").stream().map(Nodes::of).toList()));
        }
        if (given.inputType() != double[].class) {
            throw new InvalidInputException("Without a list of kernels, hypernetwork takes dense vectors.");
        }
        Arguments<double[]> dense = (Arguments<double[]>) given;
        int dimension = dimension(dense);
        return (BaseKernels<T>) new BaseKernels<>(
                dense.has("each")
                        ? BaseKernelList.perColumn(Nodes.of(dense.similarity("each")), dimension)
                        : BaseKernelList.coordinates(dimension));
    }

    private static int dimension(Arguments<double[]> given) {
        return given.has("dimension") || given.rows().isEmpty()
                ? given.integer("dimension")
                : given.rows().get(0).length;
    }

    private static long seed(Arguments<?> given) {
        if (!given.has("seed") || !given.source("seed").startsWith("\"")) {
            return given.has("seed") ? given.integer("seed") : 0;
        }
        try {
            return Long.parseLong(given.text("seed"));
        } catch (NumberFormatException e) {
            throw new InvalidInputException(
                    "A seed must be a whole number below 2^63, but is " + given.source("seed") + ".", e);
        }
    }

    private static void atMostOne(Arguments<?> given, String... names) {
        List<String> present = Stream.of(names).filter(given::has).toList();
        if (present.size() > 1) {
            throw new InvalidInputException("hypernetwork takes only one of " + String.join(" and ", present) + ".");
        }
    }

    private static void needs(Arguments<?> given, String name, String other) {
        if (given.has(name) && !given.has(other)) {
            throw new InvalidInputException("hypernetwork takes " + name + " only with " + other + ".");
        }
    }
}
