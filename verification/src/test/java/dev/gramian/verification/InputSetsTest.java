package dev.gramian.verification;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.kernels.Kernels;
import dev.gramian.kernels.tree.Tree;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** A derivation is a proof only on inputs within its domain. */
class InputSetsTest {
    private static <T> void assertProves(Verifier<T> verifier, Similarity<T> kernel, String inputs) {
        assertThat(verifier.check(kernel))
                .extracting(Verdict::status, Verdict::claim)
                .containsExactly(Verdict.Status.PROVED, "positive semi-definite on " + inputs);
    }

    private static <T> void assertOutside(Verifier<T> verifier, Similarity<T> kernel) {
        Verdict<T> verdict = verifier.check(kernel);

        assertThat(verdict.isProved()).isFalse();
        assertThat(verdict.notes())
                .last()
                .asString()
                .contains("outside the domain", kernel.domain().rules().get(0));
    }

    @Test
    void vectors() {
        assertProves(Verifier.overVectors(2), Kernels.circular(1), "vectors of 2 dimensions");
        assertProves(Verifier.overNonNegativeVectors(3), Kernels.histogram(), "non-negative vectors of 3 dimensions");
        assertOutside(Verifier.overVectors(1), Kernels.histogram());
        assertThatThrownBy(() -> Verifier.overVectors(2).check(Kernels.parse("on(linear, 2)")))
                .isInstanceOf(InvalidInputException.class);
        assertThatThrownBy(() -> Verifier.overVectors(2).search(Kernels.parse("on(linear, 2)")))
                .isInstanceOf(InvalidInputException.class);
    }

    @Test
    void everyDimensionThatAKernelTakes() {
        for (String kernel : List.of("gaussian(sigma=1)", "on(circular(sigma=1), 0, 70)")) {
            assertProves(Verifier.overVectors(), Kernels.parse(kernel), "vectors of every dimension");
        }
        assertProves(
                Verifier.overVectors(),
                Kernels.parse("transform(circular(sigma=1), [[1, 2, 3]])"),
                "vectors of 3 dimensions");
        assertOutside(Verifier.overVectors(), Kernels.histogram());
        assertThatThrownBy(
                        () -> Verifier.overVectors().check(Kernels.parse("all_subsets(weights=[1]) + on(linear, 1)")))
                .isInstanceOf(InvalidInputException.class);
    }

    @Test
    void aFaultThatNeedsThreeDimensionsIsFoundInThree() {
        Similarity<double[]> late = (x, z) -> x.length < 3 ? 1 : -x[2] * z[2];

        assertThat(Verifier.overVectors().check(late).witness().orElseThrow().points())
                .singleElement()
                .isEqualTo(new double[] {0, 0, 1});
    }

    @Test
    void aSearchOfNonNegativeVectorsNeverLeavesThem() {
        Set<Double> signs = new TreeSet<>();
        Similarity<double[]> watched = (x, z) -> {
            signs.add(Math.signum(Math.min(x[0], z[0])) + 0.0);
            return Math.min(x[0], z[0]);
        };

        assertThat(Verifier.overNonNegativeVectors(1).check(watched).isRefuted())
                .isFalse();
        assertThat(signs).containsExactly(0.0, 1.0);
        assertThat(Verifier.overNonNegativeVectors(1)
                        .check((x, z) -> Math.max(x[0], z[0]))
                        .witness()
                        .orElseThrow()
                        .points())
                .containsExactlyInAnyOrder(new double[] {0}, new double[] {1});
    }

    @Test
    void strings() {
        assertProves(Verifier.overStrings("ACCA"), Kernels.mismatch(2, 1, "ACGT"), "strings over \"AC\"");
        assertOutside(Verifier.overStrings("AN"), Kernels.mismatch(1, 0, "AC"));
        assertThatThrownBy(() -> Verifier.overStrings("")).hasMessageContaining("alphabet");
    }

    @Test
    void aFaultOnLongStringsIsFoundAndCutDown() {
        Similarity<String> late = (a, b) -> a.contains("cccc") && a.length() > 5 && a.equals(b) ? -1 : 0;

        assertThat(Verifier.overStrings().check(late).witness().orElseThrow().points())
                .singleElement()
                .asString()
                .hasSize(6);
    }

    @Test
    void trees() {
        Similarity<Tree> doubtful = Kernels.subtree(1).minus(Kernels.subsetTree(1));

        assertProves(Verifier.overTrees(), Kernels.subsetTree(0.5), "trees");
        Witnesses.assertHolds(doubtful, Verifier.overTrees().check(doubtful));
        assertThat(Verifier.overTrees().search(Kernels.subtree(1)).notes()).containsExactly("Tried 36 random sets.");
    }

    @Test
    void samplesAndTheirNeighbours() {
        List<double[]> rows = List.of(new double[] {0}, new double[] {2});

        assertProves(Verifier.overSample(rows), Kernels.histogram(), "a sample of 2 rows");
        assertProves(
                Verifier.overSample(rows, x -> List.of(new double[] {x[0] + 1})),
                Kernels.histogram(),
                "a sample of 2 rows and their neighbours");
        assertOutside(Verifier.overSample(rows, x -> List.of(new double[] {x[0] - 1})), Kernels.histogram());
        assertThatThrownBy(() -> Verifier.overSample(List.of(new double[1], new double[2]))
                        .check(Kernels.linear()))
                .hasMessageStartingWith("Row 1");
    }

    @Test
    void aConditionalKernelIsProvedOnlyAsThat() {
        assertThat(Verifier.overVectors(1).conditional().check(Kernels.power(1)).isProved())
                .isTrue();
        Witnesses.assertHolds(Kernels.power(1), Verifier.overVectors(1).check(Kernels.power(1)));
    }
}
