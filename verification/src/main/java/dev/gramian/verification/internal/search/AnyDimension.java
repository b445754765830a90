package dev.gramian.verification.internal.search;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.algebra.Restriction;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.kernels.internal.proof.Claim;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Vectors of every length that the similarity under test accepts. The search tries a few lengths in turn. */
public final class AnyDimension implements InputSet<double[]> {
    private static final int[] DIMENSIONS = {1, 2, 3, 4, 5, 8, 16};
    private static final int HUGE = 100_000;
    private static final int MOST_PROBED = 1024;

    @Override
    public String description() {
        return "vectors of every dimension";
    }

    @Override
    public boolean liesInDomainOf(Node<double[]> node) {
        return node.domain().stream().allMatch(rule -> rule.kind() == Restriction.Kind.DIMENSION)
                && node.mostDimensions() == Restriction.ALL;
    }

    /** A matrix or an anchor fixes the dimension. */
    @Override
    public InputSet<double[]> suitedTo(Node<double[]> node) {
        int[] accepted = accepts(node, HUGE)
                ? new int[0]
                : IntStream.rangeClosed(1, MOST_PROBED)
                        .filter(d -> accepts(node, d))
                        .limit(2)
                        .toArray();
        return accepted.length == 1 ? new VectorSet(accepted[0], false) : this;
    }

    @Override
    public void requireAcceptedBy(Node<double[]> node) {
        if (IntStream.rangeClosed(1, MOST_PROBED).noneMatch(dimension -> accepts(node, dimension))) {
            new VectorSet(HUGE, false).requireAcceptedBy(node);
        }
    }

    public static boolean accepts(Node<double[]> node, int dimension) {
        try {
            node.evaluator().apply(Vectors.ones(dimension), Vectors.ones(dimension));
            return true;
        } catch (InvalidInputException e) {
            return false;
        }
    }

    @Override
    public void explore(Search<double[]> search) {
        int covered = 0;
        for (int dimension : DIMENSIONS) {
            double length = LengthScaleSearch.find(search, dimension);
            VectorSet vectors = new VectorSet(dimension, false);
            vectors.exploreClouds(search, length);
            if (!Double.isNaN(search.value(new double[dimension], new double[dimension]))) {
                vectors.exploreGrids(search, length, covered + 1);
                covered = dimension;
            }
        }
    }

    @Override
    public Stream<List<double[]>> simpler(List<double[]> points) {
        return RoundedVectors.of(points);
    }

    @Override
    public Optional<Claim.Inputs> kind() {
        return Optional.of(Claim.Inputs.VECTORS);
    }

    @Override
    public boolean isAllVectors() {
        return true;
    }
}
