package dev.gramian.io.libsvm;

import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.bridge.Kinds;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.io.internal.CoupledSvm;
import dev.gramian.io.internal.Pairs;
import dev.gramian.io.model.ModelFile;
import dev.gramian.io.model.ModelStore;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Evidence;
import dev.gramian.machines.Model;
import dev.gramian.machines.internal.Coefficients;
import dev.gramian.machines.internal.DualExpansion;
import java.util.List;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Turns a LIBSVM model into one of ours. Its decision values favour the first class of a pair, and ours the second. */
final class ModelImport {
    private static final List<String> TYPES = List.of("c_svc", "nu_svc", "one_class", "epsilon_svr", "nu_svr");
    private static final List<String> KERNELS = List.of("linear", "polynomial", "rbf", "sigmoid", "precomputed");

    private final ModelText text;

    ModelImport(ModelText text) {
        this.text = text;
        // The store registers the kinds that make our models.
        ModelStore.defaults();
    }

    ModelFile read() {
        String type = text.word("svm_type", TYPES);
        Node<SparseVector> kernel = kernel();
        if (type.endsWith("svc")) {
            return ModelFile.of(classifier(kernel));
        }
        double[] offsets = {-text.numbers("rho", 1)[0]};
        List<ModelText.SupportVector> vectors = text.supportVectors(text.integers("total_sv", 1, 0)[0], 1);
        double[][] weights = {
            vectors.stream().mapToDouble(vector -> vector.coefficients()[0]).toArray()
        };
        Archive parts = new Archive().put("function", expansion(kernel, vectors, Coefficients.dense(weights), offsets));
        if (type.equals("one_class")) {
            // A score of exactly 0 is an outlier's.
            ModelFile region = ModelFile.of(restore("oneClassSvm", parts.put("tolerance", -Double.MIN_VALUE)));
            return text.has("prob_density_marks")
                    ? region.withNote(
                            LibsvmModelFile.NOTE,
                            "The model's probabilities of being an inlier aren't read. Its score orders the rows as they do.")
                    : region;
        }
        ModelFile regression = ModelFile.of(restore("svr", parts));
        return text.has("probA")
                ? regression.withNote(
                        LibsvmModelFile.NOTE,
                        "By the model's own estimate, its errors follow a Laplace distribution of scale "
                                + Numbers.exact(text.numbers("probA", 1)[0]) + ".")
                : regression;
    }

    /** A kernel that no theorem covers is assumed, since the model has been fitted already. */
    private Node<SparseVector> kernel() {
        String type = text.word("kernel_type", KERNELS);
        if (type.equals("precomputed")) {
            throw text.faultAt(
                    "kernel_type",
                    "the model is for a precomputed kernel, so it holds neither its kernel nor its rows.");
        }
        double gamma = type.equals("linear") ? 1 : text.numbers("gamma", 1)[0];
        double offset = type.equals("linear") || type.equals("rbf") ? 0 : text.numbers("coef0", 1)[0];
        int degree = type.equals("polynomial") ? text.integers("degree", 1, 0)[0] : 1;
        String inner = "(" + gamma + "*s + (" + offset + "))";
        String expression = switch (type) {
            case "linear" -> "linear";
            case "rbf" -> "gaussian(gamma=" + gamma + ")";
            case "sigmoid" -> "sigmoid(scale=" + gamma + ", offset=" + offset + ")";
            default ->
                offset < 0
                        ? "dot(" + inner + "^" + degree + ")"
                        : "polynomial(degree=" + degree + ", offset=" + offset + ", scale=" + gamma + ")";
        };
        try {
            Similarity<SparseVector> parsed = Kernels.catalogue().parse(expression, SparseVector.class);
            return Nodes.of(parsed instanceof Kernel ? parsed : Kernel.assume("LIBSVM", parsed));
        } catch (InvalidInputException e) {
            throw text.faultAt("gamma", "the kernel can't be made. " + e.getMessage());
        }
    }

    private Model classifier(Node<SparseVector> kernel) {
        int k = text.integers("nr_class", 1, 2)[0];
        List<Integer> classes = IntStream.of(text.integers("label", k, Integer.MIN_VALUE))
                .boxed()
                .toList();
        double[] rho = text.numbers("rho", k * (k - 1L) / 2);
        int[] sizes = text.integers("nr_sv", k, 0);
        int total = text.integers("total_sv", 1, 0)[0];
        if (Set.copyOf(classes).size() < k) {
            throw text.faultAt("label", "two classes have the same label.");
        }
        if (IntStream.of(sizes).asLongStream().sum() != total) {
            throw text.faultAt("nr_sv", "these don't add up to total_sv, which is " + total + ".");
        }
        boolean probabilities = text.has("probA") || text.has("probB");
        double[] slopes = probabilities ? text.numbers("probA", rho.length) : rho;
        double[] intercepts = probabilities ? text.numbers("probB", rho.length) : rho;
        // LIBSVM gives a value of exactly 0 to the second class. So two classes swap places, and among more no offset
        // is 0.
        boolean swapped = k == 2 && !probabilities;
        double sign = swapped ? 1 : -1;
        List<ModelText.SupportVector> vectors = text.supportVectors(total, k - 1);
        DualExpansion<SparseVector> decisions = expansion(
                kernel,
                vectors,
                byPair(vectors, sizes, sign),
                DoubleStream.of(rho)
                        .map(value -> value == 0 && !swapped ? Double.MIN_NORMAL : -sign * value)
                        .toArray());
        if (probabilities) {
            return new CoupledSvm<>(classes, decisions, slopes, intercepts);
        }
        List<Integer> ordered = swapped ? List.of(classes.get(1), classes.get(0)) : classes;
        return restore(
                "svm",
                new Archive().put("classes", new Archive.Values<>(ordered)).put("decisions", decisions));
    }

    private static Coefficients byPair(List<ModelText.SupportVector> vectors, int[] sizes, double sign) {
        int others = sizes.length - 1;
        int[] outputs = new int[Math.multiplyExact(vectors.size(), others)];
        double[] values = new double[outputs.length];
        for (int own = 0, s = 0; own < sizes.length; own++) {
            for (int end = s + sizes[own]; s < end; s++) {
                for (int place = 0; place < others; place++) {
                    outputs[s * others + place] = Pairs.index(own, place < own ? place : place + 1, sizes.length);
                    values[s * others + place] = sign * vectors.get(s).coefficients()[place];
                }
            }
        }
        return new Coefficients(
                IntStream.rangeClosed(0, vectors.size()).map(s -> s * others).toArray(), outputs, values);
    }

    private static DualExpansion<SparseVector> expansion(
            Node<SparseVector> kernel,
            List<ModelText.SupportVector> vectors,
            Coefficients coefficients,
            double[] offsets) {
        List<SparseVector> rows =
                vectors.stream().map(ModelText.SupportVector::row).toList();
        return new DualExpansion<>(
                kernel,
                rows.isEmpty() ? List.of(SparseVector.fromDense()) : rows,
                IntStream.range(0, rows.size()).toArray(),
                coefficients,
                offsets);
    }

    /** The file says nothing of how its fit went. */
    private static Model restore(String kind, Archive parts) {
        return (Model) Kinds.restore(kind, parts.put("evidence", Evidence.of(true, 0, 0)))
                .orElseThrow();
    }
}
