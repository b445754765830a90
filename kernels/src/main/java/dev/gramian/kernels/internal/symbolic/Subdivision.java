package dev.gramian.kernels.internal.symbolic;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.hipparchus.fraction.BigFraction;

/**
 * Shows that a term has no zero in a range. It covers a bounded part with boxes, on each of which Taylor's theorem and
 * interval arithmetic bound the term, and shows that one monomial outweighs the others beyond.
 */
final class Subdivision {
    private static final int BITS = 160;
    private static final int MOST_DEPTH = 40;
    private static final int MOST_DOUBLINGS = 14;

    /** The highest order of a zero at an end of the range. */
    private static final int MOST_ORDER = 40;

    /** The degree of Taylor's polynomial, besides the order of a zero at the lower end. */
    private static final int DEGREE = 4;

    private final Term x;
    private final List<Term> derivatives = new ArrayList<>();

    private Subdivision(Term x, Term positive) {
        this.x = x;
        derivatives.add(positive);
    }

    static int sign(Range range, Term term) {
        range.requireRegular(term, true);
        int sign = Signs.of(Calculus.substitute(term, range.variable(), range.inside()));
        Undecided.unless(sign != 0, "a formula has a zero");
        Subdivision subdivision = new Subdivision(range.variable(), term.times(Term.of(sign)));
        Term high = range.high() == null ? subdivision.tail(range.low()) : range.high();
        subdivision.cover(range.low(), high, subdivision.order(range.low()), subdivision.order(high));
        return sign;
    }

    private Term derivative(int order) {
        while (derivatives.size() <= order) {
            derivatives.add(Calculus.derivative(derivatives.get(derivatives.size() - 1), x));
        }
        return derivatives.get(order);
    }

    /** Returns the order of the term's zero at a point, which is 0 if it has none. */
    private int order(Term point) {
        int order = 0;
        while (Calculus.substitute(derivative(order), x, point).isZero()) {
            Undecided.unless(++order <= MOST_ORDER, "a zero's order is too high");
        }
        return order;
    }

    private void cover(Term low, Term high, int lowOrder, int highOrder) {
        Enclosure constants = Enclosure.withBits(BITS);
        Interval start = constants.of(low);
        Interval width = constants.of(high.minus(low));
        Deque<long[]> boxes = new ArrayDeque<>(List.of(new long[] {0, 0}));
        while (!boxes.isEmpty()) {
            long index = boxes.peek()[0];
            int depth = (int) boxes.pop()[1];
            Interval step = width.scaled(-depth);
            Interval left = start.plus(step.times(Interval.of(new BigFraction(index), BITS)));
            Interval middle = left.plus(step.scaled(-1));
            Enclosure box = new Enclosure(left.hull(left.plus(step)));
            Enclosure centre = new Enclosure(middle);
            Undecided.unless(centre.of(derivative(0)).sign() > 0, "a formula changes its sign");
            // Beside a zero, the first derivative that isn't 0 there gives the sign.
            int order = index == 0 && lowOrder > 0 ? lowOrder : index == (1L << depth) - 1 ? highOrder : 0;
            int wanted = (index == 0 && lowOrder > 0) || order % 2 == 0 ? 1 : -1;
            if (Undecided.attempt(() -> box.of(derivative(order)).sign()).orElse(0) != wanted
                    && Undecided.attempt(() -> taylor(centre, box, step.scaled(-1), lowOrder + DEGREE)
                                            .sign())
                                    .orElse(0)
                            <= 0) {
                Undecided.unless(depth < MOST_DEPTH, "a formula comes too near to 0");
                boxes.push(new long[] {2 * index + 1, depth + 1});
                boxes.push(new long[] {2 * index, depth + 1});
            }
        }
    }

    /** Encloses the term by Taylor's polynomial about the centre, with Lagrange's remainder. */
    private Interval taylor(Enclosure centre, Enclosure box, Interval radius, int degree) {
        Interval sum = box.of(derivative(degree));
        for (int k = degree - 1; k >= 0; k--) {
            Interval step =
                    radius.times(Interval.of(new BigFraction(1, k + 1), BITS)).eitherSign();
            sum = centre.of(derivative(k)).plus(sum.times(step));
        }
        return sum;
    }

    /** Returns a point from which on the term is positive. */
    private Term tail(Term low) {
        SortedMap<Monomial, Term> groups = derivative(0).byVariablePart();
        for (int doubling = 0; doubling <= MOST_DOUBLINGS; doubling++) {
            Range tail = new Range(x, low.plus(Term.of(1L << doubling)), null);
            for (Map.Entry<Monomial, Term> group : groups.entrySet()) {
                if (group.getKey().sinusoid().isEmpty()
                        && Signs.of(group.getValue()) > 0
                        && Undecided.attempt(() -> outweighs(group.getKey(), group.getValue(), groups, tail))
                                .orElse(false)) {
                    return tail.low();
                }
            }
        }
        throw new Undecided("a formula's sign far out is unknown");
    }

    /** Says whether a monomial exceeds all that may be negative at the start of a tail, and gains on each part of that. */
    private boolean outweighs(Monomial lead, Term weight, SortedMap<Monomial, Term> groups, Range tail) {
        Enclosure start = new Enclosure(Enclosure.withBits(BITS).of(tail.low()));
        Term inverse = lead.term().pow(-1);
        Interval margin = start.of(weight);
        List<Term> ratios = new ArrayList<>();
        for (Map.Entry<Monomial, Term> group : groups.entrySet()) {
            if (!group.getKey().term().isPlainlyNonNegative() || Signs.of(group.getValue()) < 0) {
                ratios.add(
                        group.getKey().part(atom -> !atom.isSinusoid()).term().times(inverse));
                margin = margin.plus(start.of(ratios.get(ratios.size() - 1).times(group.getValue()))
                        .eitherSign());
            }
        }
        return margin.sign() > 0
                && Signs.on(tail, lead.term(), true) > 0
                && ratios.stream()
                        .allMatch(ratio -> Signs.on(tail, ratio, true) > 0
                                && Signs.on(tail, Calculus.derivative(ratio, x), false) <= 0);
    }
}
