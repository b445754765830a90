package dev.gramian.verification.laws;

import dev.gramian.core.FeatureMap;
import dev.gramian.core.Gram;
import dev.gramian.core.Kernel;
import dev.gramian.core.Nystroem;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;

/**
 * The laws of a Nyström map, as jqwik tests. They hold to 1e-8 of {@code √(k(x, x)·k(z, z))}.
 *
 * @param <T> the type of the inputs
 */
@SuppressWarnings("exports") // jqwik and AssertJ are optional, so a user of this requires them too.
public interface LandmarkMapLaws<T> {
    /** {@return the kernel that the map approximates} */
    Kernel<T> subject();

    /** {@return inputs on which the laws are claimed, and on which the kernel isn't 0} */
    Arbitrary<T> inputs();

    /**
     * {@return the map on some landmarks, which by default is {@link Nystroem}'s}
     *
     * @param landmarks at least one
     */
    default FeatureMap<T> map(List<T> landmarks) {
        return Nystroem.of(subject(), landmarks).featureMap();
    }

    /** {@return the seed of the inputs: the system property {@code gramian.seed}, or 0} */
    default long seed() {
        return LawSetting.defaultSeed();
    }

    /** {@code ⟨φ(x), φ(z)⟩ = k(x, z)} where both are landmarks. */
    @Example
    default void exactOnItsLandmarks() {
        new SeededInputs<>(JqwikLaws.generator(inputs()), seed(), 40)
                .forAll("exactness on the landmarks", 8, points -> {
                    Gram truth = subject().gram(points);
                    Gram products = map(points).kernel().gram(points);
                    return IntStream.range(0, 64)
                            .mapToObj(e -> SeededInputs.differ(
                                    "k(x" + e / 8 + ", x" + e % 8 + ")",
                                    truth.get(e / 8, e % 8),
                                    "the map's inner product",
                                    products.get(e / 8, e % 8),
                                    1e-8 * Math.sqrt(truth.get(e / 8, e / 8)) * Math.sqrt(truth.get(e % 8, e % 8))))
                            .flatMap(Optional::stream)
                            .findFirst();
                });
    }

    /** {@code ‖φ(x)‖² ≤ k(x, x)} everywhere. */
    @Example
    default void neverExceedsTheDiagonal() {
        new SeededInputs<>(JqwikLaws.generator(inputs()), seed(), 40).forAll("the bound on the diagonal", 9, points -> {
            T x = points.get(0);
            double squared = map(points.subList(1, 9)).kernel().apply(x, x);
            return squared <= (1 + 1e-8) * subject().apply(x, x)
                    ? Optional.empty()
                    : Optional.of("On the other landmarks, |phi(x0)|^2 = " + squared + ", but k(x0, x0) = "
                            + subject().apply(x, x));
        });
    }
}
