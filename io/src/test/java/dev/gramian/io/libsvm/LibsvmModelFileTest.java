package dev.gramian.io.libsvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.Kernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.io.model.ModelFile;
import dev.gramian.io.model.ModelStore;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Model;
import dev.gramian.machines.ProbabilisticClassifier;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.decision.DecisionClassifier;
import dev.gramian.machines.gp.GaussianProcess;
import dev.gramian.machines.pipeline.ClassificationPipeline;
import dev.gramian.machines.pipeline.Standardizer;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.svm.OneClassSvm;
import dev.gramian.machines.svm.OneClassSvmModel;
import dev.gramian.machines.svm.Svm;
import dev.gramian.machines.svm.Svr;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import libsvm.svm;
import libsvm.svm_model;
import libsvm.svm_node;
import libsvm.svm_parameter;
import libsvm.svm_problem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected answers are those of LIBSVM's own Java edition. */
class LibsvmModelFileTest {
    private static final Random RANDOM = new Random(1);
    private static final List<double[]> ALL = Stream.generate(
                    () -> RANDOM.doubles(3).map(u -> u < 0.2 ? 0 : 2 * u - 1).toArray())
            .limit(160)
            .toList();
    private static final List<double[]> ROWS = ALL.subList(0, 60);
    private static final double[] Y =
            ROWS.stream().mapToDouble(x -> x[0] + x[1] * x[2]).toArray();

    @TempDir
    Path folder;

    private static List<Integer> labels(int classes) {
        return ROWS.stream()
                .map(x -> List.of(5, -1, 30, 2).get(((x[0] > 0 ? 1 : 0) + (x[1] > 0.1 ? 2 : 0)) % classes))
                .toList();
    }

    private static svm_node[] nodes(double[] row) {
        return IntStream.range(0, row.length)
                .filter(k -> row[k] != 0)
                .mapToObj(k -> {
                    svm_node node = new svm_node();
                    node.index = k + 1;
                    node.value = row[k];
                    return node;
                })
                .toArray(svm_node[]::new);
    }

    private static SparseVector sparse(double[] row) {
        return SparseVector.of(new int[] {1, 2, 3}, row);
    }

    private Path trained(int type, int kernel, int classes, boolean probabilities, double offset) throws IOException {
        svm.svm_set_print_string_function(text -> {});
        svm.rand.setSeed(1);
        svm_problem problem = new svm_problem();
        problem.l = ROWS.size();
        problem.x = ROWS.stream().map(LibsvmModelFileTest::nodes).toArray(svm_node[][]::new);
        problem.y =
                type < 2 ? labels(classes).stream().mapToDouble(label -> label).toArray() : Y;
        svm_parameter settings = new svm_parameter();
        settings.svm_type = type;
        settings.kernel_type = kernel;
        settings.degree = 3;
        settings.gamma = 0.7;
        settings.coef0 = offset;
        settings.cache_size = 1;
        settings.eps = 1e-3;
        settings.C = 3;
        settings.nu = 0.3;
        settings.p = 0.05;
        settings.probability = probabilities ? 1 : 0;
        Path file = folder.resolve("theirs");
        svm.svm_save_model(file.toString(), svm.svm_train(problem, settings));
        return file;
    }

    @SuppressWarnings("unchecked")
    private static <T> void assertSameAnswers(Path file, Model ours, Function<double[], T> input) throws IOException {
        svm_model theirs = svm.svm_load_model(file.toString());
        for (double[] row : ALL) {
            double answer = svm.svm_predict(theirs, nodes(row));
            if (ours instanceof ProbabilisticClassifier<?, ?> classifier) {
                double[] chances = new double[theirs.nr_class];
                answer = svm.svm_predict_probability(theirs, nodes(row), chances);
                assertThat(classifier.classes())
                        .isEqualTo(IntStream.of(theirs.label).boxed().toList());
                assertThat(((Classifier<T, ?>) classifier).scores(input.apply(row)))
                        .containsExactly(chances, within(1.1e-7));
            }
            if (ours instanceof Classifier<?, ?> classifier) {
                assertThat(((Classifier<T, Integer>) classifier).predict(input.apply(row)))
                        .isEqualTo((int) answer);
            } else if (ours instanceof Regressor<?> regressor) {
                assertThat(((Regressor<T>) regressor).predict(input.apply(row))).isCloseTo(answer, within(1e-9));
            } else {
                OneClassSvmModel<T> region = (OneClassSvmModel<T>) ours;
                double[] value = new double[1];
                svm.svm_predict_values(theirs, nodes(row), value);
                assertThat(region.score(input.apply(row)) - region.threshold()).isCloseTo(value[0], within(1e-9));
                assertThat(region.isOutlier(input.apply(row))).isEqualTo(answer < 0);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "0, 2, false",
        "0, 4, false",
        "0, 2, true",
        "0, 4, true",
        "1, 3, false",
        "1, 3, true",
        "2, 2, false",
        "3, 2, true",
        "4, 2, false"
    })
    void theirModelsGiveTheirAnswers(int type, int classes, boolean probabilities) throws IOException {
        for (int kernel = 0; kernel < 5; kernel++) {
            Path file = kernel < 4
                    ? trained(type, kernel, classes, probabilities, 0.5)
                    : trained(type, 1, classes, probabilities, -0.5);
            Path saved = folder.resolve("ours");
            ModelStore.defaults().save(LibsvmModelFile.read(file), saved);
            assertSameAnswers(file, ModelStore.defaults().load(saved).model(), LibsvmModelFileTest::sparse);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "linear",
                "linear(offset=2)",
                "polynomial(degree=2, scale=0.5)",
                "polynomial(degree=3, offset=0)",
                "3*gaussian(sigma=0.8)",
                "assume(sigmoid(0.1, -1))"
            })
    void ourModelsGiveOurAnswers(String expression) throws IOException {
        Kernel<double[]> kernel = Kernels.parseKernel(expression);
        List<Model> models = new ArrayList<>(List.of(
                Svm.of(kernel).fit(ROWS, labels(2)),
                Svm.of(kernel).fit(ROWS, labels(4)),
                Svm.of(kernel).calibrated().fit(ROWS, labels(2)),
                Svr.of(kernel).fit(ROWS, Y),
                OneClassSvm.of(kernel).fit(ROWS)));
        if (!expression.contains("sigmoid")) {
            models.add(Ridge.of(kernel).withLambda(0.1).fit(ROWS, Y));
            models.add(GaussianProcess.of(kernel).withNoise(0.1).fit(ROWS, Y));
        }
        for (Model model : models) {
            LibsvmModelFile.write(ModelFile.of(model), folder.resolve("ours"));
            assertSameAnswers(folder.resolve("ours"), model, row -> row);
        }
    }

    @Test
    void whatWouldAnswerDifferentlyIsNotWritten() {
        Svm<double[]> plain = Svm.of(Kernels.gaussian(1));
        Map<String, Model> models = Map.of(
                "scaling",
                        ClassificationPipeline.<double[], double[]>of(Standardizer::fit, plain)
                                .fit(ROWS, labels(2)),
                "the kernel laplacian", Svm.of(Kernels.laplacian(1)).fit(ROWS, labels(2)),
                "the class 'c-1'",
                        plain.fit(
                                ROWS,
                                labels(2).stream().map(label -> "c" + label).toList()),
                "probabilities", plain.calibrated().fit(ROWS, labels(3)),
                "threshold", DecisionClassifier.of(plain.fit(ROWS, labels(2)), 5, 0.3));
        models.forEach((words, model) -> assertThatThrownBy(
                        () -> LibsvmModelFile.write(ModelFile.of(model), folder.resolve("m")))
                .hasMessageContaining(words));
        assertThat(folder).isEmptyDirectory();
    }

    private static ModelFile read(String text) {
        return LibsvmModelFile.read(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)), "m");
    }

    @Test
    void aValueOfExactlyZeroGoesToTheSecondClass() {
        ModelFile file = read(
                "svm_type c_svc\nkernel_type linear\nnr_class 2\ntotal_sv 2\nrho 0\nlabel 1 -1\nnr_sv 1 1\nSV\n1 1:1\n-1 2:1\n");
        assertThat(file.classifier(SparseVector.class, Integer.class).predict(sparse(new double[] {1, 1, 0})))
                .isEqualTo(-1);
    }

    @Test
    void everyTruncationIsRefusedWithItsLine() throws IOException {
        String text = Files.readString(trained(0, 2, 3, true, 0));
        for (int length = 0; length < text.length(); length += 1 + length / 100) {
            String cut = text.substring(0, length);
            assertThatThrownBy(() -> read(cut))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageStartingWith("m, line ");
        }
        assertThatThrownBy(() -> read(text.replace("rbf", "precomputed")))
                .hasMessageContainingAll("line 2", "precomputed kernel");
    }
}
