package dev.gramian.cli.machine;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.ProofGate;
import dev.gramian.cli.output.Json;
import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.Similarity;
import dev.gramian.machines.Model;
import dev.gramian.machines.RegressionLearner;
import dev.gramian.machines.neighbors.NearestNeighbors;
import dev.gramian.machines.validation.Grids;
import java.util.List;
import java.util.Optional;

/** {@code --machine knn}. */
final class NeighborsMachine extends SearchedMachine {
    NeighborsMachine(MachineOptions options) {
        super(options, ConditionalKernel.class, options.neighbors);
    }

    /** It ranks the rows as a Gaussian does, and never underflows. */
    @Override
    String defaultKernel() {
        return "linear";
    }

    @Override
    <T> List<Double> candidates(Work<T> work) {
        return Grids.neighbors(work.raw().size()).stream()
                .map(Integer::doubleValue)
                .toList();
    }

    private static int count(Optional<Double> setting, Work<?> work) {
        return setting.map(Double::intValue)
                .orElse(Math.min(Defaults.NEIGHBORS, work.raw().size()));
    }

    @Override
    <T> NearestNeighbors<T> forClasses(Similarity<T> kernel, Optional<Double> setting, Work<T> work) {
        return NearestNeighbors.of(ProofGate.asConditionalKernel(kernel)).withNeighbors(count(setting, work));
    }

    @Override
    <T> RegressionLearner<T> forNumbers(Similarity<T> kernel, Optional<Double> setting, Work<T> work) {
        return forClasses(kernel, setting, work);
    }

    @Override
    void describe(Model model, Optional<Double> setting, Work<?> work, TrainingReport report) {
        report.machine(
                Wording.count(count(setting, work), "nearest neighbour"),
                Json.object("neighbors", count(setting, work)));
        report.storedOnly(model.evidence());
        report.tookDefaultIf(setting.isEmpty(), "neighbors");
    }
}
