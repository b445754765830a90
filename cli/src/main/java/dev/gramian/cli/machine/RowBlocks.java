package dev.gramian.cli.machine;

import dev.gramian.machines.Dataset;
import java.util.function.Consumer;

/** Training rows that are too many to hold, and are read again in blocks. The rows in memory are then only a sample of them. */
public interface RowBlocks {
    /** Passes on each block of raw rows, of the same type and task as the sample. */
    void forEach(Consumer<Dataset<?>> sink);
}
