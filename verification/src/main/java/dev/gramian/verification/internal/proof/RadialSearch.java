package dev.gramian.verification.internal.proof;

import static dev.gramian.kernels.internal.proof.Property.CONDITIONAL;
import static dev.gramian.kernels.internal.proof.Property.POSITIVE;
import static dev.gramian.kernels.internal.symbolic.Piecewise.R;

import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.internal.syntax.Formula;
import dev.gramian.kernels.internal.proof.Finding;
import dev.gramian.kernels.internal.proof.InferenceRule;
import dev.gramian.kernels.internal.proof.Lemma;
import dev.gramian.kernels.internal.proof.Property;
import dev.gramian.kernels.internal.symbolic.Atom;
import dev.gramian.kernels.internal.symbolic.Calculus;
import dev.gramian.kernels.internal.symbolic.Factored;
import dev.gramian.kernels.internal.symbolic.FormulaReader;
import dev.gramian.kernels.internal.symbolic.Functions;
import dev.gramian.kernels.internal.symbolic.Monomial;
import dev.gramian.kernels.internal.symbolic.Piecewise;
import dev.gramian.kernels.internal.symbolic.Signs;
import dev.gramian.kernels.internal.symbolic.Term;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.fraction.BigFraction;

/** Looks for the dimensions in which a formula of the distance is a kernel, and for those in which it isn't. */
final class RadialSearch {
    private static final int MOST_NESTED = 24;
    private static final int MOST_FACTORS = 5;
    private static final int MOST_POWER = 16;
    private static final int MOST_TURNED = 4;
    private static final int MOST_DERIVATIVES = 12;
    private static final long ONE_STRATEGY = 300_000;

    private static final long ONE_WALK = 500_000;

    private final int wanted;
    private final MonotoneSearch monotone = new MonotoneSearch(this::positive);
    private final Map<Piecewise, Optional<Lemma>> known = new HashMap<>();
    private final Map<Piecewise, SpectrumSearch> spectra = new HashMap<>();
    private int nested;

    /** Takes the dimension that matters most. */
    RadialSearch(int wanted) {
        this.wanted = wanted;
    }

    Optional<Lemma> holds(Piecewise formula, Property property) {
        return property == POSITIVE ? positive(formula) : monotone.conditional(formula);
    }

    /** Also tries the terms and factors as they were written, which multiplying out has hidden. */
    Optional<Lemma> holds(Expr written, Property property) {
        Piecewise formula = FormulaReader.read(written);
        return Attempts.best(
                property,
                List.of(
                        () -> holds(formula, property),
                        () -> property == POSITIVE
                                        && spectra.containsKey(formula)
                                        && spectrum(formula, 0).isSharp()
                                ? Optional.empty()
                                : asWritten(written, formula, property)));
    }

    private Optional<Lemma> asWritten(Expr written, Piecewise formula, Property property) {
        List<Expr> parts = written.children();
        if (written instanceof Expr.Sum sum) {
            List<Expr> terms = IntStream.range(0, parts.size())
                    .mapToObj(k -> sum.negated().get(k) ? new Expr.Negation(parts.get(k), 0) : parts.get(k))
                    .toList();
            return Attempts.byParts(InferenceRule.SUM, formula, property, terms, term -> holds(term, property));
        }
        if (written instanceof Expr.Power power) {
            BigFraction exponent = FormulaReader.read(power.exponent()).only().rational();
            return exponent.isInteger() && exponent.signum() > 0 && exponent.compareTo(new BigFraction(MOST_POWER)) <= 0
                    ? holds(power.base(), POSITIVE)
                            .flatMap(base -> Attempts.infer(
                                    InferenceRule.SCHUR,
                                    formula,
                                    POSITIVE,
                                    Collections.nCopies(exponent.intValue(), base)))
                    : Optional.empty();
        }
        if (written instanceof Expr.Call call && call.name().equals("exp")) {
            return holds(parts.get(0), CONDITIONAL)
                    .flatMap(inner -> Attempts.infer(InferenceRule.EXPONENTIAL, formula, POSITIVE, List.of(inner)));
        }
        if (!(written instanceof Expr.Product product)) {
            return Optional.empty();
        }
        List<Integer> varying = IntStream.range(0, parts.size())
                .filter(k -> !Formula.isConstant(parts.get(k)))
                .boxed()
                .toList();
        if (varying.size() == 1) {
            return Attempts.byParts(
                    InferenceRule.SCHUR,
                    formula,
                    property,
                    List.of(select(product, varying)),
                    part -> holds(part, property));
        }
        List<Supplier<Optional<Lemma>>> splits = new ArrayList<>();
        for (int mask = 1; varying.size() <= MOST_FACTORS && mask < 1 << (varying.size() - 1); mask++) {
            int chosen = mask;
            Collection<List<Integer>> sides = varying.stream()
                    .collect(Collectors.partitioningBy(k -> (chosen >> varying.indexOf(k) & 1) == 1))
                    .values();
            splits.add(() -> Attempts.byParts(
                    InferenceRule.SCHUR,
                    formula,
                    POSITIVE,
                    List.copyOf(sides),
                    side -> holds(select(product, side), POSITIVE)));
        }
        return Attempts.best(property, splits);
    }

    private static Expr select(Expr.Product product, List<Integer> factors) {
        return factors.size() == 1 && !product.inverted().get(factors.get(0))
                ? product.children().get(factors.get(0))
                : factors.size() == 1
                        ? new Expr.Power(product.children().get(factors.get(0)), Expr.number(-1), 0)
                        : new Expr.Product(
                                factors.stream().map(product.children()::get).toList(),
                                factors.stream().map(product.inverted()::get).toList(),
                                0);
    }

    private Optional<Lemma> positive(Piecewise formula) {
        Optional<Lemma> earlier = known.putIfAbsent(formula, Optional.empty());
        if (earlier != null || nested >= MOST_NESTED) {
            return earlier == null ? Optional.empty() : earlier;
        }
        nested++;
        try {
            Optional<Lemma> found = Attempts.attempt(() -> search(formula));
            known.put(formula, found);
            return found;
        } finally {
            nested--;
        }
    }

    private Optional<Lemma> search(Piecewise formula) {
        if (formula.isZero() || formula.variables().isEmpty()) {
            return Attempts.axiom(
                    InferenceRule.CONSTANT,
                    formula.map(term -> Factored.of(term).term()));
        }
        if (Signs.of(formula.at(Term.ZERO)) <= 0
                || exceedsItsPeak(formula)
                || Attempts.within(ONE_STRATEGY, () -> Attempts.axiom(InferenceRule.ORIGIN, formula))
                        .isPresent()) {
            return Optional.empty();
        }
        Optional<Lemma> byShape =
                Attempts.best(POSITIVE, formula.knots().isEmpty() ? smooth(formula.only()) : pieced(formula));
        return Attempts.best(
                POSITIVE,
                List.of(
                        () -> byShape,
                        () -> spectrum(formula, Attempts.reach(byShape, POSITIVE))
                                .holds(),
                        () -> Attempts.within(
                                ONE_STRATEGY,
                                () -> turningBands(
                                        formula,
                                        spectrum(formula, 0)
                                                .open()
                                                .limit(MOST_TURNED)
                                                .boxed()
                                                .toList()))));
    }

    /** Says whether it rises above its value at 0, or stays negative far out. No kernel does either. */
    private static boolean exceedsItsPeak(Piecewise formula) {
        Term peak = formula.at(Term.ZERO);
        Term last = formula.pieces().get(formula.knots().size());
        return (last.isConstant() && Signs.of(last) < 0)
                || (formula.knots().isEmpty()
                        && DoubleStream.of(TermValue.spread(1, 12, 1))
                                .anyMatch(r -> TermValue.of(peak.minus(last), r).isNegative()));
    }

    private SpectrumSearch spectrum(Piecewise formula, int proved) {
        return spectra.computeIfAbsent(formula, key -> new SpectrumSearch(formula, proved, wanted));
    }

    private List<Supplier<Optional<Lemma>>> smooth(Term term) {
        Piecewise whole = Piecewise.of(term);
        return List.of(
                () -> sphere(term),
                () -> dampedCosine(term),
                () -> Attempts.within(3 * ONE_STRATEGY, () -> monotone.monotone(term)),
                () -> term.byVariablePart().size() == 1
                        ? Attempts.byParts(
                                InferenceRule.SCHUR,
                                whole,
                                POSITIVE,
                                Attempts.factors(term.byVariablePart().firstKey()),
                                factor -> factor.sinusoid().isPresent()
                                        ? positive(Piecewise.of(factor.term()))
                                        : monotone.factor(factor))
                        : Attempts.byParts(
                                InferenceRule.SUM,
                                whole,
                                POSITIVE,
                                Attempts.summands(term),
                                part -> positive(Piecewise.of(part))),
                () -> Attempts.best(
                        POSITIVE,
                        Attempts.splits(term).stream()
                                .<Supplier<Optional<Lemma>>>map(pair -> () -> Attempts.byParts(
                                        InferenceRule.SCHUR,
                                        whole,
                                        POSITIVE,
                                        pair,
                                        part -> positive(Piecewise.of(part))))
                                .toList()),
                () -> powerOfSinc(term),
                () -> withoutOneTerm(term));
    }

    /** A term that is a kernel may be of another family than the rest, whose spectrum is known. */
    private Optional<Lemma> withoutOneTerm(Term sum) {
        List<Term> terms = Attempts.summands(sum);
        return terms.size() < 3 || terms.size() > 6 || SpectrumSearch.isClosed(Piecewise.of(sum))
                ? Optional.empty()
                : Attempts.first(
                        terms,
                        term -> Attempts.byParts(
                                InferenceRule.SUM,
                                Piecewise.of(sum),
                                POSITIVE,
                                List.of(term, sum.minus(term)),
                                part -> positive(Piecewise.of(part))));
    }

    private static List<Term> frequencies(Term term) {
        return term.atoms()
                .filter(atom -> atom.isSinusoid() && !atom.variables().isEmpty())
                .map(atom -> Calculus.slope(atom.argument(), R))
                .distinct()
                .toList();
    }

    /** The function starts {@code 1 − b²r²/4(ν + 1)}. */
    private static Optional<Lemma> sphere(Term term) {
        Optional<Atom> bessel =
                term.atoms().filter(atom -> atom.kind() == Atom.Kind.BESSEL).findFirst();
        if (bessel.isPresent()) {
            return bessel.flatMap(atom ->
                    Attempts.axiom(InferenceRule.SPHERE, term, atom.order(), Calculus.slope(atom.argument(), R)));
        }
        if (frequencies(term).size() != 1) {
            return Optional.empty();
        }
        Term b = frequencies(term).get(0);
        Term curvature = Piecewise.of(term)
                .descent()
                .at(Term.ZERO)
                .over(Piecewise.of(term).at(Term.ZERO));
        return Attempts.axiom(
                InferenceRule.SPHERE,
                term,
                b.pow(2).over(curvature.times(BigFraction.TWO)).minus(Term.ONE),
                b);
    }

    private static Optional<Lemma> dampedCosine(Term term) {
        if (frequencies(term).size() != 1 || term.byVariablePart().size() != 1) {
            return Optional.empty();
        }
        Term a = Calculus.slope(term.byVariablePart().firstKey().exponent(), R).negate();
        Term b = frequencies(term).get(0);
        int near = (int) Math.min(
                1e8,
                Math.rint(Math.PI / 2 / Math.atan(TermValue.of(b.over(a), 0).value())));
        return Attempts.first(
                List.of(near, near - 1),
                dimension -> Attempts.axiom(InferenceRule.DAMPED_COSINE, term, a, b, dimension));
    }

    /** The nth power of sin(br)/r has r^n below, and nb as its highest frequency. */
    private Optional<Lemma> powerOfSinc(Term term) {
        int n = -Factored.of(term)
                .common()
                .getOrDefault(R.atom(), BigFraction.ZERO)
                .intValue();
        return n < 2 || n > MOST_POWER
                ? Optional.empty()
                : Attempts.first(
                        frequencies(term),
                        highest -> positive(Piecewise.of(
                                        Functions.sin(highest.times(R).over(Term.of(n)))
                                                .over(R)))
                                .flatMap(sinc -> Attempts.infer(
                                        InferenceRule.SCHUR, term, POSITIVE, Collections.nCopies(n, sinc))));
    }

    private List<Supplier<Optional<Lemma>>> pieced(Piecewise formula) {
        Term end = formula.knots().get(formula.knots().size() - 1);
        Piecewise slope = formula.derivative();
        Piecewise tail = Piecewise.of(formula.pieces().get(formula.knots().size()));
        return List.of(
                () -> Attempts.axiom(
                        InferenceRule.ASKEY,
                        formula,
                        slope.at(Term.ZERO)
                                .times(end)
                                .over(formula.at(Term.ZERO))
                                .negate()),
                () -> Attempts.axiom(
                        InferenceRule.EUCLID_HAT,
                        formula,
                        slope.descent()
                                .at(Term.ZERO)
                                .times(end.pow(2))
                                .over(slope.at(Term.ZERO))
                                .plus(Term.ONE)),
                () -> formula.isCompact()
                        ? Attempts.within(
                                        ONE_WALK,
                                        () -> positive(formula.descent()
                                                .map(piece -> Factored.of(piece).term())))
                                .flatMap(higher -> Attempts.infer(
                                        InferenceRule.DIMENSION_WALK, formula, POSITIVE, List.of(higher)))
                        : Attempts.byParts(
                                InferenceRule.SUM,
                                formula,
                                POSITIVE,
                                List.of(tail, formula.minus(tail)),
                                this::positive),
                () -> polya(formula));
    }

    private static Optional<Lemma> polya(Piecewise formula) {
        Optional<Lemma> best = Optional.empty();
        for (int order = 0; ; order++) {
            int k = order;
            Optional<Lemma> next = Attempts.within(ONE_STRATEGY, () -> Attempts.axiom(InferenceRule.POLYA, formula, k));
            if (next.isEmpty()) {
                return best;
            }
            best = next;
        }
    }

    /** Guesses the function that was turned: an integral if the formula has one piece that ends, and else its common factor. */
    private Optional<Lemma> turningBands(Piecewise formula, List<Integer> dimensions) {
        Term first = formula.pieces().get(0);
        Term guess = Attempts.factors(new Monomial(Factored.of(first).common())).stream()
                .map(factor -> factor.term()
                        .times(
                                factor.powers().firstKey().kind() == Atom.Kind.BASE
                                        ? factor.powers().firstKey().argument()
                                        : Term.ONE))
                .reduce(Term.ONE, Term::times);
        return Attempts.first(dimensions, dimension -> {
            Piecewise higher = Piecewise.of(guess);
            if (formula.isCompact() && formula.knots().size() == 1) {
                Term end = formula.knots().get(0);
                Term fromEnd = Calculus.antiderivative(
                        Calculus.substitute(first.times(R.pow(dimension - 1)), R, end.minus(R)), R);
                Term integral =
                        Calculus.substitute(fromEnd, R, Term.ZERO).minus(Calculus.substitute(fromEnd, R, end.minus(R)));
                higher = Piecewise.upTo(
                        end, Factored.of(integral.times(R.pow(-dimension))).term());
            }
            return higher.variables().isEmpty()
                            || formula.ratioTo(higher.plus(higher.derivative().times(R.over(Term.of(dimension)))))
                                    .isEmpty()
                    ? Optional.empty()
                    : positive(higher)
                            .flatMap(premise -> Attempts.infer(
                                    InferenceRule.TURNING_BANDS, formula, POSITIVE, List.of(premise), dimension));
        });
    }

    /** Returns the refutation that starts in the fewest dimensions. */
    Optional<Lemma> fails(Piecewise formula, Property property) {
        Optional<Lemma> plain = Attempts.axiom(InferenceRule.ORIGIN, formula)
                .or(() -> property == POSITIVE
                        ? Attempts.within(ONE_STRATEGY, () -> Attempts.axiom(InferenceRule.LIMIT, formula))
                        : Optional.empty());
        if (plain.isPresent()) {
            return plain;
        }
        Optional<Lemma> found = positive(formula);
        return found.filter(lemma -> lemma.finding().failsFrom() != Finding.NONE)
                .or(() -> Attempts.attempt(
                        () -> spectrum(formula, Attempts.reach(found, POSITIVE)).fails()))
                .flatMap(lemma -> property == POSITIVE
                        ? Optional.of(lemma)
                        : Attempts.infer(InferenceRule.DECAY, formula, CONDITIONAL, List.of(lemma)))
                .or(() -> Attempts.axiom(InferenceRule.SUPPORT, formula))
                .or(() -> Attempts.within(ONE_STRATEGY, () -> notMonotone(formula, property == POSITIVE ? 0 : 1)));
    }

    private static Optional<Lemma> notMonotone(Piecewise formula, int leastOrder) {
        double[] distances = TermValue.spread(TermValue.length(formula), 10, 4);
        Term derivative = formula.only();
        for (int order = 0; order <= MOST_DERIVATIVES; order++) {
            int n = order;
            Optional<Lemma> found = Attempts.first(
                    order < leastOrder ? List.<Double>of() : TermValue.negatives(derivative, distances),
                    r -> Attempts.axiom(InferenceRule.NOT_MONOTONE, formula, n, Numbers.exact(r)));
            if (found.isPresent()) {
                return found;
            }
            derivative = Calculus.descent(derivative, R);
        }
        return Optional.empty();
    }
}
