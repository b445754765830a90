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
import dev.gramian.hypernet.rules.Hypernet;
import dev.gramian.hypernet.rules.RuleModel;
import dev.gramian.kernels.FeatureMaps;
import dev.gramian.kernels.Kernels;
import dev.gramian.kernels.tree.Tree;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Model;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.clustering.KMeansModel;
import dev.gramian.machines.clustering.KernelKMeans;
import dev.gramian.machines.components.IcaModel;
import dev.gramian.machines.components.KernelIca;
import dev.gramian.machines.components.KernelPca;
import dev.gramian.machines.components.PcaModel;
import dev.gramian.machines.gp.GaussianProcess;
import dev.gramian.machines.gp.GaussianProcessModel;
import dev.gramian.machines.gp.Tuning;
import dev.gramian.machines.neighbors.NearestNeighbors;
import dev.gramian.machines.pipeline.Encoder;
import dev.gramian.machines.pipeline.Pipeline;
import dev.gramian.machines.pipeline.Standardizer;
import dev.gramian.machines.pipeline.Variable;
import dev.gramian.machines.representer.Representer;
import dev.gramian.machines.ridge.LeastSquares;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.smoothing.NadarayaWatson;
import dev.gramian.machines.smoothing.SmoothingKernel;
import dev.gramian.machines.svm.OneClassModel;
import dev.gramian.machines.svm.OneClassSvm;
import dev.gramian.machines.svm.Svm;
import dev.gramian.machines.svm.SvmModel;
import dev.gramian.machines.svm.Svr;
import java.util.ArrayList;
import java.util.Arrays;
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

    static Map<String, Specimen> all() {
        Map<String, Supplier<Model>> dense = new TreeMap<>();
        dense.put("svm", () -> Svm.of(K).fit(ROWS, LABELS));
        dense.put("svm-calibrated", () -> Svm.of(K).withProbabilities(0).fit(ROWS, LABELS));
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
                () -> Pipeline.regression(Standardizer::fit, Ridge.dual(K)).fit(ROWS, Y));
        dense.put(
                "ridge-classes",
                () -> Pipeline.<double[], double[]>classification(
                                rows -> Encoder.fit(VARIABLES, rows),
                                Ridge.dual(K).forClassification())
                        .fit(ROWS, LABELS));
        dense.put(
                "ridge-exact-map",
                () -> Ridge.primal(Kernels.polynomial(2, 1)
                                .featureMap(Shape.ofDimension(3))
                                .orElseThrow())
                        .fit(ROWS, Y));
        dense.put(
                "ridge-fourier",
                () -> Ridge.primal(FeatureMaps.fourier(K, 3, 9, 0)).fit(ROWS, Y));
        dense.put(
                "ridge-fastfood",
                () -> Ridge.primal(FeatureMaps.fastfood(K, 3, 20, 0))
                        .forClassification()
                        .fit(ROWS, LABELS));
        dense.put("least-squares", () -> LeastSquares.of(FeatureMap.identity(3)).fit(ROWS, Y));
        dense.put(
                "gp", () -> GaussianProcess.of(K).withTuning(Tuning.defaults()).fit(ROWS, Y));
        dense.put(
                "gp-nystroem",
                () -> GaussianProcess.of(Nystroem.pivoted(K, ROWS, 8, 0).featureMap())
                        .fit(ROWS, Y));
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
        dense.put("hypernet", () -> Hypernet.of(VARIABLES).withEdges(40).fit(ROWS, LABELS));
        dense.put("hypernet-numbers", () -> Hypernet.of(VARIABLES).withEdges(40).fit(ROWS, Y));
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
        all.put("svm-strings", typed(Kernels.spectrum(2), x -> Arrays.toString(x) + "\uD83D\uDE00"));
        all.put(
                "svm-trees",
                typed(Kernels.subsetTree(0.5), x -> Tree.parse("(S (A " + (int) x[0] + ") (B " + (int) x[1] + "))")));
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
        } else if (model instanceof Regressor<?> regressor) {
            parts.add(((Regressor<Object>) regressor).predictAll(rows, PORTABLE));
        } else if (model instanceof OneClassModel<?> region) {
            parts.add(((OneClassModel<Object>) region).scoreAll(rows, PORTABLE));
        } else if (model instanceof PcaModel<?> pca) {
            parts.addAll(List.of(((PcaModel<Object>) pca).transformAll(rows, PORTABLE)));
        } else if (model instanceof IcaModel ica) {
            parts.addAll(List.of(ica.transformAll((List<double[]>) queries)));
        } else {
            parts.add(IntStream.of(((KMeansModel<Object>) model).predictAll(rows, PORTABLE))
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
