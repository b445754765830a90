package dev.gramian.cli.kernel;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.ProofGate;
import dev.gramian.cli.output.Json;
import dev.gramian.cli.output.Report;
import dev.gramian.core.FeatureMap;
import dev.gramian.core.Kernel;
import dev.gramian.core.Nystroem;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.kernels.FeatureMaps;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that size an approximation, and the building of it. */
public final class FeatureOptions {
    /** The trace error is measured on at most this many rows. */
    private static final int PROBES = 2000;

    enum Landmarks {
        UNIFORM,
        PIVOTED
    }

    @Option(
            names = "--features",
            paramLabel = "N",
            description = "The approximation's number of features. Default: 1000.")
    private @Nullable Integer count;

    @Option(
            names = "--landmarks",
            paramLabel = "HOW",
            description = "How nystroem chooses rows: uniform, the default, or pivoted.")
    private @Nullable Landmarks landmarks;

    /** A map, its landmarks if it is Nyström's, and a way to add it to a report. */
    public record Approximated<T>(FeatureMap<T> map, Optional<Nystroem<T>> landmarks, Consumer<Report> description) {}

    /** Refuses these options where they would do nothing. */
    public void check(@Nullable Approximation method) {
        if (method == null && count != null) {
            throw new InvalidInputException("--features needs an approximation: nystroem, fourier or fastfood.");
        }
        if (method != Approximation.NYSTROEM && landmarks != null) {
            throw new InvalidInputException("--landmarks applies only to the approximation nystroem.");
        }
    }

    public <T> Approximated<T> build(
            Approximation method, Similarity<T> similarity, List<T> rows, long seed, Execution execution) {
        Kernel<T> kernel = ProofGate.asKernel(similarity);
        int features = count();
        if (method != Approximation.NYSTROEM) {
            FeatureMap<T> map = randomFeatures(method, kernel, rows.get(0), features, seed);
            return new Approximated<>(
                    map, Optional.empty(), report -> describe(report, method, map, "", Json.object()));
        }
        Nystroem<T> approximation = landmarks == Landmarks.PIVOTED
                ? Nystroem.pivoted(kernel, rows, features, seed, execution)
                : Nystroem.uniform(kernel, rows, features, seed, execution);
        return new Approximated<>(approximation.featureMap(), Optional.of(approximation), report -> {
            List<T> probes = IntStream.of(Defaults.thinned(rows.size(), PROBES))
                    .mapToObj(rows::get)
                    .toList();
            double share = approximation.traceError(probes, execution)
                    / DoubleStream.of(kernel.diagonal(probes)).sum();
            describe(
                    report,
                    method,
                    approximation.featureMap(),
                    ", leaving out " + Wording.rounded(100 * share, 3) + "% of the trace",
                    Json.object("traceError", share));
        });
    }

    @SuppressWarnings("unchecked") // A row has just shown that T is double[].
    private static <T> FeatureMap<T> randomFeatures(
            Approximation method, Kernel<T> kernel, T row, int features, long seed) {
        if (!(row instanceof double[] vector)) {
            throw new InvalidInputException(method + " features are for dense columns of numbers. Use nystroem.");
        }
        Kernel<double[]> dense = (Kernel<double[]>) kernel;
        return (FeatureMap<T>)
                (method == Approximation.FOURIER
                        ? FeatureMaps.fourier(dense, vector.length, features, seed)
                        : FeatureMaps.fastfood(dense, vector.length, features, seed));
    }

    private static void describe(
            Report report, Approximation method, FeatureMap<?> map, String more, Map<String, Object> json) {
        json.putAll(Json.object("method", method).with("features", map.dimension()));
        report.add("Features", Wording.count(map.dimension()) + " by " + method + more)
                .with("approximation", json);
    }

    /** Returns the refusal of some work on an approximation, with the flag that makes the approximation smaller. */
    public static TooLargeException withFlag(TooLargeException refusal) {
        return new TooLargeException(refusal.getMessage() + " The approximation's size is set by --features.");
    }

    /** Stands in for {@code --features}, when the command itself has chosen to approximate. */
    public void setCount(int features) {
        count = features;
    }

    public int count() {
        return Wording.requireAtLeast("--features", Objects.requireNonNullElse(count, Defaults.FEATURES), 1);
    }
}
