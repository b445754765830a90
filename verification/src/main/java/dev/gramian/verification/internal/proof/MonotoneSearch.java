package dev.gramian.verification.internal.proof;

import static dev.gramian.kernels.internal.proof.Property.CONDITIONAL;
import static dev.gramian.kernels.internal.proof.Property.MONOTONE;
import static dev.gramian.kernels.internal.proof.Property.POSITIVE;
import static dev.gramian.kernels.internal.symbolic.Piecewise.R;

import dev.gramian.kernels.internal.proof.Finding;
import dev.gramian.kernels.internal.proof.InferenceRule;
import dev.gramian.kernels.internal.proof.Lemma;
import dev.gramian.kernels.internal.proof.MonotoneRules;
import dev.gramian.kernels.internal.proof.Property;
import dev.gramian.kernels.internal.symbolic.Atom;
import dev.gramian.kernels.internal.symbolic.Calculus;
import dev.gramian.kernels.internal.symbolic.Factored;
import dev.gramian.kernels.internal.symbolic.Functions;
import dev.gramian.kernels.internal.symbolic.Monomial;
import dev.gramian.kernels.internal.symbolic.Piecewise;
import dev.gramian.kernels.internal.symbolic.RationalPolynomial;
import dev.gramian.kernels.internal.symbolic.Signs;
import dev.gramian.kernels.internal.symbolic.Term;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.hipparchus.fraction.BigFraction;

/**
 * Looks for a proof that a term in r is completely monotone in r², and for one that it is a conditional kernel, which is
 * what a completely monotone function can be applied to.
 */
final class MonotoneSearch {
    /** A derivative uses one unit of depth, and any other change of the problem uses {@link #CHANGE}. */
    private static final int DEPTH = 16;

    private static final int CHANGE = 6;
    private static final long ONE_STRATEGY = 300_000;
    private static final double[] DISTANCES = TermValue.spread(1, 12, 1);

    private final Function<Piecewise, Optional<Lemma>> positive;
    private final Map<Term, Lemma> proved = new HashMap<>();
    private final Map<Term, Integer> triedTo = new HashMap<>();
    private final Map<Piecewise, Optional<Lemma>> conditionals = new HashMap<>();

    /** Takes the search for kernels in some dimensions only, which are conditional kernels too. */
    MonotoneSearch(Function<Piecewise, Optional<Lemma>> positive) {
        this.positive = positive;
    }

    Optional<Lemma> monotone(Term term) {
        return monotone(term, DEPTH);
    }

    private Optional<Lemma> monotone(Term term, int depth) {
        if (term.isConstant()) {
            return Attempts.axiom(InferenceRule.CONSTANT, term);
        }
        if (proved.containsKey(term) || depth <= triedTo.getOrDefault(term, 0)) {
            return Optional.ofNullable(proved.get(term));
        }
        triedTo.put(term, depth);

        Term descent = Factored.of(Calculus.descent(term, R)).term();
        if (DoubleStream.of(DISTANCES)
                .anyMatch(r -> TermValue.of(term, r).isNegative()
                        || TermValue.of(descent, r).isNegative())) {
            triedTo.put(term, DEPTH);
            return Optional.empty();
        }
        Piecewise whole = Piecewise.of(term);
        List<Supplier<Optional<Lemma>>> strategies = List.of(
                () -> termByTerm(whole, term, depth),
                () -> termByTerm(whole, Factored.of(term).term(), depth),
                () -> PartialFractions.of(term).flatMap(sum -> termByTerm(whole, sum, depth)),
                () -> stieltjes(term),
                () -> Attempts.axiom(InferenceRule.BOCHNER, term, Finding.ALL),
                () -> Attempts.first(
                        Attempts.splits(term),
                        pair -> Attempts.byParts(
                                InferenceRule.SCHUR, whole, MONOTONE, pair, part -> monotone(part, depth - CHANGE))),
                () -> monotone(Factored.of(descent.over(term)).term(), Math.min(depth - CHANGE, 1))
                        .flatMap(premise -> Attempts.infer(InferenceRule.LOGARITHM, term, MONOTONE, List.of(premise))),
                () -> depth <= CHANGE ? Optional.empty() : quotient(term),
                () -> monotone(descent, depth - 1)
                        .flatMap(premise -> Attempts.infer(InferenceRule.BERNSTEIN, term, MONOTONE, List.of(premise))),
                () -> inAnotherPower(term, depth - CHANGE));
        Optional<Lemma> found = Attempts.first(
                strategies,
                strategy -> Attempts.within(ONE_STRATEGY, strategy)
                        .filter(lemma -> lemma.holdsUpTo(MONOTONE) == Finding.ALL));
        found.ifPresent(lemma -> proved.put(term, lemma));
        return found;
    }

    private Optional<Lemma> termByTerm(Piecewise whole, Term sum, int depth) {
        SortedMap<Monomial, Term> groups = sum.byVariablePart();
        if (groups.size() == 1 && !groups.firstKey().isOne()) {
            return Attempts.byParts(
                    InferenceRule.SCHUR, whole, MONOTONE, Attempts.factors(groups.firstKey()), this::factor);
        }
        return groups.values().stream().anyMatch(coefficient -> Signs.of(coefficient) < 0)
                ? Optional.empty()
                : Attempts.byParts(
                        InferenceRule.SUM,
                        whole,
                        MONOTONE,
                        Attempts.summands(sum),
                        part -> monotone(part, Math.max(1, depth - CHANGE)));
    }

    /** Proves one factor of a monomial as a completely monotone function of a conditional kernel. */
    Optional<Lemma> factor(Monomial factor) {
        Atom atom = factor.powers().firstKey();
        BigFraction exponent = Objects.requireNonNull(factor.powers().get(atom));
        Term term = factor.term();
        if (atom.kind() == Atom.Kind.EXP) {
            return conditional(Piecewise.of(factor.exponent()))
                    .flatMap(premise -> Attempts.infer(InferenceRule.EXPONENTIAL, term, POSITIVE, List.of(premise)));
        }
        if (atom.isVariable()) {
            return Attempts.axiom(InferenceRule.INVERSE_POWER, term, exponent.negate());
        }
        Term base = Term.power(atom, BigFraction.ONE);
        if (exponent.signum() < 0) {
            return compose(
                    term,
                    POSITIVE,
                    Attempts.axiom(InferenceRule.INVERSE_POWER, R.pow(exponent.multiply(2)), exponent.multiply(-2)),
                    base);
        }
        if (exponent.isInteger()
                && exponent.intValue() > 1
                && exponent.getNumerator().bitLength() < 6) {
            return monotone(base)
                    .or(() -> positive.apply(Piecewise.of(base)))
                    .flatMap(premise -> Attempts.infer(
                            InferenceRule.SCHUR, term, POSITIVE, Collections.nCopies(exponent.intValue(), premise)));
        }
        return atom.kind() == Atom.Kind.MATERN
                ? compose(
                        term,
                        POSITIVE,
                        Attempts.axiom(InferenceRule.MATERN, Functions.matern(atom.order(), R), atom.order()),
                        atom.argument().pow(2))
                : Optional.empty();
    }

    /** Proves a term as an outer function whose r² is replaced by an inner one. */
    private Optional<Lemma> compose(Term term, Property property, Optional<Lemma> outer, Term inner) {
        return outer.flatMap(first -> conditional(Piecewise.of(inner.negate()))
                .flatMap(second -> Attempts.infer(InferenceRule.COMPOSITION, term, property, List.of(first, second))));
    }

    /** The argument of a hyperbolic function shows in its exponentials. */
    private Optional<Lemma> stieltjes(Term term) {
        List<Term> arguments = term.atoms()
                .flatMap(atom -> atom.kind() == Atom.Kind.ATAN
                        ? Stream.of(atom.argument())
                        : atom.kind() == Atom.Kind.BASE
                                ? atom.argument().terms().keySet().stream()
                                        .map(monomial -> monomial.exponent().over(Term.of(-2)))
                                : Stream.empty())
                .filter(argument -> !argument.isConstant())
                .distinct()
                .toList();
        return Attempts.first(
                arguments,
                argument -> Attempts.first(
                        MonotoneRules.stieltjesFunctions(),
                        function -> term.ratioTo(Calculus.substitute(function, R, Functions.abs(argument)))
                                .flatMap(ratio -> compose(
                                        term,
                                        POSITIVE,
                                        Attempts.axiom(InferenceRule.STIELTJES, function),
                                        argument.pow(2)))));
    }

    private Optional<Lemma> quotient(Term term) {
        return Factored.of(term)
                                .common()
                                .getOrDefault(R.atom(), BigFraction.ZERO)
                                .signum()
                        >= 0
                ? Optional.empty()
                : conditional(Piecewise.of(term.times(R.pow(2)).negate()))
                        .flatMap(premise -> Attempts.infer(InferenceRule.QUOTIENT, term, MONOTONE, List.of(premise)));
    }

    /** A formula in r^a, for a below 2, may be plain once r² stands for that. */
    private Optional<Lemma> inAnotherPower(Term term, int depth) {
        return term.atoms()
                .filter(atom -> !atom.isVariable() && !atom.variables().isEmpty())
                .map(atom -> RationalPolynomial.step(atom.argument(), R))
                .reduce(BigFraction::gcd)
                .filter(power -> power.compareTo(BigFraction.TWO) < 0)
                .flatMap(power -> compose(
                        term,
                        POSITIVE,
                        monotone(Calculus.substitute(term, R, R.pow(BigFraction.TWO.divide(power))), depth),
                        R.pow(power)));
    }

    Optional<Lemma> conditional(Piecewise formula) {
        // A problem that comes up within itself has no answer there.
        Optional<Lemma> known = conditionals.putIfAbsent(formula, Optional.empty());
        if (known != null) {
            return known;
        }
        Optional<Lemma> found = formula.variables().isEmpty()
                ? Attempts.axiom(InferenceRule.CONSTANT, formula)
                : Attempts.best(
                        CONDITIONAL,
                        List.of(
                                () -> concave(formula.only()),
                                () -> Attempts.first(
                                                List.of(
                                                        Factored.of(formula.descent()
                                                                        .only())
                                                                .term(),
                                                        formula.descent().only()),
                                                this::monotone)
                                        .flatMap(premise -> Attempts.infer(
                                                InferenceRule.BERNSTEIN, formula, CONDITIONAL, List.of(premise))),
                                () -> formula.only().byVariablePart().size() == 1
                                        ? positive.apply(formula)
                                        : Attempts.byParts(
                                                InferenceRule.SUM,
                                                formula,
                                                CONDITIONAL,
                                                Attempts.summands(formula.only()),
                                                part -> conditional(Piecewise.of(part))),
                                () -> shifted(formula, formula.atInfinity())));
        conditionals.put(formula, found);
        return found;
    }

    private Optional<Lemma> shifted(Piecewise formula, Term constant) {
        return constant.isZero()
                ? positive.apply(formula)
                : Attempts.byParts(
                        InferenceRule.SUM,
                        formula,
                        CONDITIONAL,
                        List.of(true, false),
                        first -> first
                                ? Attempts.axiom(InferenceRule.CONSTANT, constant)
                                : positive.apply(formula.minus(Piecewise.of(constant))));
    }

    /** Proves minus a root or a logarithm of a sum. */
    private Optional<Lemma> concave(Term term) {
        SortedMap<Monomial, Term> groups = term.byVariablePart();
        if (groups.size() != 1 || groups.firstKey().powers().size() != 1) {
            return Optional.empty();
        }
        Atom atom = groups.firstKey().powers().firstKey();
        if (atom.kind() != Atom.Kind.BASE && atom.kind() != Atom.Kind.LOG) {
            return Optional.empty();
        }
        Term least = Piecewise.of(atom.argument()).at(Term.ZERO);
        if (atom.argument().minus(least).ratioTo(R.pow(2)).isPresent()) {
            return Optional.empty();
        }
        Term outer = atom.applyTo(least.plus(R.pow(2)))
                .pow(Objects.requireNonNull(groups.firstKey().powers().get(atom)))
                .negate();
        return compose(
                term,
                CONDITIONAL,
                conditional(Piecewise.of(outer)),
                atom.argument().minus(least));
    }
}
