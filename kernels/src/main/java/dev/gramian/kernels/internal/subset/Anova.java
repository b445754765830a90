package dev.gramian.kernels.internal.subset;

import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.expression.Arguments;
import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.DenseSpace;
import dev.gramian.core.internal.algebra.NamedNode;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.blas.Loops;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.evaluation.Coordinatewise;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import java.util.List;
import java.util.Optional;

/** The ANOVA kernel: {@code Σ_A Π_{i∈A} xᵢzᵢ} over the subsets of the coordinates of one size, or of all sizes up to it. */
public final class Anova extends NamedNode<double[]> {
    public static final CatalogueEntry ENTRY = entry(false, "exactly");
    public static final CatalogueEntry UP_TO = entry(true, "at most");

    private final AnovaRecursion recursion;

    public Anova(AnovaRecursion recursion) {
        super(new Signature(recursion.call(), List.of()), new SubsetSum(recursion));
        this.recursion = recursion;
    }

    private static CatalogueEntry entry(boolean upTo, String sizes) {
        String name = AnovaRecursion.name(upTo);
        return CatalogueEntry.ofAnyType(name, given -> create(upTo, given))
                .withDescription(
                        "the sum of prod_i k_i(x, z) over the subsets of " + sizes + " degree of the k_i",
                        "a kernel wherever the k_i are")
                .withParameter("degree", "a whole number >= 0")
                .withParameter("kernels", "a list of the k_i, on any inputs; by default x_i z_i, on dense vectors")
                .withExamples(
                        name + "(degree=2)",
                        name + "(degree=2, kernels=[gaussian(sigma=1), on(laplacian(sigma=2), 0), 2*linear])",
                        name + "(degree=2, kernels=[linear, 3, on(linear(offset=1), 1)])");
    }

    private static <T> Similarity<?> create(boolean upTo, Arguments<T> given) {
        AnovaRecursion recursion = AnovaRecursion.of(upTo, given.integer("degree"));
        if (given.has("kernels")) {
            return Nodes.wrap(new GeneralAnova<>(
                    recursion,
                    given.similarities("kernels").stream().map(Nodes::of).toList()));
        }
        if (given.inputType() != double[].class) {
            throw new InvalidInputException(
                    "Without a list of kernels, " + recursion.call().name() + " takes dense vectors.");
        }
        return Nodes.wrap(new Anova(recursion));
    }

    @Override
    public String reason() {
        return "the inner product of the products of subsets of the coordinates";
    }

    @Override
    public Optional<FeaturePlan<double[]>> features(List<? extends double[]> sample) {
        return DenseSpace.INSTANCE
                .coordinates(sample)
                .map(plan -> SubsetFeatures.of(plan, recursion.least(), recursion.degree()));
    }

    private record SubsetSum(AnovaRecursion recursion) implements Coordinatewise {

        @Override
        public double pair(double[] x, double[] z) {
            return recursion.sum(x.length, i -> x[i] * z[i]);
        }

        @Override
        public void row(double[] x, double[][] z, double[] out, int n, Workspace workspace) {
            recursion.sum(
                    x.length,
                    (tile, i) -> {
                        System.arraycopy(z[i], 0, tile.row(0), 0, n);
                        Loops.affine(tile.row(0), x[i], 0, n);
                    },
                    new Tile(new double[][] {out}, 1, n),
                    workspace);
        }
    }
}
