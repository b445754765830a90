package dev.gramian.verification.laws;

import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.verification.internal.ClassPathAccess;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A small property-based test runner. It draws inputs under a fixed seed, checks a law on sets
 * of them, and shrinks a set on which it fails.
 */
final class SeededInputs<T> {
    private static final int MOST_SHRINKS = 2000;

    static {
        ClassPathAccess.connect();
    }

    private final Function<Random, Drawn<T>> generator;
    private final Random random;
    private final long seed;
    private final int tries;

    /** An input, with the simpler ones that it shrinks to. */
    record Drawn<T>(T value, Supplier<Stream<Drawn<T>>> shrink) {}

    SeededInputs(Function<Random, Drawn<T>> generator, long seed, int tries) {
        this.generator = generator;
        this.random = new Random(new SplittableRandom(seed).nextLong());
        this.seed = seed;
        this.tries = Require.atLeast("The number of tries", tries, 1);
    }

    List<Drawn<T>> draw(int count) {
        return Stream.generate(() -> generator.apply(random)).limit(count).toList();
    }

    /** Returns what some inputs shrink to, by random steps: small inputs, which tend to resemble one another. */
    List<T> shrunk(List<Drawn<T>> inputs) {
        List<T> small = new ArrayList<>();
        for (Drawn<T> input : inputs) {
            List<Drawn<T>> steps = input.shrink().get().limit(20).toList();
            for (int depth = 0; depth < 12 && !steps.isEmpty(); depth++) {
                Drawn<T> step = steps.get(random.nextInt(steps.size()));
                small.add(step.value());
                steps = step.shrink().get().limit(20).toList();
            }
        }
        return small;
    }

    /** Checks a law on sets of inputs. The law says what is wrong on a set, if anything is. */
    void forAll(String name, int size, Function<List<T>, Optional<String>> law) {
        for (int trial = 0; trial < tries; trial++) {
            List<Drawn<T>> inputs = draw(size);
            if (law.apply(values(inputs)).isPresent()) {
                List<T> small = values(shrink(inputs, law));
                throw failure(
                        name,
                        law.apply(small).orElse("It fails only sometimes, so the subject isn't deterministic.")
                                + IntStream.range(0, size)
                                        .mapToObj(i -> "\n  x" + i + " = " + Values.describe(small.get(i)))
                                        .collect(Collectors.joining()));
            }
        }
    }

    private List<Drawn<T>> shrink(List<Drawn<T>> failing, Function<List<T>, Optional<String>> law) {
        List<Drawn<T>> inputs = new ArrayList<>(failing);
        int budget = MOST_SHRINKS;
        for (int i = 0; i < inputs.size(); i++) {
            for (Iterator<Drawn<T>> steps =
                            inputs.get(i).shrink().get().limit(200).iterator();
                    budget > 0 && steps.hasNext();
                    budget--) {
                Drawn<T> before = inputs.set(i, steps.next());
                if (law.apply(values(inputs)).isPresent()) {
                    steps = inputs.get(i).shrink().get().limit(200).iterator();
                } else {
                    inputs.set(i, before);
                }
            }
        }
        return inputs;
    }

    static <T> List<T> values(List<Drawn<T>> inputs) {
        return inputs.stream().map(Drawn::value).toList();
    }

    AssertionError failure(String name, String details) {
        return new AssertionError("The law of " + name + " fails, with seed " + seed + ".\n" + details);
    }

    static Optional<String> differ(String first, double a, String second, double b, double tolerance) {
        return Math.abs(a - b) <= tolerance
                ? Optional.empty()
                : Optional.of(first + " = " + a + ", but " + second + " = " + b);
    }
}
