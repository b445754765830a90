package dev.gramian.verification.internal.proof;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.kernels.internal.proof.Finding;
import dev.gramian.kernels.internal.proof.Inference;
import dev.gramian.kernels.internal.proof.InferenceRule;
import dev.gramian.kernels.internal.proof.Lemma;
import dev.gramian.kernels.internal.proof.Property;
import dev.gramian.kernels.internal.symbolic.Atom;
import dev.gramian.kernels.internal.symbolic.Budget;
import dev.gramian.kernels.internal.symbolic.Factored;
import dev.gramian.kernels.internal.symbolic.Monomial;
import dev.gramian.kernels.internal.symbolic.Piecewise;
import dev.gramian.kernels.internal.symbolic.Term;
import dev.gramian.kernels.internal.symbolic.Undecided;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hipparchus.fraction.BigFraction;

/** Tries rules, and picks among the lemmas that they give. */
final class Attempts {
    private static final long ONE_INFERENCE = 1_500_000;

    private static final long RESERVE = 50_000;

    /** Nothing is tried with fewer steps left than this. */
    private static final long LEAST = 100;

    private Attempts() {}

    /** Applies a rule to a term, a formula or a kernel, with its parameters' values in order. */
    static Optional<Lemma> infer(
            InferenceRule rule, Object subject, Property property, List<Lemma> premises, Object... values) {
        Map<String, String> parameters = new LinkedHashMap<>();
        for (Object value : values) {
            parameters.put(
                    rule.parameters().get(parameters.size()),
                    value instanceof BigFraction fraction
                            ? Term.of(fraction).toString()
                            : value.equals(Finding.ALL) ? "all" : value.toString());
        }
        Inference inference = new Inference(
                rule, subject instanceof Term term ? Piecewise.of(term) : subject, property, premises, parameters);
        return apply(inference);
    }

    private static Optional<Lemma> apply(Inference inference) {
        return spending(ONE_INFERENCE, () -> Optional.of(Lemma.of(inference)));
    }

    /** Applies a rule that needs no earlier step. */
    static Optional<Lemma> axiom(InferenceRule rule, Object subject, Object... values) {
        return infer(rule, subject, Property.POSITIVE, List.of(), values);
    }

    /** Does some of the search, which finds nothing if it is undecided or takes too many steps. It leaves a reserve, with which its caller can use what it found. */
    static <R> Optional<R> within(long steps, Supplier<Optional<R>> search) {
        return spending(Math.min(steps, Budget.left() - Math.min(Budget.left() / 16, RESERVE)), search);
    }

    /** Does the same with all that is left. */
    static <R> Optional<R> attempt(Supplier<Optional<R>> search) {
        return within(Long.MAX_VALUE, search);
    }

    static boolean isSpent() {
        return Budget.left() < LEAST;
    }

    private static <R> Optional<R> spending(long steps, Supplier<Optional<R>> search) {
        try {
            return isSpent() ? Optional.empty() : Budget.within(steps, search);
        } catch (Undecided | InvalidInputException e) {
            // The second is a parameter that is too long to be parsed.
            return Optional.empty();
        }
    }

    /** Returns the lemma that holds in the most dimensions. It stops at one that settles them all. */
    static Optional<Lemma> best(Property property, List<Supplier<Optional<Lemma>>> searches) {
        Optional<Lemma> best = Optional.empty();
        for (Supplier<Optional<Lemma>> search : searches) {
            Optional<Lemma> found = attempt(search);
            if (found.filter(lemma -> lemma.about(property).isSharp()).isPresent()) {
                return found;
            }
            best = reach(found, property) > reach(best, property) ? found : best;
        }
        return best;
    }

    static int reach(Optional<Lemma> lemma, Property property) {
        return lemma.map(found -> found.holdsUpTo(property)).orElse(Finding.NONE);
    }

    /** Returns the first lemma that some search finds for some candidate. */
    static <C> Optional<Lemma> first(Iterable<C> candidates, Function<C, Optional<Lemma>> search) {
        for (C candidate : candidates) {
            Optional<Lemma> found = attempt(() -> search.apply(candidate));
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    /** Proves each part, and then their sum or product. A single part that is the whole needs no further step. */
    static <P> Optional<Lemma> byParts(
            InferenceRule rule,
            Piecewise whole,
            Property property,
            List<P> parts,
            Function<P, Optional<Lemma>> search) {
        List<Lemma> premises = new ArrayList<>();
        for (P part : parts) {
            Optional<Lemma> found = search.apply(part);
            if (reach(found, property) == Finding.NONE) {
                return Optional.empty();
            }
            premises.add(found.orElseThrow());
        }
        if (premises.size() != 1) {
            return infer(rule, whole, property, premises);
        }
        // Every rule holds for a positive multiple.
        Inference only = premises.get(0).inference();
        return apply(new Inference(only.rule(), whole, only.property(), only.premises(), only.parameters()));
    }

    /** Returns the terms of a sum, with those that differ only by a constant as one. */
    static List<Term> summands(Term sum) {
        return sum.byVariablePart().entrySet().stream()
                .map(group -> group.getKey().term().times(group.getValue()))
                .toList();
    }

    /** Returns the factors of a monomial that have a variable, with its exponentials as one. */
    static List<Monomial> factors(Monomial monomial) {
        Monomial varying = monomial.part(atom -> !atom.variables().isEmpty());
        return Stream.concat(
                        varying.powers().keySet().stream()
                                .filter(atom -> atom.kind() != Atom.Kind.EXP)
                                .map(atom -> varying.part(atom::equals)),
                        Stream.of(varying.part(atom -> atom.kind() == Atom.Kind.EXP))
                                .filter(part -> !part.isOne()))
                .toList();
    }

    /** Returns each way to split a term into one factor that its monomials share, and the rest. */
    static List<List<Term>> splits(Term term) {
        return factors(new Monomial(Factored.of(term).common())).stream()
                .map(Monomial::term)
                .map(factor -> List.of(factor, Factored.of(term.over(factor)).term()))
                .filter(pair -> !pair.get(1).isConstant())
                .toList();
    }
}
