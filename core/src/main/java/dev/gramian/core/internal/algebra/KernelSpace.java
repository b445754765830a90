package dev.gramian.core.internal.algebra;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.evaluation.Cancellation;
import dev.gramian.core.internal.evaluation.CoordinateTerm;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.ScalarFunction;
import dev.gramian.core.internal.evaluation.Transform;
import dev.gramian.core.internal.features.FeaturePlan;
import java.util.List;
import java.util.Optional;

/** The feature space of a kernel, known only through the kernel's values. */
public record KernelSpace<T>(Node<T> node) implements Space<T> {
    @Override
    public Evaluator<T> innerProduct() {
        return node.evaluator();
    }

    @Override
    public Evaluator<T> squaredDistance() {
        return node.stableDistance(Double.POSITIVE_INFINITY);
    }

    @Override
    public Evaluator<T> ofSquaredDistance(ScalarFunction function) {
        return new Transform<>(function, node.stableDistance(Cancellation.resolution(function)));
    }

    @Override
    public Evaluator<T> accurateInnerProduct() {
        return node.withAccurateLengths();
    }

    @Override
    public Evaluator<T> coordinateSum(CoordinateTerm term, String kernel) {
        throw new InvalidInputException(kernel + " reads coordinates, which a kernel's feature space doesn't have.");
    }

    @Override
    public Optional<FeaturePlan<T>> coordinates(List<? extends T> sample) {
        return node.features(sample);
    }

    @Override
    public Optional<Node<T>> kernel() {
        return Optional.of(node);
    }
}
