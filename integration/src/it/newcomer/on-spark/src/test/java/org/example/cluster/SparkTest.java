package org.example.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.io.Table;
import dev.gramian.io.model.ModelFile;
import dev.gramian.io.model.ModelStore;
import dev.gramian.io.serving.Prediction;
import dev.gramian.io.serving.RowPredictor;
import dev.gramian.spark.GramianModel;
import dev.gramian.spark.KernelRidgeClassifier;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import net.jqwik.api.Example;
import org.apache.spark.ml.feature.VectorAssembler;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.example.deliveries.Deliveries;
import org.example.deliveries.DeliveryLog;

class SparkTest {
    @Example
    void modelsGoFromOneMachineToSparkAndBack() throws IOException {
        Path log = DeliveryLog.write(Path.of("target/log.csv"), 300, 0);
        Deliveries deliveries = new Deliveries(log);
        ModelFile local = deliveries.fit(deliveries.svm());

        try (SparkSession spark = SparkSession.builder()
                .master("local[2]")
                .config("spark.driver.bindAddress", "127.0.0.1")
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.ui.enabled", false)
                .config("spark.log.level", "WARN")
                .getOrCreate()) {
            Dataset<Row> rows = spark.read()
                    .option("header", true)
                    .option("dateFormat", "dd/MM/yyyy")
                    .schema("driver string, day date, route string, km double, outcome string")
                    .csv(log.toString());
            assertThat(GramianModel.of(local)
                            .transform(rows)
                            .select("prediction")
                            .as(Encoders.STRING())
                            .collectAsList())
                    .isEqualTo(RowPredictor.of(local, String.class).predictAll(Table.read(log)).stream()
                            .map(Prediction::value)
                            .toList());

            Dataset<Row> vectors = new VectorAssembler()
                    .setInputCols(new String[] {"km", "hills"})
                    .setOutputCol("features")
                    .transform(rows.na().drop().selectExpr("km", "int(route = 'hills') as hills", "outcome"));
            GramianModel fitted = new KernelRidgeClassifier()
                    .setKernel("radial(" + Deliveries.FORMULA + ")")
                    .setLabelCol("outcome")
                    .setStandardization(true)
                    .setNumFeatures(50)
                    .fit(vectors);
            ModelStore.defaults().save(fitted.modelFile(), Path.of("target/spark.gramian"));
        }

        RowPredictor<String> predictor =
                RowPredictor.of(ModelStore.defaults().load(Path.of("target/spark.gramian")), String.class);
        assertThat(predictor.predict(Map.of("km", 70, "hills", 1)).value()).isEqualTo("late");
        assertThat(predictor.predict(Map.of("km", 8, "hills", 0)).value()).isEqualTo("on time");
    }
}
