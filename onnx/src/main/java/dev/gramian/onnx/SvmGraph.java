package dev.gramian.onnx;

import dev.gramian.io.internal.Pairs;
import dev.gramian.io.internal.SavedPart;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Builds what an SVM makes of its pairs' decision values, each of which is positive for the second class of its pair. */
final class SvmGraph {
    private final Graph graph;
    private final int classes;
    private final int pairs;
    private final String decisions;

    SvmGraph(Graph graph, SavedPart svm, Rows rows) {
        this.graph = graph;
        classes = svm.entries().values("classes").size();
        pairs = classes * (classes - 1) / 2;
        decisions = FunctionGraph.of(graph, svm.get("decisions"), rows);
    }

    /** Returns the votes or, for two classes, the margins. */
    String scores() {
        if (classes == 2) {
            return margins();
        }
        graph.requireRoom((double) classes * pairs);
        double[][] gains = new double[classes][pairs];
        for (int own = 0; own < classes; own++) {
            for (int other : others(own).toArray()) {
                gains[own][Pairs.index(own, other, classes)] = own > other ? 1 : -1;
            }
        }
        String secondWins = graph.toDouble(graph.op("Greater", decisions, graph.scalar(0)));
        return FunctionGraph.affine(
                graph,
                secondWins,
                gains,
                IntStream.range(0, classes)
                        .mapToDouble(own -> classes - 1 - own)
                        .toArray());
    }

    /** Returns each class's least decision value against any other. */
    String margins() {
        String both = graph.concat(List.of(decisions, graph.op("Neg", decisions)));
        String byClass = graph.pick(
                both,
                IntStream.range(0, classes)
                        .flatMap(own -> others(own)
                                .map(other -> Pairs.index(own, other, classes) + (own > other ? 0 : pairs))));
        return graph.op(
                "ReduceMin",
                Map.of("axes", List.of(2), "keepdims", 0),
                graph.reshape(byClass, -1, classes, classes - 1));
    }

    private IntStream others(int own) {
        return IntStream.range(0, classes).filter(other -> other != own);
    }
}
