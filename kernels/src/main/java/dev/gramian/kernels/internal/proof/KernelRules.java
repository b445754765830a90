package dev.gramian.kernels.internal.proof;

import static dev.gramian.kernels.internal.symbolic.Piecewise.R;

import dev.gramian.core.internal.algebra.AnchoredNode;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.NormalizedNode;
import dev.gramian.core.internal.algebra.ProfileNode;
import dev.gramian.core.internal.algebra.Validity;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.kernels.internal.dot.Cosine;
import dev.gramian.kernels.internal.symbolic.Calculus;
import dev.gramian.kernels.internal.symbolic.FormulaReader;
import dev.gramian.kernels.internal.symbolic.Piecewise;
import dev.gramian.kernels.internal.symbolic.Signs;
import dev.gramian.kernels.internal.symbolic.Term;
import dev.gramian.kernels.internal.symbolic.Undecided;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.hipparchus.fraction.BigFraction;

/** The rules that carry a finding about a formula, or about a part, over to a kernel. */
public final class KernelRules {
    /** The distance in time, in a kernel of space and time. */
    public static final Term U = Term.length("u");

    private KernelRules() {}

    /** Says whether the closure rules and the catalogue alone give a node a property on its domain. */
    public static boolean isDerived(Node<?> node, Property property) {
        return node.validity().isAtLeast(property == Property.POSITIVE ? Validity.POSITIVE : Validity.CONDITIONAL)
                && Nodes.wrap(node).derivation().isProof();
    }

    private static void requireEqual(Piecewise formula, Piecewise other) {
        Undecided.unless(formula.minus(other).isZero(), "the earlier step is about another formula");
    }

    /** Nothing is claimed outside the kernel's own domain, where it refuses to give values. */
    private static Finding within(Node<?> kernel, Property property, int holdsUpTo, int failsFrom) {
        return new Finding(property, Math.min(holdsUpTo, kernel.mostDimensions()), failsFrom);
    }

    static Finding formula(Inference step) {
        KernelFormula kernel = new KernelFormula(step.kernel());
        requireEqual(kernel.formula(), step.premise(0).formula());
        for (String variable : kernel.formula().variables()) {
            Undecided.unless(
                    kernel.part(variable)
                            .map(part -> isDerived(part, Property.POSITIVE))
                            .orElse(true),
                    "a part isn't proved");
        }
        Finding found = step.premise(0).about(step.definiteness());
        List<Integer> columns = kernel.columns();
        return columns.isEmpty()
                ? within(step.kernel(), step.property(), found.holdsUpTo(), found.failsFrom())
                : within(
                        step.kernel(),
                        step.property(),
                        columns.size() <= found.holdsUpTo() ? Finding.ALL : Finding.NONE,
                        found.refutes(columns.size()) && areDistinct(columns)
                                ? Collections.max(columns) + 1
                                : Finding.NONE);
    }

    private static boolean areDistinct(List<Integer> columns) {
        return Set.copyOf(columns).size() == columns.size();
    }

    /** Returns the one part that a kernel is a function of. */
    public static Node<?> onlyPart(KernelFormula kernel) {
        return kernel.part(SeriesRules.variable(kernel.formula()).toString())
                .orElseThrow(() -> new Undecided("the kernel has no such part"));
    }

    /** Returns a bound on the values of a kernel, by the inequality of Cauchy and Schwarz. */
    public static Term bound(Node<?> kernel) {
        if (kernel instanceof NormalizedNode || isCosine(kernel)) {
            return Term.ONE;
        }
        Term diagonal = new KernelFormula(kernel).formula().at(Term.ZERO);
        Undecided.unless(diagonal.isConstant(), "the inner kernel may have no bound");
        return diagonal;
    }

    static boolean isCosine(Node<?> node) {
        return node instanceof ProfileNode<?> applied && applied.profile() instanceof Cosine;
    }

    /** A series with no negative coefficient that has a value at 1 converges at both ends. */
    static Finding series(Inference step) {
        KernelFormula kernel = new KernelFormula(step.kernel());
        Node<?> inner = onlyPart(kernel);
        Undecided.unless(isDerived(inner, Property.POSITIVE), "the inner kernel isn't proved");
        Piecewise series = step.premise(0).everywhere(Property.SERIES);
        requireEqual(Piecewise.of(SeriesRules.at(kernel.formula(), FormulaReader.S.times(bound(inner)))), series);
        Undecided.unless(SeriesRules.at(series, Term.ONE).isConstant(), "the series has no value at 1");
        return within(step.kernel(), Property.POSITIVE, Finding.ALL, Finding.NONE);
    }

    static Finding featureSpace(Inference step) {
        Node<?> kernel = step.kernel();
        Piecewise profile = KernelFormula.profile(kernel).orElseThrow(() -> new Undecided("the kernel has no formula"));
        Undecided.unless(
                kernel.operands().size() == 1 && isDerived(kernel.operands().get(0), Property.POSITIVE),
                "the inner kernel isn't proved");
        requireEqual(profile, step.premise(0).everywhere(step.definiteness()));
        return within(kernel, step.property(), Finding.ALL, Finding.NONE);
    }

    /** Returns a kernel of two groups of columns as a formula in their distances: r for the one with some number, and u. */
    public static Term inSpaceAndTime(Node<?> kernel, int space) {
        List<List<Integer>> groups = KernelFormula.selections(kernel);
        Undecided.unless(
                groups.size() == 2
                        && space < 2
                        && !groups.contains(List.<Integer>of())
                        && areDistinct(groups.stream().flatMap(List::stream).toList()),
                "the kernel doesn't read two separate groups of columns");
        return KernelFormula.combine(kernel, part -> {
                    KernelFormula inner = new KernelFormula(part.operands().get(0));
                    Undecided.unless(
                            inner.columns().isEmpty()
                                    && R.variables().containsAll(inner.formula().variables()),
                            "a part isn't radial");
                    Term distance = KernelFormula.selection(part).equals(groups.get(space)) ? R : U;
                    return Piecewise.of(Calculus.substitute(inner.formula().only(), R, distance));
                })
                .only();
    }

    /** The integral over space is a multiple of {@code g(u)^(d/2 − τ)}, which must be a kernel in time, and so can't rise. */
    static Finding spaceTime(Inference step) {
        int space = step.whole("space", 0);
        Term kernel = inSpaceAndTime(step.kernel(), space);
        List<List<Integer>> groups = KernelFormula.selections(step.kernel());
        Piecewise profile = step.premise(0).everywhere(Property.MONOTONE);
        Piecewise variogram = MonotoneRules.variogram(step.premise(1));
        Undecided.unless(
                step.premise(1).holdsUpTo(Property.CONDITIONAL)
                                >= groups.get(1 - space).size()
                        && Signs.of(variogram.at(Term.ZERO)) > 0
                        && Signs.of(profile.at(Term.ZERO)) > 0,
                "the earlier steps don't suit the rule");
        BigFraction tau = step.constant("tau").rational();
        Term g = Calculus.substitute(variogram.only(), R, U);
        Inference.requireMultiple(
                Piecewise.of(kernel),
                Piecewise.of(
                        Calculus.substitute(profile.only(), R, R.over(g.sqrt())).times(g.pow(tau.negate()))));
        int dimension = groups.get(space).size();
        if (tau.multiply(2).subtract(dimension).signum() >= 0) {
            return within(step.kernel(), Property.POSITIVE, Finding.ALL, Finding.NONE);
        }
        Undecided.unless(
                profile.times(R.pow(dimension + 1)).atInfinity().isConstant()
                        && Signs.of(variogram.at(Term.ONE).minus(variogram.at(Term.ZERO))) > 0,
                "tau is too small");
        return Finding.fails(
                Property.POSITIVE, Math.max(Collections.max(groups.get(0)), Collections.max(groups.get(1))) + 1);
    }

    static Finding anchor(Inference step) {
        Undecided.unless(
                step.kernel() instanceof AnchoredNode
                        && step.kernel()
                                .operands()
                                .get(0)
                                .expression()
                                .equals(step.premise(0).inference().kernel().expression()),
                "the kernel doesn't anchor the earlier step's");
        int dimension = ((AnchoredNode<?>) step.kernel()).anchor() instanceof double[] vector ? vector.length : 0;
        return Finding.fails(
                Property.CONDITIONAL,
                step.premise(0).about(Property.CONDITIONAL).refutes(dimension) ? dimension : Finding.NONE);
    }

    static Finding closure(Inference step) {
        Node<?> certified = CertifiedNode.withParts(step.kernel(), step.premises());
        Undecided.unless(isDerived(certified, step.definiteness()), "no closure rule gives that");
        return Finding.holds(step.property(), certified.mostDimensions());
    }

    /** The first premise says where the property holds, and the second where it fails. */
    static Finding both(Inference step) {
        for (Lemma premise : step.premises()) {
            Undecided.unless(
                    premise.inference()
                            .kernel()
                            .expression()
                            .equals(step.kernel().expression()),
                    "an earlier step is about another kernel");
        }
        return new Finding(
                step.definiteness(),
                step.premise(0).holdsUpTo(step.property()),
                step.premise(1).about(step.property()).failsFrom());
    }
}
