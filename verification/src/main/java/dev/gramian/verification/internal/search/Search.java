package dev.gramian.verification.internal.search;

import dev.gramian.core.error.NumericalException;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.verification.internal.witness.Counterexample;
import dev.gramian.verification.internal.witness.DefinitenessClaim;
import dev.gramian.verification.internal.witness.PointSet;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One run of the search for a counterexample. An {@link InputSet} feeds it sets of points in named stages, and it keeps
 * the strongest counterexample so far and a count of what was tried.
 */
public final class Search<T> {
    /** A counterexample this strong ends its stage. A weaker one is kept in case the stage has no better. */
    private static final double CLEAR = 1e-2;

    /** If no entry off the diagonal reaches this share of its scale, the matrix could hardly have failed. */
    private static final double INFORMATIVE = 0.2;

    /** The values that a search computes if the expression is only just a long one. */
    private static final double LONG_WORK = 5e5;

    private final DefinitenessClaim<T> claim;
    private final Random random;
    private final Map<String, Integer> tried = new LinkedHashMap<>();
    private @Nullable Counterexample<T> best;
    private @Nullable RuntimeException refusal;
    private int evaluated;
    private int incomplete;
    private boolean informative;
    private double work;

    public Search(DefinitenessClaim<T> claim, long seed) {
        this.claim = claim;
        work = claim.effort() < 1 ? claim.effort() * LONG_WORK : Double.POSITIVE_INFINITY;
        this.random = new Random(new SplittableRandom(seed).nextLong());
    }

    public DefinitenessClaim<T> claim() {
        return claim;
    }

    public Random random() {
        return random;
    }

    public Optional<Counterexample<T>> counterexample() {
        return Optional.ofNullable(best);
    }

    /** Says whether the similarity had values on any set of points, or else refused one. */
    public boolean hasEvaluated() {
        return evaluated > 0 || refusal != null;
    }

    /** Says whether any matrix was far enough from diagonal to have been able to fail. */
    public boolean wasInformative() {
        return informative;
    }

    /** Lets the search go on for about so many more values of the similarity. */
    void allow(double values) {
        work = values * claim.effort();
    }

    /** Says whether it has found something, or has done the work that it was allowed. */
    boolean isOver() {
        return best != null || work <= 0;
    }

    /** Examines sets of points, unless an earlier stage has found something. */
    void stage(String name, Supplier<Stream<List<T>>> candidates) {
        if (isOver()) {
            return;
        }
        Iterator<List<T>> sets = candidates.get().iterator();
        while ((best == null || best.strength() < CLEAR) && work > 0 && sets.hasNext()) {
            count(name);
            sample(sets.next()).flatMap(claim::examine).ifPresent(this::offer);
        }
    }

    void count(String stage) {
        tried.merge(stage, 1, Integer::sum);
    }

    /** Puts given weights to the test of the claim. */
    void tryWeights(List<T> points, double[] weights) {
        sample(points)
                .filter(sample -> sample.size() == weights.length)
                .flatMap(sample -> claim.certify(sample, weights))
                .ifPresent(this::offer);
    }

    /** Returns one value, or NaN if the similarity can't give it. */
    double value(T x, T z) {
        work--;
        try {
            return claim.evaluator().apply(x, z);
        } catch (IllegalArgumentException | ArithmeticException e) {
            return Double.NaN;
        }
    }

    private Optional<PointSet<T>> sample(List<T> points) {
        work -= points.size() * (double) points.size();
        try {
            PointSet<T> sample = claim.sample(points);
            evaluated += sample.size() >= Math.min(2, points.size()) ? 1 : 0;
            incomplete += sample.size() < points.size() ? 1 : 0;
            informative = informative || isInformative(sample);
            return Optional.of(sample);
        } catch (IllegalArgumentException | ArithmeticException e) {
            refusal = refusal == null ? e : refusal;
            incomplete++;
            return Optional.empty();
        }
    }

    private static boolean isInformative(PointSet<?> sample) {
        for (int i = 0; i < sample.size(); i++) {
            for (int j = 0; j < i; j++) {
                double entry = sample.value(i, j);
                boolean duplicate = entry == sample.value(i, i) && entry == sample.value(j, j);
                if (!duplicate && Math.abs(entry) >= INFORMATIVE * sample.scale(i, j)) {
                    return true;
                }
            }
        }
        return false;
    }

    private void offer(Counterexample<T> found) {
        if (best == null || found.strength() > best.strength()) {
            best = found;
        }
    }

    /** Says what was tried, or throws the similarity's own exception if it refused everything. */
    public List<String> account() {
        if (evaluated == 0) {
            throw refusal != null
                    ? refusal
                    : new NumericalException(
                            "The function couldn't be evaluated on any set of inputs that was tried: it overflows or has no value, perhaps where an input is paired with itself.");
        }
        List<String> account = new ArrayList<>();
        account.add(tried.entrySet().stream()
                .map(stage -> Numbers.count(stage.getValue(), stage.getKey()))
                .collect(Collectors.joining(", ", "Tried ", ".")));
        if (incomplete > 0) {
            account.add("It couldn't be evaluated at some points of " + Numbers.count(incomplete) + " of those: "
                    + (refusal == null
                            ? "it overflows, has no value or is lost in rounding there."
                            : refusal.getMessage()));
        }
        if (work <= 0) {
            account.add("The search was cut short, since the expression is long.");
        }
        if (!informative) {
            account.add("The evidence is weak: no two distinct inputs were alike enough for a fault to show.");
        }
        return account;
    }
}
