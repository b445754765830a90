package dev.gramian.cli.console;

import dev.gramian.core.execution.ProgressListener;
import java.io.PrintStream;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** Draws one bar at a time, for work that has already run long enough to be waited for, and wipes it afterwards. */
final class ProgressBars implements ProgressListener {
    private static final long DELAY_NANOS = 400_000_000;
    private static final int WIDTH = 72;

    private final PrintStream err;
    private @Nullable ProgressBar bar;
    private long started;

    ProgressBars(PrintStream err) {
        this.err = err;
    }

    @Override
    public synchronized void update(String work, long done, long total) {
        if (done == 0 || done == total) {
            clear();
            started = System.nanoTime();
            return;
        }
        if (bar == null && System.nanoTime() - started > DELAY_NANOS) {
            bar = new ProgressBarBuilder()
                    .setTaskName(work)
                    .setInitialMax(100)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(200)
                    .startsFrom(100 * done / total, java.time.Duration.ofNanos(System.nanoTime() - started))
                    .setConsumer(new ConsoleProgressBarConsumer(err, WIDTH))
                    .clearDisplayOnFinish()
                    .build();
        }
        if (bar != null) {
            bar.stepTo(100 * done / total);
        }
    }

    synchronized void clear() {
        if (bar != null) {
            bar.close();
            bar = null;
        }
    }
}
