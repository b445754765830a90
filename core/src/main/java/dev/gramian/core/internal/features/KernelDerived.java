package dev.gramian.core.internal.features;

import dev.gramian.core.internal.evaluation.Evaluable;
import java.util.List;

/** A feature map that is made from a kernel and some rows, and keeps both so that it can be saved. */
public interface KernelDerived<T> {
    Evaluable<T> kernel();

    List<T> rows();
}
