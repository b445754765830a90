package dev.gramian.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CatalogueCommandsTest {
    @Test
    void kernelsListsAndDescribes() {
        assertThat(Run.of("kernels").out()).contains("matern(nu, sigma)", "subset_tree(decay)");
        assertThat(Run.of("kernels", "circular", "--json").json().get("domain").asText())
                .contains("at most 2 dimensions");
        Run.of("kernels", "matren").assertRefused("Did you mean 'matern'?");
    }

    @Test
    void featuresAreNamedByTheFilesColumnsAndStayText() {
        assertThat(Run.withInput("=a,\"b,c\"\n2,3\n", "features", "-", "--kernel", "all_subsets", "--map", "exact")
                        .out())
                .isEqualTo("1,'=a,\"b,c\",\"'=a*b,c\"\n1,2,3,6\n");
        assertThat(Run.withInput("s\n0010\n11\n", "features", "-", "--kernel", "spectrum(length=2)")
                        .out())
                .isEqualTo("00,01,10,11\n1,1,1,0\n0,0,0,1\n");
        Run.withInput("a\n1\n", "features", "-", "--kernel", "gaussian(sigma=1)")
                .assertRefused("no exact finite feature map");
    }

    @Test
    void gramReadsTrees() {
        assertThat(Run.withInput("t\n(A (B b) c)\n(B b)\n", "gram", "-", "--kernel", "subtree(decay=1)")
                        .out())
                .isEqualTo("2,1\n1,1\n");
        Run.withInput("t\n(A b)\n(A b\n", "gram", "-", "--kernel", "subtree(decay=1)")
                .assertRefused("line 3", "never closed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            circular(sigma=1)                       | --dim 2                | proved
            circular(sigma=1)                       | --seed 1               | refuted
            histogram                               | --dim 2                | refuted
            histogram                               | --dim 2 --non-negative | proved
            power(beta=1)                           | --dim 2                | refuted
            power(beta=1)                           | --conditional          | proved
            mismatch(3, 1, "ACGT")                  | --seed 1               | proved
            spectrum(1) - spectrum(2)               | --alphabet xy          | refuted
            subset_tree(1)                          | --seed 1               | proved
            subtree(1) - subset_tree(1)             | --seed 1               | refuted
            """)
    void verifyCoversEachKindOfInput(String kernel, String options, String verdict) {
        String[] arguments = Stream.concat(Stream.of("verify", kernel, "--json"), Stream.of(options.split(" ", -1)))
                .toArray(String[]::new);
        assertThat(Run.of(arguments).json().get("verdict").asText()).isEqualTo(verdict);
    }

    @Test
    void theBayesianKernelIsFittedInsideEachFold() {
        // Each value occurs once, so tables fitted to all the rows would give every label away.
        String rows =
                IntStream.range(0, 40).mapToObj(i -> i + "," + i % 2).collect(Collectors.joining("\n", "x,y\n", "\n"));
        assertThat(Run.withInput(rows, "train", "-", "--label", "y", "--kernel", "bayesian", "--json")
                        .json()
                        .at("/crossValidation/correct")
                        .asInt())
                .isEqualTo(20);
    }
}
