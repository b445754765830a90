package dev.gramian.verification.internal.search;

import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.internal.algebra.Node;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Vectors of every length that the similarity under test accepts. The search tries a few lengths in turn. */
public final class AnyDimension implements InputSet<double[]> {
    private static final int[] DIMENSIONS = {1, 2, 3, 4, 5, 8, 16};
    private static final int HUGE = 100_000;

    @Override
    public String description() {
        return "vectors of every dimension";
    }

    @Override
    public boolean liesInDomainOf(Node<double[]> node) {
        // A matrix fixes the dimension, and then the longest vectors that it accepts are the ones to ask about.
        int dimension = IntStream.concat(IntStream.of(HUGE), IntStream.rangeClosed(1, 64))
                .filter(d -> accepts(node, d))
                .findFirst()
                .orElse(HUGE);
        return new VectorSet(dimension, false).liesInDomainOf(node);
    }

    @Override
    public void requireAcceptedBy(Node<double[]> node) {
        if (IntStream.rangeClosed(1, 64).noneMatch(dimension -> accepts(node, dimension))) {
            new VectorSet(HUGE, false).requireAcceptedBy(node);
        }
    }

    private static boolean accepts(Node<double[]> node, int dimension) {
        try {
            new VectorSet(dimension, false).requireAcceptedBy(node);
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
}
