package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.parameter.Hyperparameter;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;

/** A named formula over a space, and the theorem that gives its validity. One class serves every space. */
public interface Profile {
    /** Returns the name with all its arguments. */
    Expr.Call call();

    /** Returns the theorem in a few words. */
    String reason();

    <T> Evaluator<T> evaluator(Space<T> space);

    default Validity validity() {
        return Validity.POSITIVE;
    }

    /** Returns the arguments that are hyperparameters, under their own names and in the evaluator's order. */
    default List<Hyperparameter> hyperparameters() {
        return List.of();
    }

    /** Returns the same profile with new hyperparameters, taken in that order. */
    default Profile rebuild(PrimitiveIterator.OfDouble values) {
        return this;
    }

    default <T> List<Restriction<T>> domain(Space<T> space) {
        return List.of();
    }

    /** Returns the exact finite feature map, if there is one, for inputs shaped like the sample. */
    default <T> Optional<FeaturePlan<T>> features(Space<T> space, List<? extends T> sample) {
        return Optional.empty();
    }

    default Optional<Spectrum> spectrum() {
        return Optional.empty();
    }

    /** Returns the squared distance in the kernel's own space, if it has a form in which nothing cancels. */
    default <T> Optional<Evaluator<T>> squaredDistance(Space<T> space) {
        return Optional.empty();
    }
}
