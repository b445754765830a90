package dev.gramian.kernels.internal.symbolic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.internal.syntax.Formula;
import dev.gramian.core.internal.syntax.SyntaxParser;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hipparchus.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AlgebraTest {
    private static final Term R = Piecewise.R;

    private static Term term(String text) {
        return FormulaReader.read(text).only();
    }

    private static String formula(Random random, int depth) {
        if (depth == 0) {
            return List.of("r", "r", "r", "1", "2", "0.5", "pi", "3").get(random.nextInt(8));
        }
        List<String> forms = List.of(
                "(A+B)",
                "(A-B)",
                "A*B",
                "(A)/(B)",
                "(A)^2",
                "(A)^-1",
                "(A)^1.5",
                "sqrt(A)",
                "exp(-(A))",
                "log(A)",
                "cos(A)",
                "sin(A)",
                "atan(A)",
                "tanh(A)",
                "abs(A)",
                "max(A,B)",
                "min(A,1)",
                "acos((A)/9)",
                "((A)^2)^0.5",
                "2^(A)");
        return forms.get(random.nextInt(forms.size()))
                .replace("A", formula(random, depth - 1))
                .replace("B", formula(random, random.nextInt(depth)));
    }

    /** The reference is the same text evaluated in doubles, with its own derivative and error bound. */
    @Test
    void theNormalFormItsTextAndItsDerivativeHaveTheFormulasValues() {
        Random random = new Random(Long.getLong("gramian.seed", 0));
        int compared = 0;
        for (int trial = 0; trial < Integer.getInteger("gramian.compositions", 300); trial++) {
            String text = formula(random, 3);
            BigFraction r = new BigFraction(random.nextInt(1, 300), 101);
            Formula.Traced expected = Formula.compile(SyntaxParser.parse(text), "r", text)
                    .trace(new Formula.Traced(r.doubleValue(), 1, 1e-15), 1e-15);
            Optional<double[]> found = Undecided.attempt(() -> Budget.within(100_000, () -> {
                Piecewise exact = FormulaReader.read(text);
                return Stream.of(exact, FormulaReader.read(exact.toString()), exact.derivative())
                        .mapToDouble(each -> Enclosure.estimate(each.at(Term.of(r))))
                        .toArray();
            }));
            if (found.isPresent()
                    && expected.error() < 1e-11
                    && Math.abs(expected.value()) + Math.abs(expected.slope()) < 1e4) {
                assertThat(found.orElseThrow())
                        .as("%s at %s", text, r)
                        .containsExactly(
                                new double[] {expected.value(), expected.value(), expected.slope()}, within(1e-6));
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(150);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cos(r)^2 + sin(r)^2        | 1                       | true
            1 - 1/(1 + r^2)            | r^2/(1 + r^2)           | true
            (r^2/(1 + r^2))^0.3        | (1 + r^-2)^-0.3         | true
            log(6*r^2)                 | log(2) + log(3*r) + log(r) | true
            sqrt(12)*cos(pi/6)         | 3                       | true
            matern(2.5, r)             | (1 + r + r^2/3)*exp(-r) | true
            bessel(1.5, r)             | 3*(sin(r) - r*cos(r))/r^3 | true
            gamma(2.5)                 | 0.75*sqrt(pi)           | true
            sqrt(s^2)                  | s                       | false
            sqrt(cos(r)^2)             | cos(r)                  | false
            log(s^2)                   | 2*log(s)                | false
            ((2 - s)^-2)^0.5           | 1/(2 - s)               | false
            0.1000000000000000000001   | 0.1                     | false
            """)
    void identitiesHoldAndNearMissesDoNot(String left, String right, boolean equal) {
        assertThat(term(left).minus(term(right)).isZero()).isEqualTo(equal);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sin(r)/r                 | 1     | 0
            (1 - cos(r))/r^2         | 1/2   | 0
            r^2*log(r)               | 0     | none
            log(1 + 1/(1 + r^2))     | log(2)| 0
            1 - (1 + r^-1.5)^-0.8    | 1     | 0
            sqrt(1 + r^2) - r        | 1     | 0
            r^3*exp(-r) + atan(r)    | 0     | pi/2
            exp(-1/r)                | 0     | 1
            cos(r)                   | 1     | none
            sin(1/r)                 | none  | 0
            log(r)                   | none  | none
            1/r - 1/sin(r)           | 0     | none
            """)
    void limitsAtZeroAndInfinity(String formula, String atZero, String atInfinity) {
        Piecewise read = FormulaReader.read(formula);
        Function<String, Optional<Term>> expected =
                text -> text.equals("none") ? Optional.empty() : Optional.of(term(text));

        assertThat(Undecided.attempt(() -> read.at(Term.ZERO))).isEqualTo(expected.apply(atZero));
        assertThat(Undecided.attempt(read::atInfinity)).isEqualTo(expected.apply(atInfinity));
    }

    /** Each pair is at a tie, and just past it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (r^2 - 2)^2*(r + 1)           | (r^2 - 2)^2*(r + 1) - 1e-30
            (r - 1)^4*(r - 2)^2           | (r - 1)^3*(r - 2)^2
            exp(-r) - exp(-2*r)           | exp(-r) - 1.000001*exp(-2*r)
            1 - exp(-r)*(1 + r)           | 1 - exp(-r)*(1 + 1.001*r)
            3 + 4*cos(r) + cos(2*r)       | 2.999999 + 4*cos(r) + cos(2*r)
            2*r + r*cos(r) - 3*sin(r)     | 2*r + r*cos(r) - 3.001*sin(r)
            r + 0.9*r*cos(r)              | 1000 + r + 1.001*r*cos(r)
            exp(-r^2) + 1e-9/(1 + r^2)    | exp(-r^2) - 1e-9/(1 + r^2)
            1 - 0.999*exp(-1000*(r - 5)^2) | 1 - 1.001*exp(-1000*(r - 5)^2)
            """)
    void aSignIsShownOnlyWhereItHolds(String nonNegative, String dipping) {
        assertThat(Signs.on(Range.positive(R), term(nonNegative), false)).isEqualTo(1);
        assertThatThrownBy(() -> Budget.within(1_000_000, () -> Signs.on(Range.positive(R), term(dipping), false)))
                .isInstanceOf(Undecided.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "abs(sin(r))/sin(r)",
                "atan(1/(r - 1)) + atan(r - 1)",
                "sqrt(1 - r)",
                "log(cos(r))",
                "asin(r)",
                "piecewise(1, 1, 0)"
            })
    void aJumpOrAGapIsNotContinuous(String formula) {
        assertThatThrownBy(() -> FormulaReader.read(formula).requireContinuous(false))
                .isInstanceOf(Undecided.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"r^2.5", "r^3*exp(-2*r)", "r^2*sin(pi*r)", "r*exp(-r)*cos(3*r + 1)", "cos(r)^3"})
    void anAntiderivativeDifferentiatesBack(String formula) {
        assertThat(Calculus.derivative(Calculus.antiderivative(term(formula), R), R)
                        .minus(term(formula))
                        .isZero())
                .isTrue();
    }

    @Test
    void aDoubleStandsForWhatWasTypedOrForASimpleNumber() {
        assertThat(FormulaReader.number(0.1)).isEqualTo(term("1/10"));
        assertThat(FormulaReader.number(-5.0 / 9)).isEqualTo(term("-5/9"));
        assertThat(FormulaReader.number(Math.sqrt(2))).isEqualTo(term("sqrt(2)"));
        assertThat(FormulaReader.number(Math.nextDown(1.5))).isEqualTo(term("1.4999999999999998"));
    }
}
