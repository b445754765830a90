package dev.gramian.hypernet.internal.kernel;

import dev.gramian.core.internal.algebra.ColumnSelection;
import dev.gramian.core.internal.algebra.MappedNode;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Validity;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.FixedFactor;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.evaluation.Transform;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.syntax.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;

/** The base kernels of a hypernetwork, one for each variable. */
public record BaseKernelList<T>(List<Node<T>> nodes) {
    private static final int MOST = 50_000;

    public BaseKernelList {
        requireCount(nodes.size());
    }

    private static int requireCount(int count) {
        return (int) Require.between("The number of a hypernetwork's variables", count, 1, MOST);
    }

    public static BaseKernelList<double[]> coordinates(int dimension) {
        return new BaseKernelList<>(IntStream.range(0, requireCount(dimension))
                .<Node<double[]>>mapToObj(i -> new CoordinateProduct(i, dimension))
                .toList());
    }

    public static BaseKernelList<double[]> perColumn(Node<double[]> each, int dimension) {
        return new BaseKernelList<>(IntStream.range(0, requireCount(dimension))
                .<Node<double[]>>mapToObj(i -> new MappedNode<>(new ColumnSelection(new int[] {i}), each))
                .toList());
    }

    public int size() {
        return nodes.size();
    }

    boolean areCoordinates() {
        return nodes.get(0) instanceof CoordinateProduct;
    }

    /** Returns the steps that a derivation shows. A line for each plain coordinate would say nothing. */
    List<Node<T>> premises() {
        return areCoordinates() ? List.of() : nodes;
    }

    /** Returns the evaluators, each multiplied by its variable's weight. */
    List<Evaluator<T>> evaluators(double[] weights) {
        return IntStream.range(0, size())
                .<Evaluator<T>>mapToObj(i -> weights[i] == 1
                        ? nodes.get(i).evaluator()
                        : new Transform<>(
                                new FixedFactor(weights[i]), nodes.get(i).evaluator()))
                .toList();
    }

    Validity validity() {
        return nodes.stream().allMatch(node -> node.validity() == Validity.POSITIVE)
                ? Validity.POSITIVE
                : Validity.UNKNOWN;
    }

    String reason(String what) {
        if (validity() != Validity.POSITIVE) {
            return "no rule covers products unless each base is positive semi-definite";
        }
        return what
                + (areCoordinates() ? " of coordinates, each the inner product of one feature" : " of kernels (Schur)");
    }

    BaseKernelList<T> rebuild(PrimitiveIterator.OfDouble values) {
        List<Node<T>> rebuilt = new ArrayList<>();
        for (Node<T> node : nodes) {
            rebuilt.add(node.rebuild(values));
        }
        return new BaseKernelList<>(rebuilt);
    }

    /** Returns each base kernel's value on a pair. */
    public double[] values(T x, T z) {
        return nodes.stream().mapToDouble(node -> Inputs.apply(node, x, z)).toArray();
    }

    /** Adds the arguments that give these kernels, in their shortest form. */
    Expr.Call describe(Expr.Call call) {
        if (areCoordinates()) {
            return call.with("dimension", size());
        }
        List<Expr> parts = nodes.stream().map(Node::expression).toList();
        if (parts.get(0) instanceof Expr.Call first && first.name().equals("on")) {
            Expr each = first.children().get(0);
            if (IntStream.range(0, size()).allMatch(i -> parts.get(i).equals(Expr.call("on", each, Expr.number(i))))) {
                return call.with("dimension", size()).with("each", each);
            }
        }
        return call.with("kernels", new Expr.Items(parts, 0));
    }
}
