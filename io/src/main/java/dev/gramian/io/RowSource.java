package dev.gramian.io;

import java.io.IOException;
import java.util.Optional;

/** The rows of a file, in some format. */
interface RowSource {
    /**
     * Reads at most some more rows, or returns nothing if none are left.
     *
     * @param spellings whether to keep the text of every cell, which for numbers takes several times the memory
     */
    Optional<Table> read(int mostRows, boolean spellings, TableMemoryLimit memory) throws IOException;
}
