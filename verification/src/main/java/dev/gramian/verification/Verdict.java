package dev.gramian.verification;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.Derivation;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.kernels.Certificate;
import dev.gramian.kernels.internal.proof.Finding;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Verifier} found. It prints as a short report.
 *
 * @param <T> the type of the inputs
 */
public final class Verdict<T> {
    /** The three outcomes. */
    public enum Status {
        /** The claim follows from known theorems, or from the whole matrix of some rows. */
        PROVED,
        /** A theorem shows the claim to be false, or a witness does by more than rounding can explain. */
        REFUTED,
        /** The search found nothing. This is not a proof. */
        UNREFUTED
    }

    /**
     * What the verdict rests on.
     *
     * @param dimensions where the claim is known to hold and to fail
     * @param derived whether the similarity had a proof already, from the closure rules
     * @param confirmed whether the certificate has the witness in it
     */
    record Grounds<T>(
            @Nullable Witness<T> witness,
            @Nullable Certificate certificate,
            Finding dimensions,
            boolean derived,
            boolean confirmed) {}

    private final Status status;
    private final String name;
    private final String claim;
    private final Similarity<T> subject;
    private final Grounds<T> grounds;
    private final double accuracy;
    private final long seed;
    private final List<String> notes;

    Verdict(
            Status status,
            String name,
            String claim,
            Similarity<T> subject,
            Grounds<T> grounds,
            double accuracy,
            long seed,
            List<String> notes) {
        this.seed = seed;
        this.status = status;
        this.name = name;
        this.claim = claim;
        this.subject = subject;
        this.grounds = grounds;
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
        return subject.derivation();
    }

    /** {@return the similarity as a kernel that any machine accepts, if it is proved to be one} Its domain is where the proof holds. A part that needed a certificate has no hyperparameters, since the proof is about its numbers. */
    public Optional<Kernel<T>> kernel() {
        return isProved() && subject instanceof Kernel<T> kernel ? Optional.of(kernel) : Optional.empty();
    }

    /** {@return the same as {@link #kernel}, if it is proved to be at least conditionally positive definite} */
    public Optional<ConditionalKernel<T>> conditionalKernel() {
        return isProved() && subject instanceof ConditionalKernel<T> kernel ? Optional.of(kernel) : Optional.empty();
    }

    /** {@return a proof of the verdict that can be checked with no search} There is none if the similarity has code in it, or if the verdict rests on values in doubles alone. */
    public Optional<Certificate> certificate() {
        return Optional.ofNullable(grounds.certificate);
    }

    /** {@return the greatest dimension of vectors in which the claim is proved} It is {@link Integer#MAX_VALUE} for every dimension, and 0 if the claim is refuted even on a line. It is empty if neither is known. */
    public OptionalInt greatestDimension() {
        Finding known = grounds.dimensions;
        return known.holdsUpTo() > 0 || known.refutes(1) ? OptionalInt.of(known.holdsUpTo()) : OptionalInt.empty();
    }

    /** {@return the counterexample} A refuted claim has one, unless a theorem refutes it and no points were found. */
    public Optional<Witness<T>> witness() {
        return Optional.ofNullable(grounds.witness);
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

        List<String> paragraphs = new ArrayList<>();
        String heading = switch (status) {
            case PROVED -> "Proved: " + name + " is " + claim + ".";
            case REFUTED -> "Refuted: " + name + " is not " + claim + ".";
            case UNREFUTED ->
                "Unrefuted: the search found no counterexample to " + name + " being " + claim
                        + ".\nThis is not a proof.";
        };
        int greatest = grounds.dimensions.holdsUpTo();
        // The dimensions are worth a line unless the heading has said as much.
        boolean news = greatest > 0
                && (greatest == Finding.ALL
                        ? !isDerivedAlone() && !claim.endsWith("every dimension")
                        : !isProved()
                                || grounds.dimensions.failsFrom() != Finding.NONE
                                || !claim.endsWith(" " + Numbers.count(greatest, "dimension")));
        paragraphs.add(heading + (news ? "\nIt " + grounds.dimensions + "." : ""));
        if (grounds.certificate != null && !isDerivedAlone() && !(grounds.confirmed && greatest == 0)) {
            paragraphs.add(grounds.certificate.toString().indent(2));
        }
        if (!isRefuted()
                && (grounds.certificate == null
                        || isDerivedAlone()
                        || !derivation().premises().isEmpty())) {
            paragraphs.add(derivation().toString().indent(2));
        }
        if (grounds.witness != null) {
            paragraphs.add(grounds.witness.toString().indent(2));
            if (grounds.certificate == null) {
                paragraphs.add("This holds if each value is right to " + Numbers.exact(accuracy) + " of its scale.");
            } else if (grounds.confirmed) {
                paragraphs.add("Interval arithmetic confirms this.");
            }
        }
        if (!notes.isEmpty()) {
            paragraphs.add(String.join("\n", notes));
        }
        return paragraphs.stream()
                .map(String::stripTrailing)
                .collect(Collectors.joining("\n\n"))
                .replaceAll("(?m) +$", "");
    }

    /** Says whether the closure rules alone prove it, so that a certificate would only point to the derivation. */
    private boolean isDerivedAlone() {
        return isProved() && grounds.derived;
    }
}
