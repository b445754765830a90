package dev.gramian.machines.internal;

import dev.gramian.core.internal.evaluate.Evaluator;
import dev.gramian.core.internal.evaluate.FixedFactor;
import dev.gramian.core.internal.evaluate.Pullback;
import dev.gramian.core.internal.evaluate.ThreePoint;
import dev.gramian.core.internal.evaluate.Transform;
import dev.gramian.core.internal.node.Node;
import dev.gramian.core.internal.store.Archive;
import java.util.List;

/**
 * The form of a kernel for machines that ignore a shift of the features. For those, {@code −½‖φ(x) − φ(z)‖²} is as good
 * as {@code k}, and where it can be computed directly it loses nothing far from the origin.
 */
public final class ShiftFree {
    private ShiftFree() {}

    /** Returns that form, or else the kernel itself. Rows must still be checked against the kernel's own domain. */
    public static <T> Node<T> of(Node<T> kernel) {
        Evaluator<T> distance = kernel.squaredDistance();
        Evaluator<?> innermost = distance;
        while (innermost instanceof Pullback<?, ?> pullback) {
            innermost = pullback.operand();
        }
        return innermost instanceof ThreePoint ? kernel : halfDistance(kernel);
    }

    private static <T> Node<T> halfDistance(Node<T> kernel) {
        return new Substitute<>(kernel, new Transform<>(new FixedFactor(-0.5), kernel.squaredDistance()));
    }

    /** Returns a kernel, in either form, with some rows, as a model file keeps them. */
    public static <T> Archive.KernelRows<T> stored(Node<T> node, List<T> rows) {
        return node instanceof Substitute<T> form
                ? new Archive.KernelRows<>(form.original(), rows, true)
                : new Archive.KernelRows<>(node, rows, false);
    }

    /** Returns the form that was fitted, whichever this kernel would be given now. */
    public static <T> Node<T> restored(Archive.KernelRows<T> kept) {
        return kept.shiftFree() ? halfDistance(kept.kernel()) : kept.kernel();
    }
}
