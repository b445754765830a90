package dev.gramian.core.execution;

/** Hears how far long work has come. Calls come from any working thread, one at a time for each piece of work. */
@FunctionalInterface
public interface ProgressListener {
    /**
     * Reports progress. The last call for work that finishes has {@code done == total}.
     *
     * @param work a few words on what is running
     * @param done the steps finished
     * @param total the steps in all
     */
    void update(String work, long done, long total);
}
