package dev.gramian.hypernet.internal.learn;

import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.numerics.RandomDraws;
import dev.gramian.hypernet.internal.match.ConditionIndex;
import dev.gramian.machines.internal.Targets;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** How often each variable is tried for a new edge. The odds shift towards those whose tries have gained most. */
final class VariableOdds {
    /** The share of the tries that is spread evenly, so that no variable dies out. */
    private static final double EXPLORATION = 0.2;

    /** A variable starts as if it had had this many average tries. */
    private static final double PRIOR_TRIES = 10;

    private final int[] variables;
    private final double[] tries;
    private final double[] gains;
    private final double[] cumulative;

    /** Starts with even odds on the variables that vary. */
    VariableOdds(ConditionIndex index) {
        variables = index.varying();
        tries = new double[index.dimension()];
        gains = new double[tries.length];
        cumulative = new double[variables.length];
        Arrays.setAll(cumulative, k -> k + 1);
    }

    /** Returns the number of variables that vary. */
    int count() {
        return variables.length;
    }

    int variable(int place) {
        return variables[place];
    }

    /** Draws a place among the variables. */
    int draw(RandomGenerator random) {
        return RandomDraws.index(cumulative, random);
    }

    /** Notes how often each variable was tried, and what it gained. The odds follow at the next {@link #update}. */
    void record(double[] moreTries, double[] moreGains) {
        Loops.addScaled(tries, 1, moreTries, tries.length);
        Loops.addScaled(gains, 1, moreGains, gains.length);
    }

    void record(VariableOdds other) {
        record(other.tries, other.gains);
    }

    void update() {
        double mean = (Targets.mean(gains) + 1e-12) / (Targets.mean(tries) + 1e-12);
        double total = 0;
        for (int k = 0; k < variables.length; k++) {
            total += Math.sqrt((gains[variables[k]] + PRIOR_TRIES * mean) / (tries[variables[k]] + PRIOR_TRIES));
            cumulative[k] = total;
        }
        for (int k = 0; k < variables.length; k++) {
            cumulative[k] = (1 - EXPLORATION) * cumulative[k] / total + EXPLORATION * (k + 1) / variables.length;
        }
    }
}
