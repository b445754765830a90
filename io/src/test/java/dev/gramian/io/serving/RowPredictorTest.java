package dev.gramian.io.serving;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.Kernel;
import dev.gramian.core.execution.Execution;
import dev.gramian.io.Schema;
import dev.gramian.io.Table;
import dev.gramian.io.model.ModelFile;
import dev.gramian.io.model.ModelStore;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Model;
import dev.gramian.machines.gp.GaussianProcess;
import dev.gramian.machines.pipeline.ClassificationPipeline;
import dev.gramian.machines.pipeline.Encoder;
import dev.gramian.machines.pipeline.Preparation;
import dev.gramian.machines.pipeline.RegressionPipeline;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.svm.Svm;
import dev.gramian.machines.variable.Variable;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RowPredictorTest {
    private record Query(Double x, String site) {}

    private static final Table TRAINING = Table.builder()
            .add("x", 0, 1, 4, 5)
            .add("site", List.of("p", "p", "q", "q"))
            .build();
    private static final Schema SCHEMA = Schema.infer(TRAINING, TRAINING.columnNames());
    private static final Preparation<double[], double[]> ENCODING = rows -> Encoder.fit(SCHEMA.variables(), rows);

    private static ModelFile saved(Model model) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ModelStore.defaults().save(ModelFile.of(model).withSchema(SCHEMA), out);
        return ModelStore.defaults().load(new ByteArrayInputStream(out.toByteArray()), "m");
    }

    private static ModelFile svm(Kernel<double[]> kernel) {
        return saved(ClassificationPipeline.of(ENCODING, Svm.of(kernel))
                .fit(SCHEMA.rows(TRAINING), List.of("low", "low", "high", "high")));
    }

    @Test
    void aMapARecordAndATableGiveTheModelsOwnAnswerOnAnyThread() {
        ModelFile file = svm(Kernels.gaussian(2));
        RowPredictor<String> predictor = RowPredictor.of(file, String.class);
        Classifier<double[], String> model = file.classifier(double[].class, String.class);
        IntStream.range(0, 500).parallel().forEach(i -> {
            double[] row = {i / 100.0, 1};
            Prediction<String> prediction = predictor.predict(Map.of("x", row[0], "site", "q"));
            assertThat(prediction.value()).isEqualTo(model.predict(row));
            assertThat(predictor.predict(new Query(row[0], "q")).scores()).containsEntry("low", model.scores(row)[1]);
        });
        assertThat(predictor.strict().predictAll(TRAINING))
                .extracting(Prediction::value)
                .containsExactly("low", "low", "high", "high");
        assertThatThrownBy(() -> RowPredictor.of(file, Double.class)).hasMessageContaining("predicts a String");
    }

    @Test
    void whatIsMissingOrUnseenIsReportedOrRefused() {
        RowPredictor<String> predictor = RowPredictor.of(svm(Kernels.gaussian(2)), String.class);
        Prediction<String> prediction = predictor.predict(new Query(null, "r"));
        assertThat(prediction.missing()).containsExactly("x");
        assertThat(prediction.unseen()).containsExactly("site");
        assertThatThrownBy(() -> predictor
                        .strict()
                        .predictAll(Table.ofRecords(List.of(new Query(1.0, "p"), new Query(null, "r")))))
                .hasMessageContainingAll("Row 1", "'x' is missing", "'site' has a category");
    }

    @Test
    void theDistanceIsTheKernelsOrElseTheRanges() {
        RowPredictor<Double> process = RowPredictor.of(
                saved(RegressionPipeline.of(
                                ENCODING,
                                GaussianProcess.of(Kernels.gaussian(2)).withNoise(3))
                        .fit(SCHEMA.rows(TRAINING), new double[] {1, 2, 3, 4})),
                Double.class);
        // A Gaussian falls to a hundredth at sqrt(2 ln 100) lengths.
        assertThat(process.predict(new Query(8.0, "q")).distance().orElseThrow())
                .isCloseTo(3 / (2 * Math.sqrt(2 * Math.log(100))), within(1e-12));
        assertThat(process.predict(new Query(1e9, "q")).deviation()).hasValue(2);
        assertThatThrownBy(() -> process.strict().predict(new Query(12.0, "q")))
                .hasMessageContaining("far from the training rows");
        RowPredictor<String> linear = RowPredictor.of(svm(Kernels.linear()), String.class);
        assertThat(linear.predict(new Query(3.0, "q")).distance()).hasValue(0);
        assertThat(linear.predict(new Query(-10.0, "q")).distance()).hasValue(2);
    }

    @Test
    void aModelOfStringsReadsItsOneColumn() {
        Model model = Svm.of(Kernels.spectrum(1)).fit(List.of("aa", "bb"), List.of(1, 2));
        assertThat(RowPredictor.of(ModelFile.of(model).withTextColumn("text"), Integer.class)
                        .predict(Map.of("text", "bbb"))
                        .value())
                .isEqualTo(2);
        assertThat(RowPredictor.of(ModelFile.of(model), Integer.class)
                        .predictAll(List.of("a", "b"), Execution.defaults()))
                .extracting(Prediction::value)
                .containsExactly(1, 2);
        assertThatThrownBy(() ->
                        RowPredictor.of(ModelFile.of(model), Integer.class).predict(Map.of()))
                .hasMessageContaining("without the names");
    }

    @Test
    void aListMayHoldMapsRecordsAndRows() {
        RowPredictor<String> predictor = RowPredictor.of(svm(Kernels.gaussian(2)), String.class);
        assertThat(predictor.predictAll(List.of(Map.of("x", 0, "site", "p"), new Query(5.0, "q"), new double[] {1, 0})))
                .extracting(Prediction::value)
                .containsExactly("low", "high", "low");
        assertThatThrownBy(() -> predictor.predictAll(List.of(new Query(5.0, "q"), Map.of("x", 0))))
                .hasMessageContainingAll("Row 1", "site");
        assertThatThrownBy(() -> predictor.predictAll(List.of("0,p")))
                .hasMessageContainingAll("Row 0", "a map, a record or a double[]");
    }

    @Test
    void aSchemaThatContradictsItsModelIsRefused() {
        ModelFile file = ModelFile.of(RegressionPipeline.of(ENCODING, Ridge.of(Kernels.linear()))
                .fit(SCHEMA.rows(TRAINING), new double[] {0, 1, 4, 5}));
        Variable x = Variable.number("x");
        for (List<Variable> wrong : List.of(
                List.of(x),
                List.of(SCHEMA.variables().get(1), x),
                List.of(x, Variable.category("site", List.of("q", "p"))))) {
            assertThatThrownBy(() -> file.withSchema(Schema.of(wrong)))
                    .hasMessageContaining("was trained on the variables [x, site [p, q]]");
        }
        Schema renamed =
                Schema.of(List.of(Variable.number("depth"), SCHEMA.variables().get(1)));
        assertThat(RowPredictor.of(file.withSchema(renamed), double.class)
                        .predict(Map.of("depth", 4, "site", "q"))
                        .value())
                .isCloseTo(4, within(0.01));
    }
}
