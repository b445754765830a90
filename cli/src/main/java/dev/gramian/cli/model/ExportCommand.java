package dev.gramian.cli.model;

import dev.gramian.cli.console.ExitStatus;
import dev.gramian.cli.console.Subcommand;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.output.OutputOption;
import dev.gramian.cli.output.Report;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.io.Schema;
import dev.gramian.io.internal.Pipelines;
import dev.gramian.io.libsvm.LibsvmModelFile;
import dev.gramian.io.model.ModelFile;
import dev.gramian.machines.Classifier;
import dev.gramian.machines.Model;
import dev.gramian.machines.ProbabilisticRegressor;
import dev.gramian.machines.variable.Variable;
import dev.gramian.onnx.OnnxModelFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code gramian export}. */
@Command(
        name = "export",
        description = "Writes a saved model in another program's format, if that gives the same answers.",
        footer = {"", "Example:", "  gramian export penguins.gramian --format onnx -o penguins.onnx"})
public final class ExportCommand extends Subcommand {
    enum Format {
        ONNX,
        LIBSVM
    }

    @Parameters(paramLabel = "MODEL", description = "A file that train -o wrote, or a model of LIBSVM.")
    private Path path = Path.of("-");

    @Option(names = "--format", required = true, paramLabel = "FORMAT", description = "onnx or libsvm.")
    private Format format = Format.ONNX;

    @Mixin
    private final OutputOption output = new OutputOption();

    @Override
    public Integer call() {
        if (!output.isGiven()) {
            throw new InvalidInputException("Name the file to write with -o, or give -o - for standard output.");
        }
        output.check(List.of(path));
        ModelFile saved = SavedModels.load(path, terminal());
        output.writeBytes(terminal(), out -> {
            if (format == Format.ONNX) {
                OnnxModelFile.write(saved, out);
            } else {
                LibsvmModelFile.write(saved, out);
            }
        });
        Report report = new Report();
        List<Variable> columns = saved.schema().map(Schema::variables).orElse(List.of());
        Model machine = Pipelines.machine(saved.model());
        report.add("Format", format == Format.ONNX ? "ONNX, in double precision" : "LIBSVM")
                .with("format", format.name().toLowerCase(Locale.ROOT))
                .with("inputs", columns.stream().map(Variable::name).toList());
        report.add(
                "Inputs",
                columns.isEmpty()
                        ? format == Format.ONNX
                                ? "rows: a matrix whose column k is the feature of index k"
                                : "the features, by their own indices"
                        : Wording.brief(IntStream.range(0, columns.size())
                                .mapToObj(v -> input(columns.get(v), v))
                                .collect(Collectors.joining(", "))));
        if (machine instanceof Classifier<?, ?> classifier) {
            report.classes(classifier.classes());
        }
        if (machine instanceof ProbabilisticRegressor) {
            report.add("Left out", "the deviations; the file gives the mean");
        }
        report.print(output.isStandard() ? terminal().err() : terminal().out(), json);
        return ExitStatus.DONE;
    }

    private String input(Variable column, int place) {
        return format == Format.LIBSVM
                ? (place + 1) + ":" + column.name()
                : column.name()
                        + (column.isCategory()
                                ? " (text)"
                                : column.timeUnit().isPresent() ? " (seconds since 1970)" : "");
    }
}
