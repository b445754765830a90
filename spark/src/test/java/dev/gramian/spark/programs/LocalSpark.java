package dev.gramian.spark.programs;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.apache.spark.ml.feature.VectorAssembler;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;

/** A Spark on this machine, which listens only on 127.0.0.1. */
public final class LocalSpark {
    /** Two executor JVMs, each with one core and 1 GB. */
    public static final String CLUSTER = "local-cluster[2,1,1024]";

    private LocalSpark() {}

    public static SparkSession.Builder builder(String master) {
        return SparkSession.builder()
                .master(master)
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.driver.bindAddress", "127.0.0.1")
                .config("spark.executorEnv.SPARK_LOCAL_IP", "127.0.0.1")
                .config("spark.ui.enabled", false)
                .config("spark.sql.shuffle.partitions", 4)
                .config(
                        "spark.jars",
                        master.equals(CLUSTER)
                                ? Path.of(System.getenv("SPARK_HOME"))
                                        .resolveSibling("gramian-spark-all.jar")
                                        .toString()
                                : "");
    }

    /** Returns rows of normal {@code features}, with a noisy {@code label} that is a curved function of three of them. */
    public static Dataset<Row> generated(SparkSession spark, long rows, int columns, int partitions, int seed) {
        String[] names = IntStream.range(0, columns).mapToObj(k -> "c" + k).toArray(String[]::new);
        Dataset<Row> numbers = spark.range(0, rows, 1, partitions)
                .select(IntStream.range(0, columns)
                        .mapToObj(k ->
                                functions.randn(1_000_003L * (100 * seed + k)).as(names[k]))
                        .toArray(org.apache.spark.sql.Column[]::new))
                .withColumn(
                        "label", functions.expr("sin(c0) + c1*c2 + 0.1*randn(" + 1_000_003L * (100 * seed + 99) + ")"));
        return new VectorAssembler()
                .setInputCols(names)
                .setOutputCol("features")
                .transform(numbers);
    }
}
