package dev.gramian.kernels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.Similarity;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.kernels.tree.Tree;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every catalogue entry and rule on a tile that is not square, with scratch space that holds another's leavings. */
class TilesTest {
    private static final List<double[]> VECTORS = List.of(
            new double[] {0.5, 0.25},
            new double[] {0, 0.75},
            new double[] {1.25, 0},
            new double[] {0.375, 1.5},
            new double[] {2.25, 0.875});
    private static final List<String> STRINGS = List.of("abcab", "bca", "aabbc", "cabca", "a");
    private static final List<Tree> TREES = Stream.of("(A (B a) b)", "(B a)", "(A (B a) (B a))", "(A (B b) b)", "a")
            .map(Tree::parse)
            .toList();

    static Stream<Object[]> cases() {
        Stream<String> rules = Stream.of(
                "2*gaussian(sigma=1.5)*laplacian(sigma=2) - laplacian_l1(sigma=3) + 0.5",
                "normalize(polynomial(degree=3, scale=0.5) + gaussian(gamma=0.3))^2",
                "over(laplacian(sigma=2), exp(0.2*linear(offset=1)))",
                "over(arc_cosine(order=1), linear(offset=2)) + over(arc_cosine(order=2), linear(offset=1)) + over(arc_cosine(order=0), linear(offset=3))",
                "over(tanimoto, linear(offset=2)) + over(cosine, linear(offset=1))",
                "over(radial(exp(-r)*cos(r)), 2*linear) + over(dot(tanh(s)), 0.3*linear) + over(sigmoid(0.2, 0.1), 2*linear)",
                "over(matern(2.5, 1) + cauchy(1) + rational_quadratic(2, 1) + log(1.5) + power(0.5), 2*linear)",
                "anchor(on(gaussian(sigma=1), 1), [1, 2])*transform(cauchy(2), [[1, 2]])",
                "over(gaussian(1) + polynomial(2, 1, 0.5) + linear(1), 2*linear)",
                "anchor(polynomial(2), [1, 2]) + anova(2, kernels=[2*linear, gaussian(1), 3])",
                "rational_quadratic(0.7, 2)*matern(0.8, 1)",
                "(linear + 2)^1.5");
        Stream<Object[]> entries = Kernels.catalogue().entries().stream()
                .flatMap(entry -> entry.examples().stream().map(text ->
                        new Object[] {text, entry.inputType() == Object.class ? double[].class : entry.inputType()}));
        Stream<Object[]> sparse = Stream.of(
                        "gaussian(2)", "laplacian_l1(2)", "exp_chi2(0.5)", "2*chi2*histogram", "polynomial(3, 1, 0.5)")
                .map(text -> new Object[] {text, SparseVector.class});
        return Stream.of(entries, sparse, rules.map(text -> new Object[] {text, double[].class}))
                .flatMap(cases -> cases);
    }

    private static <T> List<T> inputs(Class<T> type) {
        List<?> inputs = type == String.class
                ? STRINGS
                : type == Tree.class
                        ? TREES
                        : type == double[].class
                                ? VECTORS
                                : VECTORS.stream().map(SparseVector::fromDense).toList();
        return inputs.stream().map(type::cast).toList();
    }

    private static Workspace dirty() {
        Workspace workspace = new Workspace(Workspace.PLAIN);
        IntStream.range(0, 12).forEach(depth -> workspace.borrow(8, 8).fill(1e9));
        workspace.release(12);
        return workspace;
    }

    @ParameterizedTest
    @MethodSource("cases")
    <T> void aTileAndItsWeightedGradientAgreeWithPairs(String text, Class<T> type) {
        Similarity<T> kernel = Kernels.catalogue().parse(text, type);
        Evaluator<T> evaluator = Nodes.of(kernel).evaluator();
        List<T> rows = inputs(type).subList(0, 3);
        List<T> columns = inputs(type).subList(1, 5);
        Tile weights = new Tile(new double[][] {{1, -2, 0.5, 3}, {0.7, 4, -1, 0.25}, {-3, 1.5, 2, -0.6}}, 3, 4);
        Workspace workspace = dirty();
        double[][] bottom = workspace.borrow(1, 1).rows();
        workspace.release(1);
        Tile values = Tile.allocate(3, 4);
        values.fill(1e9);
        double[] sums = new double[2 + evaluator.parameterCount()];
        Arrays.fill(sums, 1);

        evaluator.prepare(rows).fill(evaluator.prepare(columns), values, workspace);
        evaluator.prepare(rows).addGradient(evaluator.prepare(columns), weights, sums, 2, workspace);

        assertThat(workspace.borrow(1, 1).rows())
                .as("scratch space is given back")
                .isSameAs(bottom);
        for (int i = 0; i < 3; i++) {
            assertThat(values.row(i))
                    .containsExactly(pairs(kernel, rows, columns).row(i), within(1e-11));
        }
        assertThat(sums).startsWith(1, 1).hasSize(2 + kernel.hyperparameters().size());
        int at = 2;
        for (Map.Entry<String, Double> parameter : kernel.hyperparameters().entrySet()) {
            DoubleUnaryOperator total = step -> weights.dot(pairs(
                    kernel.withHyperparameters(Map.of(parameter.getKey(), parameter.getValue() + step)),
                    rows,
                    columns));
            // One-sided and of second order, because a value may lie at an end of its range.
            double h = parameter.getValue() > 0.01 ? -1e-6 : 1e-6;
            double slope =
                    (4 * total.applyAsDouble(h) - total.applyAsDouble(2 * h) - 3 * total.applyAsDouble(0)) / (2 * h);
            assertThat(sums[at++] - 1).as(parameter.getKey()).isCloseTo(slope, within(1e-6 * (1 + Math.abs(slope))));
        }
    }

    private static <T> Tile pairs(Similarity<T> kernel, List<T> rows, List<T> columns) {
        return new Tile(
                rows.stream()
                        .map(x -> columns.stream()
                                .mapToDouble(z -> kernel.apply(x, z))
                                .toArray())
                        .toArray(double[][]::new),
                rows.size(),
                columns.size());
    }
}
