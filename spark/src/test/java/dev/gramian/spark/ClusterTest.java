package dev.gramian.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.ridge.RidgeModel;
import dev.gramian.spark.programs.LocalSpark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.spark.ml.linalg.Vector;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fits on two real executor JVMs, which have only Spark's jars and our one. */
@Timeout(300)
class ClusterTest {
    private static SparkSession spark;
    private static Dataset<Row> rows;
    private static List<Row> collected;

    @BeforeAll
    static void start() {
        spark = LocalSpark.builder(LocalSpark.CLUSTER)
                .config("spark.scheduler.minRegisteredResourcesRatio", 1)
                .getOrCreate();
        rows = LocalSpark.generated(spark, 6000, 5, 4, 0)
                .selectExpr("features", "label", "floor(abs(c4)*2) as weight", "floor(c0) > 0 as high");
        collected = rows.collectAsList();
    }

    @AfterAll
    static void stop() throws Exception {
        List<ProcessHandle> executors = executors();
        spark.stop();
        for (ProcessHandle executor : executors) {
            assertThat(executor.onExit().get(60, TimeUnit.SECONDS).isAlive()).isFalse();
        }
    }

    private static List<ProcessHandle> executors() {
        return ProcessHandle.current()
                .descendants()
                .filter(process -> process.info().command().orElse("").endsWith("java"))
                .toList();
    }

    private static List<double[]> inputs() {
        return collected.stream().map(row -> row.<Vector>getAs(0).toArray()).toList();
    }

    @SuppressWarnings("unchecked")
    private static RidgeModel<double[]> ridge(GramianModel fitted) {
        return (RidgeModel<double[]>) fitted.modelFile().model();
    }

    private static void assertAsOnOneMachine(RidgeModel<double[]> model) {
        double[] expected = Ridge.of(model.featureMap().orElseThrow())
                .withLambda(model.lambda())
                .fit(dev.gramian.machines.Dataset.of(
                                inputs(),
                                collected.stream()
                                        .mapToDouble(row -> row.getDouble(1))
                                        .toArray())
                        .withWeights(collected.stream()
                                .mapToDouble(row -> (double) row.getLong(2))
                                .toArray()))
                .predictAll(inputs());
        assertThat(model.predictAll(inputs())).containsExactly(expected, within(1e-8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"nystroem", "fourier", "fastfood"})
    void anyPartitioningGivesTheFitOfOneMachine(String approximation) {
        KernelRidgeRegression stage = new KernelRidgeRegression()
                .setApproximation(approximation)
                .setNumFeatures(150)
                .setWeightCol("weight");
        RidgeModel<double[]> first = ridge(stage.fit(rows));
        assertAsOnOneMachine(first);
        // Two keys leave at least seven of the nine partitions empty.
        for (Dataset<Row> other : List.of(rows.coalesce(1), rows.repartition(9, functions.col("high")))) {
            assertThat(ridge(stage.fit(other)).predictAll(inputs()))
                    .containsExactly(first.predictAll(inputs()), within(1e-8));
        }
        assertThat(executors()).hasSize(2);
    }

    @Test
    void aKilledExecutorChangesNothing() {
        KernelRidgeRegression stage =
                new KernelRidgeRegression().setNumFeatures(150).setWeightCol("weight");
        Dataset<Row> many = rows.repartition(40);
        double[] undisturbed = ridge(stage.fit(many)).predictAll(inputs());
        ProcessHandle victim = executors().get(0);
        AtomicInteger summed = new AtomicInteger();
        AtomicInteger failed = new AtomicInteger();
        SparkListener killer = new SparkListener() {
            @Override
            public void onTaskEnd(SparkListenerTaskEnd end) {
                failed.addAndGet(end.taskInfo().successful() ? 0 : 1);
                // Only a task that adds up sums writes so much.
                if (end.taskMetrics() != null
                        && end.taskMetrics().shuffleWriteMetrics().bytesWritten() > 150 * 150 * 7
                        && summed.incrementAndGet() == 10) {
                    victim.destroyForcibly();
                }
            }
        };
        spark.sparkContext().addSparkListener(killer);
        RidgeModel<double[]> model = ridge(stage.fit(many));
        spark.sparkContext().removeSparkListener(killer);
        assertThat(victim.isAlive()).isFalse();
        assertThat(failed).hasPositiveValue();
        assertThat(summed).hasValueGreaterThan(40);
        assertThat(model.predictAll(inputs())).containsExactly(undisturbed, within(1e-8));
        assertAsOnOneMachine(model);
    }

    @Test
    void theExecutorsScoreAndTheirErrorsNameTheColumn() {
        GramianModel model = new KernelRidgeRegression().setNumFeatures(50).fit(rows);
        assertThat(model.transform(rows).collectAsList().stream()
                        .mapToDouble(row -> row.getAs("prediction"))
                        .toArray())
                .containsExactly(ridge(model).predictAll(inputs()), within(1e-10));
        assertThatThrownBy(() -> new KernelRidgeRegression()
                        .setNumFeatures(50)
                        .fit(rows.withColumn("label", functions.expr("if(label > 3, null, label)"))))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageStartingWith("The column 'label' has a null");
        assertThatThrownBy(
                        () -> new KernelRidgeRegression().setNumFeatures(5000).fit(rows))
                .hasMessageContainingAll("numFeatures", "spark.executor.memory");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void everySocketListensOnTheLoopbackAddress() throws IOException {
        Set<String> own = new HashSet<>();
        for (ProcessHandle process : Stream.concat(Stream.of(ProcessHandle.current()), executors().stream())
                .toList()) {
            try (Stream<Path> files = Files.list(Path.of("/proc/" + process.pid() + "/fd"))) {
                files.forEach(file -> own.add(target(file)));
            }
        }
        List<String> addresses = new ArrayList<>();
        for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
            for (String line : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
                String[] fields = line.strip().split("\\s+", -1);
                if (fields[3].equals("0A") && own.contains("socket:[" + fields[9] + "]")) {
                    addresses.add(fields[1]);
                }
            }
        }
        assertThat(addresses).hasSizeGreaterThan(4).allMatch(address -> address.contains("0100007F:"));
    }

    private static String target(Path link) {
        try {
            return Files.readSymbolicLink(link).toString();
        } catch (IOException closedMeanwhile) {
            return "";
        }
    }
}
