package dev.gramian.verification.laws;

import dev.gramian.core.space.HilbertSpace;
import net.jqwik.api.Example;

/**
 * The axioms of an inner product, as jqwik tests.
 *
 * @param <V> the type of the elements
 */
@SuppressWarnings("exports") // jqwik and AssertJ are optional, so a user of this requires them too.
public interface HilbertSpaceLaws<V> extends NormedSpaceLaws<V> {
    @Override
    HilbertSpace<V> space();

    /** {@code ⟨2u + v, w⟩ = 2⟨w, u⟩ + ⟨w, v⟩}, and {@code ⟨w, w⟩ = ‖w‖²}. */
    @Example
    default void symmetricAndLinear() {
        HilbertSpace<V> space = space();
        new SeededInputs<>(JqwikLaws.generator(elements()), seed(), 200).forAll("symmetry and linearity", 3, v -> {
            V w = v.get(2);
            double norm = space.norm(w);
            return SeededInputs.differ(
                            "<2u + v, w>",
                            space.innerProduct(space.add(space.scale(2, v.get(0)), v.get(1)), w),
                            "2<w, u> + <w, v>",
                            2 * space.innerProduct(w, v.get(0)) + space.innerProduct(w, v.get(1)),
                            accuracy() * norm * (2 * space.norm(v.get(0)) + space.norm(v.get(1))))
                    .or(() -> SeededInputs.differ(
                            "<w, w>", space.innerProduct(w, w), "|w|^2", norm * norm, accuracy() * norm * norm));
        });
    }

    /** {@code ‖u + v‖² + ‖u − v‖² = 2‖u‖² + 2‖v‖²}. */
    @Example
    default void parallelogramLaw() {
        new SeededInputs<>(JqwikLaws.generator(elements()), seed(), 200).forAll("the parallelogram law", 2, v -> {
            double diagonals = Math.pow(space().norm(space().add(v.get(0), v.get(1))), 2)
                    + Math.pow(space().distance(v.get(0), v.get(1)), 2);
            double sides = 2 * Math.pow(space().norm(v.get(0)), 2) + 2 * Math.pow(space().norm(v.get(1)), 2);
            return SeededInputs.differ(
                    "|u + v|^2 + |u - v|^2", diagonals, "2|u|^2 + 2|v|^2", sides, accuracy() * sides);
        });
    }
}
