/** The catalogue of kernels, with their feature maps. */
module dev.gramian.kernels {
    requires transitive dev.gramian.core;
    requires hipparchus.core;

    exports dev.gramian.kernels;
    exports dev.gramian.kernels.tree;
    exports dev.gramian.kernels.internal.subset to
            dev.gramian.hypernet;
    exports dev.gramian.kernels.internal.proof to
            dev.gramian.verification;
    exports dev.gramian.kernels.internal.symbolic to
            dev.gramian.verification;
    exports dev.gramian.kernels.internal.random to
            dev.gramian.io;
}
