package dev.gramian.onnx;

import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.features.ExactFeatures;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.io.internal.KernelSum;
import dev.gramian.io.internal.SavedPart;
import dev.gramian.machines.internal.LinearFunctions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the real functions that a kernel machine is made of, as a matrix with a column for each. */
final class FunctionGraph {
    private static final double AGREEMENT = 1e-12;

    private FunctionGraph() {}

    static String of(Graph graph, SavedPart functions, Rows rows) {
        Optional<KernelSum> sum = KernelSum.of(functions);
        if (sum.isPresent()) {
            return sum(graph, sum.get(), rows);
        }
        LinearFunctions<?> linear = (LinearFunctions<?>) functions.part();
        return affine(graph, monomials(graph, Nodes.features(linear.map()), rows), linear.weights(), linear.offsets());
    }

    private static String sum(Graph graph, KernelSum sum, Rows rows) {
        graph.requireRoom((double) sum.centres().size() * rows.width());
        double[][] centres = sum.centres().stream()
                .map(centre -> centre instanceof SparseVector sparse ? sparse.toDense(rows.width()) : (double[]) centre)
                .toArray(double[][]::new);
        return affine(
                graph,
                new KernelGraph(graph, rows.value(), centres).values(sum.kernel()),
                sum.weights(),
                sum.offsets());
    }

    static String affine(Graph graph, String values, double[][] weights, double[] offsets) {
        return graph.op("Add", graph.multiply(values, graph.columns(weights)), graph.row(offsets));
    }

    /** The exact features of a polynomial kernel are multiples of monomials, whose powers show when a coordinate is doubled. */
    @SuppressWarnings("unchecked") // Its sample is of dense vectors.
    private static String monomials(Graph graph, Features<?> map, Rows rows) {
        Features.Source<?> source = map.source()
                .filter(found -> map instanceof ExactFeatures && found.rows().get(0) instanceof double[])
                .orElseThrow(() -> Unsupported.part(
                        SavedPart.of(map).name(), "Train on the kernel itself, or on Nystroem's features."));
        Features<double[]> features = (Features<double[]>) map;
        int d = rows.width();
        double[] factors =
                features.dense(DoubleStream.generate(() -> 1).limit(d).toArray());
        List<List<Integer>> terms = Stream.<List<Integer>>generate(ArrayList::new)
                .limit(factors.length)
                .toList();
        for (int k = 0; k < d; k++) {
            int doubled = k;
            double[] values = features.dense(
                    IntStream.range(0, d).mapToDouble(j -> j == doubled ? 2 : 1).toArray());
            for (int f = 0; f < factors.length; f++) {
                terms.get(f)
                        .addAll(Collections.nCopies(
                                factors[f] == 0 ? 0 : Math.max(0, Math.getExponent(1.5 * values[f] / factors[f])), k));
            }
        }
        double[] probe =
                IntStream.range(0, d).mapToDouble(k -> 0.3 + 0.5 / (k + 1)).toArray();
        double[] probed = features.dense(probe);
        for (int f = 0; f < factors.length; f++) {
            double monomial = terms.get(f).stream().mapToDouble(k -> probe[k]).reduce(factors[f], (a, b) -> a * b);
            if (!(Math.abs(monomial - probed[f]) <= AGREEMENT * Math.abs(probed[f]))) {
                throw Unsupported.part(
                        "the exact features of " + Values.brief(String.valueOf(source.kernel())),
                        "Train on the kernel itself.");
            }
        }
        // A last column of ones fills up the monomials of lower degree.
        String padded =
                graph.concat(List.of(rows.value(), affine(graph, rows.value(), new double[1][d], new double[] {1})));
        return IntStream.range(
                        0, Math.max(1, terms.stream().mapToInt(List::size).max().orElseThrow()))
                .mapToObj(place ->
                        graph.pick(padded, terms.stream().mapToInt(term -> place < term.size() ? term.get(place) : d)))
                .reduce(graph.row(factors), (a, b) -> graph.op("Mul", a, b));
    }
}
