package dev.gramian.cli.unsupervised;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.input.InputOptions;
import dev.gramian.cli.input.KernelOnData;
import dev.gramian.cli.input.ProofGate;
import dev.gramian.cli.input.VectorInput;
import dev.gramian.cli.output.Report;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.execution.Execution;
import dev.gramian.io.Table;
import dev.gramian.machines.components.KernelIca;
import dev.gramian.machines.components.KernelIcaModel;
import dev.gramian.machines.variable.Variable;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gramian ica}. */
@Command(
        name = "ica",
        description = "Unmixes columns into independent sources. Each row's sources go to -o.",
        footer = {"", "Example:", "  gramian ica microphones.csv -o sources.csv"})
public final class IcaCommand extends UnsupervisedCommand {
    private static final String KERNEL = "gaussian(sigma=1)";

    @Option(names = "--components", paramLabel = "N", description = "How many to find. Default: one for each column.")
    private @Nullable Integer components;

    @Option(
            names = "--kernel",
            paramLabel = "K",
            description = "The kernel on one signal of unit variance. Default: " + KERNEL + ".")
    private String expression = KERNEL;

    @Mixin
    private final ProofGate gate = new ProofGate();

    @Override
    Result analyse(Table table, String[] keptOut, Execution execution) {
        VectorInput input = new VectorInput(inputs.schema(table, keptOut));
        input.schema().variables().stream()
                .filter(Variable::isCategory)
                .findFirst()
                .ifPresent(variable -> {
                    throw new InvalidInputException(table.source() + ": column '" + variable.name()
                            + "' holds categories, which can't be unmixed. Leave it out with --ignore.");
                });
        InputOptions.Scale scale = inputs.scale().orElse(InputOptions.Scale.NONE);
        List<double[]> raw = KernelOnData.raw(input, table, terminal());
        List<double[]> rows = input.prepareAll(raw, input.fitPreparation(raw, scale));
        Similarity<double[]> kernel = gate.requireProved(
                        new KernelOnData<>(
                                input,
                                UnaryOperator.identity(),
                                List.of(new double[1]),
                                Defaults.CATALOGUE.parse(expression, double[].class)),
                        false,
                        " for this command")
                .similarity();
        KernelIca learner = KernelIca.of(ProofGate.asKernel(kernel));
        KernelIcaModel model = (components == null ? learner : learner.withComponents(components)).fit(rows, execution);
        report.data(rows.size(), input.columnCount(), "");
        report.scale(scale);
        report.kernel(kernel, ProofGate.isProved(kernel, false), false);
        report.add("Unmixing", Stream.of(model.unmixing()).map(Report::rounded).collect(Collectors.joining("\n")))
                .with("unmixing", List.of(model.unmixing()))
                .with("mixing", List.of(model.mixing()))
                .with("means", model.means());
        return new Result(
                "Independent components",
                model,
                numbered("source", model.unmixing().length),
                () -> model.transformAll(rows));
    }
}
