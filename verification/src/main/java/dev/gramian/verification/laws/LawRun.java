package dev.gramian.verification.laws;

import dev.gramian.core.Similarity;
import dev.gramian.core.error.NumericalException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.verification.internal.ClassPathAccess;
import dev.gramian.verification.internal.witness.DefinitenessClaim;
import dev.gramian.verification.internal.witness.PointSet;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The setting for one run of one law: the similarity under test, a seeded source of inputs, and the claim that
 * evaluates their Gram matrices with error bounds.
 */
final class LawRun<T> {
    static {
        ClassPathAccess.connect();
    }

    /** No other law checks a larger set of inputs, so none meets a NaN more often than the law of values does. */
    private static final int MOST_IN_A_SET = 6;

    final LawSetting<T> setting;
    final Similarity<T> similarity;
    final DefinitenessClaim<T> claim;
    final SeededInputs<T> generated;

    LawRun(LawSetting<T> setting) {
        this.setting = setting;
        similarity = setting.subject();
        claim = new DefinitenessClaim<>(
                Nodes.of(similarity).evaluator(), DefinitenessClaim.requireAccuracy(setting.accuracy()), false);
        generated = new SeededInputs<>(setting.inputs(), setting.seed(), setting.tries());
    }

    /**
     * Checks a law on sets of inputs. A set where the subject or the law overflows says nothing either way, but a law
     * that could be checked on no set at all has not passed.
     */
    void forAll(String name, int size, Function<PointSet<T>, Optional<String>> law) {
        AtomicBoolean checked = new AtomicBoolean();
        AtomicBoolean undefined = new AtomicBoolean();
        generated.forAll(name, size, inputs -> {
            Inputs.check(Nodes.of(similarity), inputs);
            PointSet<T> sample = claim.sample(inputs);
            if (sample.size() < inputs.size()) {
                undefined.compareAndSet(false, undefined(inputs).isPresent());
                return Optional.empty();
            }
            try {
                Optional<String> violation = law.apply(sample);
                checked.set(true);
                return violation;
            } catch (NumericalException | TooLargeException e) {
                return Optional.empty();
            }
        });
        if (!checked.get() && undefined.get()) {
            throw noValues();
        }
        if (!checked.get()) {
            throw generated.failure(
                    name,
                    "It couldn't be checked: it overflows, or is too large, on every set of inputs. Generate smaller ones.");
        }
    }

    static SkipHook.NotApplicable noValues() {
        return new SkipHook.NotApplicable("The subject has no value on these inputs.");
    }

    void values() {
        generated.forAll("having a value on every pair", MOST_IN_A_SET, inputs -> {
            Inputs.check(Nodes.of(similarity), inputs);
            return undefined(inputs);
        });
    }

    /** A NaN with no overflow behind it is the subject's own fault, such as 0/0. */
    private Optional<String> undefined(List<T> inputs) {
        // Inside a composite, a NaN may be all that shows of an overflow.
        boolean composite = similarity.derivation().isProof()
                || !similarity.derivation().premises().isEmpty();
        double[] values = inputs.stream()
                .flatMapToDouble(
                        x -> inputs.stream().mapToDouble(z -> claim.evaluator().apply(x, z)))
                .toArray();
        return !composite
                        && Arrays.stream(values).anyMatch(Double::isNaN)
                        && Arrays.stream(values).noneMatch(Double::isInfinite)
                ? Optional.of("The subject gives NaN on some pair of these inputs.")
                : Optional.empty();
    }

    /** Returns the first entry of a sample's matrix for which a check finds something. */
    static Optional<String> anyEntry(PointSet<?> sample, BiFunction<Integer, Integer, Optional<String>> check) {
        int n = sample.size();
        return IntStream.range(0, n * n)
                .mapToObj(e -> check.apply(e / n, e % n).map(found -> "On x" + e / n + " and x" + e % n + ", " + found))
                .flatMap(Optional::stream)
                .findFirst();
    }
}
