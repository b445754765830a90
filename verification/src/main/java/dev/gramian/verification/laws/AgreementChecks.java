package dev.gramian.verification.laws;

import dev.gramian.core.Gram;
import dev.gramian.core.Shape;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.ExpressionException;
import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.verification.internal.witness.PointSet;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.DoubleAccumulator;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Checks that two ways of computing the same thing agree: pairs and blocks, a feature map and its kernel, a gradient
 * and finite differences, and a kernel and its parsed text.
 */
final class AgreementChecks<T> {
    /** Enough inputs for a block to take the native path. */
    private static final int LARGE_BLOCK = 80;

    /** An error of this share of the scale is plain to see. */
    private static final double PLAIN = 0.05;

    private final LawRun<T> run;
    private final Similarity<T> k;
    private final double accuracy;

    AgreementChecks(LawRun<T> run) {
        this.run = run;
        this.k = run.similarity;
        this.accuracy = run.claim.accuracy();
    }

    void blocks() {
        String name = "pair = block = diagonal";
        run.forAll(name, 5, this::blocksDiffer);
        PointSet<T> large = run.claim.sample(SeededInputs.values(run.generated.draw(LARGE_BLOCK)));
        blocksDiffer(large).ifPresent(found -> {
            throw run.generated.failure(name, "In a block of " + large.size() + " generated inputs: " + found);
        });
    }

    private Optional<String> blocksDiffer(PointSet<T> sample) {
        List<T> points = sample.points();
        double[] diagonal = k.diagonal(points);
        return Stream.of(Engine.values())
                .filter(Engine::isAvailable)
                .flatMap(engine -> {
                    Execution execution =
                            Execution.defaults().withEngine(engine).withThreads(1);
                    Gram square = k.gram(points, execution);
                    Gram cross = k.gram(points, Values.<T>snapshots(points), execution);
                    return LawRun.anyEntry(sample, (i, j) -> {
                                double pair = k.apply(points.get(i), points.get(j));
                                double tolerance = accuracy / 100 * sample.scale(i, j);
                                BiFunction<String, Double, Optional<String>> versus =
                                        (path, value) -> SeededInputs.differ("the pair", pair, path, value, tolerance);
                                return versus.apply("the " + engine + " square block", square.get(i, j))
                                        .or(() -> versus.apply("the " + engine + " block", cross.get(i, j)))
                                        .or(() -> versus.apply("the diagonal", i.equals(j) ? diagonal[i] : pair));
                            })
                            .stream();
                })
                .findFirst();
    }

    void featureMap() {
        AtomicBoolean found = new AtomicBoolean();
        run.forAll("explicit map = kernel", 2, sample -> {
            List<T> points = sample.points();
            Shape<T> shape = Shape.ofRows(points);
            return run.setting
                    .featureMap()
                    .or(() -> isListable(shape) ? k.featureMap(shape) : Optional.empty())
                    .flatMap(map -> {
                        found.set(true);
                        Gram products = map.kernel().gram(points);
                        return LawRun.anyEntry(
                                sample,
                                (i, j) -> SeededInputs.differ(
                                        "k",
                                        sample.value(i, j),
                                        "the map's inner product",
                                        products.get(i, j),
                                        accuracy * sample.scale(i, j)));
                    });
        });
        if (!found.get()) {
            throw new SkipHook.NotApplicable(
                    "The subject has no feature map, of at most 100,000 coordinates, on these inputs.");
        }
    }

    private boolean isListable(Shape<T> shape) {
        return k.featureCount(shape)
                .filter(count -> count.compareTo(BigInteger.valueOf(100_000)) <= 0)
                .isPresent();
    }

    void gradient() {
        if (k.hyperparameters().isEmpty()) {
            throw new SkipHook.NotApplicable("The subject has no hyperparameters.");
        }
        List<FiniteDifferences<T>> all = k.describeHyperparameters().stream()
                .map(parameter -> new FiniteDifferences<>(k, parameter, accuracy))
                .toList();
        // An error shrinks with the inputs until it looks like rounding. So the largest is found first, and half of it
        // is kept.
        DoubleAccumulator largest = new DoubleAccumulator(Math::max, 0);
        String name = "gradient = finite differences";
        run.forAll(
                name,
                2,
                sample -> derivatives(all, sample, found -> {
                    largest.accumulate(found.size());
                    return false;
                }));
        if (largest.get() > 0) {
            new LawRun<>(run.setting)
                    .forAll(
                            name,
                            2,
                            sample -> derivatives(
                                    all, sample, found -> found.size() >= Math.min(PLAIN, largest.get() / 2)));
            throw run.generated.failure(name, "It fails only sometimes, so the subject isn't deterministic.");
        }
    }

    private Optional<String> derivatives(
            List<FiniteDifferences<T>> all, PointSet<T> sample, Predicate<FiniteDifferences.Violation> wanted) {
        List<T> points = sample.points();
        return LawRun.anyEntry(sample, (i, j) -> {
            Map<String, Double> gradient = k.gradient(points.get(i), points.get(j));
            return all.stream()
                    .flatMap(
                            each -> each.violation(gradient, points.get(i), points.get(j), sample.scale(i, j)).stream())
                    .filter(wanted)
                    .map(FiniteDifferences.Violation::text)
                    .findFirst();
        });
    }

    @SuppressWarnings("unchecked") // The class is that of an input.
    void text() {
        String text = k.expression().orElseThrow(() -> new SkipHook.NotApplicable("The subject has no text form."));
        Class<T> type = (Class<T>) run.generated.draw(1).get(0).value().getClass();
        Similarity<T> parsed;
        try {
            parsed = run.setting.catalogue().parse(text, type);
        } catch (ExpressionException e) {
            if (String.valueOf(e.getMessage()).startsWith("There is no kernel named")) {
                throw new SkipHook.NotApplicable(
                        "The subject's name isn't in the catalogue. Override catalogue() to add it.");
            }
            throw run.generated.failure("the text round trip", String.valueOf(e.getMessage()));
        }
        run.forAll(
                "the text round trip",
                2,
                sample -> LawRun.anyEntry(sample, (i, j) -> {
                    T x = sample.points().get(i);
                    T z = sample.points().get(j);
                    return SeededInputs.differ("k", k.apply(x, z), "the parsed " + text, parsed.apply(x, z), 0);
                }));
    }
}
