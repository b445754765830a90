/** Data files and model files. */
module dev.gramian.io {
    requires transitive dev.gramian.machines;
    requires transitive dev.gramian.kernels;
    // Only a service, but without this a build tool may leave it on the class path, where it can't run.
    requires dev.gramian.hypernet;
    requires com.fasterxml.jackson.core;
    requires com.fasterxml.jackson.jr.ob;
    requires de.siegmar.fastcsv;
    requires static org.apache.commons.compress;
    requires static org.dhatim.fastexcel.reader;

    exports dev.gramian.io;
    exports dev.gramian.io.libsvm;
    exports dev.gramian.io.model;
    exports dev.gramian.io.serving;
    exports dev.gramian.io.internal to
            dev.gramian.onnx;

    uses dev.gramian.machines.internal.store.ModelModule;
}
