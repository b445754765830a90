package dev.gramian.verification.internal.search;

import dev.gramian.verification.internal.witness.CandidateWeights;
import dev.gramian.verification.internal.witness.Counterexample;
import dev.gramian.verification.internal.witness.DefinitenessClaim;
import dev.gramian.verification.internal.witness.PointSet;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Shrinks a counterexample, as property-based testing does, until it can be checked by hand: fewer points, then simpler
 * points, then short weights. Each step is certified afresh, and must keep the violation plain to see rather than
 * merely beyond rounding.
 */
public final class Shrinker<T> {
    /** Up to this many points, each trial gets its own best weights. Beyond it, the weights stay. */
    private static final int MOST_RESOLVED = 100;

    /** Up to this many points, every single one is tried for removal. */
    private static final int MOST_ONE_BY_ONE = 48;

    /** The most kernel values to spend on simplifying points. */
    private static final long MOST_VALUES = 1_000_000;

    private static final int MOST_TRIALS = 3000;

    private final DefinitenessClaim<T> claim;
    private final double leastStrength;
    private Counterexample<T> current;

    private Shrinker(DefinitenessClaim<T> claim, Counterexample<T> current) {
        this.claim = claim;
        this.current = current;
        this.leastStrength = Math.min(1e-3, current.strength() / 30);
    }

    public static <T> Counterexample<T> shrink(
            DefinitenessClaim<T> claim, Counterexample<T> current, InputSet<T> inputs) {
        Shrinker<T> shrinker = new Shrinker<>(claim, current);
        shrinker.dropPoints();
        shrinker.simplifyPoints(inputs);
        shrinker.dropPoints();
        shrinker.shortenWeights();
        return shrinker.current;
    }

    /** Keeps some of the same points. */
    public static <T> Counterexample<T> shrink(DefinitenessClaim<T> claim, Counterexample<T> current) {
        Shrinker<T> shrinker = new Shrinker<>(claim, current);
        shrinker.dropPoints();
        shrinker.shortenWeights();
        return shrinker.current;
    }

    private int size() {
        return current.sample().size();
    }

    private void dropPoints() {
        if (current.isAsymmetry()) {
            return;
        }
        for (int drop = size() / 2; drop >= Math.max(1, size() / MOST_RESOLVED); ) {
            if (!keep(Arrays.copyOf(CandidateWeights.byImportance(current), size() - drop))) {
                drop /= 2;
            }
            drop = Math.min(drop, size() / 2);
        }
        for (int rank = size() - 1; rank >= 0 && size() > 1 && size() <= MOST_ONE_BY_ONE; rank--) {
            int dropped = CandidateWeights.byImportance(current)[rank];
            if (keep(IntStream.range(0, size()).filter(i -> i != dropped).toArray())) {
                rank = size();
            }
        }
    }

    private boolean keep(int[] indices) {
        Arrays.sort(indices);
        double[] weights =
                Arrays.stream(indices).mapToDouble(i -> current.weights()[i]).toArray();
        return accept(current.sample().subset(indices), weights);
    }

    private void simplifyPoints(InputSet<T> inputs) {
        long trials = Math.min(MOST_TRIALS, (long) (claim.effort() * MOST_VALUES / size() / size()));
        Iterator<List<T>> candidates = inputs.simpler(current.sample().points()).iterator();
        for (; trials > 0 && candidates.hasNext(); trials--) {
            if (acceptPoints(candidates.next())) {
                candidates = inputs.simpler(current.sample().points()).iterator();
            }
        }
    }

    private boolean acceptPoints(List<T> points) {
        try {
            PointSet<T> sample = claim.sample(points);
            return sample.size() == points.size() && accept(sample, current.weights());
        } catch (IllegalArgumentException | ArithmeticException e) {
            return false;
        }
    }

    private void shortenWeights() {
        if (current.isAsymmetry()) {
            return;
        }
        CandidateWeights.shorter(current.weights(), claim.conditional())
                .flatMap(weights -> claim.certify(current.sample(), weights).stream())
                .filter(shorter -> shorter.strength() >= Math.min(leastStrength, current.strength() / 2))
                .findFirst()
                .ifPresent(shorter -> {
                    int[] used = IntStream.range(0, size())
                            .filter(i -> shorter.weights()[i] != 0)
                            .toArray();
                    double[] weights = Arrays.stream(shorter.weights())
                            .filter(weight -> weight != 0)
                            .toArray();
                    current = new Counterexample<>(shorter.sample().subset(used), weights, shorter.strength());
                });
    }

    private boolean accept(PointSet<T> sample, double[] weights) {
        Optional<Counterexample<T>> smaller =
                sample.size() <= MOST_RESOLVED ? claim.examine(sample) : claim.certify(sample, weights);
        smaller = smaller.filter(found -> found.strength() >= leastStrength);
        smaller.ifPresent(found -> current = found);
        return smaller.isPresent();
    }
}
