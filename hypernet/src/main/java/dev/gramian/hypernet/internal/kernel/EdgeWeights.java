package dev.gramian.hypernet.internal.kernel;

import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.syntax.Expr;
import java.math.BigInteger;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/**
 * The edges of a hypernetwork and their weights {@code μ}. An edge is its variables, in increasing order.
 *
 * <p>Some methods tilt the weights: they multiply {@code μ} by a factor for each of the edge's variables.
 */
public sealed interface EdgeWeights permits EdgeList, CompleteOrders, WeightedOrders {
    BigInteger count();

    /** Lists the edges, or refuses if they are too many. */
    EdgeList list();

    /** Returns the sum of the tilted weights. */
    double total(double[] factors);

    /** Returns a way to draw edges in proportion to their tilted weights, whose sum must be positive and finite. */
    Function<RandomGenerator, int[]> sampler(double[] factors);

    /** Returns the same edges with tilted weights. */
    EdgeWeights tilt(double[] factors);

    /** Returns the call that names these edges. */
    Expr.Call call();

    <T> Node<T> node(BaseKernelList<T> bases);
}
