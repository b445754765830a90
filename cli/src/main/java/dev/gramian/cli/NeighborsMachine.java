package dev.gramian.cli;

import dev.gramian.core.execution.Execution;
import dev.gramian.core.internal.check.Numbers;
import dev.gramian.machines.Model;
import dev.gramian.machines.neighbors.NearestNeighbors;
import java.util.Objects;

/** {@code --machine knn}. */
final class NeighborsMachine extends KernelMachine {
    NeighborsMachine(MachineOptions options, InputOptions inputs) {
        super(options, inputs);
    }

    @Override
    boolean conditionalWillDo() {
        return true;
    }

    /** It ranks the rows as a Gaussian does, and never underflows. */
    @Override
    String defaultKernel() {
        return "linear";
    }

    @Override
    <T> Learned<T> learn(PreparedKernel<T> prepared, Target target, Execution execution) {
        int count = Objects.requireNonNullElse(
                options.neighbors, Math.min(Defaults.NEIGHBORS, prepared.rows().size()));
        NearestNeighbors<T> learner = NearestNeighbors.of(Admission.asConditionalKernel(prepared.similarity()))
                .withNeighbors(count);
        Model model = target.fit(learner, learner, prepared.rows(), execution);
        return new Learned<>(model, prepared.similarity(), report -> {
            report.machine(Numbers.count(count, "nearest neighbour"), Json.object("neighbors", count));
            report.storedOnly(model.evidence());
            report.tookDefaultIf(options.neighbors == null, "neighbors");
        });
    }
}
