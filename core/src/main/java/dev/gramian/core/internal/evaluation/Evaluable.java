package dev.gramian.core.internal.evaluation;

import java.util.Optional;

/**
 * An evaluator with the domain that its inputs are checked against. It is all that a Gram matrix needs of a kernel. Its
 * {@code toString} names it in error messages.
 */
public interface Evaluable<T> {
    Evaluator<T> evaluator();

    /** Returns why an input is outside the domain, or nothing if it is inside. */
    Optional<String> violation(T input);
}
