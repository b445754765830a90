package dev.gramian.machines.ridge;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Numbers;
import java.io.Serializable;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a {@link RidgeAccumulator} has gathered, without its feature map, in a form that can be sent to another JVM. It takes
 * 8N² bytes for N features, however many rows there were. Its serialised form holds only within one release. It isn't
 * thread-safe.
 */
public final class RidgeSums implements Serializable {
    private static final long serialVersionUID = 1;

    /** The sums of two halves of the rows, each of which is held out from the other. */
    final FeatureSums[] halves = {new FeatureSums(), new FeatureSums()};

    /** What is known of the feature map. */
    MapProbe probe = new MapProbe(0, new double[0]);

    private RidgeSums() {}

    /** {@return the sums of no rows} */
    public static RidgeSums empty() {
        return new RidgeSums();
    }

    /** {@return the number of rows, less any of weight 0} */
    public long rowCount() {
        return halves[0].rows + halves[1].rows;
    }

    /** {@return the number of classes so far, or 1 for a numeric target} */
    public int targetCount() {
        return (int) Stream.of(halves)
                .flatMap(half -> half.names().stream())
                .distinct()
                .count();
    }

    /**
     * Adds the sums of other rows to these.
     *
     * @param other sums over the same feature map, which stay as they are
     * @return these sums
     * @throws InvalidInputException if they are over other features, or have another type of target
     */
    public RidgeSums merge(RidgeSums other) {
        if (other == this) {
            throw new InvalidInputException("Sums can't be merged with themselves.");
        }
        requireAlike(other.dimension(), other.targetType());
        probe.requireSame(other.probe);
        probe = probe.isEmpty() ? other.probe : probe;
        halves[0].add(other.halves[0]);
        halves[1].add(other.halves[1]);
        return this;
    }

    int dimension() {
        return Math.max(halves[0].triangle.length, halves[1].triangle.length);
    }

    /** Returns the class of the labels, or that of a quantity, unless there are no rows. */
    Optional<Class<?>> targetType() {
        return Stream.of(halves)
                .flatMap(half -> half.names().stream())
                .findAny()
                .map(name -> name instanceof Enum<?> constant ? constant.getDeclaringClass() : name.getClass());
    }

    /** Requires the same features and targets as some other rows have, unless either has no rows. */
    void requireAlike(int dimension, Optional<Class<?>> type) {
        if (dimension > 0 && dimension() > 0 && dimension != dimension()) {
            throw new InvalidInputException("Sums over " + Numbers.count(dimension(), "feature")
                    + " can't be joined with " + Numbers.count(dimension, "feature") + ".");
        }
        if (type.isPresent() && targetType().isPresent() && !type.equals(targetType())) {
            throw new InvalidInputException(
                    "The sums are of " + words(targetType().get()) + ", and not of " + words(type.get()) + ".");
        }
    }

    private static String words(Class<?> type) {
        return type == FeatureSums.Quantity.class ? "numeric targets" : "classes of the type " + type.getSimpleName();
    }

    @Override
    public String toString() {
        return "Ridge's sums over " + Numbers.count(rowCount(), "row");
    }
}
