package dev.gramian.cli.unsupervised;

import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.KernelOnData;
import dev.gramian.cli.input.KernelOptions;
import dev.gramian.cli.input.ProofGate;
import dev.gramian.cli.output.DataPlots;
import dev.gramian.core.execution.Execution;
import dev.gramian.io.Table;
import dev.gramian.machines.clustering.KernelKMeans;
import dev.gramian.machines.clustering.KernelKMeansModel;
import dev.gramian.machines.components.KernelPca;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.knowm.xchart.internal.chartpart.Chart;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code gramian cluster}. */
@Command(
        name = "cluster",
        description = "Runs k-means in a kernel's feature space. Each row's cluster goes to -o.",
        footer = {"", "Example:", "  gramian cluster penguins.csv --label Species --clusters 3 -o clusters.csv"})
public final class ClusterCommand extends UnsupervisedCommand {
    @Option(names = "--clusters", paramLabel = "N", required = true, description = "How many to find.")
    private int clusters;

    @Option(
            names = "--restarts",
            paramLabel = "N",
            description = "How many starts to try after the first. Default: 19.")
    private int restarts = 19;

    @Option(names = "--seed", paramLabel = "N", description = "The seed of the starts. Default: 0.")
    private long seed;

    @Mixin
    private final KernelOptions kernel = new KernelOptions();

    @Override
    Result analyse(Table table, String[] keptOut, Execution execution) {
        return analyse(load(kernel, null, table, keptOut), execution);
    }

    private <T> Result analyse(KernelOnData<T> loaded, Execution execution) {
        KernelKMeansModel<T> model = KernelKMeans.of(ProofGate.asConditionalKernel(loaded.similarity()), clusters)
                .withRestarts(restarts)
                .withSeed(seed)
                .fit(loaded.rows(), execution);
        List<Long> sizes = List.copyOf(IntStream.of(model.assignments())
                .boxed()
                .collect(Collectors.groupingBy(c -> c, TreeMap::new, Collectors.counting()))
                .values());
        report.add("Sizes", sizes.stream().map(Object::toString).collect(Collectors.joining(", ")))
                .with("sizes", sizes);
        report.add("Objective", Wording.rounded(model.objective(), 8))
                .with("objective", model.objective())
                .with("seed", seed);
        return new Result(
                model,
                List.of("cluster"),
                () -> IntStream.of(model.assignments())
                        .mapToObj(c -> new double[] {c})
                        .toArray(double[][]::new),
                labels -> {
                    int count = Math.min(2, loaded.rows().size());
                    double[][] scores = KernelPca.of(ProofGate.asConditionalKernel(loaded.similarity()), count)
                            .fit(loaded.rows(), execution)
                            .transformAll(loaded.rows(), execution);
                    List<String> found = IntStream.of(model.assignments())
                            .mapToObj(Integer::toString)
                            .toList();
                    return Stream.of(found, labels)
                            .filter(groups -> !groups.isEmpty())
                            .<Chart<?, ?>>map(groups -> DataPlots.scatter(
                                    (groups == found ? "Clusters" : "Labels")
                                            + ", on the kernel's principal components",
                                    numbered("pc", count),
                                    scores,
                                    groups))
                            .toList();
                });
    }
}
