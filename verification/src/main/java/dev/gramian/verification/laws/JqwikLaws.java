package dev.gramian.verification.laws;

import java.util.Random;
import java.util.function.Function;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Shrinkable;

/** Adapts jqwik's generators. The checks themselves don't use jqwik, so that they also run without it. */
final class JqwikLaws {
    private JqwikLaws() {}

    static <T> LawRun<T> run(SimilarityLaws<T> laws) {
        return new LawRun<>(new LawSetting<>(
                laws.subject(),
                generator(laws.inputs()),
                laws.seed(),
                laws.tries(),
                laws.accuracy(),
                laws::neighbors,
                laws.featureMap(),
                laws.catalogue()));
    }

    static <T> Function<Random, SeededInputs.Drawn<T>> generator(Arbitrary<T> arbitrary) {
        net.jqwik.api.RandomGenerator<T> generator = arbitrary.generator(1000, true);
        return random -> drawn(generator.next(random));
    }

    private static <T> SeededInputs.Drawn<T> drawn(Shrinkable<T> input) {
        return new SeededInputs.Drawn<>(input.value(), () -> input.shrink().map(JqwikLaws::drawn));
    }
}
