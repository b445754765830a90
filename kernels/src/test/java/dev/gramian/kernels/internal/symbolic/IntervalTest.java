package dev.gramian.kernels.internal.symbolic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import org.hipparchus.fraction.BigFraction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntervalTest {
    /** The values are mpmath's, to 45 digits. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pi                  | 3.1415926535897932384626433832795028841971694
            exp(1/3)            | 1.39561242508608952862812531960258683759790652
            exp(-50)*10^21      | 0.192874984796391778301734281652701257475283265
            log(1009/7)         | 4.97080487129829565139176808193724098558354392
            log(1 + pi)         | 1.42108041279429263305377219633371945898575868
            cos(1000)           | 0.562379076290702991078249226605395968755811822
            sin(4)              | -0.756802495307928251372639094511829094135912887
            atan(-17)           | -1.51204050407917392632913838918797965662193428
            acos(0.999)         | 0.0447250871687334312496962326715510699041805568
            (1 + sqrt(2))^-3.7  | 0.0383468738046148892662977560721879709573485605
            cos(pi/7)           | 0.900968867902419126236102319507445051165919162
            tanh(2)             | 0.964027580075816883946413724100923150255029976
            """)
    void aConstantIsEnclosedTightly(String formula, String expected) {
        BigFraction value = FormulaReader.read(expected).only().rational();
        Term exact = Term.of(value);
        Term constant = FormulaReader.read(formula).only();
        Term slack = Term.of(value.abs().divide(BigInteger.TEN.pow(43)));
        Enclosure enclosure = Enclosure.withBits(220);

        assertThat(enclosure.of(constant.minus(exact).plus(slack)).sign()).isEqualTo(1);
        assertThat(enclosure.of(constant.minus(exact).minus(slack)).sign()).isEqualTo(-1);
    }

    /** With few bits, any rounding inwards would soon leave the true value out. */
    @Test
    void aCoarseIntervalContainsAFineOne() {
        Random random = new Random(1);
        List<UnaryOperator<Interval>> functions = List.of(
                Interval::exp,
                Interval::cos,
                Interval::sin,
                Interval::atan,
                x -> x.times(x).pow(new BigFraction(-7, 3)),
                x -> x.times(x).log(),
                x -> x.cos().asin(),
                x -> x.pow(new BigFraction(-3)),
                x -> x.times(x).pow(BigFraction.ONE_HALF));
        for (int trial = 0; trial < 200; trial++) {
            BigFraction x = new BigFraction(2 * random.nextInt(-5000, 5000) + 1, random.nextInt(100, 5000));
            for (UnaryOperator<Interval> function : functions) {
                Interval fine = function.apply(Interval.of(x, 200));
                Undecided.attempt(() -> function.apply(Interval.of(x, 24)))
                        .ifPresent(
                                coarse -> assertThat(fine.plus(coarse.negate()).sign())
                                        .as("at %s", x)
                                        .isZero());
            }
        }
    }

    @Test
    void aWideIntervalContainsTheValuesWithinIt() {
        Interval wide = Interval.of(new BigFraction(-1), 64).hull(Interval.of(new BigFraction(2), 64));
        for (int k = -10; k <= 20; k++) {
            Interval point = Interval.of(new BigFraction(k, 10), 64);
            for (UnaryOperator<Interval> function : List.<UnaryOperator<Interval>>of(
                    Interval::exp, Interval::cos, Interval::atan, x -> x.pow(BigFraction.TWO))) {
                assertThat(function.apply(wide)
                                .plus(function.apply(point).negate())
                                .sign())
                        .isZero();
            }
        }
        assertThatThrownBy(() -> wide.pow(BigFraction.MINUS_ONE)).isInstanceOf(Undecided.class);
    }
}
