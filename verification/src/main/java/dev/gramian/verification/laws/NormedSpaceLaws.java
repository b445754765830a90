package dev.gramian.verification.laws;

import dev.gramian.core.space.NormedSpace;
import java.util.Optional;
import java.util.stream.DoubleStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;

/**
 * The axioms of a norm, as jqwik tests.
 *
 * @param <V> the type of the elements
 */
@SuppressWarnings("exports") // jqwik and AssertJ are optional, so a user of this requires them too.
public interface NormedSpaceLaws<V> {
    /** {@return the space under test} */
    NormedSpace<V> space();

    /** {@return its elements} */
    Arbitrary<V> elements();

    /** {@return the seed of the elements: the system property {@code gramian.seed}, or 0} */
    default long seed() {
        return LawSetting.defaultSeed();
    }

    /** {@return the relative accuracy of a norm, which is 1e-10} */
    default double accuracy() {
        return 1e-10;
    }

    /** {@code ‖a·v‖ = |a|·‖v‖ ≥ 0}. */
    @Example
    default void homogeneity() {
        new SeededInputs<>(JqwikLaws.generator(elements()), seed(), 200).forAll("homogeneity", 1, v -> {
            double norm = space().norm(v.get(0));
            return DoubleStream.of(0, -1, 0.3, 7)
                    .mapToObj(a -> SeededInputs.differ(
                            "|" + a + " v|",
                            space().norm(space().scale(a, v.get(0))),
                            "|a| |v|",
                            Math.abs(a * norm),
                            accuracy() * Math.abs(a * norm)))
                    .flatMap(Optional::stream)
                    .findFirst();
        });
    }

    /** {@code ‖u + v‖ ≤ ‖u‖ + ‖v‖}. */
    @Example
    default void triangleInequality() {
        new SeededInputs<>(JqwikLaws.generator(elements()), seed(), 200).forAll("the triangle inequality", 2, v -> {
            double whole = space().norm(space().add(v.get(0), v.get(1)));
            double parts = space().norm(v.get(0)) + space().norm(v.get(1));
            return whole <= (1 + accuracy()) * parts
                    ? Optional.empty()
                    : Optional.of("|u + v| = " + whole + ", but |u| + |v| = " + parts);
        });
    }
}
