package dev.gramian.verification.laws;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Similarity;
import dev.gramian.core.expression.Catalogue;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;

/** What the laws are run on, and how, whichever test framework runs them. */
record LawSetting<T>(
        Similarity<T> subject,
        Function<Random, SeededInputs.Drawn<T>> inputs,
        long seed,
        int tries,
        double accuracy,
        Function<T, List<T>> neighbors,
        Optional<FeatureMap<T>> featureMap,
        Catalogue catalogue) {
    static final int TRIES = 40;

    static long defaultSeed() {
        return Long.getLong("gramian.seed", 0);
    }
}
