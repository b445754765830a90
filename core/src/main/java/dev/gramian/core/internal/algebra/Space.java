package dev.gramian.core.internal.algebra;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.evaluation.CoordinateTerm;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.ScalarFunction;
import dev.gramian.core.internal.evaluation.Transform;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.runtime.Numbers;
import java.util.List;
import java.util.Optional;

/**
 * An inner-product space on which a {@link Profile} can be evaluated: dense vectors, sparse vectors, or a kernel's
 * feature space. It supplies the inner products and distances.
 */
public interface Space<T> {
    default Evaluator<T> innerProduct() {
        return coordinateSum(CoordinateTerm.PRODUCT, "An inner product");
    }

    default Evaluator<T> squaredDistance() {
        return coordinateSum(CoordinateTerm.SQUARED_DIFFERENCE, "A distance");
    }

    /** Returns a function of the squared distance. */
    default Evaluator<T> ofSquaredDistance(ScalarFunction function) {
        return new Transform<>(function, squaredDistance());
    }

    /** Returns the inner product, for a kernel that divides by lengths and so needs even the short ones to be accurate. */
    default Evaluator<T> accurateInnerProduct() {
        return innerProduct();
    }

    /** Returns {@code Σᵢ t(xᵢ, zᵢ)}, or refuses the named kernel if the space has no coordinates. */
    Evaluator<T> coordinateSum(CoordinateTerm term, String kernel);

    /** Returns an orthonormal basis's coordinates for inputs shaped like the sample, if they are finitely many. */
    Optional<FeaturePlan<T>> coordinates(List<? extends T> sample);

    /** Returns the rule that the space has at most some dimensions, or refuses the named kernel if it can't tell. */
    default Restriction<T> atMostDimensions(int most, String kernel) {
        throw new InvalidInputException(kernel + " is a kernel in at most " + Numbers.count(most, "dimension")
                + ", so it takes dense vectors only. Use matern or gaussian.");
    }

    /** Returns the least coordinate of an input, or 0 if that is less. Only spaces with coordinates are asked. */
    default double leastCoordinate(T input) {
        throw new UnsupportedOperationException("This space has no coordinates.");
    }

    /** Returns the rule that no coordinate is negative. */
    default Restriction<T> nonNegative(String kernel) {
        return new Restriction<>(
                Restriction.Kind.NON_NEGATIVE,
                "no negative coordinates",
                x -> leastCoordinate(x) < 0
                        ? Optional.of(kernel + " is a kernel only where no coordinate is negative, but one is "
                                + Numbers.exact(leastCoordinate(x)) + ". Leave counts unscaled, or use laplacian_l1.")
                        : Optional.empty());
    }

    /** Returns the kernel whose feature space this is, if it is one. */
    default Optional<Node<T>> kernel() {
        return Optional.empty();
    }
}
