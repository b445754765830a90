package dev.gramian.verification;

import dev.gramian.core.Derivation;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Values;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Verifier} found. It prints as a short report.
 *
 * @param <T> the type of the inputs
 */
public final class Verdict<T> {
    /** The three outcomes. */
    public enum Status {
        /** The derivation rests on known theorems alone, and the inputs lie in its domain. */
        PROVED,
        /** A witness shows the claim to be false, by more than rounding can explain. */
        REFUTED,
        /** The search found nothing. This is not a proof. */
        UNREFUTED
    }

    private final Status status;
    private final String claim;
    private final Derivation derivation;
    private final @Nullable Witness<T> witness;
    private final double accuracy;
    private final long seed;
    private final List<String> notes;

    Verdict(
            Status status,
            String claim,
            Derivation derivation,
            @Nullable Witness<T> witness,
            double accuracy,
            long seed,
            List<String> notes) {
        this.seed = seed;
        this.status = status;
        this.claim = claim;
        this.derivation = derivation;
        this.witness = witness;
        this.accuracy = accuracy;
        this.notes = List.copyOf(notes);
    }

    /** {@return the outcome} */
    public Status status() {
        return status;
    }

    /** {@return whether the status is {@link Status#PROVED}} */
    public boolean isProved() {
        return status == Status.PROVED;
    }

    /** {@return whether the status is {@link Status#REFUTED}} */
    public boolean isRefuted() {
        return status == Status.REFUTED;
    }

    /** {@return what was checked, such as {@code positive semi-definite on vectors of 2 dimensions}} */
    public String claim() {
        return claim;
    }

    /** {@return the similarity's derivation, which is the proof if there is one} */
    public Derivation derivation() {
        return derivation;
    }

    /** {@return the counterexample, which is there exactly when the claim is refuted} */
    public Optional<Witness<T>> witness() {
        return Optional.ofNullable(witness);
    }

    /** {@return the relative accuracy that was assumed of each value} */
    public double accuracy() {
        return accuracy;
    }

    /** {@return the seed of the search} */
    public long seed() {
        return seed;
    }

    /** {@return sentences on what was tried, what couldn't be evaluated, and whether the inputs left the domain} */
    public List<String> notes() {
        return notes;
    }

    @Override
    public String toString() {
        String subject = Values.brief(derivation.subject());
        String body = switch (status) {
            case PROVED ->
                "Proved: " + subject + " is " + claim + ".\n\n"
                        + derivation.toString().indent(2).stripTrailing();
            case REFUTED ->
                "Refuted: " + subject + " is not " + claim + ".\n\n"
                        + String.valueOf(witness).indent(2) + "\nThis holds if each value is right to "
                        + Numbers.exact(accuracy) + " of its scale.";
            case UNREFUTED ->
                "Unrefuted: the search found no counterexample to " + subject + " being " + claim
                        + ".\nThis is not a proof.\n\n"
                        + derivation.toString().indent(2).stripTrailing();
        };
        return (notes.isEmpty() ? body : body + "\n\n" + String.join("\n", notes)).replaceAll("(?m) +$", "");
    }
}
