package dev.gramian.cli.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.gramian.cli.console.Terminal;
import dev.gramian.cli.input.VectorInput;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.io.Schema;
import dev.gramian.io.Table;
import dev.gramian.machines.Dataset;
import dev.gramian.machines.Regressor;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

/** Tuning a process's noise takes the whole Gram matrix, which for these rows has 18 MB. */
class NystroemFallbackTest {
    private static final Execution SMALL = Execution.defaults().withThreads(2).withMemoryBudget(4_000_000);
    private static final Table TABLE = Table.read(
            new ByteArrayInputStream(IntStream.range(0, 1500)
                    .mapToObj(i -> i / 250.0 + "," + Math.sin(i / 250.0) + "\n")
                    .collect(Collectors.joining("", "x,y\n", ""))
                    .getBytes(StandardCharsets.UTF_8)),
            "sine");
    private static final VectorInput INPUT = new VectorInput(Schema.infer(TABLE, List.of("x")));

    private static Machine process(String... flags) {
        MachineOptions options = CommandLine.populateCommand(new MachineOptions(), flags);
        options.kernel.expression = "gaussian(sigma=0.5)";
        return MachineKind.GP.create(options, flag -> false);
    }

    private static FittedModel<double[]> fit(Machine machine, int rows, Execution execution) {
        return machine.fit(
                INPUT,
                Dataset.of(INPUT.read(TABLE), TABLE.column("y").numbers())
                        .select(IntStream.range(0, rows).toArray()),
                execution);
    }

    private static TrainingReport report(FittedModel<?> fitted) {
        TrainingReport report = new TrainingReport();
        fitted.description().accept(report);
        return report;
    }

    @SuppressWarnings("unchecked") // The target is a number, and the rows are vectors.
    private static double predict(FittedModel<double[]> fitted, double x) {
        return ((Regressor<double[]>) fitted.model())
                .predict(fitted.preparation().apply(new double[] {x}));
    }

    @Test
    void aRefusedFitIsApproximatedAndSaysHowToRepeatIt() {
        FittedModel<double[]> fitted = fit(process(), 1500, SMALL);
        assertThat(predict(fitted, 2)).isCloseTo(Math.sin(2), within(1e-3));
        TrainingReport report = report(fitted);
        assertThat(report.lines.get("Features")).contains("by nystroem", "in place of the exact fit");

        ByteArrayOutputStream err = new ByteArrayOutputStream();
        StringWriter out = new StringWriter();
        Terminal terminal = new Terminal(
                InputStream.nullInputStream(),
                OutputStream.nullOutputStream(),
                new PrintStream(err, true, StandardCharsets.UTF_8),
                false);
        report.print(terminal, new PrintWriter(out), SMALL, true);
        terminal.finish();
        assertThat(out.toString()).contains("\"fallbackReason\"", "1,500", "\"nystroem\"", "\"approximate\"");

        String flags = err.toString(StandardCharsets.UTF_8).replaceFirst("(?s).*as with (--approximate.*?)\\..*", "$1");
        FittedModel<double[]> asked = fit(process(flags.split(" ")), 1500, SMALL);
        assertThat(predict(asked, 2)).isEqualTo(predict(fitted, 2));
        assertThat(report(asked).json).doesNotContainKey("fallbackReason");
    }

    @Test
    void aFoldThatWouldFitIsApproximatedOnlyIfTheWholeWas() {
        Machine machine = process();
        assertThat(report(fit(machine, 100, SMALL)).json).doesNotContainKey("approximation");
        fit(machine, 1500, SMALL);
        assertThat(report(fit(machine, 100, SMALL)).json).containsKey("approximation");
    }

    @Test
    void itRefusesWhenNothingFits() {
        assertThatThrownBy(() -> fit(process(), 1500, SMALL.withMemoryBudget(1000)))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContainingAll("1,500", "Nor can it be fitted with --approximate nystroem --features 10");
    }

    @Test
    void anApproximationThatWasAskedForIsNotShrunk() {
        assertThatThrownBy(() -> fit(process("--approximate", "nystroem", "--features", "1400"), 1500, SMALL))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContainingAll("fewer landmarks", "set by --features")
                .hasMessageNotContaining("Nor can");
    }
}
