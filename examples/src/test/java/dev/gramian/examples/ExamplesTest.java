package dev.gramian.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.io.model.ModelStore;
import dev.gramian.machines.ProbabilisticClassifier;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Exact figures come from a closed form, or from scikit-learn on the same data. */
class ExamplesTest {
    @Test
    void kernelTrick() {
        Output output = Output.of(KernelTrick::main);
        assertThat(output.after("Features:")).isEqualTo(53 * 52 * 51 / 6);
        assertThat(output.after("features:")).isCloseTo(Math.pow(0.99, 50), within(1e-12));
        assertThat(output.after("product:")).isCloseTo(Math.pow(0.99, 50), within(1e-12));
    }

    @Test
    void proveOrRefute() {
        Output output = Output.of(ProveOrRefute::main);
        assertThat(output.text())
                .containsSubsequence("Proved", "Refuted", "Proved", "up to 2 dimensions, and not in 3");
        assertThat(output.after("Recomputed:")).isNegative().isCloseTo(output.after("u'Gu ="), within(1e-9));
    }

    @Test
    void primalAndDual() {
        Output output = Output.of(PrimalAndDual::main);
        assertThat(output.after("Primal coefficients:")).isEqualTo(10);
        assertThat(output.after("Dual coefficients:")).isEqualTo(342);
        assertThat(output.after("RMSE")).isCloseTo(346.284, within(0.01));
        assertThat(output.after("at most")).isLessThan(1e-6);
    }

    @Test
    void digits() {
        Output output = Output.of(Digits::main);
        assertThat(output.after("SVM:")).isEqualTo(447);
        assertThat(output.after("neighbour:")).isEqualTo(445);
        assertThat(output.after("Hypernetwork:")).isGreaterThan(0.96 * 449);
    }

    @Test
    void digitMemory() {
        Output output = Output.of(DigitMemory::main);
        assertThat(output.after("best 3:")).isEqualTo(output.after("neighbours:"));
        assertThat(output.after("Order 24:"))
                .isGreaterThan(output.after("Order 3:"))
                .isCloseTo(output.after("neighbours:"), within(10.0));
        assertThat(output.after("rightly:")).isGreaterThan(output.after("nothing shown:") + 3);
    }

    @Test
    void spamRules() {
        Output output = Output.of(SpamRules::main);
        assertThat(output.after("Test:")).isGreaterThan(0.93 * 1150);
        assertThat(output.text())
                .containsSubsequence("then spam", "of 1,150", "The first message is spam", "then spam");
    }

    @Test
    void screening() {
        Output output = Output.of(Screening::main);
        assertThat(output.after("AUC:")).isGreaterThan(0.85);
        assertThat(output.after("log loss:")).isLessThan(0.11);
        assertThat(output.after("F1 of yes:")).isGreaterThan(0.25);
        assertThat(ModelStore.defaults()
                        .load(Path.of("examples/target/screening.gramian"))
                        .model())
                .isInstanceOf(ProbabilisticClassifier.class)
                .asString()
                .contains("yes from a score of 0.");
    }

    @Test
    void bayesianOptimisation() {
        Output output = Output.of(BayesianOptimisation::main);
        assertThat(output.after("chosen ones:")).isBetween(0.397, 0.45).isLessThan(output.after("random trials:"));
    }

    @Test
    void columnsThatMatter() {
        assertThat(Output.of(ColumnsThatMatter::main).text())
                .containsSubsequence("ridge", "The blend:", "Flipper", "The process:", "Flipper");
    }

    @Test
    void promoters() {
        Output output = Output.of(Promoters::main);
        assertThat(output.after("spectrum(length=4):")).isEqualTo(100);
        assertThat(List.of(output.after("\"acgt\"):"), output.after("decay=0.5):")))
                .allMatch(right -> right > 0.85 * 106);
    }

    @Test
    void parseTrees() {
        Output output = Output.of(ParseTrees::main);
        assertThat(output.after("(N cat))):")).isEqualTo(5);
        assertThat(output.after("fragments:")).isEqualTo(17);
        // Guessing gets 100 of 200, with a deviation of 7.
        assertThat(output.after("words:")).isBetween(75.0, 125.0);
        assertThat(output.after("trees:")).isEqualTo(200);
    }

    @Test
    void co2Forecast() {
        assertThat(Output.of(Co2Forecast::main).text())
                .contains("-194.501", "2021: 415.250 ppm, deviation 0.489", "2025: 424.336 ppm, deviation 1.095");
    }

    @Test
    void earthquakes() {
        Output output = Output.of(Earthquakes::main);
        assertThat(output.after("HSIC: statistic")).isCloseTo(0.00161957912079, within(1e-8));
        assertThat(output.after("p =")).isEqualTo(0.001);
        assertThat(output.after("Knox: statistic")).isEqualTo(1870);
        assertThat(output.after("Mantel: statistic")).isCloseTo(0.0362881484, within(1e-7));
    }

    @Test
    void unmixing() {
        Output output = Output.of(Unmixing::main);
        for (String source : List.of("sine", "sawtooth")) {
            assertThat(output.after(source + ", mixed:")).isLessThan(0.9);
            assertThat(output.after(source + ", unmixed:")).isGreaterThan(0.99);
        }
    }

    @Test
    void fastfoodFeatures() {
        Output output = Output.of(FastfoodFeatures::main);
        for (int features : new int[] {128, 512, 2048}) {
            assertThat(output.after("at " + features + " features:")).isLessThan(Math.sqrt(2.0 / features));
        }
        assertThat(output.after("on 2048 features:")).isCloseTo(output.after("on the kernel:"), within(0.01 * 449));
    }

    @Test
    void logisticRegression() {
        Output output = Output.of(LogisticRegression::main);
        assertThat(output.text()).contains("stationary");
        assertThat(output.after("Right:")).isGreaterThan(440);
    }

    @Test
    void everyExampleHasATestAndALineInTheManual() throws IOException {
        String manual = Files.readString(Path.of("docs/examples.md"));
        try (Stream<Path> sources = Files.list(Path.of("examples/src/main/java/dev/gramian/examples"))) {
            assertThat(sources.map(source -> source.getFileName().toString().replace(".java", ""))
                            .filter(name -> !name.equals("package-info")))
                    .isNotEmpty()
                    .allSatisfy(name -> {
                        assertThat(manual).contains("[`" + name + "`]");
                        assertThat(ExamplesTest.class.getDeclaredMethods())
                                .anyMatch(test -> test.getName().equalsIgnoreCase(name));
                    });
        }
    }
}
