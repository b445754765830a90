package dev.gramian.verification.internal.search;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.kernels.internal.symbolic.Budget;
import dev.gramian.kernels.internal.symbolic.ExactDefiniteness;
import dev.gramian.kernels.internal.symbolic.Undecided;
import dev.gramian.verification.internal.witness.Counterexample;
import dev.gramian.verification.internal.witness.DefinitenessClaim;
import dev.gramian.verification.internal.witness.PointSet;
import dev.gramian.verification.internal.witness.VerifiedCholesky;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.hipparchus.fraction.BigFraction;

/**
 * What the whole Gram matrix of some rows shows.
 *
 * @param proof why it is positive semi-definite, if it is shown to be
 * @param note what to tell a reader if it is neither proved nor refuted
 */
public record WholeMatrix<T>(Optional<String> proof, Optional<Counterexample<T>> counterexample, String note) {
    /** The matrix of a larger sample isn't computed, unless it is a precomputed one. */
    private static final int MOST_ROWS = 3000;

    /** The values, their scales, a scaled copy, and an eigensolver's work. */
    private static final double COPIES = 6.5;

    private static final long EXACT_BUDGET = 2_000_000;

    public static <T> WholeMatrix<T> examine(DefinitenessClaim<T> claim, List<T> all, boolean precomputed) {
        // A repeated row makes any matrix singular, and adds nothing to the claim.
        Set<Object> seen = new HashSet<>();
        List<T> rows = all.stream().filter(row -> seen.add(Values.key(row))).toList();
        int n = rows.size();
        if (precomputed) {
            Memory.require(
                    COPIES * n * n,
                    Execution.defaults(),
                    "Checking a matrix of " + Numbers.count(n, "row"),
                    "Or check a part of it.");
        } else if (n > MOST_ROWS
                || COPIES * n * n * Double.BYTES > Execution.defaults().memoryBudget()) {
            return undecided("The whole matrix of " + Numbers.count(n, "row") + " is too large to factor.");
        }
        PointSet<T> sample;
        try {
            sample = claim.sample(rows);
        } catch (IllegalArgumentException | ArithmeticException e) {
            return undecided("The whole matrix couldn't be computed: " + e.getMessage());
        }
        boolean symmetric = claim.asymmetry(sample).isEmpty();
        if (symmetric
                && sample.size() == n
                && VerifiedCholesky.isDefinite(sample, claim.accuracy(), claim.conditional())) {
            return proved(
                    "the Cholesky factorisation of its matrix succeeds, with room for rounding and for an error of "
                            + Numbers.exact(claim.accuracy()) + " of each value's scale");
        }
        Optional<Counterexample<T>> found = claim.examine(sample);
        if (found.isEmpty()
                && precomputed
                && sample.size() == n
                && isExactlySemiDefinite(sample, claim.conditional())) {
            return proved("the LDL' factorisation of its matrix, in exact arithmetic on the numbers as they stand");
        }
        return new WholeMatrix<>(
                Optional.empty(),
                found,
                sample.size() < n
                        ? "The whole matrix couldn't be computed."
                        : "The whole matrix is singular within the accuracy of " + Numbers.exact(claim.accuracy())
                                + ": its least eigenvalue can't be told from 0.");
    }

    private static boolean isExactlySemiDefinite(PointSet<?> sample, boolean conditional) {
        int last = sample.size() - 1;
        BiFunction<Integer, Integer, BigFraction> exact = (i, j) -> {
            Undecided.unless(sample.value(i, j) == sample.value(j, i), "it isn't symmetric");
            Budget.spend(3);
            return new BigFraction(sample.value(i, j));
        };
        return Undecided.attempt(() -> Budget.within(
                        EXACT_BUDGET,
                        () -> conditional
                                ? ExactDefiniteness.holds(
                                        last,
                                        (i, j) -> exact.apply(i, j)
                                                .add(exact.apply(last, last))
                                                .subtract(exact.apply(i, last))
                                                .subtract(exact.apply(j, last)))
                                : ExactDefiniteness.holds(last + 1, exact)))
                .orElse(false);
    }

    private static <T> WholeMatrix<T> proved(String reason) {
        return new WholeMatrix<>(Optional.of(reason), Optional.empty(), "");
    }

    private static <T> WholeMatrix<T> undecided(String note) {
        return new WholeMatrix<>(Optional.empty(), Optional.empty(), note);
    }
}
