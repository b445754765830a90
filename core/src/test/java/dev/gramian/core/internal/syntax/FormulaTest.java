package dev.gramian.core.internal.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.error.ExpressionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormulaTest {
    private static Formula compile(String text) {
        return Formula.compile(SyntaxParser.parse(text), "r", text);
    }

    /** The values are mpmath's, at r = 0.3. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            exp(r)           | 1.3498588075760032   | 1.3498588075760032
            log(r)           | -1.2039728043259361  | 3.3333333333333335
            sqrt(r)          | 0.5477225575051661   | 0.9128709291752769
            abs(-r)          | 0.3                  | 1.0
            sin(r)           | 0.29552020666133955  | 0.955336489125606
            cos(r)           | 0.955336489125606    | -0.29552020666133955
            tanh(r)          | 0.2913126124515909   | 0.9151369618266292
            acos(r)          | 1.2661036727794992   | -1.0482848367219182
            2 + r            | 2.3                  | 1.0
            r - 2            | -1.7                 | 1.0
            2 - r            | 1.7                  | -1.0
            3*r              | 0.8999999999999999   | 3.0
            r*pi             | 0.9424777960769379   | 3.141592653589793
            r/3              | 0.09999999999999999  | 0.3333333333333333
            0.5/r            | 1.6666666666666667   | -5.555555555555556
            r^3              | 0.026999999999999996 | 0.26999999999999996
            3^r              | 1.3903891703159093   | 1.5274986285401153
            min(r, 1)        | 0.3                  | 1.0
            min(1, r)        | 0.3                  | 1.0
            min(r, 0.2)      | 0.2                  | 0.0
            max(r, 0.2)      | 0.3                  | 1.0
            max(0.1, 0.2, r) | 0.3                  | 1.0
            max(r, 1)        | 1.0                  | 0.0
            """)
    void theValueTheSlopeAndTheErrorCarried(String text, double value, double slope) {
        Formula.Traced traced = compile(text).trace(new Formula.Traced(0.3, 2, 1e-7), 1e-9);

        assertThat(compile(text).value(0.3)).isEqualTo(traced.value()).isCloseTo(value, within(1e-15));
        assertThat(traced.slope()).isCloseTo(2 * slope, within(1e-14));
        // The variable occurs once, so its error is carried by the slope, and each step adds its own.
        assertThat(traced.error())
                .isBetween(
                        1e-7 * Math.abs(slope) + 0.9e-9 * Math.abs(value),
                        1.1e-7 * Math.abs(slope) + 3e-9 * Math.abs(value));
    }

    @Test
    void errorsAddWhereValuesCancel() {
        Formula.Traced traced = compile("r - r").trace(new Formula.Traced(1, 1, 0.25), 0);

        assertThat(traced).isEqualTo(new Formula.Traced(0, 0, 0.5));
    }

    @Test
    void aConstantPartHasNoSlopeAndNoError() {
        assertThat(compile("sqrt(0) + 0^0.5 + 2").trace(new Formula.Traced(1, 1, 1), 1))
                .isEqualTo(new Formula.Traced(2, 0, 0));
    }

    @ParameterizedTest
    @ValueSource(strings = {"min(r, r)", "max(r, r)"})
    void aTieCountsOneSide(String text) {
        assertThat(compile(text).trace(new Formula.Traced(1, 1, 0), 0).slope()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"exp(r, r)", "min(r)", "r(1)", "s", "'r'"})
    void anythingElseIsRefusedWithTheChoices(String text) {
        assertThatThrownBy(() -> compile(text))
                .isInstanceOf(ExpressionException.class)
                .hasMessageContaining("Expected r, pi, a number");
    }
}
