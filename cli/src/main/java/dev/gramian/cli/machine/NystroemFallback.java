package dev.gramian.cli.machine;

import dev.gramian.cli.console.Defaults;
import dev.gramian.cli.console.Wording;
import dev.gramian.cli.input.Input;
import dev.gramian.cli.kernel.Approximation;
import dev.gramian.core.error.TooLargeException;
import dev.gramian.core.execution.Execution;
import dev.gramian.io.Column;
import dev.gramian.machines.Dataset;

/**
 * A machine that takes Nyström features when its exact fit is out of reach. It does so by setting the options
 * {@code --approximate} and {@code --features}, so the folds that follow score the same kind of model.
 */
record NystroemFallback(Machine machine, MachineOptions options) implements Machine {
    /** Above this many rows, an exact fit takes minutes on two cores, so it has to be asked for by name. */
    static final int MOST_EXACT_ROWS = 50_000;

    private static final int FEWEST_LANDMARKS = 10;
    private static final int MOST_LANDMARKS = 4000;

    /** Beyond the default number of landmarks, the fit's nN² multiplications are kept below this. */
    private static final double MOST_WORK = 4e11;

    @Override
    public Task task(Column label, Task wanted) {
        return machine.task(label, wanted);
    }

    @Override
    public String expression() {
        return machine.expression();
    }

    @Override
    public <T> FittedModel<T> fit(Input<T> input, Dataset<T> raw, Execution execution) {
        // Only ridge has an approximation for classes.
        if (options.approximation != null || (options.kind == MachineKind.GP && raw instanceof Dataset.Labeled)) {
            return machine.fit(input, raw, execution);
        }
        if (options.kind == null && raw.rowCount() > MOST_EXACT_ROWS) {
            return approximate(
                    "An exact fit of " + Wording.count(raw.rowCount(), "row")
                            + " is slow. To have it anyway, add --machine ridge.",
                    input,
                    raw,
                    execution);
        }
        try {
            return machine.fit(input, raw, execution);
        } catch (TooLargeException exact) {
            return approximate(String.valueOf(exact.getMessage()), input, raw, execution);
        }
    }

    private <T> FittedModel<T> approximate(String reason, Input<T> input, Dataset<T> raw, Execution execution) {
        int landmarks = landmarks(raw.rowCount(), execution);
        options.approximation = Approximation.NYSTROEM;
        options.features.setCount(landmarks);
        try {
            FittedModel<T> fitted = machine.fit(input, raw, execution);
            return fitted.with(fitted.model(), report -> report.fellBack(landmarks, Wording.withFlags(reason)));
        } catch (TooLargeException e) {
            throw reason.equals(e.getMessage())
                    ? e
                    : new TooLargeException(
                            reason + "\nNor can it be fitted with " + flags(landmarks) + ": " + e.getMessage());
        }
    }

    static String flags(int landmarks) {
        return "--approximate nystroem --features " + landmarks;
    }

    /**
     * Returns a round number N of landmarks whose fit takes half of the budget, and leaves the rest to the rows. The fit
     * holds about three N × N matrices, and the features of 2048 rows and of at most four tiles, however many threads there are.
     */
    private static int landmarks(int rows, Execution execution) {
        double doubles = execution.memoryBudget() / 2.0 / Double.BYTES;
        double held = 2048 + 1024;
        double byMemory = (Math.sqrt(held * held + 12 * doubles) - held) / 6;
        double byTime = Math.max(Defaults.FEATURES, Math.min(MOST_LANDMARKS, Math.sqrt(MOST_WORK / rows)));
        int most = (int) Math.min(Math.min(byMemory, byTime), rows / 2.0);
        return Math.max(FEWEST_LANDMARKS, most - most % (most < 1000 ? 10 : 100));
    }
}
