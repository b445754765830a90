package dev.gramian.kernels.internal.radial;

import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.algebra.Validity;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.GramEstimate;
import dev.gramian.core.internal.evaluation.ScalarFunction;
import dev.gramian.core.internal.evaluation.Transform;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.internal.syntax.Formula;
import dev.gramian.core.internal.syntax.Printer;
import dev.gramian.core.internal.syntax.SyntaxParser;
import dev.gramian.kernels.internal.catalogue.ProfileEntries;
import java.util.Optional;

/** A user's formula in the distance {@code r} or the inner product {@code s}. Only a certificate can make it a kernel. */
public final class FormulaProfile extends Profile implements ScalarFunction {
    private static final String SYNTAX =
            "+ - * / ^, pi, and exp log sqrt abs sin cos sinh cosh tanh asin acos atan min max";

    public static final CatalogueEntry RADIAL = ProfileEntries.of(
                    "radial", given -> new FormulaProfile(true, given.source("formula")))
            .withDescription("any formula in the distance r", "unknown until it is verified")
            .withParameter("formula", "in r, with " + SYNTAX)
            .withExamples("radial(exp(-r^3))");

    public static final CatalogueEntry DOT = ProfileEntries.of(
                    "dot", given -> new FormulaProfile(false, given.source("formula")))
            .withDescription("any formula in the inner product s", "unknown until it is verified")
            .withParameter("formula", "in s, with " + SYNTAX)
            .withExamples("dot((1 + s^2)^1.5)");

    private final boolean radial;
    private final Formula formula;
    private final Optional<RemovableSingularity> origin;

    /** A proof is about the limit at 0, but a formula such as {@code 0^r} has another value there. */
    private final boolean mayJump;

    public FormulaProfile(boolean radial, String text) {
        this(radial, SyntaxParser.parse(text), text);
    }

    private FormulaProfile(boolean radial, Expr source, String text) {
        super(Signature.of(radial ? "radial" : "dot", source), "a formula that has no proof");
        this.radial = radial;
        formula = Formula.compile(source, radial ? "r" : "s", text);
        double atZero = formula.value(0);
        boolean singular = RemovableSingularity.isSingular(source, radial ? "r" : "s");
        origin = (radial && singular
                        ? RemovableSingularity.of(source, formula)
                        : Optional.<RemovableSingularity>empty())
                .filter(found ->
                        !Double.isFinite(atZero) || Math.abs(found.limit().value(0) - atZero) <= 4 * Math.ulp(atZero));
        mayJump = singular && Double.isFinite(atZero) && origin.isEmpty();
    }

    @Override
    public Optional<String> formula() {
        return mayJump
                ? Optional.empty()
                : Optional.of(Printer.print(call().children().get(0)));
    }

    private Formula formulaAt(double argument) {
        return origin.isEmpty() ? formula : origin.orElseThrow().formulaAt(variable(argument));
    }

    @Override
    public Validity validity() {
        return Validity.UNKNOWN;
    }

    @Override
    public <T> Evaluator<T> evaluator(Space<T> space) {
        return radial ? space.ofSquaredDistance(this) : new Transform<>(this, space.innerProduct());
    }

    private double variable(double argument) {
        return radial ? Math.sqrt(argument) : argument;
    }

    @Override
    public double value(double argument) {
        return formulaAt(argument).value(variable(argument));
    }

    @Override
    public double slope(double argument) {
        double rate = !radial ? 1 : argument == 0 ? 0 : 0.5 / variable(argument);
        return formulaAt(argument)
                .trace(new Formula.Traced(variable(argument), rate, 0), 0)
                .slope();
    }

    @Override
    public double scale(double argument, double argumentScale, double accuracy) {
        double error = GramEstimate.spread(this::variable, argument, accuracy * argumentScale);
        return formulaAt(argument)
                        .trace(new Formula.Traced(variable(argument), 0, error), accuracy)
                        .error()
                / accuracy;
    }
}
