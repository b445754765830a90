package dev.gramian.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.ExpressionException;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.expression.KernelParser;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpressionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            gaussian(2)                                       | gaussian(sigma=2)
            gaussian( gamma = 1/4 )                           | gaussian(gamma=0.25)
            4356*gaussian(sigma=67)+5.76*linear*laplacian(1)  | 4356*gaussian(sigma=67) + 5.76*linear*laplacian(sigma=1)
            linear*2                                          | 2*linear
            2*(linear*linear)                                 | 2*(linear*linear)
            linear-(linear-1)                                 | linear - (linear - 1)
            -linear^2*-3                                      | -linear^2*(-3)
            (linear^2)^0.5                                    | (linear^2)^0.5
            sqrt(4)*linear()                                  | 2*linear
            1e-9*polynomial(2)                                | 1e-9*polynomial(degree=2, offset=1, scale=1)
            over(2*gaussian(1), on(linear,1,0))               | 2*over(gaussian(sigma=1), on(linear, 1, 0))
            assume(linear-1, 'a"b')                           | assume(linear - 1, "a\\"b")
            """)
    void printsInOneFormThatParsesToItself(String text, String printed) {
        assertThat(Kernels.parse(text)).hasToString(printed);
        assertThat(Kernels.parse(printed).expression()).hasValue(printed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            linear + gausian(sigma=1)       | 9  | Did you mean 'gaussian'?
            gaussian(sgima=1)               | 9  | Did you mean 'sigma'?
            gaussian(sigma=1, sigma=2)      | 18 | twice
            gaussian(sigma=1, gamma=2)      | 0  | not both
            2*gaussian(sigma=-1)            | 2  | sigma must be positive
            gaussian                        | 0  | needs sigma
            gaussian(sigma=1                | 16 | Expected ',' or ')'
            gaussian(sigma=1e999)           | 15 | too large
            gaussian(sigma=1/0)             | 15 | must be finite
            gaussian(sigma=linear)          | 15 | Expected a number
            polynomial(degree=1.5)          | 18 | whole number
            laplacian(1, 2)                 | 13 | at most 1 argument
            2 linear                        | 2  | Expected an operator
            1/linear                        | 2  | divided only by a number
            on(linear, 'age')               | 11 | no names
            on(linear, -1)                  | 0  | at least 0
            over(gaussian(1), linear - 1)   | 18 | has a feature space
            over(laplacian_l1(1), linear)   | 5  | reads coordinates
            assume(linear, "x)              | 15 | never closed
            ``                              | 0  | the text ends
            """)
    void anErrorPointsAtItsPlace(String text, int position, String message) {
        assertThatThrownBy(() -> Kernels.parse(text))
                .hasMessageContaining(message)
                .hasMessageEndingWith("\n" + " ".repeat(position + 2) + "^")
                .isInstanceOfSatisfying(
                        ExpressionException.class, e -> assertThat(e.position()).isEqualTo(position));
    }

    @Test
    void theTypeFollowsTheRules() {
        assertThat(Stream.of("3", "linear^2", "2^0.5*linear/3", "exp(0.5*linear)")
                        .map(Kernels::parse))
                .allMatch(Kernel.class::isInstance);
        assertThat(Stream.of("-2*linear", "linear/-2", "linear^1.5", "2*linear - linear", "exp(-linear)")
                        .map(Kernels::parse))
                .noneMatch(ConditionalKernel.class::isInstance);
    }

    @Test
    void limitsAreRefusedWithoutOverflowingTheStack() {
        assertThat(Kernels.parse("normalize(".repeat(199) + "linear" + ")".repeat(199))
                        .apply(new double[] {2}, new double[] {3}))
                .isEqualTo(1);
        assertThat(Kernels.parse("1" + "+1".repeat(49_999)).apply(new double[0], new double[0]))
                .isEqualTo(50_000);
        for (String text : List.of(
                "(".repeat(50_000),
                "-".repeat(50_000) + "1",
                "linear" + "^2".repeat(300),
                "linear" + "*2".repeat(300),
                "1" + "+1".repeat(50_000))) {
            assertThatThrownBy(() -> Kernels.parse(text))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageMatching("(?s).*(200|100,000).*");
        }
    }

    @Test
    void aMissingSigmaIsTheMedianDistanceWhereTheKernelLooks() {
        KernelParser<double[]> parser = Kernels.catalogue()
                .parser(double[].class)
                .withColumnNames(List.of("a", "b"))
                .withRows(List.of(new double[] {0, 0}, new double[] {3, 4}));
        assertThat(parser.parse("gaussian + laplacian_l1 + on(laplacian, 'b') + over(gaussian, 4*linear)"))
                .hasToString(
                        "gaussian(sigma=5) + laplacian_l1(sigma=7) + on(laplacian(sigma=4), 1) + over(gaussian(sigma=10), 4*linear)");
        assertThatThrownBy(() -> parser.parse("on(linear, 'B')")).hasMessageContaining("no column 'B'");
    }

    @Test
    void codeHasNoTextForm() {
        Kernel<String> lengths = Kernels.gaussian(1).compose(text -> new double[] {text.length()});
        assertThat(lengths.expression()).isEmpty();
        assertThat(lengths).hasToString("compose(gaussian(sigma=1), <function>)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
    void theLocaleChangesNothing(String tag) {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            assertThat(Kernels.parse("1234.5*linear(offset=1E-7)")).hasToString("1234.5*linear(offset=1e-7)");
            assertThatThrownBy(() -> Kernels.parse("LINEAR")).hasMessageContaining("Did you mean 'linear'?");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void aNamedArrayStandsForItsNumbers() {
        KernelParser<double[]> parser = Kernels.catalogue()
                .parser(double[].class)
                .withArray("A", new double[][] {{1, 0}, {2, -3}})
                .withArray("origin", new double[] {1, 1})
                .withColumnNames(List.of("a", "b"));
        Similarity<double[]> kernel = parser.parse("anchor(transform(linear, A), origin)");
        assertThat(kernel).hasToString("anchor(transform(linear, [[1, 0], [2, -3]]), [1, 1])");
        // A(x - origin) is (1, -4) and (-1, 1).
        assertThat(kernel.apply(new double[] {2, 3}, new double[] {0, 0})).isEqualTo(-5);
        assertThatThrownBy(() -> parser.withArray("B", new double[][] {{Double.NaN}}))
                .hasMessageContaining("finite");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gaussian                           | true  | false
            2*matern(nu=1.5) + linear          | true  | false
            polynomial(degree=2)               | false | false
            gaussian(gamma=1)                  | false | true
            gaussian + on(cauchy(sigma=2), 1)  | true  | true
            periodic(period=7, sigma=1)        | false | true
            chi2                               | false | true
            """)
    void aParserSaysWhatAnExpressionAsksOfTheData(String text, boolean fromRows, boolean ownUnits) {
        KernelParser<double[]> parser =
                Kernels.catalogue().parser(double[].class).withColumnNames(List.of("a", "b"));
        assertThat(parser.takesLengthFromRows(text)).isEqualTo(fromRows);
        assertThat(parser.needsOriginalUnits(text)).isEqualTo(ownUnits);
    }
}
