package dev.gramian.kernels.internal.coordinate;

import dev.gramian.core.expression.CatalogueEntry;
import dev.gramian.core.internal.algebra.Profile;
import dev.gramian.core.internal.algebra.Restriction;
import dev.gramian.core.internal.algebra.Signature;
import dev.gramian.core.internal.algebra.Space;
import dev.gramian.core.internal.evaluation.CoordinateTerm;
import dev.gramian.core.internal.evaluation.Evaluator;
import dev.gramian.core.internal.features.FeaturePlan;
import dev.gramian.core.internal.features.Features;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.core.sparse.SparseVector;
import dev.gramian.kernels.internal.catalogue.ProfileEntries;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The histogram intersection kernel, {@code Σ min(xᵢ, zᵢ)}, on vectors with no negative coordinate. On bounded whole
 * counts its features are their unary codes.
 */
public final class Histogram extends Profile implements CoordinateTerm {
    public static final CatalogueEntry ENTRY = ProfileEntries.of("histogram", given -> new Histogram())
            .withDescription("sum_i min(x_i, z_i)", "a kernel where no coordinate is negative")
            .withExamples("histogram");

    public Histogram() {
        super(Signature.of("histogram"), "a sum of overlaps of intervals from 0, for non-negative coordinates");
    }

    @Override
    public <T> Evaluator<T> evaluator(Space<T> space) {
        return space.coordinateSum(this, name);
    }

    @Override
    public <T> List<Restriction<T>> domain(Space<T> space) {
        return List.of(space.nonNegative(name));
    }

    @Override
    public double term(double x, double z) {
        return Math.min(x, z);
    }

    @Override
    public void addOne(double[] out, double x, double[] z, int n) {
        for (int j = 0; j < n; j++) {
            out[j] += Math.min(x, z[j]);
        }
    }

    /** Each coordinate gets as many features as the largest count in the sample, if all the counts are whole. */
    @Override
    public <T> Optional<FeaturePlan<T>> features(Space<T> space, List<? extends T> sample) {
        Features<T> counts = space.coordinates(sample).orElseThrow().build();
        double[] seen = sample.stream()
                .map(counts::sparse)
                .flatMapToDouble(x -> IntStream.range(0, x.nonZeroCount()).mapToDouble(x::valueAt))
                .toArray();
        if (Arrays.stream(seen).anyMatch(count -> count != (int) count)) {
            return Optional.empty();
        }
        int bound = (int) Arrays.stream(seen).max().orElse(1);
        BigInteger size = BigInteger.valueOf((long) bound * counts.dimension());
        return Optional.of(new FeaturePlan<>(
                size,
                true,
                () -> Features.<T>sparse(
                        size.intValue(),
                        i -> counts.name(i / bound) + ">=" + (i % bound + 1),
                        x -> unary(counts.sparse(x), bound))));
    }

    private static SparseVector unary(SparseVector counts, int bound) {
        IntStream.Builder indices = IntStream.builder();
        for (int e = 0; e < counts.nonZeroCount(); e++) {
            double count = counts.valueAt(e);
            Require.that(
                    count == (int) count && count <= bound,
                    "For this unary map, coordinate " + counts.indexAt(e),
                    "a whole count up to " + bound + ", the largest in the map's sample",
                    count);
            for (int unit = 0; unit < count; unit++) {
                indices.add(counts.indexAt(e) * bound + unit);
            }
        }
        int[] ones = indices.build().toArray();
        return SparseVector.of(ones, Arrays.stream(ones).mapToDouble(index -> 1).toArray());
    }
}
