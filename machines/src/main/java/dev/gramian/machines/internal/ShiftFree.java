package dev.gramian.machines.internal;

import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.evaluation.Evaluable;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.FixedFactor;
import dev.gramian.core.internal.evaluation.PairGeometry;
import dev.gramian.core.internal.evaluation.Pullback;
import dev.gramian.core.internal.evaluation.Transform;
import java.util.Optional;

/**
 * A kernel {@code k}, computed as {@code −½‖φ(x) − φ(z)‖²}. A machine that ignores a shift of the features gives the same
 * model with either, and where the distance can be computed directly it loses no digits far from the origin.
 */
public record ShiftFree<T>(Node<T> kernel, Evaluator<T> evaluator) implements Evaluable<T> {
    private ShiftFree(Node<T> kernel) {
        this(kernel, new Transform<>(new FixedFactor(-0.5), kernel.squaredDistance()));
    }

    /** Returns that form or, if the distance would itself come from the kernel's values, the kernel. */
    public static <T> Evaluable<T> of(Node<T> kernel) {
        Evaluator<?> innermost = kernel.squaredDistance();
        while (innermost instanceof Pullback<?, ?> pullback) {
            innermost = pullback.operand();
        }
        return innermost instanceof PairGeometry ? kernel : new ShiftFree<>(kernel);
    }

    /** Returns the kernel behind either form. */
    public static <T> Node<T> kernelOf(Evaluable<T> form) {
        return form instanceof ShiftFree<T> free ? free.kernel : (Node<T>) form;
    }

    /** Returns the form that a saved model was fitted with, whichever its kernel would be given now. */
    static <T> Evaluable<T> restored(Archive.KernelRows<T> kept) {
        return kept.shiftFree() ? new ShiftFree<>(kept.kernel()) : kept.kernel();
    }

    @Override
    public Optional<String> violation(T input) {
        return kernel.violation(input);
    }

    @Override
    public String toString() {
        return kernel.toString();
    }
}
