package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.internal.bridge.Archive;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.machines.Dataset;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A bounded sample of a stream of rows whose weights decay exponentially, by priority sampling (Duffield, Lund and
 * Thorup, 2007). The weights that it gives the kept rows make any sum over them an unbiased estimate of the decayed
 * sum over the whole stream.
 */
public final class PrioritySample {
    /** A row that has faded below this is dropped. */
    private static final double NEGLIGIBLE = 1e-3;

    /** The priority is the logarithm of the row's weight when the stream began, over a uniform number. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
    private record Entry(double[] row, double target, long arrival, double priority) {}

    private final int capacity;
    private final double forgetting;
    private final double decay;
    private final PriorityQueue<Entry> entries =
            new PriorityQueue<>(Comparator.comparingDouble(Entry::priority).thenComparingLong(Entry::arrival));

    /** The highest priority that has been dropped. No priority is below 0. */
    private double threshold;

    private long seen;
    private double mass;

    public PrioritySample(int capacity, double forgetting) {
        this.capacity = Require.atLeast("The capacity", capacity, 2);
        this.forgetting = Require.that(
                forgetting >= 0 && forgetting < 1, "The forgetting rate", "at least 0 and below 1", forgetting);
        decay = -StrictMath.log1p(-forgetting);
    }

    /** Keeps a row, which isn't copied. Its luck depends only on the seed and its place, so no generator has a state to save. */
    public void add(double[] row, double target, long seed) {
        seen++;
        mass = 1 + mass * StrictMath.exp(-decay);
        entries.add(new Entry(
                row,
                target,
                seen,
                decay * seen
                        - StrictMath.log1p(-RandomDraws.stream(seed, -1 - seen).nextDouble())));
        if (entries.size() > capacity) {
            threshold = Math.max(threshold, entries.remove().priority);
        }
    }

    public long seen() {
        return seen;
    }

    public int size() {
        return entries.size();
    }

    /** Returns the faded weight of the whole stream. */
    public double mass() {
        return mass;
    }

    private List<Entry> oldestFirst() {
        return entries.stream().sorted(Comparator.comparingLong(Entry::arrival)).toList();
    }

    /** The newest row of the stream weighs 1, unless it stands for others too. */
    private double weight(Entry entry) {
        return StrictMath.exp(Math.max(decay * entry.arrival, threshold) - decay * seen);
    }

    /** Returns the rows that still count, oldest first, with their targets and weights. */
    public Dataset.Numeric<double[]> sample() {
        List<Entry> kept = oldestFirst().stream()
                .filter(entry -> weight(entry) >= NEGLIGIBLE)
                .toList();
        return Dataset.of(
                        kept.stream().map(Entry::row).toList(),
                        kept.stream().mapToDouble(Entry::target).toArray())
                .withWeights(kept.stream().mapToDouble(this::weight).toArray());
    }

    public Archive store() {
        List<Entry> kept = oldestFirst();
        return new Archive()
                .put("capacity", capacity)
                .put("forgetting", forgetting)
                .put("threshold", threshold)
                .put("seen", seen)
                .put("mass", mass)
                .put("rows", kept.stream().map(Entry::row).toArray(double[][]::new))
                .put("targets", kept.stream().mapToDouble(Entry::target).toArray())
                .put("arrivals", kept.stream().mapToDouble(Entry::arrival).toArray())
                .put("priorities", kept.stream().mapToDouble(Entry::priority).toArray());
    }

    public static PrioritySample restore(Archive archive) {
        PrioritySample sample = new PrioritySample(archive.integer("capacity"), archive.number("forgetting"));
        sample.threshold = archive.number("threshold");
        sample.seen = archive.get("seen", Number.class).longValue();
        sample.mass = archive.number("mass");
        double[][] rows = archive.matrix("rows");
        double[] targets = archive.doubles("targets");
        double[] arrivals = archive.doubles("arrivals");
        double[] priorities = archive.doubles("priorities");
        Archive.require(
                Stream.of(targets, arrivals, priorities).allMatch(values -> values.length == rows.length)
                        && rows.length == Math.min(sample.capacity, sample.seen),
                "remembered rows");
        IntStream.range(0, rows.length)
                .forEach(i -> sample.entries.add(new Entry(rows[i], targets[i], (long) arrivals[i], priorities[i])));
        return sample;
    }
}
