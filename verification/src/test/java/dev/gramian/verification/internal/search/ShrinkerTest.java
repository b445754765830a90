package dev.gramian.verification.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.core.Similarity;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.runtime.Require;
import dev.gramian.verification.internal.witness.Counterexample;
import dev.gramian.verification.internal.witness.DefinitenessClaim;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ShrinkerTest {
    private static <T> DefinitenessClaim<T> subject(Similarity<T> similarity) {
        return new DefinitenessClaim<>(Nodes.of(similarity).evaluator(), 1e-10, false);
    }

    private static <T> Counterexample<T> find(DefinitenessClaim<T> subject, List<T> points) {
        return subject.examine(subject.sample(points)).orElseThrow();
    }

    @Test
    void noPointOfASmallWitnessCanBeSpared() {
        DefinitenessClaim<Integer> subject = subject((i, j) -> Math.abs(i - j) > 1 ? 0 : i.equals(j) ? 1 : 0.56);
        Counterexample<Integer> small = Shrinker.shrink(
                subject, find(subject, IntStream.range(0, 30).boxed().toList()));

        // On a path of n points the least eigenvalue is 1 - 1.12 cos(pi/(n + 1)), which is negative from 6 on.
        assertThat(small.sample().size()).isEqualTo(6);
        assertThat(DoubleStream.of(small.weights())).allMatch(u -> u == Math.rint(u) && u != 0 && Math.abs(u) <= 20);
    }

    @Test
    void aClearWitnessIsNotTradedForAFaintOne() {
        DefinitenessClaim<Integer> subject = subject((i, j) -> i.equals(j) ? 1 : i + j == 1 ? -1 - 1e-8 : -0.9);

        assertThat(Shrinker.shrink(subject, find(subject, List.of(0, 1, 2))).strength())
                .isGreaterThan(1e-3);
    }

    @Test
    void aSimplerPointThatTheKernelRefusesIsNotTaken() {
        DefinitenessClaim<double[]> subject = subject((x, z) -> -Require.between("x", x[0], 0.31, 0.39));
        Counterexample<double[]> small = Shrinker.shrink(
                subject, find(subject, List.<double[]>of(new double[] {0.34567, 8.25})), new AnyDimension());

        assertThat(small.sample().points()).containsExactly(new double[] {0.35, 0});
    }
}
