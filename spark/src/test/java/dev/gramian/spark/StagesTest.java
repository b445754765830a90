package dev.gramian.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.io.Schema;
import dev.gramian.io.Table;
import dev.gramian.io.model.ModelFile;
import dev.gramian.io.model.ModelStore;
import dev.gramian.io.serving.RowPredictor;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Regressor;
import dev.gramian.machines.components.KernelPca;
import dev.gramian.machines.components.KernelPcaModel;
import dev.gramian.machines.gp.GaussianProcess;
import dev.gramian.machines.pipeline.Encoder;
import dev.gramian.machines.pipeline.RegressionPipeline;
import dev.gramian.machines.svm.Svm;
import dev.gramian.spark.programs.LocalSpark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.spark.ml.Pipeline;
import org.apache.spark.ml.PipelineModel;
import org.apache.spark.ml.PipelineStage;
import org.apache.spark.ml.classification.LogisticRegression;
import org.apache.spark.ml.evaluation.BinaryClassificationEvaluator;
import org.apache.spark.ml.evaluation.RegressionEvaluator;
import org.apache.spark.ml.feature.VectorAssembler;
import org.apache.spark.ml.linalg.SQLDataTypes;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.ml.linalg.Vectors;
import org.apache.spark.ml.param.ParamMap;
import org.apache.spark.ml.tuning.CrossValidator;
import org.apache.spark.ml.tuning.CrossValidatorModel;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.Metadata;
import org.apache.spark.sql.types.StructType;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class StagesTest {
    private static SparkSession spark;
    private static Dataset<Row> rows;

    @TempDir
    Path folder;

    @BeforeAll
    static void start() {
        spark = LocalSpark.builder("local[2]")
                .config("spark.serializer", "org.apache.spark.serializer.KryoSerializer")
                .getOrCreate();
        rows = LocalSpark.generated(spark, 1500, 3, 3, 0)
                .withColumn("ring", functions.expr("if(c0*c0 + c1*c1 > 1.4, 1.0d, 0.0d)"));
    }

    @AfterAll
    static void stop() {
        spark.stop();
    }

    private static double[] column(Dataset<Row> scored, String name) {
        return scored.select(name).collectAsList().stream()
                .mapToDouble(row -> row.getDouble(0))
                .toArray();
    }

    private static Dataset<Row> vectors(Object... cellsAndLabels) {
        return spark.createDataFrame(
                IntStream.range(0, cellsAndLabels.length / 2)
                        .mapToObj(i -> RowFactory.create(cellsAndLabels[2 * i], cellsAndLabels[2 * i + 1]))
                        .toList(),
                new StructType().add("features", SQLDataTypes.VectorType()).add("label", DataTypes.DoubleType));
    }

    @Test
    void aPipelineIsSavedAndLoadedBeforeAndAfterItsFit() throws IOException {
        new Pipeline()
                .setStages(new PipelineStage[] {
                    new KernelFeatures()
                            .setNumFeatures(40)
                            .setKernel("gaussian(sigma=1.5)")
                            .setSeed(3),
                    new LogisticRegression()
                            .setFeaturesCol("kernelFeatures")
                            .setLabelCol("ring")
                            .setMaxIter(20)
                            .setPredictionCol("logistic")
                            .setRawPredictionCol("odds"),
                    new KernelRidgeClassifier()
                            .setLabelCol("ring")
                            .setNumFeatures(60)
                            .setPredictionCol("class"),
                    new KernelRidgeRegression()
                            .setNumFeatures(80)
                            .setRegParam(0.01)
                            .setStandardization(true)
                })
                .save(folder.resolve("unfitted").toString());
        PipelineModel fitted =
                Pipeline.load(folder.resolve("unfitted").toString()).fit(rows);
        fitted.save(folder.resolve("fitted").toString());
        Dataset<Row> scored =
                PipelineModel.load(folder.resolve("fitted").toString()).transform(rows);
        assertThat(column(scored, "prediction")).isEqualTo(column(fitted.transform(rows), "prediction"));
        assertThat(new RegressionEvaluator().evaluate(scored)).isLessThan(0.2);
        assertThat(scored.where("logistic != ring").count()).isLessThan(75);
        assertThat(scored.where("class != ring").count()).isLessThan(150);
        try (Stream<Path> files = Files.walk(folder.resolve("fitted"))) {
            ModelFile file = ModelStore.defaults()
                    .load(files.filter(path -> path.endsWith("model.gramian"))
                            .max(Comparator.naturalOrder())
                            .orElseThrow());
            Row first = scored.first();
            assertThat(RowPredictor.of(file, Double.class)
                            .predict(Map.of("c0", first.get(0), "c1", first.get(1), "c2", first.get(2)))
                            .value())
                    .isCloseTo(first.getAs("prediction"), within(1e-10));
        }
    }

    @Test
    void crossValidationPicksTheKernelThatFits() {
        KernelRidgeClassifier stage =
                new KernelRidgeClassifier().setLabelCol("ring").setNumFeatures(30);
        CrossValidatorModel best = new CrossValidator()
                .setEstimator(stage)
                .setEstimatorParamMaps(new ParamMap[] {
                    new ParamMap().put(stage.kernel(), "linear"),
                    new ParamMap().put(stage.kernel(), "polynomial(degree=2)")
                })
                .setEvaluator(new BinaryClassificationEvaluator().setLabelCol("ring"))
                .setNumFolds(2)
                .fit(rows);
        assertThat(best.avgMetrics()[0]).isLessThan(0.6);
        assertThat(best.avgMetrics()[1]).isGreaterThan(0.97);
    }

    @Test
    void theFeaturesInnerProductIsTheKernelAndOnlyAFixedMapNeedsNoFit() {
        Dataset<Row> two = vectors(Vectors.dense(0, 0), 0.0, Vectors.sparse(2, new int[] {1}, new double[] {2}), 1.0);
        KernelFeatures stage = new KernelFeatures().setKernel("gaussian(sigma=2)");
        List<Row> exact = stage.fit(two).transform(two).collectAsList();
        assertThat(exact.get(0).<Vector>getAs(2).dot(exact.get(1).getAs(2))).isCloseTo(Math.exp(-0.5), within(1e-12));
        assertThatThrownBy(() -> stage.transform(two)).hasMessageContaining("Call fit");
        assertThat(stage.setApproximation("fourier").transform(two).first().get(2))
                .isEqualTo(stage.transform(two.limit(1)).first().get(2));
    }

    @Test
    void aProvedFormulaAndLongSparseVectorsWork() {
        GramianModel formula = new KernelRidgeRegression()
                .setKernel("radial(max(1 - r/9, 0)^4*(4*r/9 + 1))")
                .setNumFeatures(100)
                .fit(rows);
        assertThat(new RegressionEvaluator().evaluate(formula.transform(rows))).isLessThan(0.3);
        Dataset<Row> sparse = vectors(IntStream.range(0, 200)
                .boxed()
                .flatMap(i -> Stream.of(
                        Vectors.sparse(1 << 20, new int[] {i % 5, 1000 + i % 7}, new double[] {1, 2}), i % 5 * 1.0))
                .toArray());
        GramianModel model = new KernelRidgeClassifier().fit(sparse);
        assertThat(column(model.transform(sparse), "prediction")).isEqualTo(column(sparse, "label"));
        assertThat(model.modelFile()
                        .classifier(SparseVector.class, Integer.class)
                        .predict(SparseVector.of(new int[] {4, 1001}, new double[] {1, 2})))
                .isEqualTo(3);
    }

    @Test
    void aSavedModelScoresColumnsByName() {
        Dataset<Row> named = spark.sql(
                "select date_add(date'2024-01-01', cast(id as int)) as day, if(id % 9 = 4, null, id % 7) as `size.cm`, concat('s', id % 3) as SITE from range(60)");
        Table table = Table.builder()
                .add("site", IntStream.range(0, 60).mapToObj(i -> "s" + i % 3).toList())
                .add(
                        "size.cm",
                        IntStream.range(0, 60)
                                .mapToDouble(i -> i % 9 == 4 ? Double.NaN : i % 7)
                                .toArray())
                .add(
                        "day",
                        IntStream.range(0, 60)
                                .mapToObj(i -> LocalDate.of(2024, 1, 1).plusDays(i))
                                .toList())
                .build();
        Schema schema = Schema.infer(table, table.columnNames());
        Regressor<double[]> process = RegressionPipeline.<double[], double[]>of(
                        raw -> Encoder.fitStandardizing(schema.variables(), raw),
                        GaussianProcess.of(Kernels.gaussian(1)).withNoise(0.1))
                .fit(
                        schema.rows(table),
                        IntStream.range(0, 60).mapToDouble(Math::sin).toArray());
        GramianModel stage = GramianModel.of(ModelFile.of(process).withSchema(schema))
                .setDeviationCol("sd")
                .setWarningsCol("doubts");
        assertThat(column(stage.transform(named), "prediction"))
                .containsExactly(process.predictAll(schema.rows(table)), within(1e-10));
        assertThat(stage.transform(named)
                        .where("doubts like '%size.cm% is missing' and sd > 0.3")
                        .count())
                .isEqualTo(7);
        assertThatThrownBy(() -> stage.transform(named.drop("SITE"))).hasMessageContaining("no column 'site'");
        assertThatThrownBy(() -> stage.transform(named.withColumn("size.cm", functions.lit("7"))))
                .hasMessageContaining("'size.cm' must hold numbers");
        assertThatThrownBy(() -> stage.setStrict(true).transform(named).count())
                .hasMessageContaining("'size.cm' is missing");
    }

    @Test
    void aModelOfStringsOrOfComponentsScoresToo() {
        ModelFile strings = ModelFile.of(Svm.of(Kernels.spectrum(1)).fit(List.of("aa", "bb"), List.of("p", "q")))
                .withTextColumn("text");
        assertThat(GramianModel.of(strings)
                        .transform(spark.sql("select 'bbb' as text"))
                        .first()
                        .<String>getAs("prediction"))
                .isEqualTo("q");
        KernelPcaModel<double[]> components =
                KernelPca.of(Kernels.linear(), 1).fit(List.of(new double[] {-1, 0}, new double[] {1, 0}));
        assertThat(Math.abs(GramianModel.of(ModelFile.of(components))
                        .transform(vectors(Vectors.dense(3, 5), 0.0))
                        .first()
                        .<Vector>getAs(2)
                        .apply(0)))
                .isCloseTo(3, within(1e-12));
    }

    @Test
    void theManualsJavaCompiles() throws IOException {
        Matcher block =
                Pattern.compile("(?s)```java\\n(.*?)```").matcher(Files.readString(Path.of("../docs/spark.md")));
        assertThat(block.find()).isTrue();
        Path source = Files.writeString(
                folder.resolve("Sample.java"),
                "import dev.gramian.spark.*; import dev.gramian.io.model.*; import java.nio.file.Path; import org.apache.spark.sql.*;\n"
                        + "class Sample { void run(Dataset<Row> training, Dataset<Row> test) {\n" + block.group(1)
                        + "} }");
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();
    }

    @Test
    void aBadCellIsRefusedWithItsColumn() {
        Vector good = Vectors.dense(1, 2);
        GramianModel model = new KernelRidgeRegression().fit(vectors(good, 1.0, Vectors.dense(2, 1), 2.0));
        for (Vector bad : Arrays.asList(null, Vectors.dense(1, Double.NaN), Vectors.dense(1, 2, 3))) {
            Dataset<Row> broken = vectors(good, 1.0, bad, 2.0);
            for (String approximation : List.of("nystroem", "fourier")) {
                assertThatThrownBy(() -> new KernelRidgeRegression()
                                .setKernel("gaussian(1)")
                                .setApproximation(approximation)
                                .setNumFeatures(9)
                                .fit(broken.coalesce(1)))
                        .isInstanceOf(InvalidInputException.class)
                        .hasMessageStartingWith("The column 'features' has a ");
            }
            assertThatThrownBy(() -> model.transform(broken).count())
                    .hasMessageContaining("The column 'features' has a ");
        }
        assertThatThrownBy(() -> new KernelRidgeRegression().fit(vectors(good, Double.NaN)))
                .hasMessageStartingWith("The column 'label' has NaN");
        assertThatThrownBy(() -> new KernelRidgeClassifier().fit(vectors(good, 0.5)))
                .hasMessageContaining("KernelRidgeRegression");
        assertThatThrownBy(
                        () -> new KernelRidgeRegression().setWeightCol("label").fit(vectors(good, -1.0)))
                .hasMessageContaining("negative weight");
        assertThatThrownBy(() -> new KernelRidgeRegression().fit(vectors())).hasMessageContaining("no rows");
    }

    @Test
    void theClassifiersSchemaAndLimitsHoldForAnyPartitioning() {
        Dataset<Row> text = rows.withColumn("ring", functions.expr("cast(int(ring) as string)"));
        KernelRidgeClassifier stage =
                new KernelRidgeClassifier().setNumFeatures(5).setLabelCol("ring");
        assertThat(stage.fit(text).transform(text).schema().apply("prediction").dataType())
                .isEqualTo(
                        stage.transformSchema(text.schema()).apply("prediction").dataType())
                .isEqualTo(DataTypes.StringType);
        assertThatThrownBy(() -> stage.fit(rows.withColumn("ring", functions.expr("string(c0)"))))
                .hasMessageContaining("'ring' has more than 1,000 classes");
        assertThatThrownBy(() -> stage.fit(rows.where("ring = 1"))).hasMessageContaining("'ring' has only one class");
        assertThatThrownBy(() -> stage.fit(rows.withColumn("Prediction", functions.lit(1))))
                .hasMessageContaining("already has a column");
        Dataset<Row> reordered = new VectorAssembler()
                .setInputCols(new String[] {"c1", "c0", "c2"})
                .setOutputCol("features")
                .transform(rows.drop("features"));
        assertThatThrownBy(() -> stage.fit(rows).transform(reordered))
                .hasMessageContainingAll("[c1, c0, c2]", "[c0, c1, c2]");
        assertThatThrownBy(() -> stage.setNumFeatures(-3)).hasMessageContaining("numFeatures");
    }

    @Test
    void aBadSettingIsRefusedBeforeAnyJob() {
        // Any job on these rows would fail with another message.
        Dataset<Row> untouchable = rows.where("raise_error('a job ran') is null");
        Dataset<Row> bare = untouchable.withMetadata("features", Metadata.empty());
        for (Dataset<Row> some : List.of(untouchable, bare)) {
            assertThatThrownBy(() -> new KernelRidgeRegression()
                            .setKernel("gaussian(1) - gaussian(2)")
                            .fit(some))
                    .hasMessageContainingAll("kernel isn't proved", "Refuted");
            assertThatThrownBy(() -> new KernelFeatures().setKernel("gausian").fit(some))
                    .hasMessageContaining("kernel can't be read");
            assertThatThrownBy(() ->
                            new KernelRidgeClassifier().setNumFeatures(100_000).fit(some))
                    .hasMessageContainingAll("numFeatures", "spark.driver.memory");
            assertThatThrownBy(() ->
                            new KernelFeatures().setApproximation("nystrom").fit(some))
                    .hasMessageContaining("nystroem");
        }
        assertThatThrownBy(() ->
                        new KernelFeatures().setKernel("radial(max(0, 1 - r))").fit(untouchable))
                .hasMessageContaining("kernel isn't proved");
        assertThatThrownBy(() -> new KernelFeatures().fit(untouchable)).hasMessageContaining("a job ran");
    }
}
