package dev.gramian.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import dev.gramian.core.InnerProductSpace;
import dev.gramian.core.Kernel;
import dev.gramian.core.Nystroem;
import dev.gramian.core.Shape;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.hypernet.rules.HypernetLearner;
import dev.gramian.io.Schema;
import dev.gramian.io.Table;
import dev.gramian.io.model.ModelFile;
import dev.gramian.kernels.FeatureMaps;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.ClassWeights;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Model;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.auto.AutoLearner;
import dev.gramian.machines.decision.DecisionClassifier;
import dev.gramian.machines.decision.DecisionLearner;
import dev.gramian.machines.gp.GaussianProcess;
import dev.gramian.machines.pipeline.Encoder;
import dev.gramian.machines.pipeline.PipelineModel;
import dev.gramian.machines.pipeline.RegressionPipeline;
import dev.gramian.machines.pipeline.Standardizer;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.svm.OneClassSvm;
import dev.gramian.machines.svm.OneClassSvmModel;
import dev.gramian.machines.svm.Svm;
import dev.gramian.machines.svm.Svr;
import java.io.ByteArrayOutputStream;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** ONNX Runtime, with all its optimisations, must give the models' own answers. */
class OnnxModelFileTest {
    private static final OrtEnvironment RUNTIME = OrtEnvironment.getEnvironment();
    private static final Random RANDOM = new Random(1);
    private static final int TRAINING = 60;
    private static final List<double[]> ALL =
            Stream.generate(() -> RANDOM.doubles(3, -1, 1).toArray()).limit(100).toList();
    private static final List<double[]> ROWS = ALL.subList(0, TRAINING);
    private static final double[] Y =
            ROWS.stream().mapToDouble(x -> Math.exp(2 * x[0] + x[1] * x[2])).toArray();
    private static final List<String> THREE = DoubleStream.of(Y)
            .mapToObj(y -> y < 0.5 ? "low" : y < 2 ? "mid" : "hïgh")
            .toList();
    private static final List<Integer> TWO =
            DoubleStream.of(Y).mapToObj(y -> y < 2 ? -1 : 7).toList();

    private static byte[] export(ModelFile file) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        OnnxModelFile.write(file, out);
        return out.toByteArray();
    }

    private static Map<String, Object> run(ModelFile file, Map<String, Object> inputs) throws OrtException {
        Map<String, OnnxTensor> tensors = new HashMap<>();
        for (Map.Entry<String, Object> input : inputs.entrySet()) {
            tensors.put(input.getKey(), OnnxTensor.createTensor(RUNTIME, input.getValue()));
        }
        try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
            options.setIntraOpNumThreads(1);
            try (OrtSession session = RUNTIME.createSession(export(file), options);
                    OrtSession.Result result = session.run(tensors)) {
                Map<String, Object> outputs = new HashMap<>();
                for (String name : session.getOutputNames()) {
                    outputs.put(name, result.get(name).orElseThrow().getValue());
                }
                return outputs;
            }
        } finally {
            tensors.values().forEach(OnnxTensor::close);
        }
    }

    private static void assertClose(Object actual, double[] expected) {
        double scale = DoubleStream.of(expected).map(Math::abs).max().orElseThrow();
        assertThat((double[]) actual).containsExactly(expected, within(1e-9 * scale));
    }

    private static double[] flat(double[][] rows) {
        return Stream.of(rows).flatMapToDouble(DoubleStream::of).toArray();
    }

    @SuppressWarnings("unchecked")
    private static <T> void assertSame(Model model, List<T> rows, Map<String, Object> outputs) {
        Object predicted = outputs.get("prediction");
        if (model instanceof Classifier<?, ?> any) {
            Classifier<T, ?> classifier = (Classifier<T, ?>) any;
            assertClose(flat((double[][]) outputs.get("scores")), flat(classifier.scoresAll(rows)));
            assertThat(
                            predicted instanceof long[] whole
                                    ? LongStream.of(whole)
                                            .mapToObj(Math::toIntExact)
                                            .toList()
                                    : List.of((String[]) predicted))
                    .isEqualTo(classifier.predictAll(rows));
        } else if (model instanceof Regressor<?> regressor) {
            assertClose(predicted, ((Regressor<T>) regressor).predictAll(rows));
        } else {
            OneClassSvmModel<T> region = (OneClassSvmModel<T>) model;
            assertClose(outputs.get("score"), region.scoreAll(rows));
            assertThat((String[]) predicted)
                    .containsExactlyElementsOf(rows.stream()
                            .map(row -> region.isOutlier(row) ? "outlier" : "inlier")
                            .toList());
        }
    }

    private static void assertExports(Model model, List<double[]> rows) throws OrtException {
        assertSame(model, rows, run(ModelFile.of(model), Map.of("rows", rows.toArray(new double[0][]))));
    }

    private static List<double[]> shifted(double offset) {
        return ALL.stream()
                .map(row -> DoubleStream.of(row).map(value -> value + offset).toArray())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.7*gaussian(sigma=0.9)",
                "gaussian(gamma=700)",
                "laplacian(sigma=2)",
                "laplacian_l1(sigma=2)",
                "matern(nu=0.5, sigma=1)",
                "matern(nu=1.5, sigma=1)",
                "matern(nu=7.5, sigma=0.7)",
                "matern(nu=2.5, sigma=[1, 3, 0.5])",
                "laplacian_l1(sigma=[1, 3, 0.5])",
                "0.3*on(laplacian(sigma=1), 2, 0)*gaussian(sigma=2)^2 + 1.7",
                "transform(gaussian(sigma=1), [[1, 2, 0], [0, 1, -1]])"
            })
    void aStationaryKernelHoldsAtTheTrainingRowsAndFarFromTheOrigin(String expression) throws OrtException {
        for (List<double[]> rows : List.of(ALL, shifted(1e6))) {
            assertExports(
                    Ridge.of(Kernels.parseKernel(expression)).withLambda(0.01).fit(rows.subList(0, TRAINING), Y), rows);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "linear",
                "linear(offset=2)",
                "polynomial(degree=3, scale=0.3)",
                "0.1*polynomial(degree=2, offset=0) + on(linear, 1)*linear + 1"
            })
    void aPolynomialKernelHoldsInBothForms(String expression) throws OrtException {
        Kernel<double[]> kernel = Kernels.parseKernel(expression);
        List<double[]> far = shifted(1e6);
        assertExports(
                RegressionPipeline.<double[], double[]>of(
                                Standardizer::fit, Ridge.of(kernel).withLambda(0.1))
                        .fit(far.subList(0, TRAINING), Y),
                far);
        assertExports(
                Ridge.of(kernel.featureMap(Shape.ofRows(ROWS)).orElseThrow())
                        .withLambda(0.1)
                        .fit(ROWS, Y),
                ALL);
    }

    @Test
    void everyMachineGivesItsScoresAndDecisions() throws OrtException {
        Kernel<double[]> kernel = Kernels.gaussian(1);
        Svm<double[]> svm = Svm.of(kernel);
        for (Model model : List.of(
                svm.fit(ROWS, TWO),
                svm.fit(ROWS, THREE),
                svm.withClassWeights(ClassWeights.balanced()).calibrated().fit(ROWS, THREE),
                DecisionClassifier.of(svm.calibrated().fit(ROWS, TWO), -1, 0.9),
                DecisionLearner.weighted(svm.calibrated(), ClassWeights.of(Map.of("low", 9.0)))
                        .fit(ROWS, THREE),
                Svr.of(kernel).fit(ROWS, Y),
                Svr.of(kernel).withEpsilon(100).fit(ROWS, Y),
                OneClassSvm.of(kernel).fit(ROWS),
                Ridge.of(kernel).forClassification().fit(ROWS, THREE),
                Ridge.of(Nystroem.uniform(kernel, ROWS, 20, 1).featureMap()).fit(ROWS, Y),
                GaussianProcess.of(kernel).withNoise(0.01).fit(ROWS, Y),
                GaussianProcess.sparse(Nystroem.uniform(kernel, ROWS, 20, 1))
                        .withNoise(0.01)
                        .fit(ROWS, Y))) {
            assertExports(model, ALL);
        }
        List<SparseVector> sparse = ALL.stream().map(SparseVector::fromDense).toList();
        Model model = Svm.of(Kernels.gaussian(1, InnerProductSpace.sparse())).fit(sparse.subList(0, TRAINING), THREE);
        assertSame(model, sparse, run(ModelFile.of(model), Map.of("rows", ALL.toArray(new double[0][]))));
    }

    @Test
    void columnsArePreparedAsTheModelPreparesThem() throws OrtException {
        double[] numbers = IntStream.range(0, 100)
                .mapToDouble(i -> i % 9 == 4 ? Double.NaN : 1e6 + ALL.get(i)[0] * (i > 95 ? 50 : 1))
                .toArray();
        double[] seconds =
                ALL.stream().mapToDouble(row -> Math.rint(1.7e9 + 1e8 * row[1])).toArray();
        String[] words = IntStream.range(0, 100)
                .mapToObj(i -> i % 11 == 3 ? "NA" : i > 90 ? "new" : ALL.get(i)[2] > 0 ? "up" : "down")
                .toArray(String[]::new);
        IntFunction<Table> first = count -> Table.builder()
                .add("prediction", Arrays.copyOf(numbers, count))
                .add(
                        "when",
                        DoubleStream.of(seconds)
                                .limit(count)
                                .mapToObj(time -> Instant.ofEpochSecond((long) time))
                                .toList())
                .add("way", List.of(words).subList(0, count))
                .build();
        Schema schema = Schema.infer(first.apply(TRAINING), List.of("prediction", "when", "way"));
        List<double[]> rows = schema.rows(first.apply(100));
        List<double[]> training = rows.subList(0, TRAINING);
        Encoder encoder = Encoder.fitStandardizing(schema.variables(), training);
        for (Model model : List.of(
                PipelineModel.ofAny(
                        encoder,
                        Svm.of(Kernels.laplacian(2))
                                .fit(training.stream().map(encoder).toList(), THREE)),
                PipelineModel.ofAny(
                        encoder.sparse(),
                        Svr.of(Kernels.gaussian(2, InnerProductSpace.sparse()))
                                .fit(training.stream().map(encoder.sparse()).toList(), Y)),
                AutoLearner.of(schema.variables()).fit(training, THREE),
                AutoLearner.of(schema.variables()).fit(training, Y))) {
            assertSame(
                    model,
                    rows,
                    run(
                            ModelFile.of(model).withSchema(schema),
                            Map.of("prediction_", numbers, "when", seconds, "way", words)));
        }
    }

    @Test
    void anyOtherPartIsNamed() {
        Map.<String, Model>of(
                        "kernel periodic(period=2",
                                Svr.of(Kernels.parseKernel("linear + 2*periodic(period=2, sigma=1)"))
                                        .fit(ROWS, Y),
                        "kernel matern(nu=1,", Svr.of(Kernels.matern(1, 1)).fit(ROWS, Y),
                        "fourier",
                                Ridge.of(FeatureMaps.fourier(Kernels.gaussian(1), 3, 10, 1))
                                        .fit(ROWS, Y),
                        "exact features of cosine",
                                Ridge.of(Kernels.cosine()
                                                .featureMap(Shape.ofRows(ROWS))
                                                .orElseThrow())
                                        .fit(ROWS, Y),
                        "hypernet", HypernetLearner.of().withMaxEdges(2).fit(ROWS, Y),
                        "type String", Svm.of(Kernels.spectrum(1)).fit(THREE, TWO),
                        "only as code",
                                PipelineModel.<double[], double[]>ofAny(
                                        double[]::clone,
                                        Svr.of(Kernels.linear()).fit(ROWS, Y)))
                .forEach((words, model) -> assertThatThrownBy(() -> export(ModelFile.of(model)))
                        .isInstanceOf(InvalidInputException.class)
                        .hasMessageContaining(words));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"-gaussian(sigma=2) + 3*gaussian(sigma=1)", "3*linear - gaussian(sigma=2)", "2 + (-linear)"})
    void aSubtractedTermIsRefusedWhereverItStands(String expression) {
        Model model = Svr.of(Kernel.assume("a test", Kernels.parse(expression))).fit(ROWS, Y);
        assertThatThrownBy(() -> export(ModelFile.of(model)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("doesn't cover the kernel");
    }
}
