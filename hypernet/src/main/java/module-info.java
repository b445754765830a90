/** Hypernetworks: kernels made of hyperedges, and machines that explain themselves as rules. */
module dev.gramian.hypernet {
    requires transitive dev.gramian.machines;
    requires dev.gramian.kernels;
    requires hipparchus.core;

    exports dev.gramian.hypernet;
    exports dev.gramian.hypernet.memory;
    exports dev.gramian.hypernet.rules;

    // Model files call each class's package-private store and restore.
    opens dev.gramian.hypernet.internal.match to
            dev.gramian.io;
    opens dev.gramian.hypernet.memory to
            dev.gramian.io;
    opens dev.gramian.hypernet.rules to
            dev.gramian.io;
}
