/** Hypernetworks: kernels made of hyperedges, and machines that explain themselves as rules. */
module dev.gramian.hypernet {
    requires transitive dev.gramian.machines;
    requires dev.gramian.kernels;
    requires hipparchus.core;

    exports dev.gramian.hypernet;
    exports dev.gramian.hypernet.memory;
    exports dev.gramian.hypernet.rules;

    provides dev.gramian.machines.internal.store.ModelModule with
            dev.gramian.hypernet.internal.store.HypernetModule;
}
