package dev.gramian.verification.internal.proof;

import dev.gramian.kernels.internal.proof.Finding;
import dev.gramian.kernels.internal.proof.InferenceRule;
import dev.gramian.kernels.internal.proof.Lemma;
import dev.gramian.kernels.internal.proof.Property;
import dev.gramian.kernels.internal.proof.SeriesRules;
import dev.gramian.kernels.internal.symbolic.Atom;
import dev.gramian.kernels.internal.symbolic.Calculus;
import dev.gramian.kernels.internal.symbolic.Factored;
import dev.gramian.kernels.internal.symbolic.FormulaReader;
import dev.gramian.kernels.internal.symbolic.Monomial;
import dev.gramian.kernels.internal.symbolic.Piecewise;
import dev.gramian.kernels.internal.symbolic.Signs;
import dev.gramian.kernels.internal.symbolic.Term;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.hipparchus.fraction.BigFraction;

/** Looks for a proof that a formula in the inner product, or in kernels, is a power series with no negative coefficient. */
final class SeriesSearch {
    /** A derivative uses one unit of depth, and a split into factors {@link #SPLIT}. */
    private static final int DEPTH = 24;

    private static final int SPLIT = 9;
    private static final int MOST_POWER = 16;

    private final Property property;
    private final Map<Term, Optional<Lemma>> known = new HashMap<>();

    private SeriesSearch(Property property) {
        this.property = property;
    }

    /** Takes the kind of series, which is {@code SERIES} or {@code ENTIRE}. */
    static Optional<Lemma> series(Term term, Property property) {
        return Attempts.within(600_000, () -> new SeriesSearch(property).search(term, DEPTH));
    }

    /** Proves a kernel as a series, as a polynomial in several kernels, or term by term. */
    static Optional<Lemma> positive(Term term) {
        return Attempts.axiom(InferenceRule.POWERS, term)
                .or(() -> term.variables().size() == 1 ? series(term, Property.ENTIRE) : Optional.empty())
                .or(() -> term.byVariablePart().size() == 1
                        ? product(term)
                        : Attempts.byParts(
                                InferenceRule.SUM,
                                Piecewise.of(term),
                                Property.POSITIVE,
                                Attempts.summands(term),
                                SeriesSearch::positive));
    }

    private static Optional<Lemma> product(Term term) {
        Monomial monomial = term.byVariablePart().firstKey();
        if (term.variables().size() > 1) {
            List<Term> factors = monomial.powers().keySet().stream()
                    .map(atom -> monomial.part(atom::equals).term())
                    .toList();
            return factors.size() == 1
                    ? Optional.empty()
                    : Attempts.byParts(
                            InferenceRule.SCHUR,
                            Piecewise.of(term),
                            Property.POSITIVE,
                            factors,
                            SeriesSearch::positive);
        }
        // A power of |s| is one of its square.
        return Attempts.first(
                monomial.powers().values(),
                half -> Attempts.axiom(InferenceRule.LINE, term, half.multiply(2), monomial.degree(FormulaReader.S)));
    }

    private Optional<Lemma> search(Term term, int depth) {
        if (depth < 0 || known.containsKey(term)) {
            return known.getOrDefault(term, Optional.empty());
        }
        known.put(term, Optional.empty());
        Piecewise whole = Piecewise.of(term);
        if (Signs.of(SeriesRules.at(whole, Term.ZERO)) < 0) {
            return Optional.empty();
        }
        List<Supplier<Optional<Lemma>>> strategies = List.of(
                () -> Attempts.axiom(InferenceRule.POWERS, term),
                () -> term.byVariablePart().size() == 1
                        ? Attempts.byParts(
                                InferenceRule.SCHUR,
                                whole,
                                property,
                                Attempts.factors(term.byVariablePart().firstKey()),
                                factor -> factor(factor, depth))
                        : Attempts.byParts(
                                InferenceRule.SUM,
                                whole,
                                property,
                                Attempts.summands(term),
                                part -> search(part, depth - SPLIT)),
                () -> damping(Attempts.summands(term), term, depth),
                () -> search(
                                Factored.of(Calculus.derivative(term, SeriesRules.variable(whole)))
                                        .term(),
                                depth - 1)
                        .flatMap(premise -> Attempts.infer(InferenceRule.INTEGRAL, term, property, List.of(premise))),
                () -> Attempts.first(
                        Attempts.splits(term),
                        pair -> Attempts.byParts(
                                InferenceRule.SCHUR, whole, property, pair, part -> search(part, depth - SPLIT))));
        Optional<Lemma> found = Attempts.first(
                strategies,
                strategy ->
                        Attempts.within(150_000, strategy).filter(lemma -> lemma.holdsUpTo(property) == Finding.ALL));
        known.put(term, found);
        return found;
    }

    private Optional<Lemma> factor(Monomial factor, int depth) {
        Atom atom = factor.powers().firstKey();
        BigFraction exponent = Objects.requireNonNull(factor.powers().get(atom));
        if (atom.kind() == Atom.Kind.EXP) {
            Term inner = factor.exponent().minus(SeriesRules.at(Piecewise.of(factor.exponent()), Term.ZERO));
            return search(inner, DEPTH)
                    .flatMap(premise ->
                            Attempts.infer(InferenceRule.EXPONENTIAL, factor.term(), property, List.of(premise)));
        }
        Term base = Term.power(atom, BigFraction.ONE);
        if (exponent.signum() < 0) {
            Term inner = Term.ONE.minus(base.over(SeriesRules.at(Piecewise.of(base), Term.ZERO)));
            return property == Property.ENTIRE
                    ? Optional.empty()
                    : search(inner, DEPTH)
                            .flatMap(premise -> Attempts.infer(
                                    InferenceRule.BINOMIAL,
                                    factor.term(),
                                    property,
                                    List.of(premise),
                                    exponent.negate()));
        }
        return atom.isVariable() || !exponent.isInteger() || exponent.compareTo(new BigFraction(MOST_POWER)) > 0
                ? Attempts.axiom(InferenceRule.POWERS, factor.term())
                : Attempts.byParts(
                        InferenceRule.SCHUR,
                        Piecewise.of(factor.term()),
                        property,
                        Collections.nCopies(exponent.intValue(), base),
                        part -> search(part, depth - 1));
    }

    /** The second of two terms may be the first at a smaller argument, as in cosh. */
    private Optional<Lemma> damping(List<Term> pair, Term whole, int depth) {
        return Attempts.first(pair.size() == 2 ? List.of(0, 1) : List.<Integer>of(), k -> {
            Term main = pair.get(k);
            Term other = pair.get(1 - k);
            Term q = other.byVariablePart()
                    .firstKey()
                    .exponent()
                    .ratioTo(main.byVariablePart().firstKey().exponent())
                    .orElse(Term.of(-1));
            Piecewise series = Piecewise.of(main);
            return other.ratioTo(
                            SeriesRules.at(series, SeriesRules.variable(series).times(q)))
                    .flatMap(c -> search(main, depth - SPLIT)
                            .flatMap(premise ->
                                    Attempts.infer(InferenceRule.DAMPING, whole, property, List.of(premise), c, q)));
        });
    }
}
