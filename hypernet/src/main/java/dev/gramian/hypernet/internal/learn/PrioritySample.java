package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.core.internal.runtime.Require;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.random.RandomGenerator;

/**
 * A bounded sample of a stream whose items' weights decay exponentially, by priority sampling (Duffield, Lund and
 * Thorup, 2007). The weights that it gives the kept items make any sum over them an unbiased estimate of the decayed
 * sum over the whole stream.
 */
public final class PrioritySample<E> {
    /** An item that has faded below this is dropped. */
    private static final double NEGLIGIBLE = 1e-3;

    /** The priority is the logarithm of the item's weight when the stream began, over a uniform number. */
    private record Entry<E>(E item, long arrival, double priority) {}

    /** A kept item, and the weight that it stands for. The newest item of the stream weighs 1. */
    public record Weighted<E>(E item, double weight) {}

    private final int capacity;
    private final double decay;
    private final RandomGenerator random;
    private final PriorityQueue<Entry<E>> entries = new PriorityQueue<>(Comparator.comparingDouble(Entry::priority));
    private double threshold = Double.NEGATIVE_INFINITY;
    private long seen;
    private double mass;

    public PrioritySample(int capacity, double forgetting, long seed) {
        this.capacity = Require.atLeast("The capacity", capacity, 2);
        decay = -StrictMath.log1p(-Require.that(
                forgetting >= 0 && forgetting < 1, "The forgetting rate", "at least 0 and below 1", forgetting));
        random = RandomDraws.stream(seed, -2);
    }

    public void add(E item) {
        seen++;
        mass = 1 + mass * StrictMath.exp(-decay);
        entries.add(new Entry<>(item, seen, decay * seen - StrictMath.log1p(-random.nextDouble())));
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

    /** Returns the items that still count, oldest first. */
    public List<Weighted<E>> sample() {
        return entries.stream()
                .sorted(Comparator.comparingLong(Entry::arrival))
                .map(entry -> new Weighted<>(
                        entry.item, StrictMath.exp(Math.max(decay * entry.arrival, threshold) - decay * seen)))
                .filter(kept -> kept.weight >= NEGLIGIBLE)
                .toList();
    }
}
