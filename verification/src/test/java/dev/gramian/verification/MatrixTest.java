package dev.gramian.verification;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gramian.core.Kernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatrixTest {
    /** {@code I − (1 + excess)·uu'/n} for alternating signs u, whose eigenvalues are 1 and −excess. */
    private static double[][] reflected(int n, double excess) {
        double[][] matrix = new double[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                matrix[i][j] = (i == j ? 1 : 0) - (1 + excess) * ((i + j) % 2 == 0 ? 1 : -1) / n;
            }
        }
        return matrix;
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1e-6})
    void aFaultThatOnlyTheWholeMatrixHasIsFound(double excess) {
        Similarity<Integer> matrix = Similarity.precomputed(reflected(450, excess));

        Witnesses.assertHolds(
                matrix,
                Verifier.overSample(IntStream.range(0, 450).boxed().toList()).check(matrix));
    }

    @Test
    void aMatrixIsProvedOnlyIfItIsClearOfItsAccuracy() {
        assertThat(Verifier.checkMatrix(reflected(300, -1e-6)).isProved()).isTrue();
        for (double excess : new double[] {-1e-12, 1e-12}) {
            Verdict<Integer> verdict = Verifier.overIndices(300).check(Similarity.precomputed(reflected(300, excess)));
            assertThat(verdict.status()).isEqualTo(Verdict.Status.UNREFUTED);
            assertThat(verdict.notes()).singleElement().asString().contains("singular within the accuracy of 1e-10");
        }
    }

    @Test
    void aSmallSingularMatrixIsSettledExactly() {
        assertThat(Verifier.checkMatrix(new double[][] {{1, 2, 0}, {2, 4, 0}, {0, 0, 0}})
                        .isProved())
                .isTrue();
        assertThat(Verifier.checkMatrix(new double[][] {{1, 2}, {2, Math.nextDown(4.0)}})
                        .status())
                .isEqualTo(Verdict.Status.UNREFUTED);
    }

    @Test
    void aConditionalClaimIgnoresAShift() {
        Similarity<Integer> distances = Similarity.precomputed(new double[][] {{0, -1, -3}, {-1, 0, -2}, {-3, -2, 0}});

        assertThat(Verifier.overIndices(3).check(distances).isRefuted()).isTrue();
        assertThat(Verifier.overIndices(3).conditional().check(distances).conditionalKernel())
                .isPresent();
        assertThat(Verifier.overIndices(3)
                        .conditional()
                        .check(distances.negate())
                        .isRefuted())
                .isTrue();
    }

    @Test
    void aKernelThatIsProvedOnSomeRowsTakesNoOthers() {
        Similarity<Integer> matrix = Similarity.precomputed(new double[][] {{2, 1, 0}, {1, 2, 9}, {0, 9, 2}});
        Verifier<Integer> verifier = Verifier.overSample(List.of(0, 1, 0));
        Kernel<Integer> kernel = verifier.check(matrix).kernel().orElseThrow();

        assertThat(kernel.apply(0, 1)).isEqualTo(1);
        assertThatThrownBy(() -> kernel.apply(1, 2)).hasMessageContaining("only on the rows that were checked");
        assertThat(verifier.search(matrix).isProved()).isFalse();
    }

    @Test
    void aKernelProvedOnArraysTakesThoseArrays() {
        List<int[]> rows = List.of(new int[] {1, 0}, new int[] {1, 2}, new int[] {1, 0});
        Similarity<int[]> dot = (a, b) -> a[0] * b[0] + a[1] * b[1];
        Kernel<int[]> proved = Verifier.overSample(rows).check(dot).kernel().orElseThrow();
        assertThat(proved.apply(rows.get(0), new int[] {1, 2})).isEqualTo(1);
        assertThatThrownBy(() -> proved.apply(rows.get(0), new int[] {3, 3})).isInstanceOf(InvalidInputException.class);
    }
}
