package dev.gramian.machines.auto;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.core.execution.Engine;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.algebra.Node;
import dev.gramian.core.internal.bridge.Nodes;
import dev.gramian.core.internal.numerics.Vectors;
import dev.gramian.kernels.Kernels;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Fixtures;
import dev.gramian.machines.Relevance;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.validation.ClassificationScore;
import dev.gramian.machines.validation.Metric;
import dev.gramian.machines.validation.RegressionScore;
import dev.gramian.machines.variable.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AutoLearnerTest {
    private static final AutoLearner AUTO = AutoLearner.of();

    private static Dataset.Numeric<double[]> numbers(
            int count, int dimension, long seed, ToDoubleFunction<double[]> truth) {
        List<double[]> rows = Fixtures.noisy(count, dimension, 2, 0, seed).rows();
        return Dataset.of(rows, rows.stream().mapToDouble(truth).toArray());
    }

    @Test
    void itFindsTheColumnsThatMatterAndBeatsAPlainKernel() {
        ToDoubleFunction<double[]> truth = x -> Math.sin(2 * x[3]) + x[7] * x[9];
        Dataset.Numeric<double[]> test = numbers(500, 12, 1, truth);
        Dataset.Numeric<double[]> training = numbers(240, 12, 0, truth);
        AutoRegressor model = AUTO.fit(training);
        assertThat(model.relevance().subList(0, 3))
                .extracting(Relevance::column)
                .containsExactlyInAnyOrder("x3", "x7", "x9");
        assertThat(RegressionScore.of(model, test).rmse())
                .isLessThan(RegressionScore.of(Ridge.of(Kernels.gaussian(4)).fit(training), test)
                                .rmse()
                        / 2);
        assertThat(model.components())
                .allMatch(each -> each.kernel().derivation().isProof());
        assertThat(model.components().stream()
                        .mapToDouble(AutoModel.Component::share)
                        .sum())
                .isCloseTo(1, within(1e-12));
        assertThat(model.predict(test.rows().get(0))).isCloseTo(model.predictAll(test.rows())[0], within(1e-9));
        assertThat(model.warnings()).isEmpty();
        double[] beyond = new double[12];
        beyond[3] = 9;
        assertThat(model.inputSpace().farRows(List.of(new double[12], beyond), Execution.defaults()).stream())
                .containsExactly(1);
    }

    @Test
    void theThreadsChangeNothing() {
        Dataset.Numeric<double[]> data = numbers(60, 3, 0, x -> Math.exp(x[0] + x[1]));
        AutoRegressor alone = AUTO.fit(data, Fixtures.on(Engine.PORTABLE).withThreads(1));
        assertThat(AUTO.fit(data, Fixtures.on(Engine.PORTABLE).withThreads(3)).predict(new double[3]))
                .isEqualTo(alone.predict(new double[3]));
        assertThat(alone.components()).anyMatch(each -> each.description().contains("logarithm"));
    }

    @Test
    void itsProbabilitiesAreTrueAndAMetricMovesItsDecisions() {
        Fixtures all = Fixtures.read("skewed-train");
        Dataset.Labeled<double[], String> data = Dataset.of(all.rows(), all.labels());
        Dataset.Labeled<double[], String> test =
                data.select(IntStream.range(500, 2000).toArray());
        ClassificationScore score = ClassificationScore.of(
                AUTO.withClassificationMetric(Metric.balancedAccuracy())
                        .fit(data.select(IntStream.range(0, 500).toArray())),
                test);
        assertThat(score.logLoss().orElseThrow())
                .isLessThan(0.85
                        * ClassificationScore.ofBaseline(test, test).logLoss().orElseThrow());
        assertThat(DoubleStream.of(score.probabilities("yes").orElseThrow())
                        .average()
                        .orElseThrow())
                .isBetween(0.02, 0.06);
        assertThat(score.balancedAccuracy()).isGreaterThan(0.7);
    }

    @Test
    void weightsAndGroupsAreHonoured() {
        Dataset.Numeric<double[]> rows = numbers(120, 2, 0, x -> x[0]);
        double[] contrary = IntStream.range(0, 120)
                .mapToDouble(i -> (i % 2 * 2 - 1) * rows.targets()[i])
                .toArray();
        assertThat(AUTO.fit(rows.withTargets(contrary)
                                .withWeights(IntStream.range(0, 120)
                                        .mapToDouble(i -> i % 2 == 0 ? 1e3 : 1e6)
                                        .toArray()))
                        .predict(new double[] {1, 0}))
                .isCloseTo(1, within(0.1));

        List<Integer> groups = IntStream.range(0, 200).mapToObj(row -> row % 50).toList();
        Dataset.Labeled<double[], Integer> copies = Dataset.of(
                groups.stream().map(rows.rows()::get).toList(),
                groups.stream().map(group -> group % 2).toList());
        Dataset.Labeled<double[], Integer> near = copies.withRows(IntStream.range(0, 200)
                .mapToObj(i -> new double[] {
                    copies.rows().get(i)[0] + 1e-9 * i, copies.rows().get(i)[1]
                })
                .toList());
        assertThat(AUTO.fit(near).evidence().objective().orElseThrow()).isLessThan(0.3);
        assertThat(AUTO.fit(copies).warnings())
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("150 of the 200 rows are copies"),
                        second -> assertThat(second).contains("no better than a constant"));
        assertThat(AUTO.fit(near.withGroups(groups)).evidence().objective().orElseThrow())
                .isGreaterThan(0.6);
    }

    @Test
    void withNoRoomForAFactorItFitsOnLandmarks() {
        Fixtures rows = Fixtures.noisy(3000, 2, 2, 0, 0);
        double[] weights = IntStream.range(0, 3000).mapToDouble(i -> 1 + i % 3).toArray();
        Sample sample = Sample.of(
                rows.rows().subList(0, 60),
                new double[][] {
                    rows.rows().stream().limit(60).mapToDouble(x -> x[0] * x[1]).toArray()
                },
                Arrays.copyOf(weights, 60));
        Node<double[]> kernel = Nodes.of(Kernels.laplacianL1(2));
        assertThat(sample.solveOnLandmarks(kernel, sample.rows(), 0.1, Execution.defaults())
                        .solutions()[0])
                .containsExactly(sample.solve(kernel, 0.1, Execution.defaults()).solutions()[0], within(1e-5));

        double[] targets = rows.rows().stream().mapToDouble(x -> x[0] * x[1]).toArray();
        ColumnScaling scaling = ColumnScaling.fit(
                        List.of(Variable.number("a"), Variable.number("b")), Set.of(), rows.rows())
                .withoutRanks();
        TargetScale scale = TargetScale.of(targets);
        Member member = Member.fit(
                new Candidate(
                        Family.PLAIN_RIDGE,
                        scaling,
                        LinearMetric.diagonal(new double[] {1, 1}),
                        1,
                        1e-4,
                        new double[0][]),
                rows.rows(),
                new NumberResponse(targets, scale, Optional.empty()),
                new Response.Rows(IntStream.range(0, 3000).toArray(), weights),
                0,
                Execution.defaults().withMemoryBudget(12_000_000));
        assertThat(member.description()).contains("500 Nystroem landmarks");
        assertThat(member.evidence().converged()).isTrue();
        assertThat(scale.restored(0, member.outputs(List.of(new double[] {1, -1}), Execution.defaults())[0][0]))
                .isCloseTo(-1, within(0.01));
    }

    @Test
    void identifiersAreLeftOutButTimesAreNot() {
        List<double[]> rows = IntStream.range(0, 40)
                .mapToObj(i -> new double[] {i, i * 7 % 40 * 100, 1990 + i, i, i % 3 == 0 ? Double.NaN : i % 2})
                .toList();
        List<Variable> variables = List.of(
                Variable.number("n"),
                Variable.number("PatientID"),
                Variable.number("year"),
                Variable.category(
                        "name", IntStream.range(0, 40).mapToObj(i -> "p" + i).toList()),
                Variable.category("sex", List.of("f", "m")));
        AutoClassifier<Boolean> model = AutoLearner.of(variables)
                .fit(rows, rows.stream().map(row -> row[0] < 20).toList());
        assertThat(model.identifiers()).containsExactly("n", "PatientID", "name");
        assertThat(model.relevance()).extracting(Relevance::column).containsExactly("year", "sex");
        assertThat(AutoLearner.of(variables)
                        .withAllColumns()
                        .fit(rows, rows.stream().map(row -> row[0] < 20).toList())
                        .identifiers())
                .isEmpty();
        assertThat(model.predict(new double[] {1e9, Double.NaN, 1992, Variable.OTHER, Variable.OTHER}))
                .isTrue();
    }

    @Test
    void degenerateTablesGiveASoundResultOrAClearError() {
        assertThatThrownBy(() -> AUTO.fit(Fixtures.line(1), new double[] {1})).hasMessageContaining("at least 2 rows");
        assertThatThrownBy(() -> AUTO.fit(Fixtures.line(1, 2), List.of("a", "a")))
                .hasMessageContaining("two classes");
        assertThatThrownBy(() -> AUTO.fit(Fixtures.line(1, Double.POSITIVE_INFINITY), new double[2]))
                .hasMessageContaining("Row 1");
        assertThat(AUTO.fit(Fixtures.line(1, 1, 1, 1), new double[] {1, 2, 3, 4})
                        .predict(new double[] {9}))
                .isCloseTo(2.5, within(1e-6));
        assertThat(AUTO.fit(Fixtures.line(1, 2, 3), new double[] {7, 7, 7}).predict(new double[] {9}))
                .isCloseTo(7, within(1e-9));
        assertThat(AUTO.fit(Fixtures.line(0, 0, 0, 0, 5, 5, 5, 5, 9), List.of(0, 0, 0, 0, 1, 1, 1, 1, 2))
                        .predictAll(Fixtures.line(0, 5)))
                .containsExactly(0, 1);
        assertThatThrownBy(() -> AUTO.fit(Fixtures.line(0, 5), List.of(0, 1)))
                .hasMessageContaining("each class has only one row");
        for (double unit : new double[] {1e-200, 1e200}) {
            Dataset.Numeric<double[]> data = numbers(40, 2, 0, x -> unit * x[0]);
            assertThat(RegressionScore.of(
                                    AUTO.fit(data.withRows(data.rows().stream()
                                            .map(x -> new double[] {unit * x[0], x[1]})
                                            .toList())),
                                    data.withRows(data.rows().stream()
                                            .map(x -> new double[] {unit * x[0], 0})
                                            .toList()))
                            .r2()
                            .orElseThrow())
                    .isGreaterThan(0.95);
        }
        ToDoubleFunction<double[]> first = x -> x[0];
        assertThat(RegressionScore.of(AUTO.fit(numbers(60, 450, 0, first)), numbers(100, 450, 1, first))
                        .r2()
                        .orElseThrow())
                .isGreaterThan(0.5);
    }

    @Test
    void aClassThatComesLateIsNotFavoured() {
        List<double[]> rows = Fixtures.noisy(300, 2, 2, 0, 0).rows();
        List<Integer> labels = IntStream.range(0, 300)
                .mapToObj(i -> i >= 250 && i % 2 == 0 ? 2 : rows.get(i)[0] > 0 ? 1 : 0)
                .toList();
        List<double[]> shifted = IntStream.range(0, 300)
                .mapToObj(i -> new double[] {rows.get(i)[0], rows.get(i)[1] + (labels.get(i) == 2 ? 8 : 0)})
                .toList();
        AutoClassifier<Integer> model = AUTO.fit(Dataset.of(shifted, labels)
                .withTimes(IntStream.range(0, 300).asDoubleStream().toArray()));
        assertThat(model.predictAll(List.of(new double[] {-1, 0}, new double[] {1, 0}, new double[] {0, 8})))
                .containsExactly(0, 1, 2);
        assertThat(model.probabilities(new double[] {0, 0})[2]).isLessThan(0.05);
    }

    @Test
    void aCategoryKeepsHundredsOfLevelsAndSaysWhenItCannot() {
        IntFunction<List<Variable>> shops = count -> List.of(Variable.category(
                "shop", IntStream.range(0, count).mapToObj(i -> "s" + i).toList()));
        IntFunction<List<double[]>> visits = count -> IntStream.range(0, 3 * count)
                .mapToObj(i -> new double[] {i % count})
                .toList();
        assertThat(ColumnScaling.fit(shops.apply(400), Set.of(), visits.apply(400))
                        .dimension())
                .isEqualTo(400);
        assertThat(new TableSurvey(
                                shops.apply(1100),
                                Dataset.of(visits.apply(1100), new double[3300]),
                                new double[3300],
                                true)
                        .warnings)
                .singleElement()
                .asString()
                .contains("1,000 commonest levels of 'shop'", "300 rows");
    }

    @Test
    void aLogarithmKeepsTheMean() {
        // Under noise of deviation 1 in the logarithm, the mean is exp(1/2) times the median.
        Random random = new Random(0);
        double[] logarithms = DoubleStream.generate(() -> 3 * random.nextDouble())
                .limit(20_000)
                .toArray();
        double[] targets = DoubleStream.of(logarithms)
                .map(value -> Math.exp(value + random.nextGaussian()))
                .toArray();
        TargetScale scale = TargetScale.of(targets);
        double[][] outputs = DoubleStream.of(logarithms)
                .mapToObj(value -> new double[] {-1e3, scale.transformed(Math.exp(value))})
                .toArray(double[][]::new);
        Response.Rows held = new Response.Rows(IntStream.range(0, 20_000).toArray(), Vectors.ones(20_000));
        assertThat(new NumberResponse(targets, scale, Optional.empty())
                        .blend(List.<double[][]>of(outputs), held)
                        .weights()[0][1])
                .isCloseTo(Math.exp(0.5), within(0.06));
        assertThat(new NumberResponse(targets, scale, Optional.of(Metric.mae()))
                        .blend(List.<double[][]>of(outputs), held)
                        .weights()[0][1])
                .isCloseTo(1, within(0.01));
    }

    @Test
    void learningOnlyTheWeightedMeanIsNoBetterThanAConstant() {
        // The inputs say nothing of the targets, and the rows that are far from the rest hardly count.
        Random random = new Random(0);
        Dataset.Numeric<double[]> noise = Dataset.of(
                        Fixtures.noisy(80, 2, 2, 0, 0).rows(),
                        IntStream.range(0, 80)
                                .mapToDouble(row -> random.nextGaussian() - 20 * (row % 2))
                                .toArray())
                .withWeights(IntStream.range(0, 80)
                        .mapToDouble(row -> row % 2 == 0 ? 1 : 1e-4)
                        .toArray());
        assertThat(AUTO.fit(noise).warnings()).singleElement().asString().contains("no better than a constant");
    }

    @Test
    void aSmallBudgetSearchesFewerRows() {
        ToDoubleFunction<double[]> truth = x -> Math.sin(2 * x[0]);
        AutoRegressor model =
                AUTO.fit(numbers(1000, 2, 0, truth), Execution.defaults().withMemoryBudget(8_000_000));
        assertThat(RegressionScore.of(model, numbers(200, 2, 1, truth)).r2().orElseThrow())
                .isGreaterThan(0.99);
    }

    @Test
    void aMetricOfAMisspeltClassIsRefused() {
        assertThatThrownBy(() -> AUTO.withClassificationMetric(Metric.recall("Yes"))
                        .fit(Fixtures.line(0, 1, 2, 3), List.of("no", "no", "yes", "yes")))
                .hasMessageContainingAll("recall of Yes", "[no, yes]");
    }
}
