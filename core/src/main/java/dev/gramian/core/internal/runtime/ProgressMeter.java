package dev.gramian.core.internal.runtime;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.execution.ProgressListener;

/** Counts the finished steps of one piece of work, from any thread, and tells the listener. */
public final class ProgressMeter {
    private final ProgressListener listener;
    private final String work;
    private final long total;
    private long done;

    public ProgressMeter(Execution execution, String work, long total) {
        this.listener = execution.progress();
        this.work = work;
        this.total = total;
        listener.update(work, 0, total);
    }

    /** Returns settings for the parts of work whose whole is metered. */
    public static Execution silence(Execution execution) {
        return execution.withProgress((work, done, total) -> {});
    }

    public synchronized void advance(long steps) {
        advanceTo(done + steps);
    }

    /** Moves forward to a count, if it is ahead. */
    public synchronized void advanceTo(long count) {
        if (Math.min(count, total) > done) {
            done = Math.min(count, total);
            listener.update(work, done, total);
        }
    }
}
