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
    exports dev.gramian.core.parameter;
    exports dev.gramian.core.space;
    exports dev.gramian.core.sparse;
    exports dev.gramian.core.internal.algebra to
            dev.gramian.onnx,
            dev.gramian.kernels,
            dev.gramian.machines,
            dev.gramian.hypernet,
            dev.gramian.verification,
            dev.gramian.io;
    exports dev.gramian.core.internal.blas to
            dev.gramian.io,
            dev.gramian.kernels,
            dev.gramian.machines,
            dev.gramian.hypernet,
            dev.gramian.verification,
            dev.gramian.openblas;
    exports dev.gramian.core.internal.bridge to
            dev.gramian.onnx,
            dev.gramian.kernels,
            dev.gramian.machines,
            dev.gramian.hypernet,
            dev.gramian.verification,
            dev.gramian.io;
    exports dev.gramian.core.internal.evaluation to
            dev.gramian.kernels,
            dev.gramian.machines,
            dev.gramian.hypernet,
            dev.gramian.verification,
            dev.gramian.io;
    exports dev.gramian.core.internal.features to
            dev.gramian.onnx,
            dev.gramian.kernels,
            dev.gramian.machines,
            dev.gramian.hypernet,
            dev.gramian.io;
    exports dev.gramian.core.internal.numerics to
            dev.gramian.io,
            dev.gramian.machines,
            dev.gramian.hypernet,
            dev.gramian.verification;
    exports dev.gramian.core.internal.runtime to
            dev.gramian.onnx,
            dev.gramian.kernels,
            dev.gramian.machines,
            dev.gramian.hypernet,
            dev.gramian.verification,
            dev.gramian.io;
    exports dev.gramian.core.internal.syntax to
            dev.gramian.onnx,
            dev.gramian.kernels,
            dev.gramian.hypernet,
            dev.gramian.verification,
            dev.gramian.io;

    uses dev.gramian.core.internal.blas.LinearAlgebra;
}
