package dev.gramian.kernels.internal.proof;

import static dev.gramian.kernels.internal.symbolic.Piecewise.R;

import dev.gramian.core.internal.algebra.AnchoredNode;
import dev.gramian.core.internal.algebra.MappedNode;
import dev.gramian.core.internal.algebra.MatrixMap;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.NormalizedNode;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.internal.syntax.SyntaxParser;
import dev.gramian.kernels.internal.symbolic.Budget;
import dev.gramian.kernels.internal.symbolic.Calculus;
import dev.gramian.kernels.internal.symbolic.Enclosure;
import dev.gramian.kernels.internal.symbolic.ExactDefiniteness;
import dev.gramian.kernels.internal.symbolic.FormulaReader;
import dev.gramian.kernels.internal.symbolic.Functions;
import dev.gramian.kernels.internal.symbolic.Interval;
import dev.gramian.kernels.internal.symbolic.Piecewise;
import dev.gramian.kernels.internal.symbolic.Series;
import dev.gramian.kernels.internal.symbolic.Signs;
import dev.gramian.kernels.internal.symbolic.Term;
import dev.gramian.kernels.internal.symbolic.Undecided;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.fraction.BigFraction;

/** The rules that look at a kernel's values on vectors: at given points, or as a polynomial in their coordinates. */
public final class PointRules {
    private static final int MOST_BITS = 512;
    private static final int MOST_MONOMIALS = 500;
    private static final int MOST_DIMENSIONS = 1000;
    private static final int MOST_ON_CIRCLE = 2000;

    private final Map<Node<?>, Piecewise> profiles = new HashMap<>();
    private final Map<List<Object>, Term> known = new HashMap<>();

    private PointRules() {}

    private static List<Term> exact(double[] vector) {
        return DoubleStream.of(vector).mapToObj(FormulaReader::number).toList();
    }

    private static Term dot(List<Term> x, List<Term> z) {
        Undecided.unless(x.size() == z.size(), "the kernel doesn't take vectors of that length");
        return Term.sum(IntStream.range(0, x.size()).mapToObj(k -> x.get(k).times(z.get(k))));
    }

    private Term value(Node<?> kernel, List<Term> x, List<Term> z) {
        return KernelFormula.combine(kernel, part -> Piecewise.of(valueOfPart(part, x, z)))
                .only();
    }

    private Term valueOfPart(Node<?> node, List<Term> x, List<Term> z) {
        BiFunction<List<Term>, List<Term>, Term> inner = node.operands().isEmpty()
                ? PointRules::dot
                : (a, b) -> value(node.operands().get(0), a, b);
        if (node instanceof MappedNode<?, ?> mapped) {
            return inner.apply(image(mapped, x), image(mapped, z));
        }
        if (node instanceof AnchoredNode<?> anchored && anchored.anchor() instanceof double[] vector) {
            List<Term> origin = exact(vector);
            return inner.apply(x, z)
                    .plus(inner.apply(origin, origin))
                    .minus(inner.apply(x, origin))
                    .minus(inner.apply(origin, z));
        }
        if (node instanceof NormalizedNode || KernelRules.isCosine(node)) {
            Term xx = inner.apply(x, x);
            Term zz = inner.apply(z, z);
            return Signs.of(xx) == 0 || Signs.of(zz) == 0
                    ? Term.ZERO
                    : inner.apply(x, z).over(xx.sqrt().times(zz.sqrt()));
        }
        Piecewise profile = profiles.computeIfAbsent(
                node, key -> KernelFormula.profile(key).orElseThrow(() -> new Undecided("a part has no formula")));
        if (!profile.variables().containsAll(R.variables())) {
            return SeriesRules.at(profile, inner.apply(x, z));
        }
        Term square = inner.apply(x, x)
                .plus(inner.apply(z, z))
                .minus(inner.apply(x, z).times(BigFraction.TWO));
        return known.computeIfAbsent(
                List.of(node, square),
                key -> square.isConstant()
                        ? profile.at(square.sqrt())
                        : Calculus.substitute(profile.only(), R, square.sqrt()));
    }

    private static List<Term> image(MappedNode<?, ?> node, List<Term> x) {
        if (node.map() instanceof MatrixMap map) {
            return Stream.of(map.matrix()).map(row -> dot(exact(row), x)).toList();
        }
        List<Integer> columns = KernelFormula.selection(node);
        Undecided.unless(
                !columns.isEmpty() && Collections.max(columns) < x.size(),
                "the kernel doesn't take vectors of that length");
        return columns.stream().map(x::get).toList();
    }

    /** Requires that a weighted sum of constants is negative, with more bits until that shows. */
    private static void requireNegative(Map<Term, Term> weights) {
        int sign = 0;
        for (int bits = 128; sign == 0 && bits <= MOST_BITS; bits *= 2) {
            Enclosure enclosure = Enclosure.withBits(bits);
            sign = weights.entrySet().stream()
                    .map(each -> enclosure.of(each.getKey()).times(enclosure.of(each.getValue())))
                    .reduce(enclosure.of(Term.ZERO), Interval::plus)
                    .sign();
        }
        Undecided.unless(sign < 0, "u'Gu isn't negative");
    }

    private static List<Term> numbers(Expr list) {
        Undecided.unless(list instanceof Expr.Items, "a list isn't in square brackets");
        return list.children().stream()
                .map(item -> Term.of(FormulaReader.read(item).only().rational()))
                .toList();
    }

    static Finding points(Inference step) {
        List<List<Term>> points = SyntaxParser.parse(step.text("points")).children().stream()
                .map(PointRules::numbers)
                .toList();
        List<Term> u = numbers(SyntaxParser.parse(step.text("weights")));
        Undecided.unless(!u.isEmpty() && u.size() == points.size(), "there isn't one weight for each point");
        Undecided.unless(
                !points.get(0).isEmpty()
                        && points.stream().mapToInt(List::size).distinct().count() == 1,
                "the points differ in length");
        PointRules values = new PointRules();
        Map<Term, Term> weights = new LinkedHashMap<>();
        for (int i = 0; i < u.size(); i++) {
            for (int j = 0; j <= i; j++) {
                weights.merge(
                        values.value(step.kernel(), points.get(i), points.get(j)),
                        u.get(i).times(u.get(j)).times(Term.of(i == j ? 1 : 2)),
                        Term::plus);
            }
        }
        requireNegative(weights);
        return Finding.fails(
                Term.sum(u.stream()).isZero() ? Property.CONDITIONAL : Property.POSITIVE,
                points.get(0).size());
    }

    /** Says whether a kernel is a function of the cosine of the angle between whole vectors. */
    public static boolean isOfAngle(KernelFormula kernel) {
        return kernel.columns().isEmpty()
                && Undecided.attempt(() -> KernelRules.onlyPart(kernel))
                        .filter(part ->
                                KernelRules.isCosine(part) && part.operands().isEmpty())
                        .isPresent();
    }

    /** The Gram matrix is circulant, and the sum is its eigenvalue for weights that sum to 0. */
    static Finding circle(Inference step) {
        KernelFormula kernel = new KernelFormula(step.kernel());
        int n = step.whole("n", 2);
        int k = step.whole("k", 1);
        Undecided.unless(n <= MOST_ON_CIRCLE, "n is too large");
        Undecided.unless(isOfAngle(kernel) && k < n, "the kernel isn't a function of the angle, or k isn't below n");
        Map<Term, Term> weights = new LinkedHashMap<>();
        for (int j = 0; j < n; j++) {
            Term angle = Term.PI.times(new BigFraction(2L * j, n));
            weights.merge(
                    SeriesRules.at(kernel.formula(), Functions.cos(angle)),
                    Functions.cos(angle.times(Term.of(k))),
                    Term::plus);
        }
        requireNegative(weights);
        return Finding.fails(Property.CONDITIONAL, 2);
    }

    /** Returns a formula's Taylor coefficients at 0, by degree, if it has them up to some order. */
    public static SortedMap<BigFraction, Term> taylorCoefficients(Piecewise formula, int order) {

        SortedMap<BigFraction, Term> right =
                Series.of(SeriesRules.at(formula, R), R, order).coefficients();
        SortedMap<BigFraction, Term> left =
                Series.of(SeriesRules.at(formula, R.negate()), R, order).coefficients();
        Stream.of(right, left)
                .forEach(side -> side.keySet().removeIf(degree -> degree.compareTo(new BigFraction(order)) > 0));
        Undecided.unless(right.keySet().equals(left.keySet()), "the formula isn't smooth at 0");
        right.forEach((degree, coefficient) -> Undecided.unless(
                degree.isInteger()
                        && degree.signum() >= 0
                        && coefficient.isConstant()
                        && coefficient
                                .times(Term.of(-1).pow(degree))
                                .minus(Objects.requireNonNull(left.get(degree)))
                                .isZero(),
                "the formula isn't smooth at 0"));
        return right;
    }

    /** On points near 0, a finite difference of order n has a value of u'Gu that tends to a multiple of the coefficient. */
    static Finding taylor(Inference step) {
        KernelFormula kernel = new KernelFormula(step.kernel());
        boolean ofAngle = isOfAngle(kernel);
        Undecided.unless(
                ofAngle || kernel.formula().variables().equals(FormulaReader.S.variables()),
                "the kernel isn't a function of the inner product");
        int order = step.whole("n", 0);
        Term coefficient = taylorCoefficients(kernel.formula(), order).getOrDefault(new BigFraction(order), Term.ZERO);
        Undecided.unless(
                Signs.of(coefficient) < 0
                        && Set.copyOf(kernel.columns()).size()
                                == kernel.columns().size(),
                "the coefficient isn't negative");
        return Finding.fails(
                order == 0 ? Property.POSITIVE : Property.CONDITIONAL,
                ofAngle
                        ? Finding.ALL
                        : kernel.columns().stream()
                                .mapToInt(column -> column + 1)
                                .max()
                                .orElse(1));
    }

    /** The monomials are linearly independent, so their values on some points, with some weights, can be any vector. */
    static Finding coefficients(Inference step) {
        int dimension = step.whole("dimension", 1);
        Undecided.unless(dimension <= MOST_DIMENSIONS, "the dimension is too large");
        Budget.spend(10.0 * dimension);
        Function<String, List<Term>> vector = name -> IntStream.range(0, dimension)
                .mapToObj(k -> Term.variable(name + k))
                .toList();
        Term kernel = new PointRules().value(step.kernel(), vector.apply("x"), vector.apply("z"));
        Map<String, Integer> indices = new HashMap<>(Map.of("[]", 0));
        Map<List<Integer>, BigFraction> entries = new HashMap<>();
        kernel.terms().forEach((monomial, coefficient) -> {
            monomial.powers()
                    .forEach((atom, exponent) -> Undecided.unless(
                            atom.isVariable() && exponent.isInteger() && exponent.signum() > 0,
                            "the kernel isn't a polynomial with rational coefficients"));
            entries.put(
                    Stream.of("x", "z")
                            .map(side -> monomial.part(atom -> atom.toString().startsWith(side))
                                    .powers()
                                    .entrySet()
                                    .toString()
                                    .replace(side, ""))
                            .map(name -> indices.computeIfAbsent(name, key -> indices.size()))
                            .toList(),
                    coefficient);
        });
        Undecided.unless(indices.size() <= MOST_MONOMIALS, "the polynomial has too many terms");
        // Weights that sum to 0 give 0 on the constant monomial, which comes first.
        int first = step.definiteness() == Property.CONDITIONAL ? 1 : 0;
        boolean holds = ExactDefiniteness.holds(
                indices.size() - first,
                (i, j) -> entries.getOrDefault(List.of(i + first, j + first), BigFraction.ZERO));
        return holds
                ? Finding.holds(
                        step.property(), Math.min(dimension, step.kernel().mostDimensions()))
                : Finding.fails(step.property(), dimension);
    }
}
