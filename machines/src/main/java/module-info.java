/** Learners, pipelines and validation, for any kernel over any type. */
module dev.gramian.machines {
    requires transitive dev.gramian.core;
    requires hipparchus.core;
    requires hipparchus.optim;

    exports dev.gramian.machines;
    exports dev.gramian.machines.clustering;
    exports dev.gramian.machines.components;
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
            dev.gramian.hypernet;
    exports dev.gramian.machines.internal.optimise to
            dev.gramian.hypernet;
    exports dev.gramian.machines.internal.vote to
            dev.gramian.hypernet;

    // Model files call each class's package-private store and restore.
    opens dev.gramian.machines to
            dev.gramian.io;
    opens dev.gramian.machines.clustering to
            dev.gramian.io;
    opens dev.gramian.machines.components to
            dev.gramian.io;
    opens dev.gramian.machines.gp to
            dev.gramian.io;
    opens dev.gramian.machines.internal to
            dev.gramian.io;
    opens dev.gramian.machines.internal.vote to
            dev.gramian.io;
    opens dev.gramian.machines.neighbors to
            dev.gramian.io;
    opens dev.gramian.machines.pipeline to
            dev.gramian.io;
    opens dev.gramian.machines.representer to
            dev.gramian.io;
    opens dev.gramian.machines.ridge to
            dev.gramian.io;
    opens dev.gramian.machines.smoothing to
            dev.gramian.io;
    opens dev.gramian.machines.svm to
            dev.gramian.io;
    opens dev.gramian.machines.variable to
            dev.gramian.io;
}
