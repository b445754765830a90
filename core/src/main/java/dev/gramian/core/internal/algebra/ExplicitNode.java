package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.evaluation.CoordinateTerm;
import dev.gramian.core.internal.evaluation.DenseSum;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.Pullback;
import dev.gramian.core.internal.evaluation.SparseSum;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.sparse.SparseVector;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** {@code ⟨φ(x), φ(z)⟩} for an explicit feature map, which is its own proof. */
public final class ExplicitNode<T> extends Node<T> {
    private final Features<T> features;

    public ExplicitNode(Features<T> features) {
        super(sum(features, CoordinateTerm.PRODUCT), Validity.POSITIVE, List.of());
        this.features = features;
    }

    /** {@code g(x)·g(z)}. */
    public static <T> Node<T> separable(ToDoubleFunction<? super T> function) {
        return new ExplicitNode<>(FeaturePlan.<T>single("g", function).build());
    }

    private static <T> Evaluator<T> sum(Features<T> features, CoordinateTerm term) {
        return features.isSparse()
                ? new Pullback<T, SparseVector>(features::sparse, new SparseSum(term))
                : new Pullback<T, double[]>(features::dense, new DenseSum(term));
    }

    @Override
    public Expr expression() {
        return new Expr.Opaque(Numbers.count(features.dimension(), "feature"), features);
    }

    @Override
    public String reason() {
        return "the inner product of an explicit feature map";
    }

    @Override
    public Optional<FeaturePlan<T>> features(List<? extends T> sample) {
        return Optional.of(FeaturePlan.of(features));
    }

    @Override
    public Evaluator<T> squaredDistance() {
        return sum(features, CoordinateTerm.SQUARED_DIFFERENCE);
    }
}
