package dev.gramian.verification.internal.proof;

import static dev.gramian.kernels.internal.proof.Property.CONDITIONAL;
import static dev.gramian.kernels.internal.proof.Property.POSITIVE;

import dev.gramian.core.internal.algebra.AnchoredNode;
import dev.gramian.core.internal.algebra.ExponentialNode;
import dev.gramian.core.internal.algebra.MappedNode;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.ProfileNode;
import dev.gramian.core.internal.algebra.ScaleNode;
import dev.gramian.core.internal.algebra.SumNode;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.kernels.internal.proof.Checker;
import dev.gramian.kernels.internal.proof.Finding;
import dev.gramian.kernels.internal.proof.Inference;
import dev.gramian.kernels.internal.proof.InferenceRule;
import dev.gramian.kernels.internal.proof.KernelFormula;
import dev.gramian.kernels.internal.proof.KernelRules;
import dev.gramian.kernels.internal.proof.Lemma;
import dev.gramian.kernels.internal.proof.Property;
import dev.gramian.kernels.internal.proof.SeriesRules;
import dev.gramian.kernels.internal.proof.Step;
import dev.gramian.kernels.internal.symbolic.Atom;
import dev.gramian.kernels.internal.symbolic.Calculus;
import dev.gramian.kernels.internal.symbolic.FormulaReader;
import dev.gramian.kernels.internal.symbolic.Monomial;
import dev.gramian.kernels.internal.symbolic.Piecewise;
import dev.gramian.kernels.internal.symbolic.Signs;
import dev.gramian.kernels.internal.symbolic.Term;
import dev.gramian.kernels.internal.symbolic.Undecided;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Looks for the dimensions in which a kernel has a property, and for those in which it hasn't, within a budget. */
public final class Prover {
    private static final long BUDGET = 3_000_000;

    private final Node<?> kernel;
    private final Property property;
    private final int wanted;
    private final List<Lemma> lemmas = new ArrayList<>();

    /** Takes the dimension that matters most, which may be {@link Finding#ALL}. */
    private Prover(Node<?> kernel, Property property, int wanted) {
        this.kernel = kernel;
        this.property = property;
        this.wanted = wanted;
    }

    /** Returns all that could be shown, as one lemma that the checker has accepted from its text. */
    public static Optional<Lemma> decide(Node<?> kernel, Property property, int wanted) {
        return Attempts.within(BUDGET, () -> new Prover(kernel, property, wanted).search(true))
                .flatMap(found -> checked(kernel, found));
    }

    /** Adds a numerical witness to what is known, if interval arithmetic confirms it. */
    public static Optional<Lemma> withWitness(
            Node<?> kernel, Property property, Optional<Lemma> known, List<double[]> points, double[] weights) {
        return Attempts.within(BUDGET, () -> {
                    Prover prover = new Prover(kernel, property, Finding.ALL);
                    known.map(lemma -> lemma.inference().rule() == InferenceRule.BOTH
                                    ? lemma.inference().premises()
                                    : List.of(lemma))
                            .ifPresent(prover.lemmas::addAll);
                    return PointSearch.points(kernel, points, weights).flatMap(found -> {
                        prover.lemmas.add(found);
                        return prover.merged();
                    });
                })
                .flatMap(found -> checked(kernel, found))
                .or(() -> known);
    }

    /** Returns a frequency at which a lemma says that a spectral density is negative, or 0. */
    public static double frequency(Lemma lemma) {
        Map<String, String> parameters = lemma.inference().parameters();
        return lemma.inference().rule() == InferenceRule.FREQUENCY && !"all".equals(parameters.get("dimension"))
                ? Double.parseDouble(parameters.getOrDefault("w", "0"))
                : lemma.inference().premises().stream()
                        .mapToDouble(Prover::frequency)
                        .max()
                        .orElse(0);
    }

    private static Optional<Lemma> checked(Node<?> kernel, Lemma found) {
        // A proof from closure rules alone is the derivation, which may have code in it.
        return found.inference().rule() == InferenceRule.CLOSURE
                        && found.inference().premises().isEmpty()
                ? Optional.of(found)
                : Undecided.attempt(() -> Checker.check(kernel, Step.of(found)));
    }

    private Optional<Lemma> search(boolean refuting) {
        add(this::byClosure);
        if (refuting && kernel instanceof AnchoredNode<?> anchored && anchored.anchor() instanceof double[] origin) {
            add(() -> new Prover(kernel.operands().get(0), CONDITIONAL, origin.length)
                    .search(true)
                    .flatMap(inner -> Attempts.infer(InferenceRule.ANCHOR, kernel, property, List.of(inner))));
        }
        add(() -> byFormula(new KernelFormula(kernel), refuting));
        add(() -> KernelFormula.profile(kernel)
                .filter(profile ->
                        !kernel.operands().isEmpty() && profile.variables().equals(Piecewise.R.variables()))
                .flatMap(profile -> new RadialSearch(Finding.ALL).holds(profile, property))
                .flatMap(premise -> Attempts.infer(InferenceRule.FEATURE_SPACE, kernel, property, List.of(premise))));
        add(() -> SpaceTimeSearch.decide(kernel));
        add(() -> merged().filter(found -> found.holdsUpTo(property) >= wanted
                                || found.about(property).refutes(wanted))
                        .isPresent()
                ? Optional.empty()
                : PointSearch.polynomial(kernel, property, wanted));
        return merged();
    }

    /** Runs one more search, unless every dimension is settled. */
    private void add(Supplier<Optional<Lemma>> search) {
        if (lemmas.stream().noneMatch(lemma -> lemma.about(property).isSharp()) && holdsUpTo() + 1 != failsFrom()) {
            Attempts.attempt(search).ifPresent(lemmas::add);
        }
    }

    private int holdsUpTo() {
        return lemmas.stream()
                .mapToInt(lemma -> lemma.holdsUpTo(property))
                .max()
                .orElse(Finding.NONE);
    }

    private int failsFrom() {
        return lemmas.stream()
                .mapToInt(lemma -> lemma.about(property).failsFrom())
                .filter(d -> d != Finding.NONE)
                .min()
                .orElse(Finding.NONE);
    }

    /** Joining two lemmas costs nothing, so it is done even when the budget is spent. */
    private Optional<Lemma> merged() {
        List<Lemma> best = Stream.<Predicate<Lemma>>of(
                        lemma -> holdsUpTo() != Finding.NONE && lemma.holdsUpTo(property) == holdsUpTo(),
                        lemma -> failsFrom() != Finding.NONE
                                && lemma.about(property).failsFrom() == failsFrom())
                .flatMap(test -> lemmas.stream().filter(test).limit(1))
                .distinct()
                .toList();
        return best.size() < 2
                ? best.stream().findFirst()
                : Optional.of(Lemma.of(new Inference(InferenceRule.BOTH, kernel, property, best, Map.of())));
    }

    private Optional<Lemma> byClosure() {
        if (kernel instanceof SumNode<?> sum && sum.negated().contains(true)) {
            return Optional.empty();
        }
        Property needed = kernel instanceof ExponentialNode || kernel instanceof AnchoredNode
                ? CONDITIONAL
                : kernel instanceof SumNode || kernel instanceof ScaleNode || kernel instanceof MappedNode
                        ? property
                        : POSITIVE;
        int dimension = kernel instanceof MappedNode<?, ?> mapped ? mapped.map().imageLength() : wanted;
        List<Lemma> premises = new ArrayList<>();
        for (Node<?> operand : KernelRules.isDerived(kernel, property) ? List.<Node<?>>of() : kernel.operands()) {
            if (!KernelRules.isDerived(operand, needed)) {
                Optional<Lemma> found =
                        Attempts.within(BUDGET / 2, () -> new Prover(operand, needed, dimension).search(false));
                if (Attempts.reach(found, needed) == Finding.NONE) {
                    return Optional.empty();
                }
                Inference inference = found.orElseThrow().inference();
                premises.addAll(
                        inference.rule() == InferenceRule.CLOSURE
                                ? inference.premises()
                                : List.of(found.orElseThrow()));
            }
        }
        return Attempts.infer(InferenceRule.CLOSURE, kernel, property, premises);
    }

    private Optional<Lemma> byFormula(KernelFormula read, boolean refuting) {
        Piecewise formula = read.formula();
        RadialSearch radial = new RadialSearch(
                read.columns().isEmpty() ? wanted : read.columns().size());
        if (Piecewise.R.variables().containsAll(formula.variables())) {
            add(() -> lift(Attempts.within(
                    BUDGET * 2 / 3,
                    () -> written()
                            .map(expr -> radial.holds(expr, property))
                            .orElseGet(() -> radial.holds(formula, property)))));
            return refuting && holdsUpTo() != Finding.ALL && holdsUpTo() + 1 != failsFrom()
                    ? lift(Attempts.attempt(() -> radial.fails(formula, property)))
                    : Optional.empty();
        }
        if (refuting && formula.variables().size() == 1) {
            add(() -> PointSearch.taylor(kernel, read, property));
        }
        if (failsFrom() == Finding.NONE) {
            add(() -> lift(Attempts.attempt(() -> mixed(formula, radial))));
            add(() -> SeriesSearch.series(
                            SeriesRules.at(
                                    formula, FormulaReader.S.times(KernelRules.bound(KernelRules.onlyPart(read)))),
                            Property.SERIES)
                    .flatMap(series ->
                            Attempts.infer(InferenceRule.SERIES_OF_KERNEL, kernel, property, List.of(series))));
        }
        return refuting && holdsUpTo() != Finding.ALL ? PointSearch.circle(kernel, read) : Optional.empty();
    }

    /** Returns the formula as the user wrote it, if that is the whole kernel. */
    private Optional<Expr> written() {
        return kernel instanceof ProfileNode
                        && kernel.expression() instanceof Expr.Call call
                        && call.name().equals("radial")
                ? Optional.of(call.children().get(0))
                : Optional.empty();
    }

    private Optional<Lemma> lift(Optional<Lemma> aboutFormula) {
        return aboutFormula.flatMap(
                premise -> Attempts.infer(InferenceRule.FORMULA, kernel, property, List.of(premise)));
    }

    /** Splits a formula into a radial part, a part without r, and products of the two kinds. */
    private Optional<Lemma> mixed(Piecewise formula, RadialSearch radial) {
        Predicate<Atom> signed = atom -> !Piecewise.R.variables().containsAll(atom.variables());
        List<Supplier<Optional<Lemma>>> parts = new ArrayList<>();
        Term plain = Term.ZERO;
        for (Monomial monomial : formula.pieces().stream()
                .flatMap(piece -> piece.collect(signed).keySet().stream())
                .distinct()
                .toList()) {
            Piecewise factor = formula.map(piece -> piece.collect(signed).getOrDefault(monomial, Term.ZERO));
            Piecewise product = factor.times(monomial.term());
            if (!monomial.isOne() && factor.variables().isEmpty()) {
                plain = plain.plus(product.only());
            } else if (!monomial.isOne()) {
                parts.add(() -> Attempts.byParts(
                        InferenceRule.SCHUR,
                        product,
                        POSITIVE,
                        List.of(true, false),
                        first -> first ? SeriesSearch.positive(monomial.term()) : radial.holds(factor, POSITIVE)));
            }
        }
        Term atZero = plain;
        for (String variable : plain.variables()) {
            atZero = Calculus.substitute(atZero, Term.variable(variable), Term.ZERO);
        }
        // The series gets by without its constant, which the radial part may need.
        Piecewise own =
                formula.map(piece -> piece.collect(signed).getOrDefault(new Monomial(new TreeMap<>()), Term.ZERO));
        Piecewise rest = own.plus(Piecewise.of(atZero));
        boolean whole = rest.variables().isEmpty() && Signs.of(rest.only()) >= 0;
        Term series = whole ? plain.plus(own.only()) : plain.minus(atZero);
        if (!series.isZero()) {
            parts.add(() -> SeriesSearch.positive(series));
        }
        if (!whole) {
            parts.add(() -> radial.holds(rest, property));
        }
        return Attempts.byParts(InferenceRule.SUM, formula, property, parts, Supplier::get);
    }
}
