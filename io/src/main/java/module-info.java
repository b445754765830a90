/** Reads data files into typed columns. */
module dev.gramian.io {
    requires transitive dev.gramian.core;
    requires de.siegmar.fastcsv;

    exports dev.gramian.io;
}
