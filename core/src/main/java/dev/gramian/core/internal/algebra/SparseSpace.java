package dev.gramian.core.internal.algebra;

import dev.gramian.core.internal.evaluation.CoordinateTerm;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.evaluation.SparseSum;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.sparse.SparseVector;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Sparse vectors, with the dot product. */
public enum SparseSpace implements Space<SparseVector> {
    INSTANCE;

    @Override
    public Evaluator<SparseVector> coordinateSum(CoordinateTerm term, String kernel) {
        return new SparseSum(term);
    }

    @Override
    public double leastCoordinate(SparseVector input) {
        return IntStream.range(0, input.nonZeroCount())
                .mapToDouble(input::valueAt)
                .reduce(0, Math::min);
    }

    /** Coordinates beyond the sample's are dropped: they add nothing to an inner product with one of its rows. */
    @Override
    public Optional<FeaturePlan<SparseVector>> coordinates(List<? extends SparseVector> sample) {
        int dimension = sample.stream().mapToInt(SparseVector::extent).max().orElse(0);
        return Optional.of(FeaturePlan.of(Features.<SparseVector>sparse(dimension, i -> "x" + i, x -> {
            if (x.extent() <= dimension) {
                return x;
            }
            int[] kept = IntStream.range(0, x.nonZeroCount())
                    .map(x::indexAt)
                    .filter(i -> i < dimension)
                    .toArray();
            return SparseVector.of(kept, Arrays.stream(kept).mapToDouble(x::get).toArray());
        })));
    }
}
