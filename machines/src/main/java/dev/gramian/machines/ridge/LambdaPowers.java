package dev.gramian.machines.ridge;

import dev.gramian.core.internal.runtime.Numbers;
import java.util.function.DoublePredicate;

/** The powers of 10 that are tried for λ, as multiples of a typical kernel value, and the usual walk among them. */
final class LambdaPowers {
    static final int FIRST = -1;
    static final int LEAST = -8;
    static final int MOST = 6;

    /** A direction is given up after this many steps that don't improve. */
    private static final int PATIENCE = 2;

    private LambdaPowers() {}

    static double lambda(double unit, double power) {
        return Numbers.round(unit * Math.pow(10, power), 2);
    }

    /**
     * Steps up and then down by whole powers, tries a half each way from the best, and returns the best of all.
     *
     * @param improves tries a power, and says whether it is the best so far
     */
    static double walk(DoublePredicate improves) {
        // If the first has no score, the walk goes on from it all the same.
        boolean unused = improves.test(FIRST);
        double best = FIRST;
        for (int direction : new int[] {1, -1}) {
            int misses = 0;
            for (int power = FIRST + direction;
                    misses < PATIENCE && power >= LEAST && power <= MOST;
                    power += direction) {
                boolean better = improves.test(power);
                best = better ? power : best;
                misses = better ? 0 : misses + 1;
            }
        }
        double centre = best;
        best = improves.test(centre + 0.5) ? centre + 0.5 : best;
        return improves.test(centre - 0.5) ? centre - 0.5 : best;
    }
}
