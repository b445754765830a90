package dev.gramian.cli.unsupervised;

import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.KernelOnData;
import dev.gramian.cli.input.KernelOptions;
import dev.gramian.cli.input.ProofGate;
import dev.gramian.cli.kernel.Approximation;
import dev.gramian.cli.kernel.FeatureOptions;
import dev.gramian.cli.output.Report;
import dev.gramian.core.Kernel;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.io.Table;
import dev.gramian.machines.components.KernelPca;
import dev.gramian.machines.components.KernelPcaModel;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gramian pca}. */
@Command(
        name = "pca",
        description = "Finds principal components in a kernel's feature space. Each row's scores go to -o.",
        footer = {"", "Example:", "  gramian pca digits-train.csv --label digit --components 5 -o scores.csv"})
public final class PcaCommand extends UnsupervisedCommand {
    @Option(names = "--components", paramLabel = "N", description = "How many to find. Default: 2.")
    private int components = 2;

    @Mixin
    private final KernelOptions kernel = new KernelOptions();

    @Option(
            names = "--approximate",
            paramLabel = "HOW",
            description = "${COMPLETION-CANDIDATES}: use features that stand in for the kernel.")
    private @Nullable Approximation approximation;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the approximation. Default: 0.")
    private long seed;

    @Mixin
    private final FeatureOptions features = new FeatureOptions();

    @Override
    Result analyse(Table table, String[] keptOut, Execution execution) {
        features.check(approximation);
        KernelOnData<?> loaded = load(kernel, approximation, table, keptOut);
        requireRoomForResults(loaded, Math.min(components, loaded.rows().size()));
        try {
            return analyse(loaded, execution);
        } catch (TooLargeException e) {
            if (approximation != null) {
                throw FeatureOptions.withFlag(e);
            }
            // A kernel that is only conditionally positive definite has no features.
            throw loaded.similarity() instanceof Kernel
                    ? new TooLargeException(
                            e.getMessage()
                                    + " To keep all the rows, add --approximate nystroem, with more --features than components.")
                    : e;
        }
    }

    private <T> Result analyse(KernelOnData<T> loaded, Execution execution) {
        Optional<FeatureOptions.Approximated<T>> map = Optional.ofNullable(approximation)
                .map(method -> features.build(method, loaded.similarity(), loaded.rows(), seed, execution));
        map.ifPresent(approximated -> approximated.description().accept(report));
        int most = map.map(approximated -> approximated.map().dimension()).orElse(components);
        if (components > most) {
            throw new InvalidInputException(
                    "The approximation has " + Wording.count(most, "independent feature") + ", which can't give "
                            + Wording.count(components, "component") + ". Raise --features, or lower --components.");
        }
        KernelPcaModel<T> model = map.map(approximated -> KernelPca.of(approximated.map(), components))
                .orElseGet(() -> KernelPca.of(ProofGate.asConditionalKernel(loaded.similarity()), components))
                .fit(loaded.rows(), execution);
        report.add("Spectrum", Report.rounded(model.eigenvalues())).with("eigenvalues", model.eigenvalues());
        report.add(
                        "Variance",
                        DoubleStream.of(model.explainedVariance())
                                .mapToObj(share -> Wording.rounded(100 * share, 3) + "%")
                                .collect(Collectors.joining(", ")))
                .with("explainedVariance", model.explainedVariance());
        return new Result(
                "Principal components",
                model,
                numbered("pc", components),
                () -> model.transformAll(loaded.rows(), execution));
    }
}
