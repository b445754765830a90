package dev.gramian.cli.machine;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.input.Input;
import dev.gramian.cli.input.InputOptions;
import dev.gramian.cli.input.KernelOnData;
import dev.gramian.cli.input.ProofGate;
import dev.gramian.cli.input.VectorInput;
import dev.gramian.cli.kernel.FeatureOptions;
import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.syntax.Expr;
import dev.gramian.core.internal.syntax.SyntaxParser;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Model;
import dev.gramian.machines.Relevance;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A machine that prepares its rows and reads its kernel, and then learns with both. */
abstract class KernelMachine implements Machine {
    /** A model, its kernel, a way to add its settings and its fit to a report, and a way to learn with the same choices again. */
    record Learned<T>(
            Model model,
            Similarity<T> kernel,
            Consumer<TrainingReport> description,
            Function<Work<T>, Learned<T>> again) {}

    /** What one fit works on: the raw rows, how they are read and scaled, and the result. */
    record Work<T>(Dataset<T> raw, InputOptions.Scale scale, KernelOnData<T> prepared, Execution execution) {
        /** Returns the prepared rows, with their targets. */
        Dataset<T> data() {
            return raw.withRows(prepared.rows());
        }

        Dataset.Numeric<T> numbers() {
            return (Dataset.Numeric<T>) data();
        }

        /** Returns the same work on at most some of the rows. */
        Work<T> thinned(int most) {
            int[] some = Defaults.thinned(raw.rowCount(), most);
            return new Work<>(
                    raw.select(some),
                    scale,
                    new KernelOnData<>(
                            prepared.input(),
                            prepared.preparation(),
                            IntStream.of(some).mapToObj(prepared.rows()::get).toList(),
                            prepared.similarity()),
                    execution);
        }
    }

    final MachineOptions options;

    /** Whether a conditionally positive definite kernel is enough. */
    final boolean conditionalWillDo;

    /** Takes the weakest type of kernel that the learner accepts. */
    KernelMachine(MachineOptions options, Class<?> kernelType) {
        this.options = options;
        conditionalWillDo = kernelType == ConditionalKernel.class;
    }

    abstract <T> Learned<T> learn(Work<T> work);

    /** Builds the approximation of a kernel, if one was asked for. */
    final <T> Optional<FeatureOptions.Approximated<T>> approximate(Similarity<T> kernel, Work<T> work) {
        return Optional.ofNullable(options.approximation)
                .map(method ->
                        options.features.build(method, kernel, work.prepared.rows(), options.seed, work.execution));
    }

    final <T> KernelOnData<T> admit(KernelOnData<T> prepared) {
        return options.kernel.gate.requireProved(prepared, conditionalWillDo, " for this machine");
    }

    String defaultKernel() {
        return Defaults.KERNEL;
    }

    @Override
    public final String expression() {
        return Objects.requireNonNullElse(options.kernel.expression, defaultKernel());
    }

    @Override
    public final <T> FittedModel<T> fit(Input<T> input, Dataset<T> raw, Execution execution) {
        return fit(input, raw, execution, this::learn);
    }

    @SuppressWarnings("unchecked") // The input has shown that the rows are vectors.
    private <T> FittedModel<T> fit(
            Input<T> input, Dataset<T> raw, Execution execution, Function<Work<T>, Learned<T>> learner) {
        InputOptions.Scale scale = options.inputs.scale().orElseGet(() -> input.defaultScale(expression()));
        KernelOnData<T> prepared =
                admit((options.approximation == null ? input : input.approximated()).prepare(expression(), raw, scale));
        Learned<T> learned;
        try {
            learned = learner.apply(new Work<>(raw, scale, prepared, execution));
        } catch (TooLargeException e) {
            throw options.approximation == null ? e : FeatureOptions.withFlag(e);
        }
        return new FittedModel<>(
                prepared.preparation(),
                learned.model,
                report -> {
                    report.scale(scale);
                    options.inputs.unitWarning(scale, expression()).ifPresent(report::warn);
                    report.kernel(
                            learned.kernel,
                            ProofGate.isProved(learned.kernel, conditionalWillDo),
                            learned.kernel
                                            .hyperparameters()
                                            .equals(prepared.similarity().hyperparameters())
                                    && input.parser().takesLengthFromRows(expression()));
                    report.tookDefaultIf(options.kernel.expression == null, "kernel");
                    report.tookDefaultIf(options.inputs.scale().isEmpty(), "scale");
                    learned.description.accept(report);
                    if (options.kind != MachineKind.GP && hasOpenLengths()) {
                        report.warn(
                                "Only --machine gp learns the lengths of an ard. Here they follow the columns' spreads, and don't say which columns matter.");
                    } else if (input instanceof VectorInput) {
                        report.relevance(
                                Relevance.of((Similarity<double[]>) learned.kernel, (List<double[]>) prepared.rows()));
                    }
                },
                (other, how) -> fit(input, other, how, learned.again));
    }

    /** Says whether some {@code ard} in the kernel lists no lengths. */
    final boolean hasOpenLengths() {
        return expression().contains("ard") && hasOpenLengths(SyntaxParser.parse(expression()));
    }

    private static boolean hasOpenLengths(Expr expression) {
        if (expression instanceof Expr.Call call && call.name().equals("ard")) {
            return call.arguments().stream()
                    .filter(argument ->
                            !argument.name().equals("names") && !argument.name().equals("widths"))
                    .map(Expr.Argument::value)
                    .flatMap(value -> Stream.concat(Stream.of(value), value.children().stream()))
                    .noneMatch(Expr.Items.class::isInstance);
        }
        return expression.children().stream().anyMatch(KernelMachine::hasOpenLengths);
    }
}
