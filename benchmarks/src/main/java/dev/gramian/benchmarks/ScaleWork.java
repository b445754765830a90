package dev.gramian.benchmarks;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Nystroem;
import dev.gramian.kernels.FeatureMaps;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.ridge.Ridge;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Random features, and ridge over approximations. */
final class ScaleWork {
    private static final int SINGLES = 256;
    private static final int COLD_ROWS = 2000;
    private static final int COPIES = 20;

    private ScaleWork() {}

    static void fastfood(Job job) {
        List<double[]> rows = List.of(job.rows("train"));
        int features = 2 * (int) job.number("frequencies");
        int d = rows.get(0).length;
        FeatureMap<double[]> first = FeatureMaps.fastfood(job.kernel(), d, features, 0);
        long start = System.nanoTime();
        job.record(
                "checksum",
                IntStream.range(0, COLD_ROWS)
                        .mapToDouble(i -> first.apply(rows.get(i % rows.size()))[0])
                        .sum());
        job.record("fastfoodCold", (System.nanoTime() - start) / 1e9 / COLD_ROWS);
        measure(job, "fastfood", COPIES, rows, () -> FeatureMaps.fastfood(job.kernel(), d, features, 0));
        measure(job, "dense", 1, rows, () -> FeatureMaps.fourier(job.kernel(), d, features, 0));
    }

    /** A small map is weighed many times over, so that the heap's own noise doesn't count. */
    private static void measure(
            Job job, String name, int copies, List<double[]> rows, Supplier<FeatureMap<double[]>> draw) {
        Objects.requireNonNull(job.kernel());
        long before = LiveHeap.now();
        List<FeatureMap<double[]>> maps = Stream.generate(draw).limit(copies).toList();
        job.record(name + "Bytes", (double) (LiveHeap.now() - before) / copies);
        FeatureMap<double[]> map = maps.get(maps.size() - 1);
        List<double[]> some = rows.subList(0, copies == 1 ? 1 : SINGLES);
        job.time(
                name + "One",
                () -> some.stream().mapToDouble(row -> map.apply(row)[0]).sum());
        job.record(name + "Singles", some.size());
        double[][] all = job.time(name + "Batch", () -> map.applyAll(rows));
        if (copies > 1) {
            job.answer(Stream.of(all)
                    .mapToDouble(row -> IntStream.range(0, row.length)
                            .mapToDouble(k -> row[k] * all[0][k])
                            .sum())
                    .toArray());
        }
    }

    static void nystroem(Job job) {
        List<double[]> rows = List.of(job.rows("train"));
        selectClassifier(
                job,
                rows,
                () -> Nystroem.uniform(job.kernel(), rows, (int) job.number("features"), 0)
                        .featureMap());
    }

    static void stream(Job job) {
        List<double[]> rows = List.of(job.rows("train"));
        selectClassifier(
                job,
                rows,
                () -> FeatureMaps.fourier(job.kernel(), rows.get(0).length, (int) job.number("features"), 0));
    }

    private static void selectClassifier(Job job, List<double[]> rows, Supplier<FeatureMap<double[]>> map) {
        List<Integer> labels = Arrays.stream(job.labels()).boxed().toList();
        Classifier<double[], Integer> model = job.time(
                "fit",
                () -> Ridge.of(map.get())
                        .withLambda(job.number("lambda"))
                        .forClassification()
                        .fit(rows, labels));
        job.answer(model.predictAll(List.of(job.rows("test"))).stream()
                .mapToDouble(Integer::doubleValue)
                .toArray());
    }
}
