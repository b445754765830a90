package dev.gramian.verification.internal.search;

import dev.gramian.core.internal.evaluation.Pairwise;
import dev.gramian.kernels.internal.proof.Finding;
import dev.gramian.verification.internal.witness.Counterexample;
import dev.gramian.verification.internal.witness.DefinitenessClaim;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Looks for points that show a fault which a theorem has already shown. The verdict doesn't depend on it, so its work is
 * limited, and it tries only the dimensions in which the fault can be.
 */
public final class GuidedSearch {
    /** The values of the similarity that the lowest dimension may use. The higher ones share as many again. */
    private static final double WORK = 2e6;

    private static final int MOST_DIMENSIONS = 256;

    /** The least dimension that fails may be large just because the kernel reads a late column. */
    private static final int MOST_FIRST = 10_000;

    /** A witness isn't padded with zeros to more coordinates than this in all. */
    private static final long MOST_COORDINATES = 10_000_000;

    private GuidedSearch() {}

    /** Takes the dimension of the claim, what is known, and a frequency at which the spectral density is negative, or 0. */
    public static Optional<Counterexample<double[]>> find(
            DefinitenessClaim<double[]> claim, long seed, int dimension, Finding known, double frequency) {
        // Bounds on the errors cost several times what the values do, so at first they are left to the last step.
        DefinitenessClaim<double[]> quick = new DefinitenessClaim<>(
                new Pairwise<>(claim.evaluator()::apply, List.of()),
                claim.accuracy(),
                claim.conditional(),
                claim.effort());
        return search(quick, seed, dimension, known, frequency)
                .flatMap(found -> Optional.of(claim.sample(found.sample().points()))
                        .filter(sample -> sample.size() == found.weights().length)
                        .flatMap(sample -> claim.certify(sample, found.weights()))
                        .or(() -> search(claim, seed, dimension, known, frequency)))
                .filter(found -> dimension == Finding.ALL
                        || (long) dimension * found.sample().size() <= MOST_COORDINATES)
                .map(found -> dimension == Finding.ALL
                        ? found
                        : new Counterexample<>(
                                found.sample().renamed(point -> Arrays.copyOf(point, dimension)),
                                found.weights(),
                                found.strength()));
    }

    private static Optional<Counterexample<double[]>> search(
            DefinitenessClaim<double[]> claim, long seed, int dimension, Finding known, double frequency) {
        Search<double[]> search = new Search<>(claim, seed);
        int least = known.failsFrom() == Finding.ALL ? known.holdsUpTo() + 1 : known.failsFrom();
        // A fault is plainer in more dimensions, but a grid there has fewer points along each.
        int[] dimensions = IntStream.of(least, least + 1, least + 3, Math.max(16, 2 * least))
                .map(d -> Math.min(d, dimension))
                .filter(d -> d <= MOST_DIMENSIONS || (d == least && d <= MOST_FIRST))
                .distinct()
                .toArray();
        for (int k = 0; k < dimensions.length && search.counterexample().isEmpty(); k++) {
            VectorSet vectors = new VectorSet(dimensions[k], false);
            double length = LengthScaleSearch.find(search, dimensions[k]);
            double work = (k == 0 ? WORK : WORK / (dimensions.length - 1)) / (1 + dimensions[k] / 32.0);
            search.allow(work / 4);
            vectors.exploreClouds(search, length);
            search.allow(work / 4);
            vectors.exploreShells(search, frequency > 0 ? 1 / frequency : length);
            search.allow(work);
            vectors.exploreGrids(search, length, k == 0 ? known.holdsUpTo() + 1 : dimensions[k]);
        }
        return search.counterexample()
                .map(found -> Shrinker.shrink(
                        claim, found, new VectorSet(found.sample().points().get(0).length, false)));
    }
}
