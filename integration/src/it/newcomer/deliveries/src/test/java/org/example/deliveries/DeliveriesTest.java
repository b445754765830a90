package org.example.deliveries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import dev.gramian.io.model.ModelFile;
import dev.gramian.io.model.ModelStore;
import dev.gramian.io.serving.Prediction;
import dev.gramian.io.serving.RowPredictor;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.CrossValidation;
import dev.gramian.machines.validation.HeldOut;
import dev.gramian.machines.validation.Split;
import dev.gramian.onnx.OnnxModelFile;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.Example;

class DeliveriesTest {
    private static final LocalDate DAY = LocalDate.of(2025, 10, 1);
    private static final Map<String, Object> LONG = Map.of("day", DAY, "route", "hills", "km", 70);
    private static final Map<String, Object> SHORT = Map.of("day", "02/03/2024", "route", "city", "km", 8);

    private final Deliveries deliveries;

    DeliveriesTest() throws IOException {
        deliveries = new Deliveries(DeliveryLog.write(Path.of("target/log.csv"), 300, 0));
    }

    private static ModelFile reloaded(ModelFile model) {
        Path file = Path.of("target/late.gramian");
        ModelStore.defaults().save(model, file);
        return ModelStore.defaults().load(file);
    }

    @Example
    void theFormulaFindsLateDeliveriesOfDriversThatItNeverSaw() {
        for (Split split : CrossValidation.of(3).splits(deliveries.data())) {
            assertThat(IntStream.of(split.heldOut()).map(row -> row / 10))
                    .doesNotContainAnyElementsOf(IntStream.of(split.training())
                            .mapToObj(row -> row / 10)
                            .toList());
        }
        HeldOut<String, ClassificationScore> result =
                CrossValidation.of(3).evaluate(deliveries.svm(), deliveries.data());
        assertThat(result.baseline().accuracy()).isGreaterThan(0.8);
        assertThat(result.score().balancedAccuracy()).isGreaterThan(0.75);
        assertThat(result.score().logLoss().orElseThrow())
                .isLessThan(result.baseline().logLoss().orElseThrow());
    }

    @Example
    void theFormulasModelIsServedButNotExported() {
        ModelFile saved = reloaded(deliveries.fit(deliveries.svm()));
        RowPredictor<String> predictor = RowPredictor.of(saved, String.class);
        assertThat(predictor.predictAll(List.of(LONG, SHORT)))
                .extracting(Prediction::value)
                .containsExactly("late", "on time");
        assertThat(predictor
                        .predict(Map.of("day", DAY, "route", "ferry", "km", 9))
                        .unseen())
                .containsExactly("route");
        assertThatThrownBy(() -> OnnxModelFile.write(saved, Path.of("target/formula.onnx")))
                .hasMessageContainingAll("ONNX", "radial(");
    }

    @Example
    void theLearnedKernelAnswersAlikeFromAMapAndInOnnx() throws OrtException {
        ModelFile saved = reloaded(deliveries.fit(deliveries.auto()));
        RowPredictor<String> predictor = RowPredictor.of(saved, String.class).strict();
        assertThat(predictor.predict(SHORT).value()).isEqualTo("on time");
        Prediction<String> served = predictor.predict(LONG);
        assertThat(served.value()).isEqualTo("late");

        OnnxModelFile.write(saved, Path.of("target/late.onnx"));
        OrtEnvironment runtime = OrtEnvironment.getEnvironment();
        try (OrtSession session = runtime.createSession("target/late.onnx");
                OnnxTensor day = OnnxTensor.createTensor(runtime, new double[] {DAY.toEpochDay() * 86_400.0});
                OnnxTensor route = OnnxTensor.createTensor(runtime, new String[] {"hills"});
                OnnxTensor km = OnnxTensor.createTensor(runtime, new double[] {70});
                OrtSession.Result result = session.run(Map.of("day", day, "route", route, "km", km))) {
            double[][] scores = (double[][]) result.get("scores").orElseThrow().getValue();
            assertThat(scores[0][0]).isCloseTo(served.scores().get("late"), within(1e-9));
        }
    }
}
