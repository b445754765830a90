package dev.gramian.hypernet.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.execution.Execution;
import dev.gramian.hypernet.Fixtures;
import dev.gramian.machines.variable.Variable;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SmallModelTest {
    private static final List<Variable> VARIABLES = List.of(
            Variable.number("age"),
            Variable.category("day", List.of("Mon", "Tue", "Wed", "Sat", "Sun")),
            Variable.number("noise"));

    private static List<double[]> rows(int count, long seed) {
        Random random = new Random(seed);
        return Stream.generate(() -> new double[] {random.nextInt(10), random.nextInt(5), random.nextGaussian()})
                .limit(count)
                .toList();
    }

    private static boolean planted(double[] x) {
        return x[0] > 2.5 && x[0] < 6.5 && x[1] >= 3;
    }

    @Test
    void oneRuleHoldsARangeAndASetOfLevels() {
        List<double[]> rows = rows(300, 0);
        double[] targets = rows.stream().mapToDouble(x -> planted(x) ? 50 : 10).toArray();
        HypernetRegressor model =
                HypernetLearner.of(VARIABLES).withLevelSets().withMaxEdges(1).fit(rows, targets);
        NumberRule rule = model.rules(5).get(0);
        assertThat(rule.toString()).startsWith("if 2.5 < age <= 6.5 and day in {Sat, Sun} then add ");
        assertThat(rule.conditions().get(2).levels()).containsExactly("Sat", "Sun");
        assertThatThrownBy(rule.conditions().get(2)::value).hasMessageContaining("levels");
        assertThat(model.orderShares()).containsOnlyKeys(2);
        List<double[]> fresh = rows(200, 1);
        assertThat(model.predictAll(fresh))
                .containsExactly(
                        fresh.stream()
                                .mapToDouble(x -> model.intercept() + (planted(x) ? rule.weight() : 0))
                                .toArray(),
                        within(1e-12))
                .containsExactly(fresh.stream().mapToDouble(model::predict).toArray());
        assertThat(rule.weight()).isCloseTo(40, within(4.0));
        assertThat(model.evidence().converged()).isTrue();
    }

    @Test
    void withoutLevelSetsEachConditionHasOneValue() {
        List<double[]> rows = rows(300, 0);
        HypernetClassifier<Boolean> model = HypernetLearner.of(VARIABLES)
                .withMaxEdges(2)
                .fit(rows, rows.stream().map(SmallModelTest::planted).toList());
        assertThat(model.rules(5))
                .hasSize(2)
                .flatExtracting(Rule::conditions)
                .allMatch(condition -> Double.isFinite(condition.value()));
        assertThat(model.predictAll(rows))
                .isEqualTo(rows.stream().map(SmallModelTest::planted).toList());
    }

    /** Four rules for one class state a parity of three bits, and no greedy search finds any. */
    @Test
    void aParityIsKeptWithTheSameBitsAtAnyThreadCount() {
        Fixtures data = Fixtures.planted(600, 12, x -> (x[1] + x[4] + x[7]) % 2 == 1, 0);
        HypernetLearner learner = HypernetLearner.of().withMaxEdges(8);
        HypernetClassifier<Integer> model =
                learner.fit(data.rows(), data.labels(), Execution.defaults().withThreads(1));
        assertThat(Fixtures.planted(1000, 12, x -> (x[1] + x[4] + x[7]) % 2 == 1, 1)
                        .accuracy(model))
                .isGreaterThan(0.92);
        assertThat(learner.fit(data.rows(), data.labels(), Execution.defaults().withThreads(3))
                        .scoresAll(data.rows()))
                .isDeepEqualTo(model.scoresAll(data.rows()));
    }

    @Test
    void aSharpStepStaysSharp() {
        List<double[]> rows =
                IntStream.range(0, 200).mapToObj(i -> new double[] {i}).toList();
        double[] targets = rows.stream().mapToDouble(x -> x[0] < 100 ? 0 : 100).toArray();
        assertThat(HypernetLearner.of().withMaxEdges(10).fit(rows, targets).predictAll(rows))
                .containsExactly(targets, within(2.0));
    }
}
