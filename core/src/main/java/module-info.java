/** Kernel types, closure rules, feature maps and the Gram matrix engine. */
module dev.gramian.core {
    requires static transitive org.jspecify;
    requires ejml.core;
    requires ejml.ddense;
    requires hipparchus.core;

    exports dev.gramian.core;
    exports dev.gramian.core.error;
    exports dev.gramian.core.execution;
    exports dev.gramian.core.expression;
    exports dev.gramian.core.space;
    exports dev.gramian.core.sparse;
    exports dev.gramian.core.internal.bridge to
            dev.gramian.kernels,
            dev.gramian.machines,
            dev.gramian.verification,
            dev.gramian.hypernet,
            dev.gramian.io;
    exports dev.gramian.core.internal.check to
            dev.gramian.kernels,
            dev.gramian.machines,
            dev.gramian.verification,
            dev.gramian.io,
            dev.gramian.hypernet;
    exports dev.gramian.core.internal.draw to
            dev.gramian.kernels,
            dev.gramian.machines,
            dev.gramian.hypernet;
    exports dev.gramian.core.internal.engine to
            dev.gramian.kernels,
            dev.gramian.machines,
            dev.gramian.verification,
            dev.gramian.hypernet,
            dev.gramian.io;
    exports dev.gramian.core.internal.evaluate to
            dev.gramian.kernels,
            dev.gramian.machines,
            dev.gramian.verification,
            dev.gramian.hypernet;
    exports dev.gramian.core.internal.feature to
            dev.gramian.kernels,
            dev.gramian.machines,
            dev.gramian.hypernet,
            dev.gramian.io;
    exports dev.gramian.core.internal.linalg to
            dev.gramian.kernels,
            dev.gramian.machines,
            dev.gramian.verification,
            dev.gramian.openblas,
            dev.gramian.hypernet;
    exports dev.gramian.core.internal.map to
            dev.gramian.kernels,
            dev.gramian.machines;
    exports dev.gramian.core.internal.matrix to
            dev.gramian.machines,
            dev.gramian.verification;
    exports dev.gramian.core.internal.node to
            dev.gramian.kernels,
            dev.gramian.machines,
            dev.gramian.verification,
            dev.gramian.hypernet,
            dev.gramian.io;
    exports dev.gramian.core.internal.profile to
            dev.gramian.kernels,
            dev.gramian.machines,
            dev.gramian.hypernet;
    exports dev.gramian.core.internal.store to
            dev.gramian.kernels,
            dev.gramian.machines,
            dev.gramian.hypernet,
            dev.gramian.io;
    exports dev.gramian.core.internal.text to
            dev.gramian.kernels,
            dev.gramian.hypernet,
            dev.gramian.machines,
            dev.gramian.io;
    exports dev.gramian.core.internal.vector to
            dev.gramian.kernels,
            dev.gramian.hypernet,
            dev.gramian.machines;
    exports dev.gramian.core.internal.work to
            dev.gramian.kernels,
            dev.gramian.machines,
            dev.gramian.verification,
            dev.gramian.hypernet,
            dev.gramian.io;

    uses dev.gramian.core.internal.linalg.LinearAlgebra;
}
