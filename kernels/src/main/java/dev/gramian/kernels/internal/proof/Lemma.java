package dev.gramian.kernels.internal.proof;

import dev.gramian.kernels.internal.symbolic.Piecewise;
import dev.gramian.kernels.internal.symbolic.Term;
import dev.gramian.kernels.internal.symbolic.Undecided;

/** A finding about a formula or a kernel, with the inference that shows it. Only {@link #of} makes one. */
public final class Lemma {
    private final Inference inference;
    private final Finding finding;

    private Lemma(Inference inference, Finding finding) {
        this.inference = inference;
        this.finding = finding;
    }

    /**
     * Applies a rule.
     *
     * @throws Undecided if its conditions can't be shown to hold
     */
    public static Lemma of(Inference inference) {
        Undecided.unless(
                !inference.rule().isRadial() || isRadial(inference.formula()),
                "the formula isn't one of the distance alone");
        Finding found = inference.rule().apply(inference);
        Undecided.unless(found.holdsUpTo() != Finding.NONE || found.failsFrom() != Finding.NONE, "it shows nothing");
        return new Lemma(inference, inference.subject() instanceof Piecewise formula ? regular(formula, found) : found);
    }

    /** Requires what every theorem assumes: that the formula has values, and is continuous. */
    private static Finding regular(Piecewise formula, Finding found) {

        if (found.property() == Property.SERIES || found.property() == Property.ENTIRE) {
            SeriesRules.requireRegular(formula, found.property());
        } else if (found.property() == Property.MONOTONE || isRadial(formula)) {
            formula.requireContinuous(false);
            boolean finite = Undecided.attempt(() -> formula.at(Term.ZERO)).isPresent();
            Undecided.unless(finite || found.property() == Property.MONOTONE, "the formula has no limit at 0");
            // Schoenberg's theorem.
            return finite && found.property() == Property.MONOTONE
                    ? Finding.holds(Property.POSITIVE, Finding.ALL)
                    : found;
        }
        return found;
    }

    private static boolean isRadial(Piecewise formula) {
        return Piecewise.R.variables().containsAll(formula.variables());
    }

    public Inference inference() {
        return inference;
    }

    public Finding finding() {
        return finding;
    }

    public Piecewise formula() {
        return inference.formula();
    }

    /** Returns the greatest dimension in which it shows that its subject has a property, or 0. */
    public int holdsUpTo(Property wanted) {
        Property shown = finding.property();
        boolean everywhere = shown == Property.POSITIVE
                && finding.holdsUpTo() == Finding.ALL
                && inference.subject() instanceof Piecewise;
        boolean follows = switch (wanted) {
            case POSITIVE -> shown == Property.ENTIRE;
            case CONDITIONAL -> shown == Property.ENTIRE || shown == Property.POSITIVE;
            case MONOTONE -> everywhere && isRadial(formula());
            case SERIES, ENTIRE ->
                shown == Property.ENTIRE || (everywhere && formula().variables().isEmpty());
        };
        return shown == wanted || follows ? finding.holdsUpTo() : Finding.NONE;
    }

    /** Returns what it shows of a property. */
    public Finding about(Property wanted) {
        boolean fails = wanted == finding.property()
                || (wanted == Property.POSITIVE && finding.property() == Property.CONDITIONAL);
        return new Finding(wanted, holdsUpTo(wanted), fails ? finding.failsFrom() : Finding.NONE);
    }

    /** Returns the formula, which must be one of the distance alone. */
    Piecewise radial() {
        Undecided.unless(isRadial(formula()), "an earlier step isn't about a formula of the distance");
        return formula();
    }

    /** Returns the formula, which must have a property in every dimension. */
    Piecewise everywhere(Property wanted) {
        Undecided.unless(
                holdsUpTo(wanted) == Finding.ALL, "an earlier step doesn't show that its formula is " + wanted);
        return formula();
    }
}
