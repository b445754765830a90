package dev.gramian.verification.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.hypernet.memory.HypernetMemory;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.neighbors.NearestNeighbors;
import dev.gramian.machines.variable.Variable;
import dev.gramian.verification.Samples;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The identities of an untrained hypernetwork. */
class MemoryLawsTest {
    /** Small whole coordinates make many ties, which go to the earlier row. */
    @Property(tries = 60, seed = "1")
    void fullEdgesWithTheBestVotesAreNearestNeighbours(
            @ForAll @IntRange(min = 1, max = 4) int d, @ForAll @IntRange(min = 1, max = 9) int k, @ForAll long seed) {
        Random random = new Random(seed);
        List<double[]> rows = Samples.whole(300, d, 5, random);
        List<Integer> labels = Samples.labels(rows.size(), 3, random);
        List<double[]> queries = Samples.whole(10, d, 6, random);
        double[][] expected = queries.stream()
                .map(query -> {
                    double[] shares = new double[3];
                    IntStream.range(0, rows.size())
                            .boxed()
                            .sorted(Comparator.comparingDouble(i -> Samples.squaredDistance(rows.get(i), query)))
                            .limit(k)
                            .forEach(i -> shares[labels.get(i)]++);
                    return DoubleStream.of(shares).map(votes -> votes / k).toArray();
                })
                .toArray(double[][]::new);
        for (ClassificationLearner<double[]> learner : List.of(
                HypernetMemory.of().withOrders(d).withEdgesPerRow(1).withBestMatches(k),
                NearestNeighbors.of(Kernels.linear()).withNeighbors(k),
                NearestNeighbors.of(Kernels.gaussian(0.3)).withNeighbors(k))) {
            Classifier<double[], Integer> model = learner.fit(rows, labels);
            assertThat(model.scoresAll(queries)).isDeepEqualTo(expected);
            assertThat(model.scores(queries.get(0))).containsExactly(expected[0]);
        }
    }

    @Property(tries = 30, seed = "2")
    void theLimitOnBitsCountsTheEdgesThatMatch(@ForAll @IntRange(min = 1, max = 4) int p, @ForAll long seed) {
        Random random = new Random(seed);
        List<double[]> rows = Samples.whole(25, 8, 2, random);
        List<Integer> labels = Samples.labels(rows.size(), 2, random);
        double[] query = Samples.whole(1, 8, 2, random).get(0);
        // A missing value takes the general path.
        query[7] = seed % 2 == 0 ? query[7] : Double.NaN;
        double[] votes = new double[2];
        for (int i = 0; i < rows.size(); i++) {
            double[] row = rows.get(i);
            votes[labels.get(i)] += IntStream.range(0, 256)
                    .filter(set -> Integer.bitCount(set) == p
                            && IntStream.range(0, 8).allMatch(v -> (set >> v & 1) == 0 || row[v] == query[v]))
                    .count();
        }
        assertThat(HypernetMemory.of()
                        .withOrders(p)
                        .withParzenLimit()
                        .fit(rows, labels)
                        .probabilities(query)[1])
                .isCloseTo(votes[1] / (votes[0] + votes[1]), within(1e-12));
    }

    @Property(tries = 6, seed = "3")
    void theVoteTendsToItsLimit(@ForAll long seed) {
        Random random = new Random(seed);
        List<Variable> variables = List.of(
                Variable.number("bit"),
                Variable.number("a"),
                Variable.number("b"),
                Variable.category("c", List.of("p", "q", "r")));
        Supplier<double[]> draw = () -> new double[] {
            random.nextInt(2),
            random.nextGaussian(),
            random.nextInt(6) == 0 ? Double.NaN : random.nextInt(9),
            random.nextInt(4) - 1
        };
        List<double[]> rows = Stream.generate(draw).limit(20).toList();
        List<double[]> queries = Stream.generate(draw).limit(30).toList();
        List<Integer> labels = Samples.labels(rows.size(), 2, random);
        HypernetMemory memory = HypernetMemory.of(variables).withOrders(1, 2).withSeed(seed);
        double[][] limit = memory.withParzenLimit().fit(rows, labels).probabilitiesAll(queries);
        for (int edges : new int[] {50, 5000}) {
            double[][] vote = memory.withEdgesPerRow(edges).fit(rows, labels).probabilitiesAll(queries);
            // Over a tenth of the edges match, and a share of m votes has a deviation of at most 1/(2√m).
            double tolerance = 4.5 / (2 * Math.sqrt(0.1 * edges * rows.size()));
            IntStream.range(0, limit.length)
                    .forEach(q -> assertThat(vote[q][1]).isCloseTo(limit[q][1], within(tolerance)));
        }
    }
}
