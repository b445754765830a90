package dev.gramian.kernels.internal.subset;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.DenseSpace;
import dev.gramian.core.internal.algebra.NamedNode;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Parameters;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Coordinatewise;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.ExplicitGradient;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.core.internal.syntax.Expr;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The all-subsets kernel, {@code Π(1 + aᵢxᵢzᵢ)} for weights {@code aᵢ ≥ 0}, which are 1 if there are none. */
public final class AllSubsets extends NamedNode<double[]> {
    private static final String NAME = "all_subsets";

    public static final CatalogueEntry ENTRY = CatalogueEntry.of(
                    NAME,
                    double[].class,
                    given -> Nodes.wrap(given.has("weights") ? weighted(given.numbers("weights")) : unweighted()))
            .withDescription("prod_i (1 + weights_i x_i z_i)", "a kernel on all dense vectors")
            .withParameter("weights", "a list with a number >= 0 for each coordinate; all 1 by default")
            .withExamples(NAME, "all_subsets(weights=[0.5, 2])");

    private final double[] weights;

    private AllSubsets(double[] weights) {
        super(signature(weights), evaluator(new Product(weights)));
        this.weights = weights;
    }

    public static AllSubsets unweighted() {
        return new AllSubsets(new double[0]);
    }

    public static AllSubsets weighted(double[] weights) {
        Require.atLeast("The number of all_subsets' weights", weights.length, 1);
        return new AllSubsets(Arrays.stream(weights)
                .map(weight -> Parameters.NON_NEGATIVE.require("Each of all_subsets' weights", weight))
                .toArray());
    }

    private static Evaluator<double[]> evaluator(Product product) {
        return new ExplicitGradient<>(
                product,
                IntStream.range(0, product.weights.length)
                        .<ToDoubleBiFunction<double[], double[]>>mapToObj(
                                i -> (x, z) -> x[i] * z[i] * product.without(i, x, z))
                        .toList());
    }

    /** The weights are one argument in the text, and a hyperparameter each. */
    private static Signature signature(double[] weights) {
        return new Signature(
                weights.length == 0 ? Expr.call(NAME) : Expr.call(NAME).with("weights", Expr.numbers(weights)),
                IntStream.range(0, weights.length)
                        .mapToObj(i -> Parameters.NON_NEGATIVE.describe(NAME + ".weight" + i, weights[i]))
                        .toList());
    }

    @Override
    public String reason() {
        return "the inner product of the products of every subset of the coordinates";
    }

    @Override
    public Node<double[]> rebuild(PrimitiveIterator.OfDouble values) {
        return weights.length == 0
                ? this
                : weighted(DoubleStream.generate(values::nextDouble)
                        .limit(weights.length)
                        .toArray());
    }

    @Override
    public Optional<FeaturePlan<double[]>> features(List<? extends double[]> sample) {
        Product product = new Product(weights);
        return DenseSpace.INSTANCE
                .coordinates(sample)
                .map(plan -> plan.<double[]>after(x -> IntStream.range(0, x.length)
                        .mapToDouble(i -> Math.sqrt(product.weight(i, x)) * x[i])
                        .toArray()))
                .map(plan -> SubsetFeatures.of(plan, 0, Integer.MAX_VALUE));
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and never changed once it is made.
    private record Product(double[] weights) implements Coordinatewise {

        double weight(int i, double[] x) {
            if (weights.length > 0 && weights.length != x.length) {
                throw new InvalidInputException(NAME + " has " + Numbers.count(weights.length, "weight")
                        + ", but the input has " + Numbers.count(x.length, "coordinate") + ".");
            }
            return weights.length == 0 ? 1 : weights[i];
        }

        double without(int skipped, double[] x, double[] z) {
            double product = 1;
            for (int i = 0; i < x.length; i++) {
                product *= i == skipped ? 1 : 1 + weight(i, x) * x[i] * z[i];
            }
            return product;
        }

        @Override
        public double pair(double[] x, double[] z) {
            return without(-1, x, z);
        }

        @Override
        public void row(double[] x, double[][] z, double[] out, int n, Workspace workspace) {
            Arrays.fill(out, 0, n, 1);
            for (int i = 0; i < x.length; i++) {
                multiply(out, weight(i, x) * x[i], z[i], n);
            }
        }

        private static void multiply(double[] out, double a, double[] z, int n) {
            for (int j = 0; j < n; j++) {
                out[j] *= 1 + a * z[j];
            }
        }
    }
}
