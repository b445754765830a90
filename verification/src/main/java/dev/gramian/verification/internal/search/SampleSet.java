package dev.gramian.verification.internal.search;

import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.evaluation.Inputs;
import dev.gramian.core.internal.numerics.Ranking;
import dev.gramian.core.internal.runtime.Numbers;
import dev.gramian.core.internal.runtime.Parallel;
import dev.gramian.kernels.internal.proof.Claim;
import dev.gramian.kernels.internal.proof.Finding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A user's sample of rows of any type, with whatever their function of neighbours can reach from those. The search
 * tries random subsets, clusters of near rows, and neighbourhoods.
 */
public sealed class SampleSet<T> implements InputSet<T> permits GeneratedSet, MatrixRows {
    private static final int MOST_POINTS = 256;
    private static final int CLUSTER = 48;
    private static final int CENTRES = 12;

    /** The most rows that are ranked by their distance from a centre. */
    private static final int MOST_RANKED = 5000;

    private final List<T> rows;
    private final Function<T, List<T>> neighbours;

    public SampleSet(List<T> rows, Function<T, List<T>> neighbours) {
        this.rows = rows;
        this.neighbours = neighbours;
    }

    @Override
    public String description() {
        return "a sample of " + Numbers.count(rows.size(), "row") + (hasNeighbours() ? " and their neighbours" : "");
    }

    final boolean hasNeighbours() {
        return rows.stream().anyMatch(row -> !neighbours.apply(row).isEmpty());
    }

    @Override
    public boolean liesInDomainOf(Node<T> node) {
        return node.domain().isEmpty()
                || rows.stream()
                        .flatMap(row -> Stream.concat(Stream.of(row), neighbours.apply(row).stream()))
                        .allMatch(row -> node.violation(row).isEmpty());
    }

    @Override
    public void requireAcceptedBy(Node<T> node) {
        Inputs.check(node, rows);
    }

    @Override
    public void explore(Search<T> search) {
        Random random = search.random();
        for (int size : new int[] {4, 16, CLUSTER, MOST_POINTS}) {
            int sets = size >= rows.size() ? 1 : Math.min(2 * Parallel.blocks(rows.size(), size), 1024 / size);
            search.stage("subset", () -> IntStream.range(0, sets).mapToObj(set -> some(size, random)));
            if (size >= rows.size()) {
                break;
            }
        }
        if (rows.size() > MOST_POINTS) {
            search.stage("cluster", () -> some(CENTRES, random).stream().map(centre -> nearest(search, centre)));
        }
        if (hasNeighbours()) {
            search.stage("neighbourhood", () -> some(CENTRES, random).stream().map(centre -> around(centre, random)));
        }
    }

    private List<T> some(int count, Random random) {
        return count >= rows.size()
                ? rows
                : random.ints(0, rows.size())
                        .distinct()
                        .limit(count)
                        .mapToObj(rows::get)
                        .toList();
    }

    /** Returns the rows nearest to one, by the distance that the similarity would give if it were a kernel. */
    private List<T> nearest(Search<T> search, T centre) {
        List<T> pool = some(MOST_RANKED, search.random());
        double[] distances = pool.stream()
                .mapToDouble(row -> search.value(row, row) - 2 * search.value(centre, row))
                .toArray();
        return Ranking.ascending(pool.size(), i -> distances[i])
                .limit(2 * CLUSTER)
                .mapToObj(pool::get)
                .toList();
    }

    /** Grows a set from one row, breadth first, with few enough steps from each that it gets some depth. */
    private List<T> around(T centre, Random random) {
        List<T> points = new ArrayList<>();
        points.add(centre);
        int fanOut = 3 + random.nextInt(12);
        for (int next = 0; next < points.size() && points.size() < 2 * CLUSTER; next++) {
            List<T> steps = new ArrayList<>(neighbours.apply(points.get(next)));
            Collections.shuffle(steps, random);
            steps.stream()
                    .filter(step -> points.stream().noneMatch(known -> Objects.deepEquals(known, step)))
                    .limit(fanOut)
                    .forEachOrdered(points::add);
        }
        return points;
    }

    @Override
    public Optional<Claim.Inputs> kind() {
        return Optional.of(Claim.Inputs.VECTORS).filter(kind -> rows.get(0) instanceof double[]);
    }

    @Override
    public int dimension() {
        return rows.get(0) instanceof double[] row ? row.length : Finding.ALL;
    }

    @Override
    public Optional<List<T>> rows() {
        return hasNeighbours() ? Optional.empty() : Optional.of(rows);
    }
}
