/** Learners, pipelines and validation, for any kernel over any type. */
module dev.gramian.machines {
    requires transitive dev.gramian.core;
    requires dev.gramian.kernels;
    requires hipparchus.core;
    requires hipparchus.optim;

    exports dev.gramian.machines;
    exports dev.gramian.machines.auto;
    exports dev.gramian.machines.clustering;
    exports dev.gramian.machines.components;
    exports dev.gramian.machines.decision;
    exports dev.gramian.machines.gp;
    exports dev.gramian.machines.hypothesis;
    exports dev.gramian.machines.neighbors;
    exports dev.gramian.machines.pipeline;
    exports dev.gramian.machines.representer;
    exports dev.gramian.machines.ridge;
    exports dev.gramian.machines.smoothing;
    exports dev.gramian.machines.svm;
    exports dev.gramian.machines.validation;
    exports dev.gramian.machines.variable;
    exports dev.gramian.machines.internal to
            dev.gramian.hypernet,
            dev.gramian.io,
            dev.gramian.onnx;
    exports dev.gramian.machines.internal.optimise to
            dev.gramian.hypernet;
    exports dev.gramian.machines.internal.vote to
            dev.gramian.hypernet;
    exports dev.gramian.machines.internal.store to
            dev.gramian.hypernet,
            dev.gramian.io;
}
