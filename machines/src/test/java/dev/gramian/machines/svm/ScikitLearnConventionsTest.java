package dev.gramian.machines.svm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.kernels.Kernels;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

/**
 * What docs/migrating.md says of a fitted {@code SVC}. The expected values are scikit-learn 1.9.1's, from
 * {@code SVC(C=10, gamma=0.5, tol=1e-9, decision_function_shape="ovo")}.
 */
class ScikitLearnConventionsTest {
    /** LIBSVM's solver caches kernel values as floats, and the coefficients reach 10. */
    private static final Offset<Double> SINGLE_PRECISION = within(1e-5);

    private static final List<double[]> ROWS = DoubleStream.of(4.0, 0.0, 2.0, 0.7, 5.5, 2.9, 1.1, 3.6, -1.3)
            .mapToObj(x -> new double[] {x})
            .toList();
    private static final double[] QUERY = {1.5};

    // Neither list starts with its first class, so sorting the classes differs from taking them as they come.
    private static final List<String> TWO_CLASSES = List.of("b", "a", "a", "a", "b", "a", "b", "b", "a");
    private static final List<String> THREE_CLASSES = List.of("c", "a", "b", "a", "c", "b", "b", "c", "a");

    @Test
    void withTwoClassesTheSignsAreScikitLearns() {
        SvmModel<double[], String> model = fit(TWO_CLASSES);
        assertThat(model.intercepts()).containsExactly(new double[] {-0.21738441}, SINGLE_PRECISION);
        assertThat(model.decisionValues(QUERY)).containsExactly(new double[] {-0.33099261}, SINGLE_PRECISION);
    }

    @Test
    void withThreeClassesTheSignsAreTheOppositeOfScikitLearns() {
        SvmModel<double[], String> model = fit(THREE_CLASSES);
        assertThat(negated(model.intercepts()))
                .containsExactly(new double[] {0.14888285, 0.01275477, -0.03692073}, SINGLE_PRECISION);
        assertThat(negated(model.decisionValues(QUERY)))
                .containsExactly(new double[] {-1.84180589, 0.57348787, 1.46024798}, SINGLE_PRECISION);
    }

    @Test
    void supportRowsAreInRowOrderWhereScikitLearnGroupsThemByClass() {
        assertGroupingGives(TWO_CLASSES, 2, 3, 5, 8, 4, 6, 7);
        assertGroupingGives(THREE_CLASSES, 3, 8, 5, 6, 4, 7);
    }

    private static void assertGroupingGives(List<String> labels, Integer... support) {
        int[] rows = fit(labels).supportRows();
        assertThat(rows).isSorted();
        assertThat(IntStream.of(rows).boxed().sorted(Comparator.comparing(labels::get)))
                .containsExactly(support);
    }

    private static SvmModel<double[], String> fit(List<String> labels) {
        return Svm.of(Kernels.gaussianWithGamma(0.5))
                .withCost(10)
                .withTolerance(1e-9)
                .fit(ROWS, labels);
    }

    private static double[] negated(double[] values) {
        return DoubleStream.of(values).map(value -> -value).toArray();
    }
}
