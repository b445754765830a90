package dev.gramian.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The type tells the truth, at compile time and at run time. */
class TypesTest {
    private static final Kernel<Double> KERNEL = Kernel.separable(x -> x);
    private static final ConditionalKernel<Double> CONDITIONAL =
            ConditionalKernel.assume("distance", (x, z) -> -Math.abs(x - z));

    @TempDir
    Path classes;

    private List<String> errors(String statement) {
        String source =
                "import dev.gramian.core.*; class Use { void use(Kernel<String> k, ConditionalKernel<String> c) { "
                        + statement + " } }";
        JavaFileObject file = new SimpleJavaFileObject(URI.create("string:///Use.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return source;
            }
        };
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        List<String> options =
                List.of("-proc:none", "-d", classes.toString(), "-cp", System.getProperty("java.class.path"));
        ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, diagnostics, options, null, List.of(file))
                .call();
        return diagnostics.getDiagnostics().stream()
                .filter(found -> found.getKind() == Diagnostic.Kind.ERROR)
                .map(Diagnostic::getCode)
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(x, z) -> 1.0",
                "k.plus((x, z) -> 1.0)",
                "k.times((x, z) -> 1.0)",
                "k.minus(k)",
                "k.negate()",
                "k.pow(1.5)",
                "k.plus(c)",
                "c.times(c)",
                "c.normalize()"
            })
    void whatNoRuleCoversCompilesOnlyAsASimilarity(String expression) {
        assertThat(errors("Similarity<String> s = " + expression + ";")).isEmpty();
        assertThat(errors("Kernel<String> s = " + expression + ";")).containsExactly("compiler.err.prob.found.req");
    }

    @Test
    void whatARuleCoversCompilesAsAKernel() {
        assertThat(
                        errors(
                                "Kernel<String> s = k.plus(k).times(k).scale(2).pow(3).normalize().plus(c.plus(k).scale(2).exp()).plus(c.anchor(\"\"));"))
                .isEmpty();
    }

    @Test
    void anUpcastLosesNoProof() {
        Similarity<Double> hidden = KERNEL;
        assertThat(hidden.plus(hidden).times(hidden).pow(2.0).scale(3)).isInstanceOf(Kernel.class);
        assertThat(hidden.plus(CONDITIONAL))
                .isInstanceOf(ConditionalKernel.class)
                .isNotInstanceOf(Kernel.class);
        assertThat(CONDITIONAL.times(Kernel.constant(2))).isInstanceOf(ConditionalKernel.class);
        assertThat(List.of(
                        CONDITIONAL.times(CONDITIONAL),
                        CONDITIONAL.pow(2),
                        hidden.minus(hidden),
                        hidden.pow(0.5),
                        hidden.pow(-1.0)))
                .noneMatch(ConditionalKernel.class::isInstance);
    }

    @Test
    void anAssumptionShowsInEverythingBuiltOnIt() {
        Derivation derivation = KERNEL.plus(CONDITIONAL.exp()).derivation();
        assertThat(derivation.isProof()).isFalse();
        assertThat(derivation.assumptions()).containsExactly("distance");
        assertThat(derivation.toString())
                .contains(
                        "    assume_conditional(<function>, \"distance\"): ASSUMED to be conditionally positive definite");
        assertThat(KERNEL.exp().derivation().isProof()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, Double.NaN, Double.POSITIVE_INFINITY})
    void aScaleMustBeNonNegativeOnEveryType(double factor) {
        for (Similarity<Double> similarity : List.<Similarity<Double>>of(KERNEL, CONDITIONAL, (x, z) -> x)) {
            assertThatThrownBy(() -> similarity.scale(factor))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("at least 0");
        }
    }

    @Test
    void runawayTreesAreRefusedAndLongSumsAreNot() {
        assertThatThrownBy(() ->
                        Stream.iterate(KERNEL, Kernel::normalize).limit(300).forEach(Objects::requireNonNull))
                .isInstanceOf(TooLargeException.class);
        assertThatThrownBy(
                        () -> Stream.iterate(KERNEL, k -> k.plus(k)).limit(60).forEach(Objects::requireNonNull))
                .isInstanceOf(TooLargeException.class);
        assertThat(Stream.generate(() -> KERNEL)
                        .limit(1000)
                        .reduce(Kernel::plus)
                        .orElseThrow()
                        .apply(2.0, 3.0))
                .isEqualTo(6000);
    }

    @Test
    void aGramMatrixHasTheEigenvaluesOfItsSymmetricPart() {
        Similarity<Integer> lopsided = Similarity.precomputed(new double[][] {{1, 4}, {0, 1}});
        assertThat(lopsided.gram(List.of(0, 1)).eigenvalues()).containsExactly(new double[] {-1, 3}, within(1e-14));
        assertThatThrownBy(() -> lopsided.gram(List.of(0, 1), List.of(0)).eigenvalues())
                .hasMessageContaining("columns");
    }
}
