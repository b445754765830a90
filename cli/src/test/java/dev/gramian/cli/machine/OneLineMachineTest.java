package dev.gramian.cli.machine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.cli.input.VectorInput;
import dev.gramian.core.execution.Execution;
import dev.gramian.io.Schema;
import dev.gramian.io.Table;
import dev.gramian.machines.ridge.Ridge;
import dev.gramian.machines.svm.Svm;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a learner gets from its one line in {@link MachineKind}. */
class OneLineMachineTest {
    private static final Table TABLE = Table.read(Path.of("src/test/resources/released/rows.csv"));
    private static final VectorInput INPUT = new VectorInput(Schema.infer(TABLE, List.of("x", "z", "shape")));

    private static TrainingReport train(Machine.Factory factory, String label) {
        MachineOptions options = new MachineOptions();
        options.tune = true;
        Machine machine = factory.create(options);
        Target target = machine.target(TABLE.column(label));
        List<double[]> rows = INPUT.read(TABLE);
        FittedModel<double[]> fitted = machine.fit(INPUT, rows, target, Execution.defaults());
        TrainingReport report = new TrainingReport();
        fitted.description().accept(report);
        report.test(target.score(
                fitted.model(), rows.stream().map(fitted.preparation()).toList(), Execution.defaults()));
        return report;
    }

    @Test
    void aRegressorIsTunedScoredAndReported() {
        TrainingReport report = train(SearchedMachine.regressor(Ridge::of), "height");
        assertThat(report.lines.get("Machine")).startsWith("Ridge with gaussian");
        assertThat(report.lines.get("Tuned")).startsWith("the best of 5 candidates");
        assertThat(report.lines.get("Test")).contains("R^2 0.99");
    }

    @Test
    void soIsAClassifier() {
        TrainingReport report = train(SearchedMachine.classifier(Svm::of), "side");
        assertThat(report.lines.get("Kernel")).contains("proved");
        assertThat(report.lines.get("Test")).startsWith("48 of 48 right");
    }
}
