package dev.gramian.kernels.internal.symbolic;

import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Values;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.internal.syntax.SyntaxParser;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.hipparchus.fraction.BigFraction;

/**
 * Reads the syntax tree of a formula as exact algebra. Besides what users may write, it knows {@code gamma(x)},
 * {@code matern(nu, x)}, {@code bessel(nu, x)} and {@code piecewise(term, knot, term, …)}.
 */
public final class FormulaReader {
    /** The inner product. */
    public static final Term S = Term.variable("s");

    /** A double with fewer digits than this is taken to have been typed. */
    private static final int COMPUTED_DIGITS = 15;

    private static final int MOST_SIMPLE = 1000;
    private static final Pattern KERNEL = Pattern.compile("k\\d+");

    private static final Map<String, UnaryOperator<Term>> FUNCTIONS = Map.ofEntries(
            Map.entry("exp", Functions::exp),
            Map.entry("log", Functions::log),
            Map.entry("sin", Functions::sin),
            Map.entry("cos", Functions::cos),
            Map.entry("asin", Functions::asin),
            Map.entry("acos", x -> Term.PI.times(BigFraction.ONE_HALF).minus(Functions.asin(x))),
            Map.entry("atan", Functions::atan),
            Map.entry(
                    "sinh",
                    x -> Functions.exp(x).minus(Functions.exp(x.negate())).times(BigFraction.ONE_HALF)),
            Map.entry(
                    "cosh",
                    x -> Functions.exp(x).plus(Functions.exp(x.negate())).times(BigFraction.ONE_HALF)),
            Map.entry("tanh", Functions::tanh),
            Map.entry("gamma", x -> Functions.gamma(x.rational())));

    private final Function<Expr.Literal, Term> literals;
    private final UnaryOperator<Piecewise> partial;

    /** Also takes what to do with the result of a function that has no value on some numbers. */
    private FormulaReader(Function<Expr.Literal, Term> literals, UnaryOperator<Piecewise> partial) {
        this.literals = literals;
        this.partial = partial;
    }

    /** Reads a text, whose numbers are exactly as they are written. */
    public static Piecewise read(String text) {
        Budget.spend(text.length());
        return new FormulaReader(
                        literal -> Term.of(exact(SyntaxParser.numberAt(text, literal.at()))), UnaryOperator.identity())
                .of(SyntaxParser.parse(text));
    }

    /** Reads a tree, whose numbers are doubles. */
    public static Piecewise read(Expr formula) {
        return new FormulaReader(literal -> number(literal.value()), FormulaReader::defined).of(formula);
    }

    /** Requires that a formula in one variable has values, before algebra can cancel a root or a logarithm that has none. A variable of either sign is taken from −1 to 1. */
    public static Piecewise defined(Piecewise formula) {
        Set<String> names = formula.variables();
        if (names.equals(Piecewise.R.variables())) {
            for (int k = 0; k < formula.pieces().size(); k++) {
                formula.range(k).requireRegular(formula.pieces().get(k), false);
            }
        } else if (names.size() == 1
                && (names.equals(S.variables())
                        || KERNEL.matcher(names.iterator().next()).matches())) {
            for (Term side : List.of(Piecewise.R, Piecewise.R.negate())) {
                new Range(Piecewise.R, Term.ZERO, Term.ONE)
                        .requireRegular(
                                Calculus.substitute(
                                        formula.only(),
                                        Term.variable(names.iterator().next()),
                                        side),
                                false);
            }
        } else {
            Undecided.unless(
                    formula.pieces().stream().allMatch(FormulaReader::isOfLengths), "a root may have no value");
        }
        return formula;
    }

    private static boolean isOfLengths(Term term) {
        return term.atoms()
                .allMatch(atom -> atom.variables().isEmpty()
                        || (atom.isVariable() ? atom.kind() == Atom.Kind.LENGTH : isOfLengths(atom.argument())));
    }

    private static BigFraction exact(String decimal) {
        try {
            BigDecimal number = new BigDecimal(decimal);
            return new BigFraction(number.unscaledValue())
                    .multiply(Term.raise(
                            new BigFraction(10),
                            BigInteger.valueOf(number.scale()).negate()));
        } catch (NumberFormatException e) {
            throw new Undecided("a number's exponent is too large");
        }
    }

    /**
     * Returns the number that a double stands for: the shortest decimal that rounds to it. If that is long, and a simple
     * fraction or its square root rounds to it too, it is that instead.
     */
    public static Term number(double value) {
        if (value < 0) {
            return number(-value).negate();
        }
        int digits = 1;
        while (Numbers.round(value, digits) != value) {
            digits++;
        }
        Budget.spend(3 * digits);
        for (int bottom = 1; digits >= COMPUTED_DIGITS && bottom <= MOST_SIMPLE && value < MOST_SIMPLE; bottom++) {
            long top = Math.round(value * bottom);
            if ((double) top / bottom == value) {
                return Term.of(new BigFraction(top, bottom));
            }
            long square = Math.round(value * value * bottom);
            if (square <= MOST_SIMPLE && Math.sqrt((double) square / bottom) == value) {
                return Term.of(new BigFraction(square, bottom)).sqrt();
            }
            Optional<Term> multiple = multiple(value, bottom);
            if (multiple.isPresent()) {
                return multiple.orElseThrow();
            }
        }
        return Term.of(
                exact(new BigDecimal(value).round(new MathContext(digits)).toString()));
    }

    private Piecewise of(Expr expr) {
        Budget.spend(1);
        if (expr instanceof Expr.Literal literal) {
            return Piecewise.of(literals.apply(literal));
        }
        if (expr instanceof Expr.Power power) {
            Piecewise exponent = of(power.exponent());
            return exponent.knots().isEmpty() && exponent.only().isRational()
                    ? power(power.base(), exponent.only().rational())
                    : power(of(power.base()), exponent);
        }
        if (expr instanceof Expr.Product) {
            return power(expr, BigFraction.ONE);
        }
        List<Piecewise> parts = expr.children().stream().map(this::of).toList();
        if (expr instanceof Expr.Negation) {
            return parts.get(0).map(Term::negate);
        }
        if (expr instanceof Expr.Sum sum) {
            return sum(parts, sum.negated());
        }
        Undecided.unless(expr instanceof Expr.Call, "a formula has a list or a text in it");
        String name = ((Expr.Call) expr).name();
        return List.of("sqrt", "log", "asin", "acos").contains(name)
                ? partial.apply(call(name, parts))
                : call(name, parts);
    }

    /** Adds in pairs, so that a long sum isn't copied once for each term. */
    public static Piecewise sum(List<Piecewise> parts, List<Boolean> negated) {
        int half = parts.size() / 2;
        return half == 0
                ? parts.get(0).map(term -> negated.get(0) ? term.negate() : term)
                : sum(parts.subList(0, half), negated.subList(0, half))
                        .plus(sum(parts.subList(half, parts.size()), negated.subList(half, parts.size())));
    }

    private Piecewise power(Piecewise base, Piecewise exponent) {
        if (!exponent.variables().isEmpty()) {
            // Where the base is 0, the logarithm's pole may cancel in the exact form, but not in doubles.
            return partial.apply(
                    partial.apply(base.map(Functions::log)).times(exponent).map(Functions::exp));
        }
        return partial.apply(base.combine(exponent, FormulaReader::power));
    }

    private static Term power(Term base, Term exponent) {
        return base.isZero() && Signs.of(exponent) > 0 ? Term.ZERO : Functions.exp(exponent.times(Functions.log(base)));
    }

    /** A whole power goes into products and powers, so that a denominator keeps the factors that it was written with. */
    private Piecewise power(Expr base, BigFraction exponent) {
        if (exponent.isInteger() && base instanceof Expr.Product product) {
            Piecewise result = Piecewise.of(Term.ONE);
            for (int k = 0; k < product.children().size(); k++) {
                result = result.times(
                        power(product.children().get(k), product.inverted().get(k) ? exponent.negate() : exponent));
            }
            return result;
        }
        if (exponent.isInteger()
                && base instanceof Expr.Power power
                && power.exponent() instanceof Expr.Literal literal
                && literal.value() == Math.rint(literal.value())) {
            return power(power.base(), exponent.multiply(literals.apply(literal).rational()));
        }
        Piecewise result = of(base).pow(exponent);
        return exponent.isInteger() ? result : partial.apply(result);
    }

    private static Piecewise call(String name, List<Piecewise> parts) {
        UnaryOperator<Term> function = FUNCTIONS.get(name);
        if (function != null && parts.size() == 1) {
            return parts.get(0).map(function);
        }
        if (parts.isEmpty() && KERNEL.matcher(name).matches()) {
            return Piecewise.of(Term.variable(name));
        }
        if (parts.size() > 1 && (name.equals("max") || name.equals("min"))) {
            Term side = Term.of(name.equals("max") ? 1 : -1);
            return parts.stream()
                    .reduce((a, b) ->
                            a.plus(b).plus(a.minus(b).abs().times(side)).times(Term.of(BigFraction.ONE_HALF)))
                    .orElseThrow();
        }
        if (name.equals("piecewise") && parts.size() % 2 == 1) {
            return Piecewise.joined(everyOther(parts, 1), everyOther(parts, 0));
        }
        return switch (name + "/" + parts.size()) {
            case "r/0" -> Piecewise.of(Piecewise.R);
            case "s/0" -> Piecewise.of(S);
            case "pi/0" -> Piecewise.of(Term.PI);
            case "sqrt/1" -> parts.get(0).pow(BigFraction.ONE_HALF);
            case "abs/1" -> parts.get(0).abs();
            case "matern/2" ->
                parts.get(1).map(x -> Functions.matern(parts.get(0).only().rational(), x));
            case "bessel/2" ->
                parts.get(1).map(x -> Functions.bessel(parts.get(0).only().rational(), x));
            default ->
                throw new Undecided(
                        "'" + Values.brief(name) + "' isn't a function of " + Numbers.count(parts.size(), "argument"));
        };
    }

    private static List<Term> everyOther(List<Piecewise> parts, int first) {
        return IntStream.iterate(first, k -> k < parts.size(), k -> k + 2)
                .mapToObj(k -> parts.get(k).only())
                .toList();
    }

    /** Finds a and b for which a/sqrt(b), sqrt(a)/b, a*pi/b or a/(b*pi) comes to a value in doubles. */
    private static Optional<Term> multiple(double value, int b) {
        long a = Math.round(value * Math.sqrt(b));
        if (a <= MOST_SIMPLE && a / Math.sqrt(b) == value) {
            return Optional.of(Term.of(a).over(Term.of(b).sqrt()));
        }
        a = Math.round(value * b * value * b);
        if (a <= MOST_SIMPLE && Math.sqrt((double) a) / b == value) {
            return Optional.of(Term.of(a).sqrt().over(Term.of(b)));
        }
        a = Math.round(value * b / Math.PI);
        if (a <= MOST_SIMPLE && a * Math.PI / b == value) {
            return Optional.of(Term.PI.times(new BigFraction(a, b)));
        }
        a = Math.round(value * b * Math.PI);
        return a <= MOST_SIMPLE && a / (b * Math.PI) == value
                ? Optional.of(Term.of(new BigFraction(a, b)).over(Term.PI))
                : Optional.empty();
    }
}
