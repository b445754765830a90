package dev.gramian.kernels.internal.subset;

import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Validity;
import dev.gramian.core.internal.evaluation.Combination;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.GramEstimate;
import dev.gramian.core.internal.features.Concatenation;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.features.TensorProduct;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.internal.runtime.Tile;
import dev.gramian.core.internal.runtime.Workspace;
import dev.gramian.core.internal.syntax.Expr;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.PrimitiveIterator;
import java.util.stream.IntStream;
import org.hipparchus.util.CombinatoricsUtils;

/** The ANOVA kernel over any base kernels: {@code Σ_A Π_{i∈A} kᵢ(x, z)}, a sum of products and so a kernel. */
public final class GeneralAnova<T> extends Node<T> {
    private final AnovaRecursion recursion;
    private final List<Node<T>> bases;

    public GeneralAnova(AnovaRecursion recursion, List<Node<T>> bases) {
        super(
                new SubsetSum<>(recursion, evaluators(bases)),
                Validity.weakest(bases).ifPositive(),
                bases);
        Require.atLeast("The number of base kernels", bases.size(), 1);
        this.recursion = recursion;
        this.bases = bases;
    }

    /** Returns the recursion alone, for a node that has a text form of its own. */
    public static <T> Evaluator<T> evaluator(AnovaRecursion recursion, List<Evaluator<T>> bases) {
        return new SubsetSum<>(recursion, bases);
    }

    @Override
    public Expr expression() {
        return recursion
                .call()
                .with(
                        "kernels",
                        new Expr.Items(bases.stream().map(Node::expression).toList(), 0));
    }

    @Override
    public String reason() {
        return validity() == Validity.POSITIVE
                ? "a sum of products of kernels (Schur)"
                : "no rule covers products unless each base is positive semi-definite";
    }

    @Override
    public Node<T> rebuild(PrimitiveIterator.OfDouble values) {
        return new GeneralAnova<>(recursion, rebuildAll(bases, values));
    }

    /** The size comes from the same recursion as a value does, so only a map that is listed goes through the subsets. */
    @Override
    public Optional<FeaturePlan<T>> features(List<? extends T> sample) {
        return all(bases, base -> base.features(sample)).map(plans -> {
            int top = Math.min(recursion.degree(), plans.size());
            BigInteger[] sizes = new BigInteger[top + 1];
            Arrays.setAll(sizes, s -> s == 0 ? BigInteger.ONE : BigInteger.ZERO);
            for (FeaturePlan<T> plan : plans) {
                for (int s = top; s > 0; s--) {
                    sizes[s] = sizes[s].add(plan.size().multiply(sizes[s - 1]));
                }
            }
            BigInteger size = Arrays.stream(sizes).skip(recursion.least()).reduce(BigInteger.ZERO, BigInteger::add);
            return new FeaturePlan<>(
                    size,
                    plans.stream().anyMatch(FeaturePlan::sparse),
                    () -> list(plans, top).build());
        });
    }

    private FeaturePlan<T> list(List<FeaturePlan<T>> plans, int top) {
        List<FeaturePlan<T>> named = IntStream.range(0, plans.size())
                .mapToObj(i -> FeaturePlan.of(
                        plans.get(i).renamed(name -> "k" + (i + 1) + ":" + name).build()))
                .toList();
        List<FeaturePlan<T>> products = new ArrayList<>();
        for (int s = recursion.least(); s <= top; s++) {
            CombinatoricsUtils.combinationsIterator(named.size(), s)
                    .forEachRemaining(members -> products.add(
                            members.length == 0
                                    ? FeaturePlan.constant(1)
                                    : TensorProduct.product(Arrays.stream(members)
                                            .mapToObj(named::get)
                                            .toList())));
        }
        return Concatenation.of(products);
    }

    private static final class SubsetSum<T> extends Combination<T> {
        private final AnovaRecursion recursion;

        SubsetSum(AnovaRecursion recursion, List<Evaluator<T>> bases) {
            super(bases);
            this.recursion = recursion;
        }

        @Override
        public double apply(T x, T z) {
            return recursion.sum(operands().size(), i -> operands().get(i).apply(x, z));
        }

        @Override
        protected void combine(Operands values, Tile out, Workspace workspace) {
            recursion.sum(operands().size(), (tile, i) -> values.fill(i, tile), out, workspace);
        }

        /** The derivative by one base is the kernel of one degree less over the others. */
        @Override
        protected void weigh(int operand, Operands values, Tile weights, Workspace workspace) {
            if (recursion.degree() == 0) {
                weights.fill(0);
                return;
            }
            Tile others = workspace.borrow(weights);
            new AnovaRecursion(Math.max(0, recursion.least() - 1), recursion.degree() - 1)
                    .sum(
                            operands().size() - 1,
                            (tile, i) -> values.fill(i < operand ? i : i + 1, tile),
                            others,
                            workspace);
            weights.multiply(others);
            workspace.release(1);
        }

        @Override
        public GramEstimate estimate(List<? extends T> points, double accuracy) {
            return GramEstimate.sumOfProducts(
                    operands(), values -> recursion.sum(operands().size(), values), points, accuracy);
        }
    }
}
