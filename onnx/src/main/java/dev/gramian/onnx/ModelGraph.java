package dev.gramian.onnx;

import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.io.internal.SavedPart;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Model;
import dev.gramian.machines.svm.CalibratedSvmModel;
import dev.gramian.machines.svm.OneClassSvmModel;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Builds a model's scores, and the decision that it takes by them. */
final class ModelGraph {
    private static final String COVERED =
            "It covers SVMs, ridge regression and classification, a Gaussian process's mean, and the automatic learner.";

    private final Graph graph;

    private final String prediction;
    private final String scores;

    /**
     * A classifier's outputs.
     *
     * @param ranking the values of which the first highest gives the class
     */
    private record Scores(String scores, String ranking) {}

    /** Claims the outputs' names, so it comes before the inputs are added. */
    ModelGraph(Graph graph, Model machine) {
        this.graph = graph;
        prediction = graph.claim("prediction");
        scores = machine instanceof Classifier
                ? graph.claim("scores")
                : machine instanceof OneClassSvmModel ? graph.claim("score") : "";
    }

    void add(SavedPart model, Rows rows) {
        switch (model.kind()) {
            case "pipeline" -> add(model.get("model"), InputGraph.prepare(graph, model.get("preparation"), rows));
            case "svr" -> number(prediction, FunctionGraph.of(graph, model.get("function"), rows));
            case "ridge" -> number(prediction, FunctionGraph.of(graph, model.get("functions"), rows));
            case "gaussianProcess" -> number(prediction, FunctionGraph.of(graph, model.get("mean"), rows));
            case "autoRegressor" -> number(prediction, new BlendGraph(graph, model.entries(), rows).number());
            case "multiRidge" ->
                graph.output(
                        prediction,
                        FunctionGraph.of(graph, model.get("functions"), rows),
                        Graph.DOUBLE,
                        Graph.ROWS,
                        model.entries().doubles("intercepts").length);
            case "oneClassSvm" -> {
                String score = FunctionGraph.of(graph, model.get("function"), rows);
                label(
                        List.of("inlier", "outlier"),
                        reaches(score, -model.entries().number("tolerance"), 0));
                number(scores, score);
            }
            default -> {
                Scores found = scores(model, rows);
                List<?> classes = ((Classifier<?, ?>) model.part()).classes();
                label(classes, found.ranking);
                graph.output(scores, found.scores, Graph.DOUBLE, Graph.ROWS, classes.size());
            }
        }
    }

    private void number(String name, String column) {
        graph.output(name, graph.reshape(column, -1), Graph.DOUBLE, Graph.ROWS);
    }

    private void label(List<?> classes, String ranking) {
        boolean whole = classes.stream().allMatch(label -> label instanceof Integer || label instanceof Long);
        String labels = whole
                ? graph.integers(classes.stream()
                        .mapToLong(label -> ((Number) label).longValue())
                        .toArray())
                : graph.texts(classes.stream().map(String::valueOf).toList());
        String best = graph.op("ArgMax", Map.of("axis", 1, "keepdims", 0), ranking);
        graph.output(prediction, graph.op("Gather", labels, best), whole ? Graph.INT64 : Graph.STRING, Graph.ROWS);
    }

    /** Ranks one of two classes first where a score reaches a threshold, and the other elsewhere. */
    private String reaches(String score, double threshold, int winner) {
        return graph.op(
                "Where",
                graph.op("Less", score, graph.scalar(threshold)),
                graph.row(winner, 1 - winner),
                graph.row(1 - winner, winner));
    }

    private Scores scores(SavedPart model, Rows rows) {
        Archive entries = model.entries();
        return switch (model.kind()) {
            case "pipeline" -> scores(model.get("model"), InputGraph.prepare(graph, model.get("preparation"), rows));
            case "svm" -> highest(new SvmGraph(graph, model, rows).scores());
            case "ridgeClassifier" ->
                highest(FunctionGraph.of(graph, model.get("regression").get("functions"), rows));
            case "calibratedSvm" -> {
                double[] intercepts = ((CalibratedSvmModel<?, ?>) model.part()).intercepts();
                String margins = new SvmGraph(graph, model.get("svm"), rows).margins();
                String logits = graph.op(
                        "Add", graph.op("Mul", margins, graph.scalar(entries.number("slope"))), graph.row(intercepts));
                yield weighted(
                        graph.op("Softmax", logits),
                        DoubleStream.of(intercepts)
                                .map(intercept -> StrictMath.exp(-intercept))
                                .toArray());
            }
            case "autoClassifier" ->
                weighted(new BlendGraph(graph, entries, rows).probabilities(), entries.doubles("decision"));
            case "decisionClassifier" -> decided(scores(model.get("model"), rows), entries);
            case "coupledSvm" ->
                throw Unsupported.part(
                        "LIBSVM's pairwise probabilities", "Take the lines probA and probB out of its model file.");
            default -> throw Unsupported.part(model.name(), COVERED);
        };
    }

    private static Scores highest(String scores) {
        return new Scores(scores, scores);
    }

    private Scores weighted(String scores, double[] weights) {
        return new Scores(scores, graph.op("Mul", scores, graph.row(weights)));
    }

    private Scores decided(Scores plain, Archive rule) {
        if (rule.has("threshold")) {
            int positive = rule.integer("positive");
            return new Scores(
                    plain.scores,
                    reaches(graph.pick(plain.scores, IntStream.of(positive)), rule.number("threshold"), positive));
        }
        return rule.has("weights") ? weighted(plain.scores, rule.doubles("weights")) : plain;
    }
}
