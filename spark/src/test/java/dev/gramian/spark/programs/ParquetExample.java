package dev.gramian.spark.programs;

import dev.gramian.io.model.ModelStore;
import dev.gramian.spark.GramianModel;
import dev.gramian.spark.KernelRidgeClassifier;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.spark.ml.Pipeline;
import org.apache.spark.ml.PipelineModel;
import org.apache.spark.ml.PipelineStage;
import org.apache.spark.ml.feature.VectorAssembler;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Trains a kernel classifier in a pipeline from Parquet, and saves its model as a file that needs no Spark. */
public final class ParquetExample {
    private ParquetExample() {}

    public static void main(String[] arguments) throws IOException {
        try (SparkSession spark = LocalSpark.builder("local[*]").getOrCreate()) {
            String parquet = "spark/target/penguins.parquet";
            spark.read()
                    .option("header", true)
                    .option("inferSchema", true)
                    .option("nullValue", "NA")
                    .csv("examples/data/penguins.csv")
                    .write()
                    .mode("overwrite")
                    .parquet(parquet);

            String[] measures = {"Beak Length (mm)", "Beak Depth (mm)", "Flipper Length (mm)", "Body Mass (g)"};
            Dataset<Row>[] parts =
                    spark.read().parquet(parquet).na().drop(measures).randomSplit(new double[] {3, 1}, 0);
            PipelineModel fitted = new Pipeline()
                    .setStages(new PipelineStage[] {
                        new VectorAssembler().setInputCols(measures).setOutputCol("features"),
                        new KernelRidgeClassifier()
                                .setLabelCol("Species")
                                .setStandardization(true)
                                .setNumFeatures(100)
                    })
                    .fit(parts[0]);

            long right =
                    fitted.transform(parts[1]).where("prediction = Species").count();
            System.out.println(right + " of " + parts[1].count() + " right");
            ModelStore.defaults()
                    .save(((GramianModel) fitted.stages()[1]).modelFile(), Path.of("spark/target/penguins.gramian"));
        }
    }
}
