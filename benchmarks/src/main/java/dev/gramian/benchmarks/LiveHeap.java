package dev.gramian.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

/** The most heap that is live, sampled by a full collection every so often. That slows the work by a few percent. */
final class LiveHeap {
    private static final long INTERVAL_MILLIS = 400;

    private final AtomicLong peak = new AtomicLong();

    private LiveHeap() {}

    static LiveHeap watch() {
        LiveHeap heap = new LiveHeap();
        Thread sampler = new Thread(() -> {
            while (true) {
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(INTERVAL_MILLIS));
                heap.sample();
            }
        });
        sampler.setDaemon(true);
        sampler.start();
        return heap;
    }

    private void sample() {
        peak.accumulateAndGet(now(), Math::max);
    }

    /** Collects the garbage, and returns the bytes that are left. */
    static long now() {
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                .map(MemoryPoolMXBean::getCollectionUsage)
                .filter(Objects::nonNull)
                .mapToLong(MemoryUsage::getUsed)
                .sum();
    }

    double peak() {
        return (double) peak.get();
    }
}
