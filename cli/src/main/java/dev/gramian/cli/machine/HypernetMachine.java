package dev.gramian.cli.machine;

import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.Input;
import dev.gramian.cli.input.VectorInput;
import dev.gramian.cli.output.Json;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.hypernet.memory.HypernetMemory;
import dev.gramian.hypernet.rules.HypernetLearner;
import dev.gramian.hypernet.rules.RuleModel;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Model;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.variable.Variable;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** {@code --machine hypernet}. It reads the raw rows, with their categories and missing values. */
record HypernetMachine(MachineOptions options, @Nullable Integer edges) implements Machine {
    private static final Pattern RANGE = Pattern.compile("(\\d{1,5})(?:(?:-|:|\\.\\.)(\\d{1,5}))?");

    HypernetMachine(MachineOptions options) {
        this(options, options.edges);
        if (options.sizes && options.untrained) {
            throw new InvalidInputException("--sizes compares learned rules, so it can't go with --untrained.");
        }
    }

    @Override
    public String expression() {
        return "";
    }

    @Override
    @SuppressWarnings("unchecked") // With no expression, the input is of vectors.
    public <T> FittedModel<T> fit(Input<T> input, Dataset<T> raw, Execution execution) {
        if (!(input instanceof VectorInput vectors)) {
            throw new InvalidInputException("A hypernetwork reads a table of named columns, and not LIBSVM's format.");
        }
        List<Variable> variables = vectors.schema().variables();
        Dataset<double[]> rows = (Dataset<double[]>) raw;
        Model model = options.untrained ? store(variables, rows, execution) : learn(variables, rows, execution);
        return new FittedModel<>(
                UnaryOperator.identity(),
                model,
                report -> {
                    describe(FittedModel.withoutDecisionRule(model), report);
                    report.classWeights(options.scoring.shownWeights(raw));
                },
                (other, how) -> fit(input, other, how));
    }

    private Model learn(List<Variable> variables, Dataset<double[]> rows, Execution execution) {
        HypernetLearner learner = HypernetLearner.of(variables).withLevelSets().withSeed(options.seed);
        learner = options.orders.isEmpty() ? learner : learner.withOrders(orders());
        learner = edges == null ? learner : learner.withMaxEdges(edges);
        return fit(learner, rows, execution);
    }

    private <A extends ClassificationLearner<double[]> & RegressionLearner<double[]>> Model fit(
            A learner, Dataset<double[]> rows, Execution execution) {
        return Task.fit(rows, () -> options.weighted(learner), () -> learner, execution);
    }

    private Model store(List<Variable> variables, Dataset<double[]> rows, Execution execution) {
        HypernetMemory memory = HypernetMemory.of(variables).withSeed(options.seed);
        memory = options.orders.isEmpty() ? memory : memory.withOrders(orders());
        memory = edges == null ? memory : memory.withEdges(edges);
        return fit(memory, rows, execution);
    }

    private int[] orders() {
        return options.orders.stream()
                .flatMapToInt(item -> {
                    Matcher range = RANGE.matcher(item.strip());
                    if (range.matches()) {
                        int first = Integer.parseInt(range.group(1));
                        int last = range.group(2) == null ? first : Integer.parseInt(range.group(2));
                        if (first <= last) {
                            return IntStream.rangeClosed(first, last);
                        }
                    }
                    throw new InvalidInputException(
                            "--orders takes whole numbers and rising ranges, such as 3 or 1-4,8, but has '" + item
                                    + "'.");
                })
                .toArray();
    }

    private void describe(Model model, TrainingReport report) {
        report.machine(
                (options.untrained ? "untrained " : "") + "hypernetwork, seed " + options.seed
                        + (options.orders.isEmpty() ? "" : ", orders " + String.join(",", options.orders)),
                Json.object("untrained", options.untrained)
                        .with("seed", options.seed)
                        .with(
                                "orders",
                                options.orders.isEmpty()
                                        ? Optional.empty()
                                        : IntStream.of(orders()).boxed().toList())
                        .with("edges", Optional.ofNullable(edges)));
        report.tookDefaultIf(options.orders.isEmpty(), "orders");
        report.tookDefaultIf(edges == null, "edges");
        if (model instanceof RuleModel<?> rules) {
            report.fit(
                    model.evidence(),
                    Wording.count(rules.edgeCount(), "edge") + "; ",
                    Json.object("edges", rules.edgeCount()));
        } else {
            report.storedOnly(model.evidence());
        }
    }
}
