package dev.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentsTest {
    private static final String TABLE = "x,\"price, USD\",y\n1,10,\"a, b\"\n2,30,c\n3,20,\"a, b\"\n4,50,c\n";

    private static String gram(String table, String ignored) {
        return Run.withInput(table, "gram", "-", "--kernel", "linear", "--ignore", ignored)
                .out();
    }

    @ParameterizedTest
    @ValueSource(strings = {"price, USD,y", "y,Price, usd", "y,\"price, USD\""})
    void aColumnsNameMayHaveAComma(String ignored) {
        assertThat(gram(TABLE, ignored)).startsWith("1,2,3,4\n");
    }

    @Test
    void aResultOnStandardOutputIsNotMixedWithTheReport() {
        Run run = Run.withInput(TABLE, "pca", "-", "--ignore", "y", "-o", "/dev/stdout");
        assertThat(run.out().lines()).hasSize(5).startsWith("pc1,pc2");
        assertThat(run.err()).contains("Spectrum");
    }

    @Test
    void piecesThatAreColumnsThemselvesStayApartUnlessQuoted() {
        String table = "a,b,\"a,b\"\n1,2,7\n";
        assertThat(gram(table, "a,b")).isEqualTo("49\n");
        assertThat(gram(table, "\"a,b\"")).isEqualTo("5\n");
    }

    @Test
    void everyListOfNamesTakesThem(@TempDir Path folder) {
        String model = folder.resolve("m").toString();
        Run train = Run.withInput(
                TABLE,
                "train",
                "-",
                "--label",
                "y",
                "--categorical",
                "price, USD",
                "--class-weights",
                "a, b=2,c=3",
                "-o",
                model,
                "--json");
        assertThat(train.json().at("/settings/classWeights/a, b").asDouble()).isEqualTo(2);
        assertThat(Run.withInput(TABLE, "predict", model, "-", "--keep", "price, USD")
                        .out())
                .startsWith("prediction,\"price, USD\"\n\"a, b\",10\n");
        for (String grid : List.of("x=2,price, USD=30", "x=2,\"price, USD\"=30")) {
            assertThat(Run.of("predict", model, "--grid", grid).out()).endsWith("c,2,30\n");
        }
        assertThat(Run.withInput(TABLE, "test", "independence", "-", "--x", "price, USD", "--y", "price, USD,x")
                        .status())
                .isZero();
        assertThat(Run.withInput(TABLE, "test", "space-time", "-", "--space", "price, USD", "--time", "x")
                        .status())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--jsno", "--jsno linear", "linear --jsno", "--jsno=true linear"})
    void aMistypedOptionIsNoKernel(String arguments) {
        Run.of(("verify " + arguments).split(" ")).assertRefused("Unknown option", "--jsno", "--json");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-linear", "-linear-cosine", "-gaussian(sigma=1)", "-1"})
    void aKernelMayStartWithAMinusSign(String kernel) {
        assertThat(Run.of("verify", kernel, "--dim=1", "--no-header").status()).isEqualTo(1);
    }
}
