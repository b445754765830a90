package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.ScalarFunction;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.parameter.Hyperparameter;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;

/**
 * A named formula in inner products, distances or coordinates, such as the Gaussian's, with the theorem that says
 * whether it is a kernel. It is written once for any {@link Space}, and a {@link ProfileNode} applies it to one.
 */
public abstract class Profile {
    protected final String name;
    private final Signature signature;
    private final String reason;

    /** Takes the name with its arguments, and the theorem in a few words. */
    protected Profile(Signature signature, String reason) {
        this.reason = reason;
        this.name = signature.call().name();
        this.signature = signature;
    }

    /** Returns the name with all its arguments. */
    public Expr.Call call() {
        return signature.call();
    }

    public final String reason() {
        return reason;
    }

    public abstract <T> Evaluator<T> evaluator(Space<T> space);

    public Validity validity() {
        return Validity.POSITIVE;
    }

    /** Returns the arguments that are hyperparameters, in the evaluator's order. */
    public final List<Hyperparameter> hyperparameters() {
        return signature.hyperparameters();
    }

    /** Returns their number. It implements {@link ScalarFunction#parameterCount} for a subclass that is one. */
    public final int parameterCount() {
        return hyperparameters().size();
    }

    /** Returns the same profile with new hyperparameters, taken in that order. */
    public Profile rebuild(PrimitiveIterator.OfDouble values) {
        return this;
    }

    public <T> List<Restriction<T>> domain(Space<T> space) {
        return List.of();
    }

    /** Returns the exact finite feature map, if there is one, for inputs shaped like the sample. */
    public <T> Optional<FeaturePlan<T>> features(Space<T> space, List<? extends T> sample) {
        return Optional.empty();
    }

    /** Returns its formula, if proofs can use one: text in the distance {@code r}, the inner product {@code s} and the names of its arguments. */
    public Optional<String> formula() {
        return Optional.empty();
    }

    public Optional<Spectrum> spectrum() {
        return Optional.empty();
    }

    /** Returns the squared distance in the kernel's own space, if it has a form in which nothing cancels. */
    public <T> Optional<Evaluator<T>> squaredDistance(Space<T> space) {
        return Optional.empty();
    }
}
