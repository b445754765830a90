package dev.gramian.hypernet.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.hypernet.Fixtures;
import dev.gramian.machines.variable.Variable;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HypernetLearnerTest {
    private static final List<Variable> MIXED = List.of(
            Variable.number("mass"),
            Variable.category("colour", List.of("red", "green", "blue")),
            Variable.number("noise"));

    private static String text(Rule rule) {
        return rule.conditions().stream().map(Condition::toString).collect(Collectors.joining(" & "));
    }

    private static boolean holds(Rule rule, double[] row) {
        return rule.conditions().stream().allMatch(c -> switch (c.relation()) {
            case AT_MOST -> row[c.column()] <= c.value();
            case ABOVE -> row[c.column()] > c.value();
            case EQUALS -> row[c.column()] == c.value();
            case IS_MISSING -> Double.isNaN(row[c.column()]);
        });
    }

    private static Fixtures mixed(int count, long seed) {
        Random random = new Random(seed);
        List<double[]> rows = Stream.generate(() -> new double[] {
                    random.nextInt(8) == 0 ? Double.NaN : 100 * random.nextInt(10),
                    random.nextInt(3),
                    random.nextGaussian()
                })
                .limit(count)
                .toList();
        return new Fixtures(
                rows,
                rows.stream()
                        .map(x -> Double.isNaN(x[0]) ? 2 : x[0] > 350 && x[1] == 2 ? 1 : 0)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"digits, 0.96", "spam, 0.94"})
    void theDefaultsLearnRealData(String name, double least) throws IOException {
        Fixtures train = Fixtures.read(name + "-train");
        HypernetClassifier<Integer> model = HypernetLearner.of().fit(train.rows(), train.labels());
        Fixtures test = Fixtures.read(name + "-test");
        assertThat(test.accuracy(model)).isGreaterThan(least);
        assertThat(model.evidence().converged()).isTrue();
        double confidence = Stream.of(model.probabilitiesAll(test.rows()))
                .mapToDouble(p -> DoubleStream.of(p).max().orElseThrow())
                .average()
                .orElseThrow();
        assertThat(confidence).isCloseTo(test.accuracy(model), within(0.03));
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2})
    void aPlantedConjunctionComesFirstForItsClass(long seed) {
        Fixtures data = Fixtures.planted(2000, 40, x -> x[3] == 1 && x[17] == 0 && x[25] == 1, seed);
        HypernetClassifier<Integer> model = HypernetLearner.of().withSeed(seed).fit(data.rows(), data.labels());
        assertThat(text(model.rules(1).get(0))).isEqualTo("x3 = 1 & x17 = 0 & x25 = 1");
        assertThat(model.rules(1).get(0).precision().orElseThrow()).isCloseTo(0.95, within(0.05));
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2})
    void aPlantedParityGivesItsEightCases(long seed) {
        Fixtures data = Fixtures.planted(2000, 40, x -> (x[3] + x[17] + x[25]) % 2 == 1, seed);
        HypernetClassifier<Integer> model = HypernetLearner.of().withSeed(seed).fit(data.rows(), data.labels());
        assertThat(model.rules(8)).allSatisfy(rule -> {
            assertThat(rule.conditions()).extracting(Condition::column).containsExactly(3, 17, 25);
            assertThat(rule.conditions().stream().mapToInt(c -> (int) c.value()).sum() % 2)
                    .isEqualTo(rule.label());
        });
        assertThat(model.orderShares().get(3)).isGreaterThan(0.5);
    }

    @Test
    void theRulesAreTheWholeModel() {
        Fixtures train = mixed(700, 0);
        Fixtures test = mixed(130, 1);
        HypernetClassifier<Integer> model =
                HypernetLearner.of(MIXED).withMaxEdges(300).fit(train.rows(), train.labels());
        assertThat(model.edgeCount()).isBetween(2, 300);
        assertThat(model.rules(4))
                .extracting(HypernetLearnerTest::text)
                .contains("mass > 350 & colour = blue", "mass is missing");
        List<ClassRule<Integer>> rules = model.rules(Integer.MAX_VALUE, test.rows(), test.labels());
        double[][] batch = model.probabilitiesAll(test.rows());
        for (int i = 0; i < batch.length; i++) {
            double[] row = test.rows().get(i);
            double[] outputs = model.intercepts();
            rules.stream().filter(rule -> holds(rule, row)).forEach(rule -> outputs[rule.label()] += rule.weight());
            double total = DoubleStream.of(outputs).map(Math::exp).sum();
            assertThat(batch[i])
                    .containsExactly(
                            DoubleStream.of(outputs)
                                    .map(o -> Math.exp(o) / total)
                                    .toArray(),
                            within(1e-12))
                    .containsExactly(model.probabilities(row));
            assertThat(model.explain(row, 3))
                    .allMatch(rule -> holds(rule, row) && rule.label().equals(model.predict(row)));
        }
        for (ClassRule<Integer> rule : rules) {
            int[] matched = IntStream.range(0, batch.length)
                    .filter(i -> holds(rule, test.rows().get(i)))
                    .toArray();
            assertThat(rule.support()).isEqualTo(matched.length);
            assertThat(rule.precision())
                    .isEqualTo(IntStream.of(matched)
                            .mapToDouble(i -> test.labels().get(i).equals(rule.label()) ? 1 : 0)
                            .average());
        }
    }

    @Test
    void numbersAreLearnedInTheirOwnUnits() {
        List<double[]> rows = mixed(400, 2).rows();
        double[] y = rows.stream()
                .mapToDouble(x -> 5000 + (x[0] > 350 ? 40 : 0) - (x[1] == 0 ? 25 : 0))
                .toArray();
        HypernetRegressor model = HypernetLearner.of(MIXED).fit(rows, y);
        double[] row = {900, 0, 0};
        assertThat(model.predict(row)).isCloseTo(5015, within(1.0));
        assertThat(model.intercept()
                        + model.explain(row, Integer.MAX_VALUE).stream()
                                .mapToDouble(Rule::weight)
                                .sum())
                .isCloseTo(model.predict(row), within(1e-8));
        NumberRule top = model.rules(1).get(0);
        assertThat(top.meanTarget().orElseThrow())
                .isCloseTo(
                        IntStream.range(0, y.length)
                                .filter(i -> holds(top, rows.get(i)))
                                .mapToDouble(i -> y[i])
                                .average()
                                .orElseThrow(),
                        within(1e-8));
    }

    @Test
    void aSeedGivesTheSameBitsAtAnyThreadCountAndOrdersAreKept() {
        Fixtures data = Fixtures.planted(2500, 12, x -> x[0] == x[1], 0);
        HypernetLearner learner = HypernetLearner.of().withOrders(2, 4).withMaxEdges(500);
        HypernetClassifier<Integer> alone =
                learner.fit(data.rows(), data.labels(), Execution.defaults().withThreads(1));
        assertThat(learner.fit(data.rows(), data.labels(), Execution.defaults().withThreads(5))
                        .scoresAll(data.rows()))
                .isDeepEqualTo(alone.scoresAll(data.rows()));
        assertThat(alone.rules(500))
                .extracting(rule -> rule.conditions().size())
                .isNotEmpty()
                .isSubsetOf(2, 4);
    }

    @Test
    void degenerateRowsGiveSoundModels() {
        List<double[]> same = Collections.nCopies(80, new double[] {3, Double.NaN});
        assertThat(HypernetLearner.of()
                        .fit(
                                same,
                                IntStream.range(0, 80).mapToObj(i -> i % 4 == 0).toList())
                        .probabilities(new double[2])[1])
                .isCloseTo(0.25, within(0.05));
        assertThat(HypernetLearner.of()
                        .fit(List.of(new double[] {1}), new double[] {7})
                        .predict(new double[] {5}))
                .isEqualTo(7);
        List<double[]> square =
                List.of(new double[] {0, 0}, new double[] {0, 1}, new double[] {1, 0}, new double[] {1, 1});
        assertThat(HypernetLearner.of().fit(square, List.of(0, 1, 1, 0)).predictAll(square))
                .containsExactly(0, 1, 1, 0);
        List<double[]> close = List.of(
                new double[] {1}, new double[] {Math.nextUp(1.0)}, new double[] {-Double.MAX_VALUE}, new double[] {
                    Double.MAX_VALUE
                });
        assertThat(HypernetLearner.of().fit(close, List.of(0, 1, 0, 1)).predictAll(close))
                .containsExactly(0, 1, 0, 1);
    }

    @Test
    void anUnknownLevelInTrainingMeetsNoCondition() {
        Fixtures data = mixed(150, 3);
        IntStream.range(0, 30).forEach(i -> data.rows().get(i)[1] = Variable.OTHER);
        for (HypernetLearner learner :
                List.of(HypernetLearner.of(MIXED), HypernetLearner.of(MIXED).withMaxEdges(5))) {
            assertThat(learner.fit(data.rows(), data.labels()).rules(Integer.MAX_VALUE))
                    .isNotEmpty()
                    .allSatisfy(rule -> assertThat(rule.support())
                            .isEqualTo(data.rows().stream()
                                    .filter(row -> holds(rule, row))
                                    .count()));
        }
    }

    @Test
    void aLargeModelPutsOneConditionOnAVariableAtAnyScale() {
        List<double[]> rows = mixed(100, 4).rows();
        HypernetRegressor model = HypernetLearner.of(MIXED)
                .fit(
                        rows,
                        rows.stream().mapToDouble(x -> 1e200 * Math.sin(x[2])).toArray());
        assertThat(model.rules(Integer.MAX_VALUE))
                .hasSizeGreaterThan(100)
                .allSatisfy(rule -> assertThat(rule.conditions())
                        .extracting(Condition::column)
                        .doesNotHaveDuplicates());
        assertThat(model.orderShares().values().stream()
                        .mapToDouble(Double::doubleValue)
                        .sum())
                .isCloseTo(1, within(1e-12));
    }

    @Test
    void badRowsAreRefusedWithTheirPlace() {
        List<Integer> labels = List.of(0, 1);
        assertThatThrownBy(() -> HypernetLearner.of(MIXED).fit(List.of(new double[3], new double[] {0, 3, 0}), labels))
                .hasMessageContainingAll("Row 1", "'colour' is 3");
        assertThatThrownBy(() -> HypernetLearner.of().fit(List.of(new double[3], new double[2]), labels))
                .hasMessageContainingAll("Row 1", "3 variables");
        assertThatThrownBy(() -> HypernetLearner.of().withOrders(4).fit(List.of(new double[3], new double[3]), labels))
                .hasMessageContaining("number of variables, 3");
        assertThatThrownBy(() -> HypernetLearner.of()
                        .withMaxEdges(Integer.MAX_VALUE)
                        .fit(List.of(new double[3], new double[3]), labels))
                .isInstanceOf(TooLargeException.class);
    }
}
