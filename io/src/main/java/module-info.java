/** Reads data files into typed columns. */
module dev.gramian.io {
    requires transitive dev.gramian.machines;
    requires de.siegmar.fastcsv;

    exports dev.gramian.io;
}
