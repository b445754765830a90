package dev.gramian.cli.machine;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.ProofGate;
import dev.gramian.cli.output.Json;
import dev.gramian.core.ConditionalKernel;
import dev.gramian.core.Similarity;
import dev.gramian.core.error.InvalidInputException;
import dev.gramian.machines.ClassificationLearner;
import dev.gramian.machines.Model;
import dev.gramian.machines.neighbors.NearestNeighbors;
import dev.gramian.machines.validation.Grids;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;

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
        return Grids.neighbors(rows(work)).stream().map(Integer::doubleValue).toList();
    }

    /** Returns how many rows the rows count as. */
    private static int rows(Work<?> work) {
        double total = DoubleStream.of(work.raw().weights()).sum();
        if (total < Math.min(work.raw().rowCount(), Defaults.NEIGHBORS)) {
            throw new InvalidInputException(
                    "Neighbours vote by their --weights, but all the rows together count as only "
                            + Wording.rounded(total, 3) + ". Divide the weights by their mean.");
        }
        return (int) total;
    }

    private static int count(Optional<Double> setting, Work<?> work) {
        return setting.map(Double::intValue).orElse(Math.min(Defaults.NEIGHBORS, rows(work)));
    }

    @Override
    <T> ClassificationLearner<T> forClasses(Similarity<T> kernel, Optional<Double> setting, Work<T> work) {
        return options.weighted(forNumbers(kernel, setting, work));
    }

    @Override
    <T> NearestNeighbors<T> forNumbers(Similarity<T> kernel, Optional<Double> setting, Work<T> work) {
        return NearestNeighbors.of(ProofGate.asConditionalKernel(kernel)).withNeighbors(count(setting, work));
    }

    @Override
    <T> void describe(Model model, Optional<Double> setting, Work<T> work, TrainingReport report) {
        report.machine(
                Wording.count(count(setting, work), "nearest neighbour"),
                Json.object("neighbors", count(setting, work)));
        report.classWeights(options.scoring.shownWeights(work.raw()));
        report.storedOnly(model.evidence());
        report.tookDefaultIf(setting.isEmpty(), "neighbors");
    }
}
