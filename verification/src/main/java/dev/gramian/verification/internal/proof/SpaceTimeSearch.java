package dev.gramian.verification.internal.proof;

import static dev.gramian.kernels.internal.symbolic.Piecewise.R;

import dev.gramian.core.internal.algebra.Node;
import dev.gramian.kernels.internal.proof.Finding;
import dev.gramian.kernels.internal.proof.InferenceRule;
import dev.gramian.kernels.internal.proof.KernelRules;
import dev.gramian.kernels.internal.proof.Lemma;
import dev.gramian.kernels.internal.proof.Property;
import dev.gramian.kernels.internal.symbolic.Calculus;
import dev.gramian.kernels.internal.symbolic.Factored;
import dev.gramian.kernels.internal.symbolic.Piecewise;
import dev.gramian.kernels.internal.symbolic.Term;
import dev.gramian.kernels.internal.symbolic.Undecided;
import java.util.List;
import java.util.Optional;
import org.hipparchus.fraction.BigFraction;

/** Matches a kernel of space and time to Gneiting's form, {@code g(u)^−τ·f(r/√g(u))}. */
final class SpaceTimeSearch {
    private SpaceTimeSearch() {}

    static Optional<Lemma> decide(Node<?> kernel) {
        return Attempts.first(List.of(0, 1), space -> {
            Term formula = KernelRules.inSpaceAndTime(kernel, space);
            Term u = KernelRules.U;
            Term inSpace = Calculus.substitute(formula, u, Term.ZERO);
            Term inTime = Calculus.substitute(Calculus.substitute(formula, R, Term.ZERO), u, R);
            // g^−τ is known. Stretching space by √g shows in the logarithmic derivatives, whose ratio is g′/2g.
            Term shape = formula.over(Calculus.substitute(inTime, R, u));
            Term stretch = Factored.of(Calculus.derivative(shape, u)
                            .over(Calculus.derivative(shape, R).times(R)))
                    .term();
            Term tau = Calculus.derivative(inTime, R)
                    .over(inTime)
                    .ratioTo(Calculus.substitute(Calculus.substitute(stretch, R, Term.ONE), u, R))
                    .orElseThrow(() -> new Undecided("it isn't of that form"))
                    .times(BigFraction.ONE_HALF);
            Term g = inTime.over(Piecewise.of(inTime).at(Term.ZERO))
                    .pow(tau.rational().reciprocal().negate());
            RadialSearch radial = new RadialSearch(Finding.ALL);
            return radial.holds(Piecewise.of(inSpace), Property.POSITIVE)
                    .flatMap(profile -> radial.holds(Piecewise.of(g.negate()), Property.CONDITIONAL)
                            .flatMap(variogram -> Attempts.infer(
                                    InferenceRule.GNEITING,
                                    kernel,
                                    Property.POSITIVE,
                                    List.of(profile, variogram),
                                    tau,
                                    space)));
        });
    }
}
