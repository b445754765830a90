package dev.gramian.machines.internal.store;

import dev.gramian.core.expression.Catalogue;

/**
 * A module above this one whose models can be saved. Model files find it by {@link java.util.ServiceLoader}, and so need
 * no other knowledge of it.
 */
public interface ModelModule {
    /** Lists the module's classes that register a kind. */
    void registerKinds();

    /** Returns a catalogue with the names of the module's kernels. */
    Catalogue catalogue();
}
