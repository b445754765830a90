package dev.gramian.benchmarks;

import dev.gramian.io.Schema;
import dev.gramian.io.Table;
import dev.gramian.io.model.ModelFile;
import dev.gramian.io.serving.RowPredictor;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.pipeline.ClassificationPipeline;
import dev.gramian.machines.pipeline.Encoder;
import dev.gramian.machines.pipeline.Preparation;
import dev.gramian.machines.svm.Svm;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One prediction of the digits SVM, from an array and from a map. Run it from the repository's root. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(3)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class ServingBenchmark {
    private final List<double[]> rows;
    private final List<Map<String, Double>> maps = new ArrayList<>();
    private final Classifier<double[], String> model;
    private final RowPredictor<String> predictor;
    private final RowPredictor<String> strict;
    private int next;

    /** A service's map has just been built, as a few that stay in the cache are. A thousand don't stay there. */
    @Param({"16", "1024"})
    public int count;

    public ServingBenchmark() {
        Table table = Table.read(Path.of("examples/data/digits-train.csv"));
        List<String> names = table.columnNamesExcept("digit");
        Schema schema = Schema.infer(table, names);
        rows = schema.rows(table);
        Preparation<double[], double[]> encoding = training -> Encoder.fitStandardizing(schema.variables(), training);
        model = ClassificationPipeline.of(encoding, Svm.of(Kernels.gaussian(9.82439)))
                .fit(rows, table.column("digit").texts());
        predictor = RowPredictor.of(ModelFile.of(model).withSchema(schema), String.class);
        strict = predictor.strict();
        for (double[] row : rows) {
            // A service's keys are equal to the columns' names, but aren't the same objects.
            maps.add(IntStream.range(0, row.length)
                    .boxed()
                    .collect(Collectors.toMap(k -> String.valueOf(names.get(k).toCharArray()), k -> row[k])));
        }
        maps.removeIf(map -> predictor.predict(map).isFar());
    }

    @Benchmark
    public String fromAnArray() {
        return model.predict(rows.get(next++ & (count - 1)));
    }

    @Benchmark
    public String fromAMap() {
        return predictor.predict(maps.get(next++ & (count - 1))).value();
    }

    @Benchmark
    public String fromAMapStrictly() {
        return strict.predict(maps.get(next++ & (count - 1))).value();
    }
}
