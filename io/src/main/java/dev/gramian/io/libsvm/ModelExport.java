package dev.gramian.io.libsvm;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.algebra.AssumedNode;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.ScaleNode;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.io.Schema;
import dev.gramian.io.internal.KernelSum;
import dev.gramian.io.internal.Pairs;
import dev.gramian.io.internal.SavedPart;
import dev.gramian.io.internal.Spelling;
import dev.gramian.io.model.ModelFile;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.pipeline.Encoder;
import dev.gramian.machines.variable.Variable;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes one of our models as LIBSVM's, if that gives the same answers. All the refusals come before any text. */
final class ModelExport {
    private static final String UNSCALED =
            "Train on columns of numbers, with no scaling (Encoder.fit), or export to ONNX.";

    private final StringBuilder header = new StringBuilder();
    private final List<String> vectors = new ArrayList<>();

    ModelExport(ModelFile file) {
        file.schema().ifPresent(schema -> requirePlain(schema.variables()));
        if (file.schema().flatMap(Schema::missingWords).orElse(List.of()).stream()
                .anyMatch(Spelling::isFormattedNumber)) {
            throw refusal("a number that stands for a missing value", "Export to ONNX.");
        }
        SavedPart model = SavedPart.of(file.model());
        for (; model.kind().equals("pipeline"); model = model.get("model")) {
            requireNoChange(model.get("preparation"));
        }
        switch (model.kind()) {
            case "svm" -> classifier(model, "");
            case "calibratedSvm" -> calibrated(model);
            case "svr" -> function("epsilon_svr", model.get("function"), 0);
            case "ridge" -> function("epsilon_svr", model.get("functions"), 0);
            case "gaussianProcess" -> function("epsilon_svr", model.get("mean"), 0);
            case "oneClassSvm" ->
                function("one_class", model.get("function"), model.entries().number("tolerance"));
            case "decisionClassifier" ->
                throw refusal(
                        "the model's threshold or class weights on its decisions",
                        "Train without them, or export to ONNX.");
            default ->
                throw refusal(model.name(), "It holds SVMs, and the regressions that are one sum of kernel values.");
        }
    }

    private static InvalidInputException refusal(String what, String remedy) {
        return new InvalidInputException("LIBSVM's format can't hold " + what + ". " + remedy);
    }

    private static void requirePlain(List<Variable> variables) {
        for (Variable variable : variables) {
            if (variable.isCategory() || variable.timeUnit().isPresent()) {
                throw refusal(
                        "the encoding of the " + (variable.isCategory() ? "category" : "dates") + " '" + variable.name()
                                + "'",
                        UNSCALED);
            }
        }
    }

    private static void requireNoChange(SavedPart preparation) {
        if (preparation.part() instanceof Encoder encoder) {
            requirePlain(encoder.variables());
        }
        boolean same = preparation.kind().equals("identity")
                || (preparation.kind().equals("encoder")
                        && DoubleStream.of(preparation.entries().doubles("shifts"))
                                .allMatch(shift -> shift == 0)
                        && DoubleStream.of(preparation.entries().doubles("scales"))
                                .allMatch(scale -> scale == 1));
        if (!same) {
            throw refusal("the scaling of the model's columns, and without that it would answer differently", UNSCALED);
        }
    }

    /** Starts the header, and returns the functions with any factor of the kernel moved into their weights. */
    private KernelSum start(String type, SavedPart functions) {
        KernelSum sum = KernelSum.of(functions)
                .orElseThrow(() -> refusal("a model on explicit or random features", "Train on the kernel itself."));
        Node<?> kernel = sum.kernel();
        for (;
                kernel instanceof ScaleNode || kernel instanceof AssumedNode;
                kernel = kernel.operands().get(0)) {
            double factor = kernel instanceof ScaleNode<?> scaled ? scaled.factor() : 1;
            Stream.of(sum.weights()).forEach(weights -> Loops.affine(weights, factor, 0, weights.length));
        }
        header.append("svm_type ")
                .append(type)
                .append("\nkernel_type ")
                .append(kernel(kernel))
                .append('\n');
        return sum;
    }

    private static String kernel(Node<?> kernel) {
        return switch (KernelSum.family(kernel)) {
            case "gaussian" -> "rbf\ngamma " + Numbers.exact(KernelSum.gamma(kernel));
            case "sigmoid" -> "sigmoid" + innerProduct(kernel);
            case "linear" ->
                KernelSum.setting(kernel, "offset", 0) == 0 ? "linear" : "polynomial\ndegree 1" + innerProduct(kernel);
            case "polynomial" ->
                "polynomial\ndegree " + (int) KernelSum.setting(kernel, "degree", 1) + innerProduct(kernel);
            default ->
                throw refusal(
                        "the kernel " + Values.brief(kernel.toString()),
                        "Its kernels are linear, polynomial, gaussian and sigmoid.");
        };
    }

    private static String innerProduct(Node<?> kernel) {
        return "\ngamma " + Numbers.exact(KernelSum.setting(kernel, "scale", 1)) + "\ncoef0 "
                + Numbers.exact(KernelSum.setting(kernel, "offset", 0));
    }

    private void function(String type, SavedPart functions, double shift) {
        KernelSum sum = start(type, functions);
        for (int s = 0; s < sum.centres().size(); s++) {
            vectors.add(line(sum.centres().get(s), sum.weights()[0][s]));
        }
        header.append("nr_class 2\ntotal_sv ")
                .append(vectors.size())
                .append("\nrho ")
                .append(Numbers.exact(-sum.offsets()[0] - shift))
                .append('\n');
    }

    /** Of two classes of equal weight, our probabilities are Platt's sigmoid. */
    private void calibrated(SavedPart model) {
        if (((Classifier<?, ?>) model.part()).classes().size() > 2
                || model.entries().has("intercepts")) {
            throw refusal(
                    "our probabilities for more than two classes, or under weights",
                    "Train without probabilities, or export to ONNX.");
        }
        classifier(
                model.get("svm"), "probA " + Numbers.exact(-2 * model.entries().number("slope")) + "\nprobB 0\n");
    }

    private void classifier(SavedPart model, String probabilities) {
        List<String> labels = model.entries().values("classes").stream()
                .map(ModelExport::label)
                .toList();
        int k = labels.size();
        KernelSum sum = start("c_svc", model.get("decisions"));
        int[] sizes = new int[k];
        for (int own = 0; own < k; own++) {
            for (int s = 0; s < sum.centres().size(); s++) {
                // A row's weight is positive where its class is the second of the pair. LIBSVM has the other sign.
                double[] weights = new double[k - 1];
                for (int place = 0; place < k - 1; place++) {
                    double weight = sum.weights()[Pairs.index(own, place < own ? place : place + 1, k)][s];
                    weights[place] = (place < own) == (weight > 0) ? -weight : 0;
                }
                if (DoubleStream.of(weights).anyMatch(weight -> weight != 0)) {
                    vectors.add(line(sum.centres().get(s), weights));
                    sizes[own]++;
                }
            }
        }
        // We give a value of exactly 0 to the first class, and LIBSVM to the second.
        header.append("nr_class " + k + "\ntotal_sv " + vectors.size())
                .append("\nrho "
                        + join(DoubleStream.of(sum.offsets()).map(offset -> offset == 0 ? -Double.MIN_NORMAL : offset)))
                .append("\nlabel " + String.join(" ", labels) + "\n" + probabilities)
                .append("nr_sv " + join(IntStream.of(sizes).asDoubleStream()) + "\n");
    }

    private static String label(Object label) {
        String text = label instanceof Number number ? Numbers.exact(number.doubleValue()) : label.toString();
        if (!text.matches("0|-?[1-9]\\d{0,9}") || Long.parseLong(text) != (int) Long.parseLong(text)) {
            throw refusal(
                    "the class '" + Values.brief(text) + "'",
                    "Its classes are whole numbers, so number them, or export to ONNX.");
        }
        return text;
    }

    /** A dense vector's coordinates are numbered from 1, and a sparse one's stay as they are. */
    private static String line(Object centre, double... weights) {
        SparseVector row = centre instanceof double[] dense ? SparseVector.fromDense(dense) : (SparseVector) centre;
        StringBuilder line = new StringBuilder(join(DoubleStream.of(weights)));
        for (int e = 0; e < row.nonZeroCount(); e++) {
            line.append(' ')
                    .append(row.indexAt(e) + (centre instanceof double[] ? 1 : 0))
                    .append(':')
                    .append(Numbers.exact(row.valueAt(e)));
        }
        return line.append(" \n").toString();
    }

    private static String join(DoubleStream numbers) {
        return numbers.mapToObj(Numbers::exact).collect(Collectors.joining(" "));
    }

    void write(OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.US_ASCII));
        text.append(header).append("SV\n");
        for (String vector : vectors) {
            text.append(vector);
        }
        text.flush();
    }
}
