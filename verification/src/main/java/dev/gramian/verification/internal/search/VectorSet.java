package dev.gramian.verification.internal.search;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.core.internal.runtime.Memory;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.kernels.internal.proof.Claim;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All vectors of one length, or those with no negative coordinate. The search tries random clouds at many scales, then
 * stars (a centre and its neighbours along the axes), and then regular grids.
 */
public final class VectorSet implements InputSet<double[]> {
    /** Grids live in at most this many dimensions, with the other coordinates at 0. */
    private static final int MOST_GRID_DIMENSIONS = 5;

    private static final int MOST_GRID_POINTS = 256;
    private static final int MOST_STAR_DIMENSIONS = 64;

    /** The largest grid, of 7⁴ points, and room to work. */
    private static final int MOST_POINTS_HELD = 3000;

    private final int dimension;
    private final boolean nonNegative;

    public VectorSet(int dimension, boolean nonNegative) {
        this.dimension = (int) Require.between("The dimension", dimension, 1, 100_000);
        this.nonNegative = nonNegative;
    }

    @Override
    public String description() {
        return (nonNegative ? "non-negative vectors" : "vectors") + " of " + Numbers.count(dimension, "dimension");
    }

    @Override
    public boolean liesInDomainOf(Node<double[]> node) {
        return node.domain().stream().allMatch(rule -> switch (rule.kind()) {
            case DIMENSION -> dimension <= rule.mostDimensions();
            case NON_NEGATIVE -> nonNegative;
            case LETTERS, OTHER -> false;
        });
    }

    @Override
    public void requireAcceptedBy(Node<double[]> node) {
        node.evaluator().apply(Vectors.ones(dimension), Vectors.ones(dimension));
    }

    @Override
    public void explore(Search<double[]> search) {
        Memory.require(
                (double) MOST_POINTS_HELD * dimension,
                Execution.defaults(),
                "A search of " + description(),
                "Or search fewer dimensions: a counterexample there, padded with zeros, is usually one here too.");
        double length = LengthScaleSearch.find(search, dimension);
        exploreClouds(search, length);
        exploreGrids(search, length, 1);
    }

    void exploreClouds(Search<double[]> search, double length) {
        Random random = search.random();
        for (int size : new int[] {4, 16, 48}) {
            // Small clouds are cheap enough to look for a second, quite different, length as well.
            search.stage(
                    "cloud",
                    () -> octaves(size == 48 ? 6 : 24)
                            .boxed()
                            .flatMap(scale -> clouds(size, scale * length, length, random)));
        }
        int arms = Math.min(dimension, MOST_STAR_DIMENSIONS);
        search.stage(
                "star",
                () -> IntStream.rangeClosed(-24, 24).mapToObj(step -> star(arms, length * Math.pow(2, step / 8.0))));
    }

    /** Tries a centre with several stars round it, which can single out a band of frequencies in any dimension. */
    void exploreShells(Search<double[]> search, double length) {
        int arms = Math.min(dimension, MOST_STAR_DIMENSIONS);
        for (int shells = 2; shells <= 4 && shells * 2 * arms <= MOST_GRID_POINTS; shells++) {
            int count = shells;
            search.stage(
                    "shell",
                    () -> IntStream.rangeClosed(-12, 12)
                            .mapToObj(step -> IntStream.rangeClosed(1, count)
                                    .boxed()
                                    .flatMap(shell ->
                                            star(arms, shell * Numbers.round(length * Math.pow(2, step / 4.0), 2))
                                                    .stream()
                                                    .skip(shell == 1 ? 0 : 1))
                                    .toList()));
        }
    }

    /** Tries the regular grids that fill from some number of dimensions up to all. */
    void exploreGrids(Search<double[]> search, double length, int leastRank) {
        int mostRank = Math.min(dimension, MOST_GRID_DIMENSIONS);
        for (int rank = leastRank; rank <= mostRank; rank++) {
            SpectralSearch.explore(search, rank, dimension, length);
        }
        for (int rank = leastRank; rank <= mostRank; rank++) {
            Lattice lattice = new Lattice(
                    rank, (int) (Math.pow(rank == 1 ? 64 : MOST_GRID_POINTS, 1.0 / rank) + 1e-9), dimension);
            search.stage("grid", () -> Lattice.spacings(length, 0.5, 16).mapToObj(lattice::points));
        }
    }

    /** Returns 1, 2, 1/2, 4, 1/4 and so on. */
    private static DoubleStream octaves(int most) {
        return IntStream.rangeClosed(0, 2 * most).mapToDouble(i -> Math.scalb(1.0, i % 2 == 1 ? (i + 1) / 2 : -i / 2));
    }

    /** Returns clouds on a line, in a plane and in all dimensions, each about the origin and away from it. */
    private Stream<List<double[]>> clouds(int size, double scale, double length, Random random) {
        List<List<double[]>> clouds = new ArrayList<>();
        for (int rank :
                IntStream.of(1, Math.min(2, dimension), dimension).distinct().toArray()) {
            int first = random.nextInt(dimension);
            for (double shift : new double[] {0, Math.max(scale, length) * 2}) {
                double[] centre =
                        random.doubles(dimension).map(u -> shift * (2 * u - 1)).toArray();
                clouds.add(Stream.generate(() -> {
                            double[] point = centre.clone();
                            for (int k = 0; k < rank; k++) {
                                point[(first + k) % dimension] += scale * random.nextGaussian() / Math.sqrt(rank);
                            }
                            return nonNegative
                                    ? Arrays.stream(point).map(Math::abs).toArray()
                                    : point;
                        })
                        .limit(size)
                        .toList());
            }
        }
        return clouds.stream();
    }

    /** Returns a centre and its neighbours on both sides along some axes. */
    private List<double[]> star(int arms, double radius) {
        double[] centre = new double[dimension];
        Arrays.fill(centre, nonNegative ? radius : 0);
        List<double[]> points = new ArrayList<>(List.of(centre));
        for (int arm = 0; arm < 2 * arms; arm++) {
            double[] point = centre.clone();
            point[arm / 2] += arm % 2 == 0 ? radius : -radius;
            points.add(point);
        }
        return points;
    }

    @Override
    public Stream<List<double[]>> simpler(List<double[]> points) {
        return RoundedVectors.of(points)
                .filter(candidate -> !nonNegative
                        || candidate.stream().flatMapToDouble(Arrays::stream).allMatch(x -> x >= 0));
    }

    @Override
    public Optional<Claim.Inputs> kind() {
        return Optional.of(nonNegative ? Claim.Inputs.NON_NEGATIVE_VECTORS : Claim.Inputs.VECTORS);
    }

    @Override
    public boolean isAllVectors() {
        return !nonNegative;
    }

    @Override
    public int dimension() {
        return dimension;
    }
}
