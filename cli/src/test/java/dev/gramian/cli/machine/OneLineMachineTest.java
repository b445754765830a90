package dev.gramian.cli.machine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gramian.cli.input.VectorInput;
import dev.gramian.core.execution.Execution;
import dev.gramian.io.Column;
import dev.gramian.io.Schema;
import dev.gramian.io.Table;
import dev.gramian.machines.Dataset;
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
        Column column = TABLE.column(label);
        Dataset<double[]> rows = machine.task(column, Task.of(column)).read(Dataset.of(INPUT.read(TABLE)), column);
        FittedModel<double[]> fitted = machine.fit(INPUT, rows, Execution.defaults());
        TrainingReport report = new TrainingReport();
        fitted.description().accept(report);
        Dataset<double[]> prepared = rows.withRows(INPUT.prepareAll(rows.rows(), fitted.preparation()));
        report.test(
                Comparison.of(fitted.model(), prepared, rows, Execution.defaults()),
                fitted.model(),
                rows,
                options.scoring);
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
