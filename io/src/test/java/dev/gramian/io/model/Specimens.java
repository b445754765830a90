package dev.gramian.io.model;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Kernel;
import dev.gramian.core.Nystroem;
import dev.gramian.core.Shape;
import dev.gramian.core.VectorMap;
import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.hypernet.BaseKernels;
import dev.gramian.hypernet.Hypernetwork;
import dev.gramian.hypernet.memory.HypernetMemory;
import dev.gramian.hypernet.rules.HypernetLearner;
import dev.gramian.hypernet.rules.OnlineHypernet;
import dev.gramian.hypernet.rules.RuleModel;
import dev.gramian.hypernet.rules.StreamCheckpoint;
import dev.gramian.io.libsvm.LibsvmModelFile;
import dev.gramian.kernels.FeatureMaps;
import dev.gramian.kernels.Kernels;
import dev.gramian.kernels.tree.Tree;
import dev.gramian.machines.ClassWeights;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Model;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.auto.AutoLearner;
import dev.gramian.machines.clustering.KernelKMeans;
import dev.gramian.machines.clustering.KernelKMeansModel;
import dev.gramian.machines.components.KernelIca;
import dev.gramian.machines.components.KernelIcaModel;
import dev.gramian.machines.components.KernelPca;
import dev.gramian.machines.components.KernelPcaModel;
import dev.gramian.machines.decision.DecisionClassifier;
import dev.gramian.machines.decision.DecisionLearner;
import dev.gramian.machines.gp.GaussianProcess;
import dev.gramian.machines.gp.GaussianProcessClassificationLearner;
import dev.gramian.machines.gp.GaussianProcessModel;
import dev.gramian.machines.gp.Tuning;
import dev.gramian.machines.neighbors.NearestNeighbors;
import dev.gramian.machines.pipeline.ClassificationPipeline;
import dev.gramian.machines.pipeline.Encoder;
import dev.gramian.machines.pipeline.PipelineModel;
import dev.gramian.machines.pipeline.RegressionPipeline;
import dev.gramian.machines.pipeline.Standardizer;
import dev.gramian.machines.representer.Representer;
import dev.gramian.machines.ridge.LeastSquares;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.smoothing.NadarayaWatson;
import dev.gramian.machines.smoothing.SmoothingKernel;
import dev.gramian.machines.svm.CalibratedSvmModel;
import dev.gramian.machines.svm.OneClassSvm;
import dev.gramian.machines.svm.OneClassSvmModel;
import dev.gramian.machines.svm.Svm;
import dev.gramian.machines.svm.SvmModel;
import dev.gramian.machines.svm.Svr;
import dev.gramian.machines.variable.Variable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** One small model of every kind, with all that it answers as a list of numbers. */
final class Specimens {
    static final Execution PORTABLE = Execution.defaults().withEngine(Engine.PORTABLE);

    private static final List<double[]> ROWS = IntStream.range(0, 24)
            .mapToObj(i -> new double[] {i * 7 % 24 / 8.0, i % 5 / 2.0, i % 3})
            .toList();
    private static final List<double[]> QUERIES = IntStream.range(0, 14)
            .mapToObj(i -> new double[] {i / 5.0, 2 - i / 8.0, i % 3})
            .toList();
    private static final double[] Y =
            ROWS.stream().mapToDouble(x -> x[0] * x[1] - x[2]).toArray();
    private static final List<String> LABELS = DoubleStream.of(Y)
            .mapToObj(y -> y < -0.5 ? "low" : y < 1 ? "=mid" : "hïgh")
            .toList();
    private static final List<Variable> VARIABLES =
            List.of(Variable.number("a"), Variable.number("b"), Variable.category("c", List.of("p", "q", "r")));
    private static final Kernel<double[]> K = Kernels.gaussian(1.3).scale(2);

    private static final Kernel<String> OWN =
            Kernels.gaussian(2).compose((String text) -> new double[] {text.length()});
    private static final FeatureMap<double[]> OWN_MAP =
            FeatureMap.of(List.of("ab", "c"), x -> new double[] {x[0] * x[1], x[2]});
    static final ModelStore STORE =
            ModelStore.defaults().withKernel("lengths", OWN).withFeatureMap("pair", OWN_MAP);

    /** Saved weights follow a map's coordinates, so a release may reorder none. */
    private static final String EVERY_EXACT_MAP = """
        1 + linear(offset=1) + polynomial(degree=3) + cosine + all_subsets(weights=[1, 2, 3]) + anova(degree=2)
        + anova_up_to(degree=2) + normalize(linear)*on(linear(offset=2), 0) + anchor(linear^2, [1, 0, 1])
        + on(histogram, 2) + anova(degree=2, kernels=[linear, 2, on(linear, 1)]) + hypernetwork(up_to=2, dimension=3)
        + hypernetwork(edges=[[0, 1], [1]], kernels=[linear(offset=1), linear]) + transform(linear, [[1, 2, 3]])
        """;

    /** The text holds a seed, so a release may change no sampler. */
    private static final String EVERY_SAMPLER = """
        hypernetwork(up_to=3, samples=9, seed=5, dimension=3, weights=[1, 2, 0.5]) + randomized_polynomial(degree=3, samples=9, dimension=3)
        + hypernetwork(edges=[[0], [1, 2], [0, 2]], edge_weights=[1, 2, 3], samples=4, seed="12345678901", dimension=3)
        """;

    private static final String COUPLED = """
            svm_type c_svc
            kernel_type sigmoid
            gamma 0.25
            coef0 -1
            nr_class 3
            total_sv 3
            rho 0.5 0 -0.25
            label 7 -1 3
            probA -2 -3 -1
            probB 0.1 0 -0.2
            nr_sv 1 1 1
            SV
            1 2 1:2
            -1 0.5 0:1 2:1
            -2 -0.5 2:3
            """;

    record Specimen(Supplier<Model> fit, List<?> queries) {}

    private Specimens() {}

    private static <T> Specimen typed(Kernel<T> kernel, Function<double[], T> convert) {
        return new Specimen(
                () -> Svm.of(kernel)
                        .fit(
                                ROWS.stream().map(convert).toList(),
                                LABELS.stream().map(String::length).toList()),
                QUERIES.stream().map(convert).toList());
    }

    private static <T> Specimen onExactMap(String expression, Class<T> type, Function<double[], T> convert) {
        List<T> rows = ROWS.stream().map(convert).toList();
        Kernel<T> kernel = Hypernetwork.catalogue().parser(type).parseKernel(expression);
        return new Specimen(
                () -> Ridge.of(kernel.featureMap(Shape.ofRows(rows)).orElseThrow())
                        .withLambda(1)
                        .fit(rows, Y),
                QUERIES.stream().map(convert).toList());
    }

    private static String word(double[] x) {
        return "a".repeat((int) x[0]) + "b".repeat((int) x[1] + 1) + "ca".repeat((int) x[2]);
    }

    private static Tree tree(double[] x) {
        return Tree.parse("(S (A " + (int) x[0] + ") (B " + (int) x[1] + "))");
    }

    /** Returns a sum of formulas with the proofs that the verifier gave. */
    private static String certified() {
        try (InputStream in = Specimens.class.getResourceAsStream("/certified.txt")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Map<String, Specimen> all() {
        Map<String, Supplier<Model>> dense = new TreeMap<>();
        dense.put(
                "svm-sampled",
                () -> Svm.of(Hypernetwork.catalogue().parser(double[].class).parseKernel(EVERY_SAMPLER))
                        .fit(ROWS, LABELS));
        dense.put("ridge-own-map", () -> Ridge.of(OWN_MAP).fit(ROWS, Y));
        dense.put("one-class-scaled", () -> {
            Standardizer scaling = Standardizer.fit(ROWS);
            return PipelineModel.ofAny(
                    scaling, OneClassSvm.of(K).fit(ROWS.stream().map(scaling).toList()));
        });
        dense.put(
                "svm-certified", () -> Svm.of(Kernels.parseKernel(certified())).fit(ROWS, LABELS));
        dense.put(
                "svm-compact",
                () -> Svm.of(
                                Kernels.parseKernel(
                                        "askey(2, 4) + wendland(2, 3, 5) + powered_exponential(1.5, 2) + generalized_cauchy(1, 2, 3)"))
                        .fit(ROWS, LABELS));
        Dataset.Labeled<double[], String> weighted = Dataset.of(ROWS, LABELS)
                .withWeights(
                        IntStream.range(0, 24).mapToDouble(i -> 0.5 + i % 4).toArray());
        dense.put(
                "svm-calibrated-weights",
                () -> Svm.of(K)
                        .withClassWeights(Map.of("low", 4.0))
                        .calibrated()
                        .fit(weighted));
        dense.put(
                "knn-weights",
                () -> DecisionLearner.weighted(NearestNeighbors.of(K), ClassWeights.of(Map.of("low", 4.0)))
                        .fit(weighted));
        dense.put(
                "svm-threshold",
                () -> DecisionLearner.threshold(Svm.of(K), "true", -1.2)
                        .fit(
                                ROWS,
                                LABELS.stream()
                                        .map(label -> "" + label.equals("low"))
                                        .toList()));
        Kernel<double[]> lengths = Kernels.ard(Kernels.matern(2.5, 1.3), List.of("a", "b", "b"))
                .plus(Kernels.ard(Kernels.gaussian(1), 1, 2, 3));
        dense.put(
                "gp-classes",
                () -> GaussianProcessClassificationLearner.of(lengths).fit(weighted));
        dense.put("gp-weights", () -> GaussianProcess.of(lengths).withNoise(0.1).fit(weighted.withTargets(Y)));
        dense.put(
                "gp-sparse",
                () -> GaussianProcess.sparse(Nystroem.uniform(lengths, ROWS, 5, 0))
                        .withNoise(0.1)
                        .fit(weighted.withTargets(Y)));
        dense.put(
                "gp-features-weights",
                () -> GaussianProcess.of(FeatureMaps.fourier(K, 3, 6, 0))
                        .withNoise(0.1)
                        .fit(weighted.withTargets(Y)));
        dense.put("auto-classes", () -> AutoLearner.of(VARIABLES).fit(weighted));
        dense.put(
                "auto",
                () -> AutoLearner.of(VARIABLES)
                        .fit(ROWS, DoubleStream.of(Y).map(Math::exp).toArray()));
        dense.put("svm", () -> Svm.of(K).fit(ROWS, LABELS));
        dense.put("svm-calibrated", () -> Svm.of(K).calibrated().fit(ROWS, LABELS));
        dense.put(
                "svm-table",
                () -> Svm.of(Hypernetwork.upToOrder(3, BaseKernels.coordinates(3))
                                .kernel()
                                .plus(Kernels.linear().compose(VectorMap.matrix(ROWS.toArray(new double[0][])))))
                        .fit(ROWS, LABELS));
        dense.put("svr", () -> Svr.of(K).fit(ROWS, Y));
        dense.put("svr-constant", () -> Svr.of(K).withEpsilon(100).fit(ROWS, Y));
        dense.put("one-class", () -> OneClassSvm.of(K).fit(ROWS));
        dense.put(
                "ridge",
                () -> RegressionPipeline.of(Standardizer::fit, Ridge.of(K)).fit(ROWS, Y));
        dense.put(
                "ridge-classes",
                () -> ClassificationPipeline.<double[], double[]>of(
                                rows -> Encoder.fit(VARIABLES, rows),
                                Ridge.of(K).forClassification())
                        .fit(ROWS, LABELS));
        dense.put(
                "ridge-sparse-encoder",
                () -> RegressionPipeline.<double[], SparseVector>of(
                                rows -> Encoder.fitStandardizing(VARIABLES, rows)
                                        .sparse(),
                                Ridge.of(Kernels.catalogue()
                                        .parser(SparseVector.class)
                                        .parseKernel("gaussian(sigma=1.3)")))
                        .fit(ROWS, Y));
        dense.put(
                "ridge-exact-map",
                () -> Ridge.of(Kernels.polynomial(2, 1)
                                .featureMap(Shape.ofDimension(3))
                                .orElseThrow())
                        .fit(ROWS, Y));
        dense.put(
                "ridge-fourier", () -> Ridge.of(FeatureMaps.fourier(K, 3, 9, 0)).fit(ROWS, Y));
        dense.put(
                "ridge-fastfood",
                () -> Ridge.of(FeatureMaps.fastfood(K, 3, 20, 0))
                        .forClassification()
                        .fit(ROWS, LABELS));
        dense.put("least-squares", () -> LeastSquares.of(FeatureMap.identity(3)).fit(ROWS, Y));
        dense.put(
                "gp", () -> GaussianProcess.of(K).withTuning(Tuning.defaults()).fit(ROWS, Y));
        dense.put(
                "gp-nystroem",
                () -> GaussianProcess.of(Nystroem.pivoted(K, ROWS, 8, 0).featureMap())
                        .fit(ROWS, Y));
        dense.put(
                "gp-landmarks",
                () -> GaussianProcess.of(Kernels.gaussian(9))
                        .withNoise(0.5)
                        .fit(
                                Collections.nCopies(30, ROWS).stream()
                                        .flatMap(List::stream)
                                        .toList(),
                                IntStream.range(0, 30 * Y.length)
                                        .mapToDouble(i -> Y[i % Y.length])
                                        .toArray(),
                                PORTABLE.withMemoryBudget(3_200_000)));
        dense.put("knn", () -> NearestNeighbors.of(Kernels.linear()).fit(ROWS, LABELS));
        dense.put("pca", () -> KernelPca.of(Kernels.linear(), 2).fit(ROWS));
        dense.put("ica", () -> KernelIca.of(Kernels.gaussian(1)).fit(ROWS));
        dense.put(
                "k-means",
                () -> KernelKMeans.of(FeatureMaps.fourier(K, 3, 8, 0).kernel(), 3)
                        .fit(ROWS));
        dense.put(
                "representer",
                () -> Representer.of(K).fit(ROWS, f -> Math.pow(f[0] - 1, 2) + f[5], norm -> norm * norm));
        dense.put(
                "smoothing",
                () -> NadarayaWatson.of(SmoothingKernel.GAUSSIAN, 1).fit(ROWS, Y));
        dense.put(
                "hypernet", () -> HypernetLearner.of(VARIABLES).withMaxEdges(40).fit(ROWS, LABELS));
        dense.put(
                "hypernet-numbers",
                () -> HypernetLearner.of(VARIABLES).withMaxEdges(40).fit(ROWS, Y));
        dense.put(
                "hypernet-level-sets",
                () -> HypernetLearner.of(VARIABLES)
                        .withLevelSets()
                        .withMaxEdges(3)
                        .fit(
                                ROWS,
                                ROWS.stream()
                                        .mapToDouble(x -> x[2] == 1 ? 0 : x[0] + 9)
                                        .toArray()));
        dense.put("hypernet-stream", () -> {
            OnlineHypernet<String> online = HypernetLearner.of(VARIABLES)
                    .online(LABELS.stream().distinct().toList(), 0.1, 5, Execution.defaults());
            IntStream.range(0, 8).forEach(i -> online.update(ROWS.get(i), LABELS.get(i)));
            return online.checkpoint();
        });
        dense.put(
                "ridge-orders",
                () -> Ridge.of(Hypernetwork.ofOrderWeights(
                                        new double[] {2, 0.5}, BaseKernels.orthogonalGaussians(1.5, 3))
                                .kernel())
                        .fit(ROWS, Y));
        dense.put(
                "memory", () -> HypernetMemory.of(VARIABLES).withEdgesPerRow(2).fit(ROWS, Y));
        dense.put(
                "memory-graded",
                () -> HypernetMemory.of(VARIABLES)
                        .withEdgesPerRow(2)
                        .withGradedMatch(1)
                        .fit(ROWS, LABELS));
        dense.put(
                "memory-limit",
                () -> HypernetMemory.of(VARIABLES).withParzenLimit().fit(ROWS, LABELS));
        Map<String, Specimen> all = new TreeMap<>();
        dense.forEach((name, fit) -> all.put(name, new Specimen(fit, QUERIES)));
        all.put("svm-sparse", typed(Kernels.gaussian(1, InnerProductSpace.sparse()), SparseVector::fromDense));
        all.put(
                "svm-coupled",
                new Specimen(
                        () -> LibsvmModelFile.read(
                                        new ByteArrayInputStream(COUPLED.getBytes(StandardCharsets.UTF_8)), "m")
                                .model(),
                        QUERIES.stream().map(SparseVector::fromDense).toList()));
        all.put("svm-strings", typed(Kernels.spectrum(2), x -> Arrays.toString(x) + "\uD83D\uDE00"));
        all.put("svm-trees", typed(Kernels.subsetTree(0.5), Specimens::tree));
        all.put(
                "svm-own-kernel",
                typed(
                        OWN.withHyperparameters(Map.of("gaussian.sigma", 0.7))
                                .scale(3)
                                .plus(Kernels.spectrum(1)),
                        Specimens::word));
        all.put("ridge-vector-maps", onExactMap(EVERY_EXACT_MAP, double[].class, x -> x));
        all.put(
                "ridge-string-maps",
                onExactMap(
                        "spectrum(2) + mismatch(2, 1, \"abc\") + subsequence(2, 0.5)", String.class, Specimens::word));
        all.put("ridge-tree-maps", onExactMap("subtree(0.5) + subset_tree(0.5)", Tree.class, Specimens::tree));
        return all;
    }

    @SuppressWarnings("unchecked")
    static double[] answers(Model model, List<?> queries) {
        List<Object> rows = (List<Object>) queries;
        List<double[]> parts = new ArrayList<>(List.of(new double[] {
            model.evidence().residual(),
            model.evidence().iterations(),
            model.evidence().objective().orElse(0)
        }));
        if (model instanceof Classifier<?, ?> classifier) {
            parts.addAll(List.of(((Classifier<Object, ?>) classifier).scoresAll(rows, PORTABLE)));
            parts.add(((Classifier<Object, ?>) classifier).scores(rows.get(0)));
            parts.add(
                    classifier.classes().stream().mapToDouble(Object::hashCode).toArray());
            // Only a model that may predict other than its best score adds its predictions, so earlier answers stay as
            // they are.
            if (model instanceof DecisionClassifier
                    || (model instanceof CalibratedSvmModel<?, ?> svm && svm.intercepts()[1] != 0)) {
                parts.add(((Classifier<Object, ?>) classifier)
                        .predictAll(rows, PORTABLE).stream()
                                .mapToDouble(Object::hashCode)
                                .toArray());
            }
        } else if (model instanceof Regressor<?> regressor) {
            parts.add(((Regressor<Object>) regressor).predictAll(rows, PORTABLE));
        } else if (model instanceof StreamCheckpoint checkpoint) {
            OnlineHypernet<String> online = OnlineHypernet.resume(checkpoint, String.class);
            parts.add(new double[] {(double) online.rowsSeen(), online.rowsHeld()});
            parts.add(rows.stream()
                    .mapToDouble(row -> online.predict((double[]) row).hashCode())
                    .toArray());
        } else if (model instanceof PipelineModel<?, ?> pipeline) {
            parts.add(answers(
                    pipeline.model(),
                    rows.stream()
                            .map(((PipelineModel<Object, ?>) pipeline).preparation())
                            .toList()));
        } else if (model instanceof OneClassSvmModel<?> region) {
            parts.add(((OneClassSvmModel<Object>) region).scoreAll(rows, PORTABLE));
        } else if (model instanceof KernelPcaModel<?> pca) {
            parts.addAll(List.of(((KernelPcaModel<Object>) pca).transformAll(rows, PORTABLE)));
        } else if (model instanceof KernelIcaModel ica) {
            parts.addAll(List.of(ica.transformAll((List<double[]>) queries)));
        } else {
            parts.add(IntStream.of(((KernelKMeansModel<Object>) model).predictAll(rows, PORTABLE))
                    .asDoubleStream()
                    .toArray());
        }
        if (model instanceof GaussianProcessModel<?> process) {
            parts.add(((GaussianProcessModel<Object>) process).varianceAll(rows, PORTABLE));
        } else if (model instanceof SvmModel<?, ?> svm) {
            parts.add(((SvmModel<Object, ?>) svm).decisionValues(rows.get(1)));
            parts.add(IntStream.of(svm.supportRows()).asDoubleStream().toArray());
        } else if (model instanceof RuleModel<?> rules) {
            parts.add(rules.rules(9).stream()
                    .flatMapToDouble(rule -> DoubleStream.of(
                            rule.weight(),
                            rule.support(),
                            rule.conditions().get(0).value()))
                    .toArray());
        }
        return parts.stream().flatMapToDouble(DoubleStream::of).toArray();
    }
}
