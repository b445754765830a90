package dev.gramian.spark.programs;

import dev.gramian.core.execution.Execution;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.ridge.RidgeModel;
import dev.gramian.spark.GramianModel;
import dev.gramian.spark.KernelRidgeRegression;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.apache.spark.ml.Transformer;
import org.apache.spark.ml.evaluation.RegressionEvaluator;
import org.apache.spark.ml.regression.GBTRegressor;
import org.apache.spark.ml.regression.LinearRegression;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/** Times kernel ridge on two executors of one core and 1 GB, beside the library on one core and beside MLlib's own models. */
public final class ScaleBenchmark {
    private static final int COLUMNS = 20;
    private static final int PARTITIONS = 8;
    private static final int ON_ONE_CORE = 400_000;

    private ScaleBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        long most = arguments.length > 0 ? Long.parseLong(arguments[0]) : 10_000_000;
        try (SparkSession spark = LocalSpark.builder(LocalSpark.CLUSTER).getOrCreate()) {
            Dataset<Row> test = LocalSpark.generated(spark, 50_000, COLUMNS, 2, 1)
                    .select("features", "label")
                    .cache();
            GramianModel warm = new KernelRidgeRegression().fit(rows(spark, 100_000));
            System.out.println(
                    "| Model | Rows | Seconds | Rows a second on each core | Driver's live heap, MB | Test RMSE |\n|---|---|---|---|---|---|");
            for (long count : new long[] {most / 10, 3 * most / 10, most}) {
                report(
                        "`KernelRidgeRegression`",
                        count,
                        test,
                        () -> new KernelRidgeRegression().fit(rows(spark, count)));
            }
            report("`LinearRegression`", most, test, () -> new LinearRegression().fit(rows(spark, most)));
            report("`GBTRegressor`", most / 10, test, () -> new GBTRegressor().fit(rows(spark, most / 10)));
            onOneCore(warm);
        }
    }

    private static Dataset<Row> rows(SparkSession spark, long count) {
        return LocalSpark.generated(spark, count, COLUMNS, PARTITIONS, 0).select("features", "label");
    }

    private static void report(String name, long rows, Dataset<Row> test, Supplier<Transformer> fit) {
        AtomicLong peak = new AtomicLong();
        ScheduledExecutorService watch = Executors.newSingleThreadScheduledExecutor();
        Runnable measure = () -> {
            System.gc();
            peak.accumulateAndGet(
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed(), Math::max);
        };
        Future<?> watching = watch.scheduleAtFixedRate(measure, 5, 10, TimeUnit.SECONDS);
        long start = System.nanoTime();
        Transformer model = fit.get();
        double seconds = (System.nanoTime() - start) / 1e9;
        watching.cancel(false);
        watch.shutdown();
        measure.run();
        System.out.printf(
                Locale.ROOT,
                "| %s | %,d | %.1f | %,.0f | %d | %.3f |%n",
                name,
                rows,
                seconds,
                rows / seconds / 2,
                peak.get() / 1_000_000,
                new RegressionEvaluator().evaluate(model.transform(test)));
    }

    /** Fits the same features to rows in memory, with λ given, twice. */
    @SuppressWarnings("unchecked")
    private static void onOneCore(GramianModel fitted) {
        RidgeModel<double[]> model = (RidgeModel<double[]>) fitted.modelFile().model();
        Random random = new Random(0);
        List<double[]> rows = Stream.generate(() -> DoubleStream.generate(random::nextGaussian)
                        .limit(COLUMNS)
                        .toArray())
                .limit(ON_ONE_CORE)
                .toList();
        double[] targets =
                rows.stream().mapToDouble(x -> Math.sin(x[0]) + x[1] * x[2]).toArray();
        double seconds = Double.POSITIVE_INFINITY;
        for (int run = 0; run < 2; run++) {
            long start = System.nanoTime();
            Ridge.of(model.featureMap().orElseThrow())
                    .withLambda(model.lambda())
                    .fit(rows, targets, Execution.defaults().withThreads(1));
            seconds = Math.min(seconds, (System.nanoTime() - start) / 1e9);
        }
        System.out.printf(
                Locale.ROOT,
                "| `Ridge` in memory, on one core | %,d | %.1f | %,.0f | | |%n",
                ON_ONE_CORE,
                seconds,
                ON_ONE_CORE / seconds);
    }
}
