package dev.gramian.machines.gp;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.parameter.Hyperparameter;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Which hyperparameters a Gaussian process tunes, and how. Instances are immutable.
 *
 * <p>Names are those of {@link dev.gramian.core.Similarity#hyperparameters}, and {@link #NOISE}. All are tuned by
 * default, except any that isn't positive, and those that are {@linkplain Hyperparameter#isFixed fixed}, such as a period or
 * Matérn's {@code nu}. Each stays within a factor of 100,000 of its
 * start, and within its kernel's own range. The noise stays from 1e-8 to 100 times the targets' variance.
 */
public final class Tuning {
    /** The name of the noise variance. */
    public static final String NOISE = "noise";

    private static final Tuning DEFAULTS = new Tuning(Map.of(), Map.of(), 0, 0, 200);

    record Range(double least, double most) {}

    /** Whether each named parameter is free. */
    final Map<String, Boolean> freedom;

    final Map<String, Range> bounds;
    final int restarts;
    final long seed;
    final int maxIterations;

    private Tuning(
            Map<String, Boolean> freedom, Map<String, Range> bounds, int restarts, long seed, int maxIterations) {
        this.freedom = freedom;
        this.bounds = bounds;
        this.restarts = restarts;
        this.seed = seed;
        this.maxIterations = maxIterations;
    }

    /** {@return one descent of at most 200 steps, from the best of the given values and a few rescalings of them} */
    public static Tuning defaults() {
        return DEFAULTS;
    }

    /**
     * {@return this tuning with some parameters fixed at their given values}
     *
     * @param names the parameters; one that doesn't exist is an error at the fit
     */
    public Tuning withFixed(String... names) {
        return with(names, false);
    }

    /**
     * {@return this tuning with some parameters tuned that otherwise aren't, such as {@code periodic.period}}
     *
     * @param names the parameters; one that doesn't exist, or isn't positive, is an error at the fit
     */
    public Tuning withFree(String... names) {
        return with(names, true);
    }

    private Tuning with(String[] names, boolean free) {
        Map<String, Boolean> more = new TreeMap<>(freedom);
        Stream.of(names).forEach(name -> more.put(name, free));
        return new Tuning(more, bounds, restarts, seed, maxIterations);
    }

    /**
     * {@return this tuning with one parameter free within bounds}
     *
     * @param name the parameter
     * @param least positive
     * @param most finite, and at least as large
     * @throws InvalidInputException if the bounds aren't
     */
    public Tuning withBounds(String name, double least, double most) {
        Map<String, Range> more = new TreeMap<>(bounds);
        more.put(
                name,
                new Range(
                        Require.positive("The lower bound of " + name, least),
                        Require.between("The upper bound of " + name, most, least, Double.MAX_VALUE)));
        return new Tuning(freedom, more, restarts, seed, maxIterations).withFree(name);
    }

    /**
     * {@return this tuning with more descents, from random points within a factor of 30 of the start}
     *
     * @param restarts how many, at least 0
     * @throws InvalidInputException if it is negative
     */
    public Tuning withRestarts(int restarts) {
        return new Tuning(freedom, bounds, Require.atLeast("The number of restarts", restarts, 0), seed, maxIterations);
    }

    /**
     * {@return this tuning with another seed for its restarts}
     *
     * @param seed 0 by default
     */
    public Tuning withSeed(long seed) {
        return new Tuning(freedom, bounds, restarts, seed, maxIterations);
    }

    /**
     * {@return this tuning with another cap on each descent} Reaching it shows in the evidence.
     *
     * @param iterations at least 1
     * @throws InvalidInputException if it is less
     */
    public Tuning withMaxIterations(int iterations) {
        return new Tuning(freedom, bounds, restarts, seed, Require.atLeast("The cap on iterations", iterations, 1));
    }
}
