package dev.gramian.onnx;

import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.io.internal.SavedPart;
import dev.gramian.machines.internal.BlendConstants;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the automatic learner's blend: each member's scaling, metric and machine, and their weighted sum. */
final class BlendGraph {
    private final Graph graph;
    private final Archive blend;
    private final Rows raw;

    BlendGraph(Graph graph, Archive blend, Rows raw) {
        this.graph = graph;
        this.blend = blend;
        this.raw = raw;
    }

    String probabilities() {
        String logits = graph.row(blend.doubles("intercepts"));
        List<String> outputs = outputs();
        for (int j = 0; j < outputs.size(); j++) {
            logits = graph.op(
                    "Add", logits, graph.op("Mul", outputs.get(j), graph.scalar(blend.matrix("weights")[j][0])));
        }
        return graph.op("Softmax", logits);
    }

    /** A member's first output is the target, and any second is its logarithm or its square root. */
    String number() {
        List<String> terms = new ArrayList<>();
        String unit = graph.scalar(blend.number("unit"));
        for (String outputs : outputs()) {
            terms.add(graph.op("Mul", graph.pick(outputs, IntStream.of(0)), unit));
            if (blend.number("power") != 1) {
                String form = graph.pick(outputs, IntStream.of(1));
                String undone = blend.number("power") == 0
                        ? graph.op("Exp", form)
                        : graph.op("Mul", graph.op("Max", form, graph.scalar(0)), form);
                terms.add(graph.clip(graph.op("Mul", undone, unit), blend.number("least"), blend.number("most")));
            }
        }
        return graph.multiply(graph.concat(terms), graph.columns(new double[][] {
            Stream.of(blend.matrix("weights")).flatMapToDouble(DoubleStream::of).toArray()
        }));
    }

    private List<String> outputs() {
        return blend.list("members", Object.class).stream()
                .map(member -> outputs(SavedPart.of(member)))
                .toList();
    }

    private String outputs(SavedPart member) {
        Archive entries = member.entries();
        String scaled = scaled(entries);
        double[][] matrix = entries.matrix("matrix");
        Rows images = matrix.length > 0
                ? new Rows(graph.multiply(scaled, graph.columns(matrix)), matrix.length)
                : new Rows(
                        graph.op("Mul", scaled, graph.row(entries.doubles("factors"))),
                        entries.doubles("factors").length);
        SavedPart machine = member.get("machine");
        if (!machine.kind().equals("svm")) {
            return FunctionGraph.of(graph, machine, images);
        }
        List<Integer> known = machine.entries().values("classes");
        double[][] places = new double[entries.integer("outputs")][known.size()];
        IntStream.range(0, known.size()).forEach(k -> places[known.get(k)][k] = 1);
        return FunctionGraph.affine(
                graph,
                new SvmGraph(graph, machine, images).margins(),
                places,
                IntStream.range(0, places.length)
                        .mapToDouble(c -> known.contains(c) ? 0 : BlendConstants.ABSENT_MARGIN)
                        .toArray());
    }

    private String scaled(Archive member) {
        int[] levels = member.ints("levels");
        double[] means = member.doubles("means");
        double[] scales = member.doubles("scales");
        String values = graph.pick(raw.value(), IntStream.of(member.ints("sources")));
        String scores = graph.clip(
                graph.op(
                        "Sub",
                        graph.op("Div", values, graph.row(scales)),
                        graph.row(IntStream.range(0, means.length)
                                .mapToDouble(k -> means[k] / scales[k])
                                .toArray())),
                -BlendConstants.FAR,
                BlendConstants.FAR);
        String marks = graph.toDouble(graph.op(
                "Equal",
                values,
                graph.row(IntStream.of(levels)
                        .mapToDouble(level -> level >= 0 ? level : Double.NaN)
                        .toArray())));
        String isNumber = graph.op(
                "Equal",
                graph.row(IntStream.of(levels).asDoubleStream().toArray()),
                graph.scalar(BlendConstants.NUMBER));
        String known = graph.op("Where", isNumber, withRanks(values, scores, member.matrix("knots")), marks);
        return graph.op(
                "Where",
                graph.op("IsNaN", values),
                graph.row(IntStream.of(levels)
                        .mapToDouble(level -> level == BlendConstants.MISSING ? 1 : 0)
                        .toArray()),
                known);
    }

    /** Replaces the score of each coordinate that has knots by the mean of that, clipped, and of its rank. */
    private String withRanks(String values, String scores, double[][] knots) {
        List<String> columns = new ArrayList<>(List.of(scores));
        int[] places = IntStream.range(0, knots.length).toArray();
        for (int k = 0; k < knots.length; k++) {
            if (knots[k].length > 0) {
                String clipped =
                        graph.clip(graph.pick(scores, IntStream.of(k)), -BlendConstants.CLIP, BlendConstants.CLIP);
                places[k] = knots.length + columns.size() - 1;
                columns.add(graph.op(
                        "Mul",
                        graph.op("Add", clipped, brokenLine(graph.pick(values, IntStream.of(k)), knots[k])),
                        graph.scalar(0.5)));
            }
        }
        return graph.pick(graph.concat(columns), IntStream.of(places));
    }

    /**
     * Interpolates linearly between knots, which are given as all their places and then all their values. The result is
     * the first value, plus each piece's rise times the share of that piece which lies below the argument.
     */
    private String brokenLine(String column, double[] knots) {
        int count = knots.length / 2;
        String widths = graph.row(IntStream.range(1, count)
                .mapToDouble(k -> knots[k] - knots[k - 1])
                .toArray());
        String shares = graph.clip(
                graph.op("Div", graph.op("Sub", column, graph.row(Arrays.copyOf(knots, count - 1))), widths), 0, 1);
        double[] rises = IntStream.range(count + 1, knots.length)
                .mapToDouble(k -> knots[k] - knots[k - 1])
                .toArray();
        return FunctionGraph.affine(graph, shares, new double[][] {rises}, new double[] {knots[count]});
    }
}
