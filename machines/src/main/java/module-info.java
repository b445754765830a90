/** Learners, pipelines and validation, for any kernel over any type. */
module dev.gramian.machines {
    requires transitive dev.gramian.core;

    exports dev.gramian.machines;
    exports dev.gramian.machines.pipeline;
    exports dev.gramian.machines.ridge;
    exports dev.gramian.machines.smoothing;
    exports dev.gramian.machines.svm;
    exports dev.gramian.machines.validation;
    exports dev.gramian.machines.internal to
            dev.gramian.hypernet;
    exports dev.gramian.machines.internal.optimise to
            dev.gramian.hypernet;
    exports dev.gramian.machines.neighbors;
    exports dev.gramian.machines.internal.vote to
            dev.gramian.hypernet;
}
