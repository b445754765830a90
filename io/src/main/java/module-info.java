/** Data files and model files. */
module dev.gramian.io {
    requires transitive dev.gramian.machines;
    requires dev.gramian.hypernet;
    requires transitive dev.gramian.kernels;
    requires com.fasterxml.jackson.core;
    requires de.siegmar.fastcsv;

    exports dev.gramian.io;
    exports dev.gramian.io.model;
}
