package dev.gramian.onnx;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.io.internal.AtomicFiles;
import dev.gramian.io.internal.KernelSum;
import dev.gramian.io.internal.Pipelines;
import dev.gramian.io.internal.SavedPart;
import dev.gramian.io.model.ModelFile;
import dev.gramian.io.model.ModelStore;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Model;
import dev.gramian.machines.internal.LinearFunctions;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Writes a model, with its columns' preparation, as an ONNX graph in double precision.
 *
 * <p>With a schema, the graph has an input for each column, of that name and of shape [N]. A number is a double, with NaN for a
 * missing one. A time is a double too, in seconds since 1970. A category is a string. With no schema, the one input {@code rows}
 * is a matrix of doubles. The output {@code prediction} holds each row's number or class. A classifier also has {@code scores},
 * with a column for each class, and a one-class model has {@code score}.
 */
public final class OnnxModelFile {
    private static final int IR_VERSION = 8;
    private static final int OPSET = 17;
    private static final int ML_OPSET = 2;

    private OnnxModelFile() {}

    /**
     * Writes a file, which appears whole or not at all.
     *
     * @param content an SVM, a ridge model, a Gaussian process, whose mean is written, or a model of the automatic learner
     * @param file where to write
     * @throws InvalidInputException if some part has no graph, such as a periodic kernel; the message names it
     * @throws UncheckedIOException if the file can't be written
     */
    public static void write(ModelFile content, Path file) {
        AtomicFiles.write(file, model(content)::writeTo);
    }

    /**
     * Writes to a stream, and leaves it open. It fails as {@link #write(ModelFile, Path)} does.
     *
     * @param content the model
     * @param out where to write
     */
    public static void write(ModelFile content, OutputStream out) {
        try {
            model(content).writeTo(out);
        } catch (IOException e) {
            throw new UncheckedIOException("The model can't be written: " + e.getMessage(), e);
        }
    }

    private static Message model(ModelFile content) {
        // The store registers the kinds by which a model is read.
        ModelStore.defaults();
        Graph graph = new Graph();
        Model machine = Pipelines.machine(content.model());
        ModelGraph outputs = new ModelGraph(graph, machine);
        Class<?> type = machine.inputSpace().type().orElse(double[].class);
        if (type != double[].class && type != SparseVector.class) {
            throw Unsupported.part(
                    "a kernel on inputs of the type " + type.getSimpleName(), "It covers kernels on vectors.");
        }
        SavedPart model = SavedPart.of(content.model());
        outputs.add(
                model,
                content.schema()
                        .map(schema -> InputGraph.columns(graph, schema))
                        .orElseGet(() -> {
                            int width = width(model);
                            return new Rows(graph.input("rows", Graph.DOUBLE, Graph.ROWS, width), width);
                        }));
        Message whole = new Message()
                .with(1, IR_VERSION)
                .with(2, "Gramian")
                .with(6, Values.brief(machine.toString()))
                .with(7, graph.message())
                .with(8, new Message().with(1, "").with(2, OPSET))
                .with(8, new Message().with(1, Graph.ML_DOMAIN).with(2, ML_OPSET));
        if (machine instanceof Classifier<?, ?> classifier) {
            for (int c = 0; c < classifier.classes().size(); c++) {
                whole.with(
                        14,
                        new Message()
                                .with(1, "class." + c)
                                .with(2, String.valueOf(classifier.classes().get(c))));
            }
        }
        return whole;
    }

    /** Returns the length of a raw row, as the first part that knows it gives it. A sparse row ends at the last index in use. */
    private static int width(SavedPart part) {
        Archive entries = part.entries();
        if (entries.has("variables")) {
            return entries.list("variables", Object.class).size();
        }
        if (part.kind().equals("standardizer")) {
            return entries.doubles("means").length;
        }
        Optional<? extends List<?>> centres = part.part() instanceof LinearFunctions<?> linear
                ? Nodes.features(linear.map())
                        .source()
                        .<List<?>>map(Features.Source::rows)
                        .or(() -> Optional.of(List.of(linear.weights())))
                : KernelSum.of(part).map(KernelSum::centres);
        if (centres.isPresent()) {
            return centres.get().stream()
                    .mapToInt(row -> row instanceof SparseVector sparse ? sparse.extent() : ((double[]) row).length)
                    .reduce(1, Math::max);
        }
        return Stream.of("preparation", "model", "svm", "regression", "decisions", "function", "functions", "mean")
                .filter(entries::has)
                .map(part::get)
                .mapToInt(OnnxModelFile::width)
                .filter(width -> width > 0)
                .findFirst()
                .orElse(0);
    }
}
