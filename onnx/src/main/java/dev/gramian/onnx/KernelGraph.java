package dev.gramian.onnx;

import dev.gramian.core.internal.algebra.AssumedNode;
import dev.gramian.core.internal.algebra.ColumnSelection;
import dev.gramian.core.internal.algebra.ConstantNode;
import dev.gramian.core.internal.algebra.Lengths;
import dev.gramian.core.internal.algebra.MappedNode;
import dev.gramian.core.internal.algebra.MatrixMap;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.PowerNode;
import dev.gramian.core.internal.algebra.ProductNode;
import dev.gramian.core.internal.algebra.ScaleNode;
import dev.gramian.core.internal.algebra.SumNode;
import dev.gramian.io.internal.KernelSum;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds a kernel's values between the rows and some centres. */
final class KernelGraph {
    /**
     * A matrix product gives squared distances with an error of about 1e-16 of the squared distances from the centres' mean. So
     * it serves while those are at most this many squared lengths, for a kernel that is smooth in them.
     */
    private static final double MOST_SPREAD = 100;

    /** The exponential of minus this is 0, and a Matern kernel's polynomial is still finite at it. */
    private static final double VANISHING = 1000;

    private static final int MOST_ORDER = 100;

    private final Graph graph;
    private final String rows;
    private final double[][] centres;

    KernelGraph(Graph graph, String rows, double[][] centres) {
        this.graph = graph;
        this.rows = rows;
        this.centres = centres;
    }

    /** Returns a matrix with a column for each centre. */
    String values(Node<?> kernel) {
        if (kernel instanceof MappedNode<?, ?> mapped) {
            return after(mapped).values(kernel.operands().get(0));
        }
        if (kernel instanceof AssumedNode) {
            return values(kernel.operands().get(0));
        }
        if (kernel instanceof ScaleNode<?> scaled) {
            return graph.op("Mul", values(kernel.operands().get(0)), graph.scalar(scaled.factor()));
        }
        if (kernel instanceof PowerNode<?> power) {
            return graph.op("Pow", values(kernel.operands().get(0)), graph.scalar(power.exponent()));
        }
        if (kernel instanceof ConstantNode<?> constant) {
            String zeros = graph.multiply(rows, graph.matrix(new double[centres[0].length][1]));
            return graph.op(
                    "Add",
                    zeros,
                    graph.row(DoubleStream.generate(constant::value)
                            .limit(centres.length)
                            .toArray()));
        }
        if (kernel instanceof ProductNode
                || (kernel instanceof SumNode<?> sum && !sum.negated().contains(true))) {
            return kernel.operands().stream()
                    .map(this::values)
                    .reduce((a, b) -> graph.op(kernel instanceof SumNode ? "Add" : "Mul", a, b))
                    .orElseThrow();
        }
        return switch (KernelSum.family(kernel)) {
            case "linear" -> innerProducts(kernel);
            case "polynomial" ->
                graph.op("Pow", innerProducts(kernel), graph.scalar(KernelSum.setting(kernel, "degree", 1)));
            case "gaussian" -> decay(squaredDistances(KernelSum.gamma(kernel)), KernelSum.gamma(kernel));
            case "laplacian" -> matern(0, KernelSum.setting(kernel, "sigma", 1));
            case "laplacian_l1" -> decay(differences(false), 1 / KernelSum.setting(kernel, "sigma", 1));
            case "matern" -> matern(order(kernel), KernelSum.setting(kernel, "sigma", 1));
            default -> throw Unsupported.kernel(kernel);
        };
    }

    @SuppressWarnings("unchecked") // Each of the three maps is from vectors to vectors.
    private KernelGraph after(MappedNode<?, ?> kernel) {
        String mapped;
        if (kernel.map() instanceof ColumnSelection selection) {
            mapped = graph.pick(rows, selection.columns().stream().mapToInt(Integer::intValue));
        } else if (kernel.map() instanceof Lengths lengths) {
            mapped = graph.op(
                    "Div",
                    rows,
                    graph.row(IntStream.of(lengths.owners())
                            .mapToDouble(k -> lengths.values()[k])
                            .toArray()));
        } else if (kernel.map() instanceof MatrixMap matrix) {
            mapped = graph.multiply(rows, graph.columns(matrix.matrix()));
        } else {
            throw Unsupported.kernel(kernel);
        }
        return new KernelGraph(
                graph,
                mapped,
                Stream.of(centres)
                        .map((Function<double[], double[]>) kernel.map())
                        .toArray(double[][]::new));
    }

    private String innerProducts(Node<?> kernel) {
        String products = graph.multiply(rows, graph.columns(centres));
        return graph.op(
                "Add",
                graph.op("Mul", products, graph.scalar(KernelSum.setting(kernel, "scale", 1))),
                graph.scalar(KernelSum.setting(kernel, "offset", 0)));
    }

    private String decay(String values, double rate) {
        return graph.op("Exp", graph.op("Mul", values, graph.scalar(-rate)));
    }

    private static int order(Node<?> matern) {
        double order = KernelSum.setting(matern, "nu", 0) - 0.5;
        if (order != Math.rint(order) || order > MOST_ORDER) {
            throw Unsupported.kernel(matern);
        }
        return (int) order;
    }

    /** For nu = p + 1/2 it is exp(-v) times a polynomial of degree p in v. At p = 0 it isn't smooth in the squared distance. */
    private String matern(int p, double sigma) {
        double rate = Math.sqrt(2.0 * p + 1) / sigma;
        String distances = graph.op("Sqrt", p == 0 ? differences(true) : squaredDistances(rate * rate / 2));
        String v = graph.op("Min", graph.op("Mul", distances, graph.scalar(rate)), graph.scalar(VANISHING));
        String polynomial = graph.scalar(1);
        for (int k = p - 1; k >= 0; k--) {
            double ratio = 2.0 * (p - k) / ((2.0 * p - k) * (k + 1));
            polynomial = graph.op(
                    "Add", graph.op("Mul", graph.op("Mul", polynomial, graph.scalar(ratio)), v), graph.scalar(1));
        }
        return graph.op("Mul", polynomial, decay(v, 1));
    }

    /** Returns the squared distances, for a kernel that changes by about some rate times a change in them. */
    private String squaredDistances(double rate) {
        double[] mean = IntStream.range(0, centres[0].length)
                .mapToDouble(k -> Stream.of(centres)
                        .mapToDouble(centre -> centre[k])
                        .average()
                        .orElseThrow())
                .toArray();
        double[][] doubled = Stream.of(centres)
                .map(centre -> IntStream.range(0, mean.length)
                        .mapToDouble(k -> 2 * (mean[k] - centre[k]))
                        .toArray())
                .toArray(double[][]::new);
        double[] squares = Stream.of(doubled)
                .mapToDouble(centre ->
                        DoubleStream.of(centre).map(value -> value * value / 4).sum())
                .toArray();
        if (rate * DoubleStream.of(squares).max().orElseThrow() > MOST_SPREAD) {
            return differences(true);
        }
        String centred = graph.op("Sub", rows, graph.row(mean));
        String sum = graph.op("Add", graph.multiply(centred, graph.columns(doubled)), graph.row(squares));
        return graph.op(
                "Max",
                graph.op("Add", sum, graph.op("ReduceSumSquare", Map.of("axes", List.of(1)), centred)),
                graph.scalar(0));
    }

    /** Sums the squares or the sizes of the differences. It loops over the rows, so that memory doesn't grow with them. */
    private String differences(boolean squared) {
        String all = graph.matrix(centres);
        Graph loop = new Graph(graph);
        String difference = loop.op("Sub", all, loop.input("gramian/row", Graph.DOUBLE, centres[0].length));
        String sums = squared
                ? loop.op("ReduceSumSquare", Map.of("axes", List.of(1), "keepdims", 0), difference)
                : loop.op("ReduceSum", Map.of("keepdims", 0), loop.op("Abs", difference), loop.integers(1));
        loop.output(loop.claim("gramian/distances"), sums, Graph.DOUBLE, centres.length);
        return graph.op("Scan", Map.of("body", loop, "num_scan_inputs", 1), rows);
    }
}
