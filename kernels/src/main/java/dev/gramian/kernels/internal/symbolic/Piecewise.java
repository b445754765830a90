package dev.gramian.kernels.internal.symbolic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hipparchus.fraction.BigFraction;

/**
 * A formula that is a different term on each of some ranges of the distance r. It may have other variables too.
 *
 * @param knots increasing positive constants
 * @param pieces one more than the knots: before the first, between each two, and after the last
 */
public record Piecewise(List<Term> knots, List<Term> pieces) {
    /** The distance. */
    public static final Term R = Term.length("r");

    public static Piecewise of(Term term) {
        return new Piecewise(List.of(), List.of(term));
    }

    /** Returns a term up to a distance, and 0 beyond. */
    public static Piecewise upTo(Term end, Term term) {
        return joined(List.of(end), List.of(term, Term.ZERO));
    }

    /** Drops any knot that has the same term on both sides. */
    static Piecewise joined(List<Term> knots, List<Term> pieces) {
        List<Term> keptKnots = new ArrayList<>();
        List<Term> kept = new ArrayList<>(pieces.subList(0, 1));
        for (int k = 0; k < knots.size(); k++) {
            Term before = k == 0 ? Term.ZERO : knots.get(k - 1);
            Undecided.unless(Signs.of(knots.get(k).minus(before)) > 0, "the knots don't increase from 0");
            if (!pieces.get(k + 1).equals(pieces.get(k))) {
                keptKnots.add(knots.get(k));
                kept.add(pieces.get(k + 1));
            }
        }
        return new Piecewise(keptKnots, kept);
    }

    public Range range(int piece) {
        return new Range(
                R, piece == 0 ? Term.ZERO : knots.get(piece - 1), piece == knots.size() ? null : knots.get(piece));
    }

    /** Returns its one term. */
    public Term only() {
        Undecided.unless(knots.isEmpty(), "a formula that must have one piece has more");
        return pieces.get(0);
    }

    public Set<String> variables() {
        return pieces.stream()
                .flatMap(piece -> piece.variables().stream())
                .collect(Collectors.toCollection(() -> new TreeSet<>(knots.isEmpty() ? Set.of() : R.variables())));
    }

    /** Says whether it is 0 from some positive distance on, and not before. */
    public boolean isCompact() {
        return !knots.isEmpty() && pieces.get(knots.size()).isZero();
    }

    public boolean isZero() {
        return pieces.stream().allMatch(Term::isZero);
    }

    public Piecewise map(UnaryOperator<Term> function) {
        return joined(knots, pieces.stream().map(function).toList());
    }

    public Piecewise combine(Piecewise other, BinaryOperator<Term> operator) {
        List<Term> allKnots = new ArrayList<>();
        List<Term> combined = new ArrayList<>();
        for (int i = 0, j = 0; ; ) {
            combined.add(operator.apply(pieces.get(i), other.pieces.get(j)));
            boolean last = i == knots.size();
            boolean otherLast = j == other.knots.size();
            if (last && otherLast) {
                return joined(allKnots, combined);
            }
            int order = last ? 1 : otherLast ? -1 : Signs.of(knots.get(i).minus(other.knots.get(j)));
            allKnots.add(order <= 0 ? knots.get(i) : other.knots.get(j));
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
    }

    public Piecewise plus(Piecewise other) {
        return combine(other, Term::plus);
    }

    public Piecewise minus(Piecewise other) {
        return combine(other, Term::minus);
    }

    public Piecewise times(Piecewise other) {
        return combine(other, Term::times);
    }

    public Piecewise times(Term factor) {
        return map(factor::times);
    }

    public Piecewise derivative() {
        return map(piece -> Calculus.derivative(piece, R));
    }

    /** Returns {@code −f′(r)/r}. */
    public Piecewise descent() {
        return map(piece -> Calculus.descent(piece, R));
    }

    /** Returns the constant that this is of another, if algebra shows that there is one. */
    public Optional<Term> ratioTo(Piecewise other) {
        return pieces.get(0)
                .ratioTo(other.pieces.get(0))
                .filter(ratio -> minus(other.times(ratio)).isZero());
    }

    /** Returns the value at a constant distance. At 0 it is the limit. */
    public Term at(Term distance) {
        int piece = 0;
        while (piece < knots.size() && Signs.of(distance.minus(knots.get(piece))) > 0) {
            piece++;
        }
        return distance.isZero() ? range(0).atLow(pieces.get(0)) : Calculus.substitute(pieces.get(piece), R, distance);
    }

    public Term atInfinity() {
        return range(knots.size()).atHigh(pieces.get(knots.size()));
    }

    public Term integral() {
        return Term.sum(IntStream.range(0, pieces.size()).mapToObj(k -> range(k).integral(pieces.get(k))));
    }

    /** Returns how much it rises across a knot. */
    public Term jump(int knot) {
        return range(knot + 1).atLow(pieces.get(knot + 1)).minus(range(knot).atHigh(pieces.get(knot)));
    }

    /** Requires that it is a continuous function of r above 0 and, if asked, has every derivative between its knots. */
    public void requireContinuous(boolean smooth) {
        Undecided.unless(R.variables().containsAll(variables()), "a formula isn't one of the distance alone");
        for (int k = 0; k < pieces.size(); k++) {
            range(k).requireRegular(pieces.get(k), smooth);
            Undecided.unless(k == knots.size() || jump(k).isZero(), "a formula isn't continuous");
        }
    }

    /** Returns the absolute value. A piece is split where its zero is known, and otherwise keeps a root of its square. */
    public Piecewise abs() {
        List<Term> allKnots = new ArrayList<>();
        List<Term> parts = new ArrayList<>();
        for (int k = 0; k < pieces.size(); k++) {
            Term piece = pieces.get(k);
            Range range = range(k);
            Optional<Term> zero = Undecided.attempt(() -> zero(piece, range));
            zero.ifPresent(allKnots::add);
            allKnots.addAll(knots.subList(k, Math.min(k + 1, knots.size())));
            for (Range part : zero.map(at -> List.of(new Range(R, range.low(), at), new Range(R, at, range.high())))
                    .orElse(List.of(range))) {
                parts.add(Undecided.attempt(() -> piece.times(Term.of(Signs.on(part, piece, false))))
                        .orElseGet(() -> Functions.abs(piece)));
            }
        }
        return joined(allKnots, parts);
    }

    /** Returns the zero within a range of a factor like {@code a + b·r^p}, or of a power of one. */
    private static Term zero(Term piece, Range range) {
        Factored factored = Factored.of(piece);
        Term rest = factored.rest();
        BigFraction step = RationalPolynomial.step(rest, R);
        Term power = R.pow(step);
        Term binomial = RationalPolynomial.of(rest, R, step)
                .filter(polynomial -> polynomial.degree() > 1)
                .map(RationalPolynomial::squareFree)
                .filter(polynomial -> polynomial.degree() == 1)
                .map(line -> line.in(power))
                .orElse(rest);
        Term constant = binomial.byVariablePart().getOrDefault(Monomial.ONE, Term.ZERO);
        Term ratio = constant.over(constant.minus(binomial));
        // The ratio is 1 at the zero. It is a power of r, or the exponential of one.
        if (ratio.atoms()
                .anyMatch(atom ->
                        atom.kind() == Atom.Kind.EXP && !atom.variables().isEmpty())) {
            Term logarithm = Functions.log(ratio);
            Term offset = logarithm.byVariablePart().getOrDefault(Monomial.ONE, Term.ZERO);
            step = RationalPolynomial.step(logarithm, R);
            ratio = offset.over(offset.minus(logarithm));
        }
        Term zero = ratio.times(R.pow(step)).pow(step.reciprocal());
        Undecided.unless(
                Signs.of(zero.minus(range.low())) > 0
                        && (range.high() == null || Signs.of(range.high().minus(zero)) > 0),
                "the zero is elsewhere");
        return zero;
    }

    /** Writes a polynomial that falls to 0 as people do, with a power of {@code max(1 − r, 0)}. */
    private Optional<String> asTruncatedPower() {
        Optional<RationalPolynomial> rest = RationalPolynomial.of(pieces.get(0), R, BigFraction.ONE)
                .filter(polynomial -> knots.size() == 1
                        && knots.get(0).isRational()
                        && pieces.get(1).terms().isEmpty());
        int power = 0;
        for (;
                rest.filter(polynomial -> polynomial.degree() > 0
                                && polynomial.at(knots.get(0).rational()).signum() == 0)
                        .isPresent();
                power++) {
            rest = rest.map(polynomial -> polynomial
                    .divide(new RationalPolynomial(List.of(
                            BigFraction.ONE,
                            knots.get(0).rational().reciprocal().negate())))
                    .get(0));
        }
        if (power == 0) {
            return Optional.empty();
        }
        Term factor = rest.orElseThrow().in(R);
        return Optional.of((factor.equals(Term.ONE) ? "" : factor.isConstant() ? factor + "*" : "(" + factor + ")*")
                + "max(" + Term.ONE.minus(R.over(knots.get(0))) + ", 0)" + (power == 1 ? "" : "^" + power));
    }

    @Override
    public String toString() {
        return asTruncatedPower().orElseGet(this::pieceByPiece);
    }

    private String pieceByPiece() {
        return knots.isEmpty()
                ? pieces.get(0).toString()
                : IntStream.range(0, knots.size())
                        .mapToObj(k -> pieces.get(k) + ", " + knots.get(k) + ", ")
                        .collect(Collectors.joining("", "piecewise(", pieces.get(knots.size()) + ")"));
    }

    public Piecewise pow(BigFraction exponent) {
        return joined(
                knots,
                IntStream.range(0, pieces.size())
                        .mapToObj(k -> Undecided.attempt(() -> rootOfPower(k, exponent))
                                .orElseGet(() -> pieces.get(k).pow(exponent)))
                        .toList());
    }

    /** Raises a piece that is a power of a line, multiplied out, to a fractional power. */
    private Term rootOfPower(int piece, BigFraction exponent) {
        Undecided.unless(!exponent.isInteger() && piece < knots.size(), "it is no root of a bounded piece");
        RationalPolynomial power = RationalPolynomial.of(pieces.get(piece), R, BigFraction.ONE)
                .filter(found -> found.degree() > 1 && found.squareFree().degree() == 1)
                .orElseThrow(() -> new Undecided("it is no power of a line"));
        Term line = power.squareFree().in(R);
        Term base = line.times(Term.of(Signs.on(range(piece), line, false)));
        return pieces.get(piece)
                .ratioTo(base.pow(power.degree()))
                .orElseThrow()
                .pow(exponent)
                .times(base.pow(exponent.multiply(power.degree())));
    }
}
